import * as Struct from "effect/Struct";
import { type Evolver, implies, on } from "../../engine/log/evolve.ts";
import { changed } from "../../engine/world/lists.ts";
import type { Ref } from "../../text/names.ts";
import { CharacterRemoved } from "../roster/events.ts";
import { PartySucceeded } from "../roster/implied.ts";
import * as Events from "./events.ts";
import {
  findItem,
  type Item,
  type ItemsWorld,
  itemsOf,
  Qualities,
  qualitiesOf,
  quantityOf,
} from "./items.ts";
import { withAltered } from "./layout.ts";
import { parted, recounted, stacked } from "./stacks.ts";

type Change = Partial<ItemsWorld>;

export const evolveItems: readonly Evolver<ItemsWorld>[] = [
  on(Events.ItemGained, (world, { item, character, qualities, quantity }) => ({
    items: [
      ...world.items,
      // If it began with a spread, Node 20 would give each item a hidden class of its own, and read them all slowly.
      { owner: character.id, away: null, ...item, ...qualities, ...(quantity && { quantity }) },
    ],
  })),
  on(Events.ItemChanged, (world, { item, qualities, secret }) =>
    replace(world, item, (each) => {
      const { believed = qualitiesOf(each), ...rest } = each;
      return {
        ...Struct.omit(rest, Struct.keys(Qualities.fields)),
        ...qualities,
        ...(secret && { believed }),
      };
    }),
  ),
  on(Events.ItemGiven, (world, { item, character }) => ({
    items: changed(world.items, item.id, () => ({ owner: character.id, away: null })),
  })),
  on(Events.StackGiven, (world, { item, character, quantity, stack }) => {
    const [taken, rest] = parted(findItem(world, item.id), quantity);
    const items = world.items.flatMap((each) => {
      if (each.id === item.id) return quantityOf(rest) > 0 ? rest : [];
      return each.id === stack ? stacked(each, taken) : each;
    });
    const isNew = items.every(({ id }) => id !== stack);
    return { items: isNew ? [...items, { ...taken, id: stack, owner: character.id, away: null }] : items };
  }),
  on(Events.ItemRecounted, (world, { item, by, uncounted }) =>
    replace(world, item, (each) =>
      uncounted ? Struct.omit(recounted(each, by), ["quantity"]) : recounted(each, by),
    ),
  ),
  implies(Events.ItemRecounted, (_world, { item, quantity }) =>
    quantity === 0 ? [Events.ItemRemoved.make({ item })] : [],
  ),
  on(Events.ItemRemoved, (world, { item }) => ({ items: world.items.filter(({ id }) => id !== item.id) })),
  on(Events.ItemRenamed, (world, { item, name }) => ({
    items: changed(world.items, item.id, () => ({ name })),
  })),
  implies(CharacterRemoved, (world, { character }) =>
    itemsOf(world, character.id).map((item) => Events.ItemRemoved.make({ item })),
  ),
  on(PartySucceeded, (world, { party, by }) => {
    if (!world.items.some(({ owner }) => owner === party)) return {};
    const others = world.items.filter(({ owner }) => owner !== party);
    return { items: [...others, ...itemsOf(world, party).map((item) => ({ ...item, owner: by.id }))] };
  }),
  on(Events.ItemsLeft, (world, { items, why, plane }) => move(world, items, { why, plane: plane.id })),
  on(Events.ItemsRegained, (world, { items }) => move(world, items, null)),
];

function replace(world: ItemsWorld, { id }: Ref, change: (item: Item) => Item): Change {
  return { items: world.items.map((item) => (item.id === id ? change(item) : item)) };
}

function move(world: ItemsWorld, moved: readonly Ref[], away: Item["away"]): Change {
  return { items: withAltered(world.items, moved, { away }) };
}
