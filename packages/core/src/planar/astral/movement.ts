import { defineHook, type Hook } from "../../engine/world/rules.ts";
import type { Creature } from "../../tabletop/bestiary/creatures.ts";
import { barsTo } from "../../tabletop/conditions/conditions.ts";
import type { Evasion } from "../../tabletop/encounters/encounters.ts";
import { slowest, unsettled } from "../../tabletop/encounters/outrunning.ts";
import { carriedBy, quantityOf } from "../../tabletop/items/items.ts";
import { namesOf } from "../../tabletop/roster/party-words.ts";
import {
  type Character,
  dateOf,
  livingMembersOf,
  type Party,
  type RosterWorld,
} from "../../tabletop/roster/roster.ts";
import { askFor, needFromSheet } from "../../tabletop/roster/sheet.ts";
import { grouped } from "../../text/words.ts";
import { staysOnPrime } from "../foundation/creatures/creatures.ts";
import type { AstralWorld } from "./astral.ts";
import { isMagicalOnAstral } from "./belongings.ts";

const FEET_PER_POINT = 30;

/** Thought still moves those whose limbs are bound. */
export const PARALYSED = /^paraly[sz]ed$/i;

/** One mind's way through the Astral. */
export interface Mover {
  readonly int: number;
  readonly loadPounds: number;
  readonly isWeak: boolean;
  /** What more could be taken on without slowing. */
  readonly sparePounds?: number;
  readonly mostFeet?: number;
  /** It is seen at a tenth of the usual distance. */
  readonly isMisty?: boolean;
  /** For the working. */
  readonly remarks?: readonly string[];
}

/** What magic does to a traveller's load and speed. */
export const ASTRAL_MOVERS: Hook<{ moved(world: RosterWorld, character: Character, mover: Mover): Mover }> =
  defineHook();

export function unladenSpeed(int: number): number {
  return FEET_PER_POINT * int;
}

/** In feet a round. Every full ten pounds take off ten feet, whatever the bearer's Strength. */
export function astralSpeed({ int, loadPounds, isWeak, mostFeet = Number.POSITIVE_INFINITY }: Mover): number {
  const speed = Math.max(0, unladenSpeed(int) - 10 * Math.floor(loadPounds / 10));
  return Math.min(mostFeet, isWeak ? speed / 2 : speed);
}

export function moverOf(world: AstralWorld, character: Character): Mover {
  const mover = ASTRAL_MOVERS.in(world).reduce(
    (each, { moved }) => moved(world, character, each),
    unaidedMover(world, character),
  );
  const bar = barsTo(world, character.id, "flee").find(({ name }) => !PARALYSED.test(name));
  return bar ? { ...mover, mostFeet: 0, remarks: [`but ${bar.name}, and so still unless carried`] } : mover;
}

/** What is still magical on the Astral weighs nothing there. */
export function unaidedMover(world: AstralWorld, character: Character): Mover {
  const time = dateOf(world, character);
  const burdens = carriedBy(world, character.id).filter((item) => !isMagicalOnAstral(item, time));
  return {
    int: needFromSheet(character, "int"),
    loadPounds: burdens.reduce((sum, item) => sum + item.weightPounds * quantityOf(item), 0),
    isWeak: world.weakened.includes(character.id),
  };
}

export function speedOnAstral(creature: Creature): number {
  return staysOnPrime(creature) ? creature.speed : unladenSpeed(creature.int);
}

/** A party whose dullest member outthinks the pursuer gets away, whatever it carries. Any other has to be faster, as it can be than a monster that stays on the Prime. */
export function outthink(world: AstralWorld, party: Party, pursuer: Creature, isSurprised = false): Evasion {
  const members = livingMembersOf(world, party);
  const unknown = members.find(({ sheet }) => sheet.int === undefined);
  if (unknown)
    return unsettled(`everyone needs Intelligence above ${pursuer.int}. ${askFor(unknown, "int").message}`);

  const movers = members.map((member) => moverOf(world, member));
  // What the party sees unsurprised is at least 30 yards off, and that is as far as anything sees the misty.
  if (!isSurprised && movers.length > 0 && movers.every(({ isMisty }) => isMisty))
    return { possible: true, reason: "Evasion: the party is misty, and too far off to have been seen." };
  const lowest = slowest(movers.map(({ int }) => int));
  const minds = `Evasion: the party's lowest Intelligence is ${lowest}, against ${pursuer.int}`;
  if (lowest > pursuer.int) return { possible: true, reason: `${minds}.` };

  const [own, theirs] = [slowest(movers.map(astralSpeed)), speedOnAstral(pursuer)];
  const speeds = `${grouped(own)} feet a round, against ${grouped(theirs)}${staysOnPrime(pursuer) ? " on the Prime" : ""}`;
  if (own > theirs) return { possible: true, reason: `${minds}, but it makes ${speeds}.` };
  const quick = members.filter((member) => {
    const mover = moverOf(world, member);
    return mover.int > pursuer.int || astralSpeed(mover) > theirs;
  });
  const apart = quick.length > 0 ? ` ${namesOf(quick)} could get away by leaving the rest.` : "";
  return { possible: false, reason: `${minds}, and it makes ${speeds}.${apart}` };
}
