import * as Record from "effect/Record";
import { type Evolver, implies, on } from "../../engine/log/evolve.ts";
import { changed, without } from "../../engine/world/lists.ts";
import { PartyPlaced, PartySplit } from "../../tabletop/roster/events.ts";
import { PartyEnded } from "../../tabletop/roster/implied.ts";
import { findParty } from "../../tabletop/roster/roster.ts";
import { lookUp, type Ref } from "../../text/names.ts";
import { SiteReached } from "../foundation/sites/events.ts";
import { BearingsFound } from "../foundation/sites/evolve.ts";
import { TripStarted } from "../foundation/trips/events.ts";
import {
  LeyLineLapsed,
  LeyLineRecorded,
  LeyLineRemoved,
  LeyLineScheduled,
  LeyLineWoke,
  NexusFound,
  NexusLeft,
} from "./line-events.ts";
import { astrayFrom, type LeyWorld, type Point } from "./lines.ts";
import * as Rides from "./ride-events.ts";

type Change = Partial<LeyWorld>;

export const evolveLey: readonly Evolver<LeyWorld>[] = [
  on(LeyLineRecorded, ({ leyLines, now }, { plane, joins, unset: _, ...rest }) => {
    const line = { ...rest, plane: plane.id, joins: joins.map(({ id }) => id) };
    if (lookUp(leyLines, line.id)) return { leyLines: changed(leyLines, line.id, () => line) };
    return { leyLines: [...leyLines, { ...line, periods: [], toldUntil: now }] };
  }),
  on(LeyLineScheduled, ({ leyLines }, { line, periods, at }) => ({
    leyLines: changed(leyLines, line.id, () => ({ periods, toldUntil: at })),
  })),
  ...[LeyLineWoke, LeyLineLapsed].map((event) =>
    on(event, ({ leyLines }: LeyWorld, { line, at }) => ({
      leyLines: changed(leyLines, line.id, () => ({ toldUntil: at })),
    })),
  ),
  on(NexusFound, ({ nexuses }, { nexus: id, points }) => ({
    nexuses: [
      ...nexuses.filter((each) => each.id !== id),
      { id, points: points.map(({ line, km }) => ({ line: line.id, km })) },
    ],
  })),
  on(NexusLeft, (world, { line, km }) =>
    uncross(world, (point) => point.line === line.id && point.km === km),
  ),
  on(LeyLineRemoved, (world, { line: { id } }) => ({
    leyLines: without(world.leyLines, (line) => line.id === id),
    leyPlaces: Record.filter(world.leyPlaces, ({ line }) => line !== id),
    ...uncross(world, ({ line }) => line === id),
  })),
  on(Rides.RideBegan, (world, { line }) => makeKnown(world, line)),
  implies(Rides.RideBegan, (_world, { party }) => [BearingsFound.make({ party: party.id })]),
  on(Rides.ControlKept, (world, { line }) => makeKnown(world, line)),
  on(Rides.ControlLost, (world, { line }) => makeKnown(world, line)),
  on(Rides.RideEnded, place),
  on(Rides.PartyWentAstray, place),
  on(Rides.WayBackHeld, place),
  on(PartySplit, (world, { from, party, plane }) => {
    const shared = findParty(world, from.id).plane === plane.id && world.leyPlaces[from.id];
    return shared ? { leyPlaces: { ...world.leyPlaces, [party.id]: shared } } : {};
  }),
  on(PartyPlaced, (world, { party }) => forget(world, party.id)),
  on(SiteReached, (world, { party }) =>
    astrayFrom(world, findParty(world, party.id)) ? {} : forget(world, party.id),
  ),
  on(TripStarted, (world, { party }) => forget(world, party.id)),
  on(PartyEnded, (world, { party }) => forget(world, party)),
  on(Rides.MishapSuffered, ({ leyConditions }, { condition }) => {
    if (!condition) return {};
    const { character, name } = condition;
    return { leyConditions: { ...leyConditions, [character]: [...(leyConditions[character] ?? []), name] } };
  }),
  on(Rides.ConditionsCleared, ({ leyConditions }, { character: { id }, conditions }) => ({
    leyConditions: {
      ...leyConditions,
      [id]: (leyConditions[id] ?? []).filter((each) => !conditions.includes(each)),
    },
  })),
];

/** It takes two lines to make a nexus. */
function uncross({ nexuses }: LeyWorld, hasToGo: (point: Point) => boolean): Change {
  const thinned = nexuses.map(({ id, points }) => ({ id, points: without(points, hasToGo) }));
  return { nexuses: thinned.filter(({ points }) => points.length > 1) };
}

function makeKnown({ leyLines }: LeyWorld, line: Ref): Change {
  return { leyLines: changed(leyLines, line.id, () => ({ known: true })) };
}

function place(
  world: LeyWorld,
  { party, line, km }: { readonly party: Ref; readonly line: Ref; readonly km: number },
): Change {
  return { leyPlaces: { ...world.leyPlaces, [party.id]: { line: line.id, km } } };
}

function forget(world: LeyWorld, party: string): Change {
  return party in world.leyPlaces ? { leyPlaces: Record.remove(world.leyPlaces, party) } : {};
}
