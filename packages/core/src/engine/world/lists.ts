/**
 * As `{ ...thing, ...change }`, for what is copied again and again. On Node 20 that gives each generation of copies a
 * hidden class of its own, and soon they are all slow to read.
 */
export function patched<T extends object>(thing: T, change: Partial<NoInfer<T>>): T {
  return Object.assign({}, thing, change);
}

/** The same, to add fields that its type lacks. */
export function extended<T extends object, More extends object>(thing: T, more: More): T & More {
  return Object.assign({}, thing, more);
}

/** A list with one thing in it altered. */
export function changed<T extends { readonly id: string | number }>(
  things: readonly T[],
  id: T["id"],
  change: (thing: T) => Partial<NoInfer<T>>,
): T[] {
  return things.map((thing) => (thing.id === id ? patched(thing, change(thing)) : thing));
}

/** The list itself if nothing has to go, so that an untouched slice stays out of snapshots. */
export function without<T>(things: readonly T[], hasToGo: (thing: T) => boolean): readonly T[] {
  return things.some(hasToGo) ? things.filter((thing) => !hasToGo(thing)) : things;
}

export function groupedBy<T, Key>(things: readonly T[], keyOf: (thing: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const thing of things) {
    const key = keyOf(thing);
    const group = groups.get(key);
    if (group) group.push(thing);
    else groups.set(key, [thing]);
  }
  return groups;
}

/** Works something out once for each value. A world never changes, and shares its lists with the next unless they do. */
export function onceFor<Value extends object, A extends object | string | number>(
  make: (value: Value) => A,
): (value: Value) => A {
  const made = new WeakMap<Value, A>();
  return (value) => {
    const known = made.get(value);
    if (known !== undefined) return known;
    const fresh = make(value);
    made.set(value, fresh);
    return fresh;
  };
}
