// The effects that befall a party as a whole.

import type { Play } from "../../engine/play/play.ts";
import { rollAmong } from "../../engine/play/rolls.ts";
import { defineHook, type Hook } from "../../engine/world/rules.ts";
import { freeName, type Ref, refTo } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { capitalised } from "../../text/words.ts";
import { chooseBand } from "../encounters/choosing.ts";
import { meet } from "../encounters/meeting.ts";
import { groundOf, realmOf } from "../encounters/realm.ts";
import { gainItem } from "../items/carrying.ts";
import { namesakeOf, recount } from "../items/handing.ts";
import { ITEM_LORE, itemsOf } from "../items/items.ts";
import { thePlace } from "../places/places.ts";
import { partyIs, theParty } from "../roster/party-words.ts";
import { isFreeTo } from "../roster/restraints.ts";
import {
  leaderOf,
  livingMembersOf,
  membersOf,
  type Party,
  placeOf,
  type RosterWorld,
} from "../roster/roster.ts";
import { type Coins, withCoins } from "../spoils/coins.ts";
import { CoinsGained } from "../spoils/events.ts";
import { type Lasting, rollNumber, rollSeconds } from "./amounts.ts";
import { EffectPassedOver } from "./events.ts";
import { PartyHeldUp } from "./holdups.ts";
import type { Named } from "./names.ts";
import type { EncounterEffect } from "./notation.ts";
import { EFFECT_NUMBER, EFFECT_PLACE, EFFECT_TIME } from "./purposes.ts";
import type { Stroke } from "./stroke.ts";

/** How a game that has places throws characters from one to another. */
export const THROWING: Hook<{
  /** The places that chance can throw a party to. */
  destinations(world: RosterWorld, party: Party): readonly Ref[];
  carry(play: Play<RosterWorld>, party: Party, characters: readonly Ref[], place: Ref): void;
}> = defineHook();

export function passOver({ play, party }: Stroke, reason: string): void {
  play.emit(EffectPassedOver.make({ party: refTo(party), reason }));
}

export function holdUp(stroke: Stroke, why: "delayed" | "lost", lasts: Lasting): void {
  const seconds = rollSeconds(stroke.play, stroke.occasion(EFFECT_TIME, `Time ${why}`), lasts);
  if (seconds > 0)
    stroke.emit(PartyHeldUp.make({ party: refTo(stroke.party), why, seconds }), capitalised(why));
}

/** Those who go without the rest become a party of their own. One that cannot be parted goes as its leader does. */
export function move(stroke: Stroke, named: Ref | undefined): void {
  const { play, party } = stroke;
  const throwing = THROWING.in(play.world)[0] ?? refuse("This game has nowhere to move a party to.");
  const victims = stroke.victims
    .map(({ character }) => character)
    .filter(({ id }) => party.members.includes(id));
  const isVictim = (member: Ref): boolean => victims.some(({ id }) => id === member.id);
  const isOne = !isFreeTo(play.world, party, "split");
  const isWhole = isOne
    ? isVictim(leaderOf(play.world, party))
    : livingMembersOf(play.world, party).every(isVictim);
  if (isOne && !isWhole) {
    passOver(stroke, `The leader holds ${theParty(party)} together, so nobody is moved`);
    return;
  }
  const place =
    named ?? rollAmong(play, stroke.occasion(EFFECT_PLACE), throwing.destinations(play.world, party));
  const there = thePlace(play.world, place);
  if (place.id === party.plane) {
    passOver(stroke, `${partyIs(party)} on ${there} already`);
    return;
  }
  stroke.explain(`Thrown to ${there}`);
  throwing.carry(play, party, isWhole ? membersOf(play.world, party) : victims, refTo(place));
}

export function bringEncounter(
  stroke: Stroke,
  { name, count }: EncounterEffect,
  named: Named | undefined,
): void {
  const { play, party, id } = stroke;
  const realm = realmOf(play.world, party);
  const { tables, besidePrime } = groundOf(realm, play.world, party);
  const setting = { tables: named?.kind === "table" ? [named.id] : tables, besidePrime };
  const what = named ? named.kind === "creature" && { creature: named.id } : name && { description: name };
  if (!what && setting.tables.length === 0) {
    passOver(
      stroke,
      `Nothing is met: ${thePlace(play.world, placeOf(play.world, party))} has no encounter table`,
    );
    return;
  }
  const band = what && chooseBand(play, { id, party }, { ...what, number: count ?? "1" });
  meet(play, realm, { id, party, setting, ...(band && { band }) });
}

/** It goes in the pack, or to the leader where the pack is out of reach. */
export function giveItem(stroke: Stroke, name: string, count: string | undefined): void {
  const { play, party } = stroke;
  const quantity =
    count === undefined ? undefined : rollNumber(play, stroke.occasion(EFFECT_NUMBER, name), count);
  if (quantity === 0) return;
  const owner = isFreeTo(play.world, party, "open-pack") ? party : leaderOf(play.world, party);
  const stack = namesakeOf(play.world, owner, { id: "", name });
  stroke.explain(`Gains ${name}`);
  if (stack?.quantity !== undefined && stack.away === null) {
    recount(play, stack, quantity ?? 1);
    return;
  }
  const qualities = {
    weightPounds: 0,
    magical: false,
    ...ITEM_LORE.in(play.world)[0]?.usualQualities(name, undefined),
  };
  gainItem(play, owner, freeName(itemsOf(play.world, owner.id), name), qualities, quantity);
}

export function giveCoins(stroke: Stroke, given: readonly { coin: string; amount: string }[]): void {
  const coins = given.reduce<Coins>((sum, { coin, amount }, index) => {
    const occasion = stroke.occasion(EFFECT_NUMBER, `Coins, in ${coin}`, String(index + 1));
    return withCoins(sum, { [coin]: rollNumber(stroke.play, occasion, amount) });
  }, {});
  if (Object.keys(coins).length > 0)
    stroke.emit(CoinsGained.make({ party: refTo(stroke.party), coins }), "Gains coins");
}
