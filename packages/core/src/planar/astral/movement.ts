import type { Creature } from "../../tabletop/bestiary/creatures.ts";
import type { Evasion } from "../../tabletop/encounters/encounters.ts";
import { slowest, unsettled } from "../../tabletop/encounters/outrunning.ts";
import { carriedBy, quantityOf } from "../../tabletop/items/items.ts";
import { namesOf } from "../../tabletop/roster/party-words.ts";
import { type Character, dateOf, livingMembersOf, type Party } from "../../tabletop/roster/roster.ts";
import { askFor, needFromSheet } from "../../tabletop/roster/sheet.ts";
import { grouped } from "../../text/words.ts";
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
}

export function unladenSpeed(int: number): number {
  return FEET_PER_POINT * int;
}

/** In feet a round. Every full ten pounds take off ten feet, whatever the bearer's Strength. */
export function astralSpeed({ int, loadPounds, isWeak }: Mover): number {
  const speed = Math.max(0, unladenSpeed(int) - 10 * Math.floor(loadPounds / 10));
  return isWeak ? speed / 2 : speed;
}

/** What is still magical on the Astral weighs nothing there. */
export function moverOf(world: AstralWorld, character: Character): Mover {
  const time = dateOf(world, character);
  const burdens = carriedBy(world, character.id).filter((item) => !isMagicalOnAstral(item, time));
  return {
    int: needFromSheet(character, "int"),
    loadPounds: burdens.reduce((sum, item) => sum + item.weightPounds * quantityOf(item), 0),
    isWeak: world.weakened.includes(character.id),
  };
}

/** A party whose dullest member outthinks the pursuer gets away, whatever it carries. Speed is Intelligence, so no other party can. */
export function outthink(world: AstralWorld, party: Party, pursuer: Creature): Evasion {
  const members = livingMembersOf(world, party);
  const unknown = members.find(({ sheet }) => sheet.int === undefined);
  if (unknown)
    return unsettled(`everyone needs Intelligence above ${pursuer.int}. ${askFor(unknown, "int").message}`);

  const movers = members.map((member) => moverOf(world, member));
  const lowest = slowest(movers.map(({ int }) => int));
  const minds = `Evasion: the party's lowest Intelligence is ${lowest}, against ${pursuer.int}`;
  if (lowest > pursuer.int) return { possible: true, reason: `${minds}.` };

  const speeds = `${grouped(slowest(movers.map(astralSpeed)))} feet a round, against ${grouped(unladenSpeed(pursuer.int))}`;
  const quick = members.filter(({ sheet }) => (sheet.int ?? 0) > pursuer.int);
  const apart = quick.length > 0 ? ` ${namesOf(quick)} could get away by leaving the rest.` : "";
  return { possible: false, reason: `${minds}, and it makes ${speeds}.${apart}` };
}
