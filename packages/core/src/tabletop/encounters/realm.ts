import type { Play } from "../../engine/play/play.ts";
import { inHundred, type Odds, type Subject } from "../../engine/play/rolls.ts";
import { defineHook, type Hook } from "../../engine/world/rules.ts";
import { type Band, figuresOf } from "../bestiary/band.ts";
import type { Creature, Size } from "../bestiary/creatures.ts";
import { barsTo } from "../conditions/conditions.ts";
import type { Party } from "../roster/roster.ts";
import { livingMembersOf } from "../roster/roster.ts";
import type {
  Encounter,
  EncountersWorld,
  Evasion,
  PlaneEncounters,
  Reaction,
  Setting,
} from "./encounters.ts";
import { outrunOnFoot } from "./outrunning.ts";
import { ENCOUNTER_DISTANCE } from "./purposes.ts";

/** How encounters go in some places. The rule system for those places supplies it. */
export interface Realm<W = EncountersWorld> {
  covers(world: W, party: Party): boolean;
  ground(world: W, party: Party): Ground;
  distanceYards(play: Play<W>, subject: Subject, size: Size, isSurprised: boolean): number;
  /** In feet a round. Left out where a creature moves as the bestiary says. */
  speedOf?(creature: Creature): number;
  evasion(world: W, party: Party, pursuer: Creature, isSurprised: boolean): Evasion;
  /** The conditions that stop nobody from fleeing here. */
  readonly movesDespite?: RegExp;
  /** Left out where the rules roll no reaction. */
  reaction?(play: Play<W>, subject: Subject, party: Party, creature: Creature): Reaction;
  /** What a DM should know of such a creature here. It may roll, and it may refuse one that cannot be here. */
  remarks?(play: Play<W>, subject: Subject, party: Party, creature: Creature): readonly string[];
}

export const REALMS: Hook<Realm> = defineHook();

/** What a party can meet where it stands, and how likely that is. */
export interface Ground extends Setting {
  readonly odds: Odds;
  /** Left out where a party that stays put is not checked. */
  readonly intervalSeconds?: number;
}

/** The Guide's one chance in twenty. */
export const TWENTY_ON_D20: Odds = { dice: "1d20", needs: "at-least", value: 20 };

/** Any place that no rule system covers. It has nothing to meet until the DM gives it a table. */
export const ELSEWHERE: Realm = {
  covers: () => true,
  ground: () => ({ tables: [], besidePrime: false, odds: TWENTY_ON_D20 }),
  distanceYards: (play, subject) => 10 * play.roll({ subject, purpose: ENCOUNTER_DISTANCE, dice: "6d4" }),
  evasion: (world, party, { speed }) => outrunOnFoot(world, party, speed),
};

export function realmOf(world: EncountersWorld, party: Party): Realm {
  return REALMS.in(world).find(({ covers }) => covers(world, party)) ?? ELSEWHERE;
}

/** The realm's ground, with whatever the DM has set for the plane put over it. */
export function groundOf<W extends EncountersWorld>(realm: Realm<W>, world: W, party: Party): Ground {
  const own = encountersOn(world, party.plane);
  return {
    ...realm.ground(world, party),
    ...(own && { tables: [own.table] }),
    ...(own?.checks && { odds: inHundred(own.checks.chance), intervalSeconds: own.checks.intervalSeconds }),
  };
}

export function encountersOn(world: EncountersWorld, plane: string): PlaneEncounters | undefined {
  return world.planeEncounters.find((each) => each.plane.id === plane);
}

export function evasionOf<W extends EncountersWorld>(
  realm: Realm<W>,
  world: W,
  party: Party,
  band: Band & Pick<Encounter, "surprised">,
): Evasion {
  for (const { id, name } of livingMembersOf(world, party)) {
    const bar = barsTo(world, id, "flee").find((condition) => !realm.movesDespite?.test(condition.name));
    if (bar) return { possible: false, reason: `${name} is ${bar.name}, and cannot flee.` };
  }
  const pursuer = figuresOf(world, band);
  if (pursuer)
    return realm.evasion(world, party, pursuer, band.surprised === "party" || band.surprised === "both");
  return { possible: null, reason: "It is not in the bestiary, so evading it is for the DM to judge." };
}
