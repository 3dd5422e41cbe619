import * as Schema from "effect/Schema";
import * as Struct from "effect/Struct";
import { type Field, nameOf } from "../../engine/catalogue/fields.ts";
import type { Calendar } from "../../engine/time/calendar.ts";
import { formatDate } from "../../engine/time/game-time.ts";
import { defineHook, type Hook } from "../../engine/world/rules.ts";
import { findNamed, Ref, sameName } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { grouped, listOf } from "../../text/words.ts";
import { findPlace, thePlace } from "../places/places.ts";
import { isFreeTo } from "../roster/restraints.ts";
import type { RosterWorld } from "../roster/roster.ts";
import { ownedBy } from "./layout.ts";
import { findOwner } from "./owners.ts";
import type { ItemState } from "./state.ts";

/** Why an item is not with its owner. Only a lost one has to be fetched. */
export const Absence = Schema.Literals(["with-body", "waiting", "lost"]);
export type Absence = typeof Absence.Type;

export const Qualities = Schema.Struct({
  weightPounds: Schema.Int,
  magical: Schema.Boolean,
  /** Its bonus, or a curse's penalty, as it stands on the Prime Material. */
  plus: Schema.optionalKey(Schema.Int),
  /** Its greatest bonus against particular foes. */
  specialPlus: Schema.optionalKey(Schema.Int),
  /** What sort of magic item it is, where its name does not say. */
  kind: Schema.optionalKey(Schema.String),
  /** A Magic Aura makes a plain thing count as magical until this date. */
  auraUntil: Schema.optionalKey(Schema.Int),
});
export type Qualities = typeof Qualities.Type;

/** Some of a stack that are all the same. */
export const Lot = Schema.Struct({ quantity: Schema.Int, qualities: Qualities });
export type Lot = typeof Lot.Type;

export const Item = Schema.Struct({
  ...Ref.fields,
  ...Qualities.fields,
  /** The id of the character or party that has it, or that had it last. */
  owner: Schema.String,
  away: Schema.NullOr(Schema.Struct({ why: Absence, plane: Schema.String })),
  /** What the players take it for, while its true qualities are a secret. */
  believed: Schema.optionalKey(Qualities),
  /** How many there are, if it is a stack. Its weight is that of one. */
  quantity: Schema.optionalKey(Schema.Int),
  /** Those of the stack that only look like the ones on top. The rules go by the top. */
  beneath: Schema.optionalKey(Schema.Array(Lot)),
});
export type Item = typeof Item.Type;

export const ItemsSlice = Schema.Struct({ items: Schema.Array(Item) });
export type ItemsWorld = RosterWorld & typeof ItemsSlice.Type;

export function itemsOf({ items }: ItemsWorld, owner: string): readonly Item[] {
  return ownedBy(items, owner);
}

export function carriedBy(world: ItemsWorld, character: string): Item[] {
  return itemsOf(world, character).filter(({ away }) => away === null);
}

export function quantityOf({ quantity = 1 }: Pick<Item, "quantity">): number {
  return quantity;
}

/** "Rope", or "Arrow ×12". */
export function withQuantity(name: string, quantity = 1): string {
  return quantity === 1 ? name : `${name} ×${grouped(quantity)}`;
}

export function qualitiesOf(item: Item): Qualities {
  return Struct.pick(item, Struct.keys(Qualities.fields));
}

/** Its weight is no secret from whoever carries it. */
export function asBelieved(item: Item): Item {
  const { id, name, owner, away, weightPounds, quantity, believed = qualitiesOf(item) } = item;
  return { id, name, owner, away, ...believed, weightPounds, ...(quantity && { quantity }) };
}

/** Its qualities, and what the players think of them if that is something else. */
export function describeItem(item: Item, calendar: Calendar): string {
  const belief = item.believed && `; the players think it ${describeQualities(asBelieved(item), calendar)}`;
  const lots = (item.beneath ?? []).map(
    ({ quantity, qualities }) =>
      `; ${grouped(quantity)} underneath: ${describeQualities(qualities, calendar)}`,
  );
  return describeQualities(item, calendar) + lots.join("") + (belief ?? "");
}

export function isMagical({ magical, auraUntil = 0 }: Qualities, time: number): boolean {
  return magical || time < auraUntil;
}

/** Two characters can each have a "Long sword". It is then named with its owner: "Bram's Long sword". */
export function findItem(world: ItemsWorld, name: string): Item {
  const byId = world.items.find(({ id }) => id === name);
  if (byId) return byId;
  const namesakes = world.items.filter((item) => sameName(item.name, name));
  if (namesakes.length > 1) {
    refuse(
      `Say whose: ${listOf(
        namesakes.map((item) => `"${withOwner(world, item)}"`),
        "or",
      )}.`,
      "usage",
    );
  }
  return world.items.find((item) => isOwnersItem(world, item, name)) ?? findNamed("item", world.items, name);
}

/** "Bram's Rope", or "Heralds' Rope". */
export function ownersItem(owner: string, item: string): string {
  return `${owner}'${owner.endsWith("s") ? "" : "s"} ${item}`;
}

export function withOwner(world: ItemsWorld, item: Item): string {
  return ownersItem(findOwner(world, item.owner).name, item.name);
}

export function isOwnersItem(world: ItemsWorld, item: Item, name: string): boolean {
  const spellings = [withOwner(world, item), `${findOwner(world, item.owner).name}'s ${item.name}`];
  return spellings.some((each) => sameName(each, name));
}

export function itemField(help: string): Field<Schema.String, ItemsWorld> {
  return nameOf("item", findItem, help);
}

/** "magical +2, 6 lb". */
export function describeQualities(
  { weightPounds, magical, plus, specialPlus, kind, auraUntil }: Qualities,
  calendar: Calendar,
): string {
  return [
    magical ? `magical${plus ? ` ${plus > 0 ? "+" : ""}${plus}` : ""}` : "not magical",
    ...(magical && specialPlus ? [`at best +${specialPlus}`] : []),
    ...(kind === undefined ? [] : [kind]),
    ...(weightPounds > 0 ? [`${grouped(weightPounds)} lb`] : []),
    ...(auraUntil === undefined ? [] : [`with an aura until ${formatDate(auraUntil, calendar)}`]),
  ].join(", ");
}

const CARRIED = "carried";
const PACKED = "in the pack";

export function whereabouts(world: ItemsWorld, { away, owner }: Item): string {
  if (away === null) {
    const party = world.parties.find(({ id }) => id === owner);
    if (!party) return CARRIED;
    return isFreeTo(world, party, "open-pack") ? PACKED : `${PACKED}, out of reach`;
  }
  const how = { "with-body": "with the body", waiting: "waiting", lost: "lost" }[away.why];
  return `${how} on ${thePlace(world, findPlace(world, away.plane))}`;
}

export function refuseIfAway(world: ItemsWorld, { name }: Ref, item: Item | undefined): void {
  if (item?.away) refuse(`${name} does not have ${item.name} here: it is ${whereabouts(world, item)}.`);
}

/** What a game's rules know of items. */
export interface ItemLore {
  /** What a name such as "Long sword +1" or "Bag of Holding" goes without saying. */
  usualQualities(name: string, kind: string | undefined, world?: ItemsWorld): Partial<Qualities>;
  /** Whether a name that says nothing for sure may well be that of a magic item. */
  soundsMagical(name: string): boolean;
  /** Whether it can be used only once, as a potion can. */
  isUsedUp(item: Item): boolean;
  /** How the place that an item is in changes it, if it does. */
  describeHere(world: ItemsWorld, item: Item): string | undefined;
}

export const ITEM_LORE: Hook<ItemLore> = defineHook();

/** What is said of an item wherever items are listed. */
export function stateOfItem(world: ItemsWorld, item: Item): ItemState {
  const where = whereabouts(world, item);
  return {
    name: item.name,
    quantity: quantityOf(item),
    qualities: describeItem(item, world.calendar),
    where,
    atHand: where === CARRIED || where === PACKED,
    here: ITEM_LORE.in(world)[0]?.describeHere(world, item) ?? null,
  };
}
