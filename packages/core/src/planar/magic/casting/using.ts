import { flagFor } from "../../../engine/catalogue/form.ts";
import { ItemTried } from "../../../tabletop/items/events.ts";
import { isUsedUp, recount } from "../../../tabletop/items/handing.ts";
import { asBelieved, type Item, itemsOf, qualitiesOf, refuseIfAway } from "../../../tabletop/items/items.ts";
import { findOwner, refuseIfPackIsAway } from "../../../tabletop/items/owners.ts";
import { type Character, findCharacter, partyOf } from "../../../tabletop/roster/roster.ts";
import { hint, refTo, sameName } from "../../../text/names.ts";
import { refuse } from "../../../text/refusal.ts";
import { thingOf } from "../items/carried.ts";
import { type Thing, thingFrom, thingOn } from "../items/on-planes.ts";
import { type MagicWorld, planeUnder } from "../magic.ts";
import { hasWorkings, type Ruling } from "../ruling.ts";
import type { Magic } from "./casting.ts";

/** Every other field of `use` overrules the item or the plane. */
const PLAYERS_FIELDS = ["name", "spell", "amount", "alignment"];

interface Use {
  readonly character: string;
  readonly name: string;
  readonly amount?: string;
  readonly keep?: boolean;
}

/** A character's own item of that name, or else the one in their party's pack. */
export function itemAtHand(world: MagicWorld, user: Character, name: string): Item | undefined {
  const named = itemsFor(world, user).filter((each) => sameName(each.name, name));
  const item = named.find(({ away }) => away === null) ?? named[0];
  refuseIfAway(world, user, item);
  if (item) refuseIfPackIsAway(world, findOwner(world, item.owner));
  return item;
}

/**
 * A player's item is played as what it seems to be, since a roll or a refusal that came of its secret would give that
 * away before it was spent.
 */
export function thingForPlayer(world: MagicWorld, user: Character, input: Pick<Use, "name">): Thing {
  const [key] =
    Object.entries<unknown>(input).find(
      ([each, value]) => value !== false && !PLAYERS_FIELDS.includes(each),
    ) ?? [];
  if (key) refuse(`Only a DM can give ${flagFor(key)}.`, "forbidden");
  const item =
    itemAtHand(world, user, input.name) ?? refuse(noSuchItem(world, user, input.name, ""), "not-found");
  return thingAsBelieved(world, item);
}

/** The DM is told what a player's item really is. */
export function noteTried(play: Magic, item: Item): void {
  play.emit(ItemTried.make({ item: refTo(item), ...(item.believed && { truth: qualitiesOf(item) }) }));
}

/** A scroll that keeps its spell is not spent, and nor is anything whose effect waits for the DM to allow it. */
export function isSpentBy(ruling: Ruling, works = false): boolean {
  return works || !(ruling.retained || (ruling.outcome === "unknown" && hasWorkings(ruling)));
}

/** What it did may have changed the stack. */
export function useUp(play: Magic, { id }: Item): void {
  const item = play.world.items.find((each) => each.id === id);
  if (item) recount(play, item, -1, true);
}

/** A potion may be drunk for nothing, or be named amiss and so stay on the sheet. */
export function doubtsOfUse(world: MagicWorld, { character, name, amount, keep }: Use): string[] {
  if (keep) return [];
  const user = findCharacter(world, character);
  const spendable = itemsFor(world, user).filter((each) => isUsedUp(world, asBelieved(each)));
  const item = itemAtHand(world, user, name);
  if (!item) {
    const { kind } = thingFrom(name, {});
    const isLike = (each: Item): boolean => thingAsBelieved(world, each).kind === kind;
    const mayBeMeant = kind?.generic ? spendable.length > 0 : kind && spendable.some(isLike);
    return mayBeMeant ? [noSuchItem(world, user, name, ", so nothing is used up")] : [];
  }
  const { does, usualAmount = amount } = thingOn(
    thingAsBelieved(world, item),
    planeUnder(world, user.id),
    {},
  );
  return does === "heal" && usualAmount === undefined && spendable.includes(item)
    ? [`With no --amount, ${item.name} is used up and nobody's hit points change.`]
    : [];
}

function itemsFor(world: MagicWorld, user: Character): Item[] {
  return [...itemsOf(world, user.id), ...itemsOf(world, partyOf(world, user.id)?.id ?? "")];
}

function noSuchItem(world: MagicWorld, user: Character, name: string, upshot: string): string {
  const names = itemsFor(world, user).map((each) => each.name);
  return `${user.name} has no item called "${name}"${upshot}.${hint(name, names)}`;
}

/** That a curse is lifted would tell the players that there is one. */
function thingAsBelieved(world: MagicWorld, item: Item): Thing {
  return thingOf(item.believed ? { ...world, liftedCurses: [] } : world, asBelieved(item));
}
