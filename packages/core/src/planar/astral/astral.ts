import * as Schema from "effect/Schema";
import { choiceOption } from "../../engine/options/options.ts";
import type { World } from "../../engine/world/world.ts";
import type { ItemsWorld } from "../../tabletop/items/items.ts";
import { partyIs } from "../../tabletop/roster/party-words.ts";
import { findParty } from "../../tabletop/roster/roster.ts";
import type { Ref } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { ASTRAL, findPlane, type Plane, thePlane } from "../foundation/planes/planes.ts";
import { touches } from "../foundation/planes/routes.ts";
import type { SitesWorld } from "../foundation/sites/sites.ts";
import { findSite } from "../foundation/sites/sites.ts";

export const ProjectionMethod = Schema.Literals(["astral-spell", "projection"]);
export const BodilyMethod = Schema.Literals(["plane-shift", "probability-travel", "device"]);
export const METHODS = [...ProjectionMethod.literals, ...BodilyMethod.literals] as const;

export const RoutineCheck = Schema.Literals(["departure", "midpoint", "arrival"]);
export type RoutineCheck = typeof RoutineCheck.Type;

/** What the leader of a projection has done to its present trip. */
export const Voyage = Schema.Struct({
  delays: Schema.Int,
  delayedSeconds: Schema.Int,
  /** The checks that Find the Path has spared it. */
  spared: Schema.Array(RoutineCheck),
  /** It is to stop beside its goal and look in. */
  looksOnly: Schema.Boolean,
});
export type Voyage = typeof Voyage.Type;

export const PLAIN_VOYAGE: Voyage = { delays: 0, delayedSeconds: 0, spared: [], looksOnly: false };

/** A party that is out of its bodies, for the trip and the whole stay. */
export const Projection = Schema.Struct({
  party: Schema.String,
  /** The id of its silver cord. Those who are stranded along the way stay on the same one. */
  cord: Schema.String,
  method: ProjectionMethod,
  /** Their site goes by the name that the players know. */
  bodies: Schema.Struct({ plane: Schema.String, site: Schema.optionalKey(Schema.String) }),
  /** The id of that site, which outlasts a change of name. */
  siteId: Schema.optionalKey(Schema.String),
  voyage: Voyage,
  /** A deity has struck the cord, and need not strike again to try cutting it. */
  seized: Schema.Boolean,
});
export type Projection = typeof Projection.Type;

/** A party that has gone abroad in its own bodies. */
export const Shift = Schema.Struct({ party: Schema.String, method: BodilyMethod, home: Schema.String });
export type Shift = typeof Shift.Type;

export const Coma = Schema.Struct({ id: Schema.String, character: Schema.String, endsAt: Schema.Int });
export type Coma = typeof Coma.Type;

export const AstralSlice = Schema.Struct({
  projections: Schema.Array(Projection),
  shifts: Schema.Array(Shift),
  /** By party id: the plane that it rests beside, while still on the Astral. */
  adjacent: Schema.Record(Schema.String, Schema.String),
  comas: Schema.Array(Coma),
  /** The ids of characters who have woken from a coma and not yet regained their strength. */
  weakened: Schema.Array(Schema.String),
  /** By character id: what it takes to undo a death that is beyond ordinary raising. */
  revivedOnlyBy: Schema.Record(Schema.String, Schema.Literals(["wish", "nothing"])),
  /** By character id: missiles loosed since coming to the Astral. */
  astralShots: Schema.Record(Schema.String, Schema.Int),
  /** By character id: all the time spent on the Astral, in which they hardly aged. */
  astralSeconds: Schema.Record(Schema.String, Schema.Int),
});
export type AstralWorld = SitesWorld & ItemsWorld & typeof AstralSlice.Type;

export const ASTRAL_RULES = choiceOption(
  "astral-rules",
  ["article", "dmg"],
  "Whose astral procedure and encounter table to use: article (Dragon 67) or dmg",
);

export function goesByGuide(world: World): boolean {
  return ASTRAL_RULES.valueIn(world) === "dmg";
}

export function projectionOf(world: AstralWorld, party: string): Projection | undefined {
  return world.projections.find((projection) => projection.party === party);
}

export function refuseProjectors(world: AstralWorld, party: Ref): void {
  if (!projectionOf(world, party.id)) return;
  refuse(`${partyIs(party)} out of their bodies, and can travel only along the silver cord.`);
}

/** The plane that a party rests beside, while still on the Astral. */
export function needPlaneBeside(world: AstralWorld, party: Ref): Plane {
  return findPlane(world, world.adjacent[party.id] ?? refuse(`${partyIs(party)} not beside any plane.`));
}

export function shiftOf(world: AstralWorld, party: string): Shift | undefined {
  return world.shifts.find((shift) => shift.party === party);
}

/** Whether the astral rules have any say over a party. */
export function isAstral(world: AstralWorld, party: string): boolean {
  return findParty(world, party).plane === ASTRAL || projectionOf(world, party) !== undefined;
}

export function touchesAstral(world: AstralWorld, plane: Plane): boolean {
  return touches(plane, findPlane(world, ASTRAL));
}

/** A player's world has no ids for these sites, and so gives only the name that the players know. */
export function siteOfBodies(world: AstralWorld, { bodies, siteId }: Projection): string | undefined {
  return siteId === undefined ? bodies.site : findSite(world, siteId).name;
}

/** "at Greywatch on the Prime Material". */
export function whereBodiesLie(world: AstralWorld, projection: Projection): string {
  const site = siteOfBodies(world, projection);
  return `${site ? `at ${site} ` : ""}on ${thePlane(findPlane(world, projection.bodies.plane))}`;
}
