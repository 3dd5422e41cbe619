import * as Equal from "effect/Equal";
import { asBelieved, type Item, type Lot, qualitiesOf, quantityOf } from "./items.ts";

/** It goes by what the players know, since anything else would give a secret away. */
export function looksAlike(one: Item, other: Item): boolean {
  const looks = (item: Item): unknown => {
    const { weightPounds, magical, plus = 0, specialPlus = 0, kind, auraUntil } = asBelieved(item);
    return [weightPounds, magical, plus, specialPlus, kind, auraUntil];
  };
  return Equal.equals(looks(one), looks(other));
}

/** A stack with another put under it. Each part keeps its own secret. */
export function stacked(top: Item, under: Item): Item {
  const believed = top.believed ?? (under.believed && qualitiesOf(top));
  return restacked({ ...top, ...(believed && { believed }) }, [...lotsOf(top), ...lotsOf(under)]);
}

/** So many from the top of a stack, and the rest. */
export function parted(item: Item, quantity: number): [taken: Item, rest: Item] {
  const [taken, rest]: [Lot[], Lot[]] = [[], []];
  let wanted = quantity;
  for (const lot of lotsOf(item)) {
    const some = Math.min(wanted, lot.quantity);
    wanted -= some;
    taken.push({ ...lot, quantity: some });
    rest.push({ ...lot, quantity: lot.quantity - some });
  }
  return [restacked(item, taken), restacked(item, rest)];
}

/** What goes is taken from the top. What is added is just what it seems. */
export function recounted(item: Item, by: number): Item {
  return by > 0 ? stacked(item, { ...asBelieved(item), quantity: by }) : parted(item, -by)[1];
}

function lotsOf(item: Item): Lot[] {
  const { beneath = [] } = item;
  return [{ quantity: quantityOf(item) - totalOf(beneath), qualities: qualitiesOf(item) }, ...beneath];
}

function restacked(item: Item, lots: readonly Lot[]): Item {
  const { id, name, owner, away, weightPounds, believed } = item;
  const joined: Lot[] = [];
  for (const lot of lots.filter(({ quantity }) => quantity > 0)) {
    const qualities = { ...lot.qualities, weightPounds };
    const like = joined.findIndex((each) => !believed || Equal.equals(each.qualities, qualities));
    const above = joined[like];
    if (above) joined[like] = { ...above, quantity: above.quantity + lot.quantity };
    else joined.push({ quantity: lot.quantity, qualities });
  }
  const [top, ...beneath] = joined;
  return {
    id,
    name,
    owner,
    away,
    ...(top?.qualities ?? qualitiesOf(item)),
    quantity: totalOf(joined),
    ...(believed && { believed }),
    ...(beneath.length > 0 && { beneath }),
  };
}

function totalOf(lots: readonly Lot[]): number {
  return lots.reduce((sum, { quantity }) => sum + quantity, 0);
}
