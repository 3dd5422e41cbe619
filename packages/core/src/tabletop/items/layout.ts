import { groupedBy, patched } from "../../engine/world/lists.ts";
import type { Ref } from "../../text/names.ts";

interface Owned {
  readonly id: string;
  readonly owner: string;
}

/** Where things stand in a list. A campaign has hundreds of items, and every trip sets some down and takes them up. */
interface Layout {
  readonly byId: ReadonlyMap<string, number>;
  readonly byOwner: ReadonlyMap<string | undefined, readonly number[]>;
}

const layouts = new WeakMap<readonly Owned[], Layout>();

export function ownedBy<T extends Owned>(things: readonly T[], owner: string): T[] {
  const places = layoutOf(things).byOwner.get(owner) ?? [];
  return places.map((place) => things[place]).filter((thing) => thing !== undefined);
}

/** The list with some of its things altered. They keep their places and owners, so it is not laid out again. */
export function withAltered<T extends Owned>(
  things: readonly T[],
  which: readonly Ref[],
  change: Partial<NoInfer<T>> & { readonly [Key in keyof Owned]?: never },
): T[] {
  const [layout, altered] = [layoutOf(things), things.slice()];
  for (const { id } of which) {
    const place = layout.byId.get(id) ?? -1;
    const thing = things[place];
    if (thing) altered[place] = patched(thing, change);
  }
  layouts.set(altered, layout);
  return altered;
}

function layoutOf(things: readonly Owned[]): Layout {
  const known = layouts.get(things);
  if (known) return known;
  const layout = {
    byId: new Map(things.map(({ id }, place) => [id, place])),
    byOwner: groupedBy([...things.keys()], (place) => things[place]?.owner),
  };
  layouts.set(things, layout);
  return layout;
}
