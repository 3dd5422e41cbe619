import type { Ref } from "../../text/names.ts";

/** A list with one thing in it altered. */
export function changed<T extends Pick<Ref, "id">>(
  things: readonly T[],
  id: string,
  change: (thing: T) => Partial<NoInfer<T>>,
): T[] {
  return things.map((thing) => (thing.id === id ? { ...thing, ...change(thing) } : thing));
}
