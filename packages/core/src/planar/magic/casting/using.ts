import { flagFor } from "../../../engine/catalogue/form.ts";
import { recount } from "../../../tabletop/items/handing.ts";
import {
  asBelieved,
  describeQualities,
  type Item,
  itemsOf,
  whereabouts,
} from "../../../tabletop/items/items.ts";
import { findOwner, refuseIfPackIsAway } from "../../../tabletop/items/owners.ts";
import { type Character, partyOf } from "../../../tabletop/roster/roster.ts";
import { sameName } from "../../../text/names.ts";
import { refuse } from "../../../text/refusal.ts";
import type { Plane } from "../../foundation/planes/planes.ts";
import { thingOf } from "../items/carried.ts";
import { thingOn } from "../items/on-planes.ts";
import type { MagicWorld } from "../magic.ts";
import { type Casting, type Magic, tell } from "./casting.ts";
import { thingInUse } from "./meaning.ts";

/** Every other field of `use` overrules the item or the plane. */
const PLAYERS_FIELDS = ["name", "spell", "amount", "alignment"];

/** A character's own item of that name, or else the one in their party's pack. */
export function itemAtHand(world: MagicWorld, user: Character, name: string): Item | undefined {
  const pack = itemsOf(world, partyOf(world, user.id)?.id ?? "");
  const item = [...itemsOf(world, user.id), ...pack].find((each) => sameName(each.name, name));
  if (item?.away) refuse(`${user.name} does not have ${item.name} here: it is ${whereabouts(world, item)}.`);
  if (item) refuseIfPackIsAway(world, findOwner(world, item.owner));
  return item;
}

export function refuseOverruling(input: object): void {
  const [key] =
    Object.entries(input).find(([each, value]) => value !== false && !PLAYERS_FIELDS.includes(each)) ?? [];
  if (key) refuse(`Only a DM can give ${flagFor(key)}.`, "forbidden");
}

/** A player's use is told, or refused, by what the item seems to be. Only a cure that it truly holds takes effect. */
export function rulingForPlayer(
  world: MagicWorld,
  item: Item,
  plane: Plane,
  given: Casting["given"],
): Casting["ruling"] {
  const known = item.believed ? { ...world, liftedCurses: [] } : world;
  const { spellEffect, ...ruling } = thingInUse(thingOf(known, asBelieved(item)), plane, given);
  if (spellEffect && spellEffect !== "cure")
    refuse(`Only a DM can play what ${item.name} does.`, "forbidden");
  const isSound = !item.believed || thingOn(thingOf(world, item), plane, given).spellEffect === "cure";
  return { ...ruling, ...(spellEffect && isSound && { spellEffect }) };
}

/** The item may be gone before the DM could look it up. */
export function tellTruth(play: Magic, item: Item): void {
  const truth = describeQualities(item, play.world.calendar);
  const text = `${item.name} was in truth ${truth}. What else it does is for the DM to play`;
  tell(play, { id: play.newId("casting") }, text, true);
}

/** A scroll that keeps its spell is not spent, and nor is anything whose effect waits for the DM to allow it. */
export function isSpentBy({ retained, outcome, spellEffect }: Casting["ruling"], works = false): boolean {
  return works || !(retained || (outcome === "unknown" && spellEffect));
}

/** What it did may have changed the stack. */
export function useUp(play: Magic, { id }: Item): void {
  const item = play.world.items.find((each) => each.id === id);
  if (item) recount(play, item, -1, true);
}
