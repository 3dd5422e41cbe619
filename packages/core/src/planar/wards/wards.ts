import * as Schema from "effect/Schema";
import { type Field, nameOf } from "../../engine/catalogue/fields.ts";
import { clockOf, earliestClock } from "../../engine/time/clocks.ts";
import type { Party } from "../../tabletop/roster/roster.ts";
import { findNamed, Ref } from "../../text/names.ts";
import type { SitesWorld } from "../foundation/sites/sites.ts";
import { findSite, type Site } from "../foundation/sites/sites.ts";

/** In the order in which they are checked. */
export const HoleKind = Schema.Literals(["rift", "door", "warp"]);
export type HoleKind = typeof HoleKind.Type;

/** The permanent spells on one floor of a site. */
export const Ward = Schema.Struct({
  ...Ref.fields,
  site: Schema.String,
  spells: Schema.Int,
  areaSquareFeet: Schema.Int,
  /** Who laid the spells, and so is blamed for a Warp. */
  caster: Schema.optionalKey(Schema.String),
  /** The campaign's now when it was laid. */
  since: Schema.Int,
});
export type Ward = typeof Ward.Type;

export const Hole = Schema.Struct({
  id: Schema.String,
  ward: Schema.String,
  kind: HoleKind,
  to: Schema.String,
  opensAt: Schema.Int,
  closesAt: Schema.Int,
  /** Which of a thousand equal parts of the floor it is in. */
  square: Schema.Int,
  /** A Warp that allows no save takes whole objects, up to a cube with this edge. */
  engulfsFeet: Schema.optionalKey(Schema.Int),
  /** Who comes to close a Warp. */
  closer: Schema.optionalKey(Schema.String),
  /** It has come, and met whoever was there. */
  closerCame: Schema.optionalKey(Schema.Boolean),
});
export type Hole = typeof Hole.Type;

export const WardsSlice = Schema.Struct({
  wards: Schema.Array(Ward),
  wardsCheckedAt: Schema.Int,
  holes: Schema.Array(Hole),
});
export type WardsWorld = SitesWorld & typeof WardsSlice.Type;

export function findWard(world: WardsWorld, name: string): Ward {
  return findNamed("ward", world.wards, name);
}

export function wardField(help: string): Field<Schema.String, WardsWorld> {
  return nameOf("ward", findWard, help);
}

export function isHoleOpenAt({ opensAt, closesAt }: Hole, time: number): boolean {
  return opensAt <= time && time < closesAt;
}

/** A hole lasts an hour or so, and most are soon behind every party. */
export function canBeMet(world: WardsWorld, { closesAt }: Hole): boolean {
  return closesAt > earliestClock(world);
}

export function siteOfWard(world: WardsWorld, ward: string): Site {
  return findSite(world, findWard(world, ward).site);
}

/** Those that are open on a party's own date, and reach its plane. */
export function holesOpenTo(world: WardsWorld, party: Party): Hole[] {
  return world.holes.filter(
    (hole) =>
      isHoleOpenAt(hole, clockOf(world, party.id)) &&
      [siteOfWard(world, hole.ward).plane, hole.to].includes(party.plane),
  );
}
