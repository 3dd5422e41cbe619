import * as Schema from "effect/Schema";
import type { Field } from "../../engine/catalogue/fields.ts";
import { field, nameOf } from "../../engine/catalogue/fields.ts";
import type { Calendar } from "../../engine/time/calendar.ts";
import { formatDate, formatDuration } from "../../engine/time/game-time.ts";
import type { ItemsWorld } from "../../tabletop/items/items.ts";
import type { Party } from "../../tabletop/roster/roster.ts";
import type { Named } from "../../text/names.ts";
import { findNamed, lookUp, Ref, refTo } from "../../text/names.ts";
import { findPlane, lookUpPlane, thePlane } from "../foundation/planes/planes.ts";
import { isActiveAt, nextChange, Period } from "../foundation/schedule.ts";
import type { SitesWorld } from "../foundation/sites/sites.ts";
import { asKnown, findSite } from "../foundation/sites/sites.ts";

export const Portal = Schema.Struct({
  ...Ref.fields,
  /** Each end is the id of a plane or of a site. */
  from: Schema.String,
  to: Schema.String,
  oneWay: Schema.Boolean,
  /** The name of the item without which it does not open. */
  key: Schema.optionalKey(Schema.String),
  /** Left out for one that is always open. */
  period: Schema.optionalKey(Period),
  /** All the players know of it, found or not. */
  known: Schema.Boolean,
});
export type Portal = typeof Portal.Type;

export const End = Schema.Struct({ plane: Ref, site: Schema.optionalKey(Ref) });
export type End = typeof End.Type;

/** A portal as somebody knows it. One that has only been seen has no `to`, whichever end was seen. */
export const Sighting = Schema.Struct({
  ...Ref.fields,
  from: End,
  to: Schema.optionalKey(End),
  oneWay: Schema.optionalKey(Schema.Boolean),
  key: Schema.optionalKey(Schema.String),
});
export type Sighting = typeof Sighting.Type;

export const PortalsSlice = Schema.Struct({
  portals: Schema.Array(Portal),
  /** What the players have been told, the latest last. `by` is character ids, or null for everyone. */
  portalsFound: Schema.Array(
    Schema.Struct({ portal: Sighting, by: Schema.NullOr(Schema.Array(Schema.String)) }),
  ),
  /** By character id: the portals that brought them where they are, and the plane that each led to. */
  portalTrails: Schema.Record(
    Schema.String,
    Schema.Array(Schema.Struct({ portal: Schema.String, plane: Schema.String })),
  ),
});
export type PortalsWorld = SitesWorld & ItemsWorld & typeof PortalsSlice.Type;

export function findPortal(world: PortalsWorld, name: string): Portal {
  return findNamed("portal", world.portals, name);
}

export function portalField(help: string): Field<Schema.String, PortalsWorld> {
  return nameOf("portal", findPortal, help);
}

/** Where a plane and a site have one name, the plane is meant. */
export function endField(help: string): Field<Schema.String, PortalsWorld> {
  const find = (world: PortalsWorld, name: string): Ref =>
    lookUp(world.planes, name) ??
    lookUp(world.sites, name) ??
    lookUpPlane(world, name) ??
    findNamed<Named>("plane or site", [...world.planes, ...world.sites], name);
  const { form, read, spell } = nameOf("plane or site", find, help);
  return field(Schema.String, { ...form, of: "plane", or: "site" }, read, spell);
}

/** An end goes with its site, if that is moved. */
export function endAt(world: PortalsWorld, id: string): End {
  const site = world.sites.find((each) => each.id === id);
  return { plane: refTo(findPlane(world, site?.plane ?? id)), ...(site && { site: refTo(site) }) };
}

/** With its site under the name that the players know. */
export function endAsKnown(world: PortalsWorld, { plane, site }: End): End {
  return { plane, ...(site && { site: asKnown(findSite(world, site.id)) }) };
}

export function inTruth(
  world: PortalsWorld,
  { id, name, from, to, oneWay, key }: Portal,
): Required<Pick<Sighting, "to">> & Sighting {
  return { id, name, from: endAt(world, from), to: endAt(world, to), oneWay, ...(key && { key }) };
}

/** Every portal that a world holds. The players' holds only what they have found. */
export function sightingsIn(world: PortalsWorld): Sighting[] {
  if (!world.hidesPlanes) return world.portals.map((portal) => inTruth(world, portal));
  const named = (end: End): End => ({ ...end, plane: refTo(findPlane(world, end.plane.id)) });
  return world.portalsFound.map(({ portal }) => ({
    ...portal,
    from: named(portal.from),
    ...(portal.to && { to: named(portal.to) }),
  }));
}

export function isPortalOpenAt({ period }: Portal, time: number): boolean {
  return !period || isActiveAt([period], time);
}

/** When it next opens or shuts. */
export function nextTurn({ period }: Portal, after: number): number | undefined {
  return period && nextChange([period], after);
}

/** The ends on a party's plane, the one at its site first. */
export function endsInReach(world: PortalsWorld, party: Party, portal: Portal): ("from" | "to")[] {
  const ends = (["from", "to"] as const).filter((end) => endAt(world, portal[end]).plane.id === party.plane);
  return world.partySites[party.id] === portal.to ? ends.toReversed() : ends;
}

/** "Greywatch on the Prime Material". */
export function describeEnd({ plane, site }: End): string {
  return `${site ? `${site.name} on ` : ""}${thePlane(plane)}`;
}

/** "between Limbo and Hades, with the key Silver ring". */
export function describeSighting({ from, to, oneWay, key }: Sighting): string {
  if (!to) return `${from.site ? "at" : "on"} ${describeEnd(from)}, to somewhere unknown`;
  const [near, far] = [describeEnd(from), describeEnd(to)];
  const ends =
    oneWay === false ? `between ${near} and ${far}` : `${oneWay ? "one way " : ""}from ${near} to ${far}`;
  return key ? `${ends}, with the key ${key}` : ends;
}

/** "open for 1 hour every 1 day, from Day 3, 00:00". Undefined for one that is always open. */
export function describeTimes({ period }: Pick<Portal, "period">, calendar: Calendar): string | undefined {
  if (!period) return undefined;
  const { from, until, cycle } = period;
  const rhythm = cycle
    ? ` for ${formatDuration(cycle.activeSeconds)} every ${formatDuration(cycle.everySeconds)},`
    : "";
  return `open${rhythm} from ${formatDate(from, calendar)}${until === null ? "" : ` until ${formatDate(until, calendar)}`}`;
}
