import * as Schema from "effect/Schema";
import { refTo } from "../../base/names.ts";
import type { Play } from "../../play/play.ts";
import { findPlane, thePlane } from "../planes/planes.ts";
import { findParty } from "../roster/roster.ts";
import type { TripsWorld } from "../trips/trips.ts";
import { BodiesRejoined, PROJECTION_METHODS } from "./events.ts";

/** A party that is out of its bodies. One silver cord serves them all, for the trip and the whole stay. */
export const Projection = Schema.Struct({
  party: Schema.String,
  method: Schema.Literals(PROJECTION_METHODS),
  bodies: Schema.Struct({ plane: Schema.String, site: Schema.optionalKey(Schema.String) }),
  /** Their leader has fallen, and without the leader nobody can leave. */
  stranded: Schema.Boolean,
});
export type Projection = typeof Projection.Type;

export const Coma = Schema.Struct({ id: Schema.String, character: Schema.String, endsAt: Schema.Int });
export type Coma = typeof Coma.Type;

export const AstralSlice = Schema.Struct({
  projections: Schema.Array(Projection),
  comas: Schema.Array(Coma),
  /** The ids of characters who have woken from a coma and not yet regained their strength. */
  weakened: Schema.Array(Schema.String),
});
export type AstralWorld = TripsWorld & typeof AstralSlice.Type;

export function projectionOf(world: AstralWorld, party: string): Projection | undefined {
  return world.projections.find((projection) => projection.party === party);
}

/** "at Greywatch on the Prime Material". */
export function whereBodiesLie(world: AstralWorld, { bodies }: Projection): string {
  return `${bodies.site ? `at ${bodies.site} ` : ""}on ${thePlane(findPlane(world, bodies.plane))}`;
}

/** A projection ends when the party is on the plane where its bodies lie. */
export function rejoinBodiesIfHome(play: Play<AstralWorld>, partyId: string): void {
  const party = findParty(play.world, partyId);
  if (projectionOf(play.world, partyId)?.bodies.plane !== party.plane) return;
  play.emit(BodiesRejoined.make({ party: refTo(party) }));
}
