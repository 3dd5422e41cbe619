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
import { findCharacter, type RosterWorld } from "../roster/roster.ts";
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

export const Item = Schema.Struct({
  ...Ref.fields,
  ...Qualities.fields,
  /** The id of the character who has it, or who had it last. */
  owner: Schema.String,
  away: Schema.NullOr(Schema.Struct({ why: Absence, plane: Schema.String })),
  /** What the players take it for, while its true qualities are a secret. */
  believed: Schema.optionalKey(Qualities),
});
export type Item = typeof Item.Type;

export const ItemsSlice = Schema.Struct({ items: Schema.Array(Item) });
export type ItemsWorld = RosterWorld & typeof ItemsSlice.Type;

export function itemsOf(world: ItemsWorld, character: string): Item[] {
  return world.items.filter(({ owner }) => owner === character);
}

export function carriedBy(world: ItemsWorld, character: string): Item[] {
  return itemsOf(world, character).filter(({ away }) => away === null);
}

export function qualitiesOf(item: Item): Qualities {
  return Struct.pick(item, Struct.keys(Qualities.fields));
}

/** Its weight is no secret from whoever carries it. */
export function asBelieved(item: Item): Item {
  const { id, name, owner, away, weightPounds, believed = qualitiesOf(item) } = item;
  return { id, name, owner, away, ...believed, weightPounds };
}

/** Its qualities, and what the players think of them if that is something else. */
export function describeItem(item: Item, calendar: Calendar): string {
  const belief = item.believed && `; the players think it ${describeQualities(asBelieved(item), calendar)}`;
  return describeQualities(item, calendar) + (belief ?? "");
}

export function isMagical({ magical, auraUntil = 0 }: Qualities, time: number): boolean {
  return magical || time < auraUntil;
}

/** Two characters can each have a "Long sword". It is then named with its owner: "Bram's Long sword". */
export function findItem(world: ItemsWorld, name: string): Item {
  const withOwner = (item: Item): string => `${findCharacter(world, item.owner).name}'s ${item.name}`;
  const namesakes = world.items.filter((item) => sameName(item.name, name));
  if (namesakes.length > 1) {
    refuse(
      `Say whose: ${listOf(
        namesakes.map((item) => `"${withOwner(item)}"`),
        "or",
      )}.`,
      "usage",
    );
  }
  return world.items.find((item) => sameName(withOwner(item), name)) ?? findNamed("item", world.items, name);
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

export const CARRIED = "carried";

export function whereabouts(world: ItemsWorld, { away }: Item): string {
  if (away === null) return CARRIED;
  const how = { "with-body": "with the body", waiting: "waiting", lost: "lost" }[away.why];
  return `${how} on ${thePlace(world, findPlace(world, away.plane))}`;
}

/** What a game's rules know of items. */
export interface ItemLore {
  /** What a name such as "Long sword +1" or "Bag of Holding" goes without saying. */
  usualQualities(name: string, kind: string | undefined): Partial<Qualities>;
  /** How the place that an item is in changes it, if it does. */
  describeHere(world: ItemsWorld, item: Item): string | undefined;
}

export const ITEM_LORE: Hook<ItemLore> = defineHook();

/** What is said of an item wherever items are listed. */
export function stateOfItem(world: ItemsWorld, item: Item): ItemState {
  return {
    name: item.name,
    qualities: describeItem(item, world.calendar),
    where: whereabouts(world, item),
    here: ITEM_LORE.in(world)[0]?.describeHere(world, item) ?? null,
  };
}
