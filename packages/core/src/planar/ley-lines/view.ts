import * as Struct from "effect/Struct";
import { isAtLeast, type Role } from "../../engine/campaign/roles.ts";
import { DAY } from "../../engine/time/game-time.ts";
import type { View } from "../../engine/views/view.ts";
import { type Knows, knownOf } from "../../engine/world/slice.ts";
import type { PartyView } from "../../tabletop/roster/view.ts";
import { headedRows, paragraph } from "../../text/display.ts";
import { capitalised } from "../../text/words.ts";
import { findPlane } from "../foundation/planes/planes.ts";
import { describeSchedule, isActiveAt, spansOf } from "../foundation/schedule.ts";
import { MEMORY_DAYS } from "../foundation/sites/daily-checks.ts";
import { describeBaggage } from "./baggage.ts";
import {
  describeLeyPlace,
  describeLine,
  describeNexus,
  findLine,
  isAstray,
  type LeySlice,
  type LeyWorld,
  type Nexus,
} from "./lines.ts";
import { type LeyLineState, LeyLines, type NexusState, PartyLeyPlace } from "./state.ts";

/** The players know some lines, and any that a party has ridden. They can tell whether one is active, but not until when. */
export function linesAsKnown(world: LeyWorld, knows: Knows): typeof LeySlice.Type {
  const { now } = world;
  const [leyPlaces, leyConditions] = [knownOf(world.leyPlaces, knows), knownOf(world.leyConditions, knows)];
  const ridden = Object.values(leyPlaces).map(({ line }) => line);
  const leyLines = world.leyLines
    .filter(({ id, known }) => known || ridden.includes(id))
    .map(({ id, name, km, plane, known, periods }) => ({
      id,
      name,
      km,
      plane,
      known,
      joins: [],
      periods: isActiveAt(periods, now) ? [{ from: 0, until: null }] : [],
      toldUntil: now,
    }));
  const nexuses = world.nexuses
    .map(({ id, points }) => ({ id, points: points.filter(({ line }) => findLine(world, line).known) }))
    .filter(({ points }) => points.length > 1);
  const leyBaggage = world.leyBaggage.filter(({ party }) => knows(party));
  return { leyLines, nexuses, leyPlaces, leyConditions, leyBaggage };
}

export const leyLinesView: View<LeyWorld> = {
  fields: LeyLines.fields,
  show(world, role) {
    const leyLines = linesShown(world, role);
    const nexuses = world.nexuses.map((nexus) => nexusState(world, nexus));
    const rows = [
      ...leyLines.map(({ name, description }) => [name, description]),
      ...nexuses.map(({ description }) => ["Nexus", description]),
    ];
    return { state: { leyLines, nexuses }, blocks: { places: headedRows("Ley lines", rows) } };
  },
};

export const leyPlaceView: PartyView = {
  fields: PartyLeyPlace.fields,
  show(world: LeyWorld, party) {
    const [place, description] = [world.leyPlaces[party.id], describeLeyPlace(world, party)];
    const baggage = describeBaggage(world, party.id);
    const gear = baggage.map((line) => paragraph(capitalised(line), "notable"));
    if (!place || !description) return { state: { ley: null, baggage }, blocks: { gear } };
    const astray = isAstray(world, party.id);
    return {
      state: { ley: { line: findLine(world, place.line).name, km: place.km, astray, description }, baggage },
      blocks: { gear, place: [paragraph(capitalised(description), astray ? "danger" : "plain")] },
    };
  },
};

export function linesShown(world: LeyWorld, role: Role): LeyLineState[] {
  const { now, calendar } = world;
  const isDm = isAtLeast(role, "dm");
  return world.leyLines
    .filter(({ known }) => known || isDm)
    .map((line) => ({
      ...Struct.pick(line, ["id", "name", "km"]),
      plane: findPlane(world, line.plane).name,
      joins: line.joins.map((plane) => findPlane(world, plane).name),
      active: isActiveAt(line.periods, now),
      spans: isDm ? spansOf(line.periods, Math.max(0, now - MEMORY_DAYS * DAY), now + MEMORY_DAYS * DAY) : [],
      description: `${describeLine(world, line)}; ${describeSchedule(line.periods, now, calendar)}`,
    }));
}

function nexusState(world: LeyWorld, nexus: Nexus): NexusState {
  const lines = nexus.points.map(({ line, km }) => ({ ...findLine(world, line), km }));
  return {
    id: nexus.id,
    plane: findPlane(world, lines[0]?.plane ?? "").name,
    points: lines.map(({ name, km }) => ({ line: name, km })),
    description: describeNexus(world, nexus),
  };
}
