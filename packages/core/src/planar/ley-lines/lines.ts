import * as Schema from "effect/Schema";
import { type Field, integer, nameOf } from "../../engine/catalogue/fields.ts";
import { choiceOption, integerOption } from "../../engine/options/options.ts";
import { partyIs } from "../../tabletop/roster/party-words.ts";
import type { Party } from "../../tabletop/roster/roster.ts";
import { findParty } from "../../tabletop/roster/roster.ts";
import type { Figure } from "../../tabletop/roster/sheet.ts";
import { findNamed, Ref } from "../../text/names.ts";
import { grouped, listOf } from "../../text/words.ts";
import { findPlane, thePlane } from "../foundation/planes/planes.ts";
import { isActiveAt, Period } from "../foundation/schedule.ts";
import type { SitesWorld } from "../foundation/sites/sites.ts";

export const MAX_KM = 20_000;

export const LeyLine = Schema.Struct({
  ...Ref.fields,
  km: Schema.Int,
  /** The plane that it runs across. */
  plane: Schema.String,
  /** The other planes that are in tune along it. With none, a transit may lead anywhere. */
  joins: Schema.Array(Schema.String),
  /** The players know of it. */
  known: Schema.Boolean,
});
export type LeyLine = typeof LeyLine.Type;

export const KeptLine = Schema.Struct({
  ...LeyLine.fields,
  periods: Schema.Array(Period),
  /** Its wakings and lapses up to this time are in the log. */
  toldUntil: Schema.Int,
});
export type KeptLine = typeof KeptLine.Type;

/** A place on a line, by its distance from the line's start. */
export const Point = Schema.Struct({ line: Schema.String, km: Schema.Int });
export type Point = typeof Point.Type;

export const Nexus = Schema.Struct({ id: Schema.String, points: Schema.Array(Point) });
export type Nexus = typeof Nexus.Type;

/** A mount or a wagon that a mishap has touched. */
export const Baggage = Schema.Struct({
  party: Schema.String,
  /** "mount 1". */
  who: Schema.String,
  damage: Schema.Int,
  conditions: Schema.Array(Schema.String),
  /** The id of the plane that it is on, if it was parted from its party. */
  leftOn: Schema.optionalKey(Schema.String),
});
export type Baggage = typeof Baggage.Type;

export const LeySlice = Schema.Struct({
  leyLines: Schema.Array(KeptLine),
  nexuses: Schema.Array(Nexus),
  /** By party id: where it last left a line, or was thrown from one to another plane. */
  leyPlaces: Schema.Record(Schema.String, Point),
  /** By character id: what mishaps have left them with, once for each time. */
  leyConditions: Schema.Record(Schema.String, Schema.Array(Schema.String)),
  leyBaggage: Schema.Array(Baggage),
});
export type LeyWorld = SitesWorld & typeof LeySlice.Type;

export const LEY_MODERATE = integerOption(
  "ley-moderate",
  22,
  integer("The base difficulty of a ley control roll", 0, 200),
);

export const LEY_KM_PER_CHECK = integerOption(
  "ley-km-per-check",
  1,
  integer("Kilometres for each ley control roll", 1, MAX_KM),
);

export const LEY_TRANSIT = choiceOption(
  "ley-transit",
  ["margin", "any"],
  "Which failures at a nexus risk planar transit: margin (by more than 10) or any",
);

export const FOCUS: Figure = {
  key: "focus",
  label: "Focus",
  field: integer("Focus, for riding ley lines", 0, 100),
};

export const PLANAR_VIEWING: Figure = {
  key: "planarViewing",
  label: "Planar Viewing",
  field: integer("Levels of Planar Viewing", 0, 100),
};

export function findLine(world: LeyWorld, name: string): KeptLine {
  return findNamed("ley line", world.leyLines, name);
}

export function lineField(help: string): Field<Schema.String, LeyWorld> {
  return nameOf("ley line", findLine, help);
}

export function nexusAt(world: LeyWorld, { line, km }: Point): Nexus | undefined {
  return world.nexuses.find(({ points }) => points.some((point) => point.line === line && point.km === km));
}

/** The lines that are present at a place. One that has lapsed makes no nexus. */
export function linesAt(world: LeyWorld, point: Point, time: number): KeptLine[] {
  const points = nexusAt(world, point)?.points ?? [point];
  return points.map(({ line }) => findLine(world, line)).filter(({ periods }) => isActiveAt(periods, time));
}

/** Where a party was thrown from, if it is on another plane than that line. */
export function astrayFrom(world: LeyWorld, party: Party): Point | undefined {
  const place = world.leyPlaces[party.id];
  return place && findLine(world, place.line).plane !== party.plane ? place : undefined;
}

export function isAstray(world: LeyWorld, party: string): boolean {
  return astrayFrom(world, findParty(world, party)) !== undefined;
}

/** "km 12 of Old Road". */
export function describePoint(line: Ref, km: number): string {
  return `km ${grouped(km)} of ${line.name}`;
}

/** "crippled +2", "prone". Only being crippled stacks. */
export function conditionsFromLey(world: LeyWorld, character: string): string[] {
  return tallied(world.leyConditions[character] ?? []);
}

export function tallied(all: readonly string[]): string[] {
  return [...new Set(all)].map((each) =>
    each === "crippled" ? `crippled +${all.filter((other) => other === each).length}` : each,
  );
}

/** "40 km on the Prime Material, in tune with Limbo". */
export function describeLine(world: LeyWorld, { km, plane, joins }: LeyLine): string {
  const [own, ...others] = [plane, ...joins].map((id) => thePlane(findPlane(world, id)));
  return `${grouped(km)} km on ${own}${others.length > 0 ? `, in tune with ${listOf(others)}` : ""}`;
}

export function describeNexus(world: LeyWorld, { points }: Nexus): string {
  return listOf(points.map(({ line, km }) => describePoint(findLine(world, line), km)));
}

export function describeLeyPlace(
  world: LeyWorld,
  party: Party,
  astray = "flung here from",
): string | undefined {
  const place = world.leyPlaces[party.id];
  return (
    place &&
    `${astrayFrom(world, party) ? astray : "at"} ${describePoint(findLine(world, place.line), place.km)}`
  );
}

/** "The Heralds are at km 12 of Old Road", for a party that has a place on a line. */
export function describeRiders(world: LeyWorld, party: Party): string {
  return `${partyIs(party)} ${describeLeyPlace(world, party, "astray from")}`;
}
