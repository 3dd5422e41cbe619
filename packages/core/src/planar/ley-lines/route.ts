import type { InputOf } from "../../engine/catalogue/entry.ts";
import { flag, integer, list, optional } from "../../engine/catalogue/fields.ts";
import { clockOf } from "../../engine/time/clocks.ts";
import { formatDate } from "../../engine/time/game-time.ts";
import { partyIs } from "../../tabletop/roster/party-words.ts";
import type { Party } from "../../tabletop/roster/roster.ts";
import { refuse } from "../../text/refusal.ts";
import { capitalised, grouped } from "../../text/words.ts";
import { findPlane, planeOf, thePlane } from "../foundation/planes/planes.ts";
import { isActiveAt, nextChange } from "../foundation/schedule.ts";
import { burdenOf, type Company, type Difficulty } from "./control.ts";
import {
  describePoint,
  findLine,
  type KeptLine,
  LEY_KM_PER_CHECK,
  LEY_MODERATE,
  type LeyWorld,
  lineField,
  linesAt,
  MAX_KM,
  nexusAt,
  type Point,
} from "./lines.ts";

const FOR_EACH_CHECK = 2;
const FOR_EACH_LINE = 10;
const FOR_A_TURN = 5;

export const ROUTE_FIELDS = {
  line: lineField("The line to set out on"),
  km: integer("How far to ride; with turns, how far after the last of them", 1, MAX_KM),
  start: optional(
    integer("The kilometre to set out from; by default where the party left the line, or 0", 0, MAX_KM),
  ),
  turn: optional(
    list(lineField("A line to turn onto, at the nearest nexus with it; repeat it for more turns")),
  ),
  back: flag("Ride the last line toward its kilometre 0"),
};
type RouteOrders = InputOf<typeof ROUTE_FIELDS>;

export interface Leg {
  readonly line: KeptLine;
  readonly fromKm: number;
  readonly toKm: number;
}

/** A control roll, and the place that it reaches. */
export interface Stretch {
  readonly line: KeptLine;
  readonly km: number;
  readonly difficulty: Difficulty;
}

/** Refuses a route that cannot be ridden on the party's own date. */
export function legsOf(
  world: LeyWorld,
  party: Party,
  { line: first, km, start, turn = [], back }: RouteOrders,
): [Leg, ...Leg[]] {
  let line = needActive(world, party, first);
  if (line.plane !== party.plane) {
    const there = thePlane(findPlane(world, line.plane));
    refuse(`${partyIs(party)} on ${thePlane(planeOf(world, party))}, and ${line.name} is on ${there}.`);
  }
  let fromKm = start ?? kmOn(world, world.leyPlaces[party.id], line.id) ?? 0;
  if (fromKm > line.km) refuse(`${capitalised(line.name)} is only ${grouped(line.km)} km long.`);
  const legs: Leg[] = [];
  for (const id of turn) {
    const next = needActive(world, party, id);
    const toKm = nearestCrossing(world, line, fromKm, next);
    legs.push({ line, fromKm, toKm });
    [line, fromKm] = [next, kmOn(world, { line: line.id, km: toKm }, id) ?? 0];
  }
  const toKm = (back ?? fromKm === line.km) ? fromKm - km : fromKm + km;
  if (toKm < 0 || toKm > line.km) {
    const room = `${grouped(line.km - fromKm)} km onward, and ${grouped(fromKm)} with --back`;
    refuse(`From ${describePoint(line, fromKm)} the line runs only ${room}.`);
  }
  const last = { line, fromKm, toKm };
  return [legs[0] ?? last, ...[...legs, last].slice(1)];
}

/** A roll falls at the end of every stretch, and at every nexus. They are made lazily: few rides get far. */
export function* stretchesOf(world: LeyWorld, company: Company, legs: readonly Leg[]): Generator<Stretch> {
  const [time, kmPerCheck] = [clockOf(world, company.party.id), LEY_KM_PER_CHECK.valueIn(world)];
  let ridden = 0;
  for (const leg of legs) {
    const { line, fromKm, toKm } = leg;
    for (let km = fromKm; km !== toKm; ) {
      km += Math.sign(toKm - fromKm);
      ridden++;
      const lines = linesAt(world, { line: line.id, km }, time).length;
      if (ridden % kmPerCheck > 0 && km !== toKm && lines < 2) continue;
      const difficulty: Difficulty = [
        [LEY_MODERATE.valueIn(world), "moderate"],
        [FOR_EACH_CHECK * Math.ceil(ridden / kmPerCheck), "distance"],
        burdenOf(company),
        [lines > 1 ? FOR_EACH_LINE * lines : 0, "nexus"],
        [km === toKm && leg !== legs.at(-1) ? FOR_A_TURN : 0, "turn"],
      ];
      yield { line, km, difficulty };
    }
  }
}

export function needActive(world: LeyWorld, party: Party, id: string): KeptLine {
  const [line, time] = [findLine(world, id), clockOf(world, party.id)];
  if (isActiveAt(line.periods, time)) return line;
  const wakes = nextChange(line.periods, time);
  const when =
    wakes === undefined ? '"ley wake" makes it so' : `It wakes on ${formatDate(wakes, world.calendar)}`;
  return refuse(`${capitalised(line.name)} is not active on ${formatDate(time, world.calendar)}. ${when}.`);
}

/** How far along a line a place is, if it is on that line or at a nexus with it. */
function kmOn(world: LeyWorld, place: Point | undefined, line: string): number | undefined {
  return place && (nexusAt(world, place)?.points ?? [place]).find((point) => point.line === line)?.km;
}

function nearestCrossing(world: LeyWorld, line: KeptLine, fromKm: number, other: KeptLine): number {
  if (line === other) refuse(`The route is on ${line.name} already, and cannot turn onto it.`);
  const crossings = world.nexuses
    .filter(({ points }) => points.some((point) => point.line === other.id))
    .flatMap(({ points }) => points.find((point) => point.line === line.id)?.km ?? []);
  if (crossings.length === 0)
    refuse(`${capitalised(line.name)} does not meet ${other.name}. "ley cross" says where lines do.`);
  const [nearest] = crossings
    .filter((km) => km !== fromKm)
    .sort((one, two) => Math.abs(one - fromKm) - Math.abs(two - fromKm));
  return (
    nearest ?? refuse(`The route meets ${other.name} where it joins ${line.name}, so leave ${line.name} out.`)
  );
}
