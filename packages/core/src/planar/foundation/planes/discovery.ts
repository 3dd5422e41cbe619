import * as Equal from "effect/Equal";
import * as Record from "effect/Record";
import * as Struct from "effect/Struct";
import type { Evolver } from "../../../engine/log/evolve.ts";
import { on } from "../../../engine/log/evolve.ts";
import type { Play } from "../../../engine/play/play.ts";
import type { Knows } from "../../../engine/world/slice.ts";
import type { RosterWorld } from "../../../tabletop/roster/roster.ts";
import { findParty } from "../../../tabletop/roster/roster.ts";
import { type Ref, refTo } from "../../../text/names.ts";
import { PlaneDescribed, PlaneFound, PlaneRemoved } from "./events.ts";
import { loreOf } from "./lore.ts";
import type { PlanesWorld } from "./planes.ts";
import { type Discovery, findPlane, type Plane, PlaneOutline, planeOf, UNKNOWN_PLANE } from "./planes.ts";

// What the players know of the planes, and how they come to know it.

export type AtlasWorld = RosterWorld & PlanesWorld;

/** Tells a party what a plane is like, and what works differently there. */
export function describePlane(play: Play<AtlasWorld>, party: Ref, { id }: Ref): void {
  const plane = findPlane(play.world, id);
  revealPlane(play, party, plane);
  const lore = loreOf(plane);
  if (!lore) return;
  const lines = [lore.about, ...lore.differences];
  play.emit(PlaneDescribed.make({ party: refTo(party), plane: refTo(plane), lines }));
}

/** Does nothing unless the plane is secret, and the party has something to learn of it. */
export function revealPlane(play: Play<AtlasWorld>, party: Ref, { id }: Ref): void {
  const plane = findPlane(play.world, id);
  const outline = outlineOf(plane);
  if (plane.secret && !Equal.equals(discoveryBy(play.world, party, id)?.outline, outline))
    play.emit(PlaneFound.make({ party: refTo(party), plane: outline }));
}

/** For a party that has come to its plane with no arrival, or whose plane has changed around it. */
export function acquaint(play: Play<AtlasWorld>, party: Ref): void {
  const plane = planeOf(play.world, party);
  const isUntold =
    plane.about !== undefined && plane.about !== discoveryBy(play.world, party, plane.id)?.about;
  if (isUntold) describePlane(play, party, plane);
  else revealPlane(play, party, plane);
}

/** How to mention a plane in the open without naming one that is secret from a party, or from everyone. */
export function planeAsKnownTo(world: AtlasWorld, party: Ref | undefined, id: string): Ref {
  const plane = findPlane(world, id);
  if (!plane.secret) return refTo(plane);
  return { id, name: (party && discoveryBy(world, party, id)?.outline?.name) ?? UNKNOWN_PLANE };
}

export const evolveDiscoveries: readonly Evolver<AtlasWorld>[] = [
  on(PlaneFound, (world, { party, plane }) => discover(world, party, plane.id, { outline: plane })),
  on(PlaneDescribed, (world, { party, plane, lines: [about = ""] }) =>
    findPlane(world, plane.id).about === undefined ? {} : discover(world, party, plane.id, { about }),
  ),
  on(PlaneRemoved, ({ discoveries }, { plane }) =>
    plane.id in discoveries ? { discoveries: Record.remove(discoveries, plane.id) } : {},
  ),
];

export function planesAsKnown({ planes, discoveries }: PlanesWorld, knows: Knows): Partial<PlanesWorld> {
  const known = planes.flatMap((plane): Plane[] => {
    const found = discoveries[plane.id]?.by.some(knows) ? discoveries[plane.id] : undefined;
    const outline = plane.secret ? found?.outline : outlineOf(plane);
    const about = plane.about && found?.about;
    return outline ? [{ ...outline, ...(about && { about }) }] : [];
  });
  const ids = new Set(known.map(({ id }) => id));
  return {
    planes: known.map((plane) =>
      plane.touches ? { ...plane, touches: plane.touches.filter((id) => ids.has(id)) } : plane,
    ),
    hidesPlanes: true,
  };
}

export function outlineOf(plane: Plane): PlaneOutline {
  return Struct.pick(plane, Struct.keys(PlaneOutline.fields));
}

/** Undefined unless every member shares in it. */
function discoveryBy(world: AtlasWorld, party: Ref, plane: string): Discovery | undefined {
  const found = world.discoveries[plane];
  return findParty(world, party.id).members.every((id) => found?.by.includes(id)) ? found : undefined;
}

function discover(
  world: AtlasWorld,
  party: Ref,
  plane: string,
  learned: Omit<Discovery, "by">,
): Partial<PlanesWorld> {
  const before = world.discoveries[plane];
  const by = [...new Set([...(before?.by ?? []), ...findParty(world, party.id).members])];
  return { discoveries: { ...world.discoveries, [plane]: { ...before, ...learned, by } } };
}
