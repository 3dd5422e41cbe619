import { defineHook, type Hook } from "../../engine/world/rules.ts";
import { grouped } from "../../text/words.ts";
import { type Character, livingMembersOf, type Party, type RosterWorld } from "../roster/roster.ts";
import { askFor } from "../roster/sheet.ts";
import type { Evasion } from "./encounters.ts";

/** Whatever makes a character slower on foot than the sheet says. */
export const HINDRANCES: Hook<{ slowed(world: RosterWorld, character: Character, speed: number): number }> =
  defineHook();

/** The Guide's rule: a party gets away only if it is faster. Speeds are feet a round. */
export function outrun(speed: number, pursuersSpeed: number): Evasion {
  return {
    possible: speed > pursuersSpeed,
    reason: `Evasion: the party makes ${grouped(speed)} feet a round, against ${grouped(pursuersSpeed)}.`,
  };
}

export function outrunOnFoot(world: RosterWorld, party: Party, pursuersSpeed: number): Evasion {
  const members = livingMembersOf(world, party);
  const unknown = members.find(({ sheet }) => sheet.move === undefined);
  if (unknown)
    return unsettled(
      `it takes more than ${grouped(pursuersSpeed)} feet a round. ${askFor(unknown, "move").message}`,
    );
  const speeds = members.map((member) =>
    HINDRANCES.in(world).reduce((speed, { slowed }) => slowed(world, member, speed), member.sheet.move ?? 0),
  );
  return outrun(slowest(speeds), pursuersSpeed);
}

export function unsettled(why: string): Evasion {
  return { possible: null, reason: `Evasion is unsettled: ${why}` };
}

/** With nobody able to move, a party goes nowhere. */
export function slowest(speeds: readonly number[]): number {
  return speeds.length === 0 ? 0 : Math.min(...speeds);
}
