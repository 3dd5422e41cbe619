import * as Struct from "effect/Struct";
import { type Command, defineCommand } from "../../engine/catalogue/commands.ts";
import { date, duration, flag, integer, list, newName, optional } from "../../engine/catalogue/fields.ts";
import { unsetField, unsetIn } from "../../engine/catalogue/unset.ts";
import type { Play } from "../../engine/play/play.ts";
import { refuseIfInUse } from "../../engine/world/uses.ts";
import { type Ref, refTo, refuseTakenName } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { grouped } from "../../text/words.ts";
import { findPlane, PRIME, planeField } from "../foundation/planes/planes.ts";
import { endedAt, type Period, periodOf } from "../foundation/schedule.ts";
import { LeyLineRecorded, LeyLineRemoved, LeyLineScheduled, NexusFound, NexusLeft } from "./line-events.ts";
import {
  describePoint,
  describeRiders,
  findLine,
  type LeyLine,
  type LeyWorld,
  lineField,
  MAX_KM,
  nexusAt,
  type Point,
} from "./lines.ts";

export const crossLines = defineCommand({
  name: "ley cross",
  summary: "Say where two ley lines cross. More lines can be crossed at the same nexus",
  role: "dm",
  positionals: ["line", "km", "other", "otherKm"],
  fields: {
    line: lineField("One line"),
    km: integer("How far along it", 0, MAX_KM),
    other: lineField("The other line"),
    otherKm: integer("How far along that", 0, MAX_KM),
  },
  run(play: Play<LeyWorld>, { line, km, other, otherKm }) {
    const given = [
      { line, km },
      { line: other, km: otherKm },
    ];
    const [one, two] = given.map((point) => nexusAt(play.world, point));
    if (one && two)
      refuse(
        one === two ? "They cross there already." : "Each of those places is a different nexus already.",
      );
    const known = one ?? two;
    const points = [...(known?.points ?? []), ...given.filter((point) => !nexusAt(play.world, point))].map(
      (point) => ({ line: findLine(play.world, point.line), km: point.km }),
    );
    const beyond = points.find((point) => point.km > point.line.km)?.line;
    if (beyond) refuse(`${beyond.name} is only ${grouped(beyond.km)} km long.`);
    if (new Set(points.map((point) => point.line)).size < points.length)
      refuse("A line cannot cross itself.");
    if (new Set(points.map((point) => point.line.plane)).size > 1)
      refuse("Lines on different planes do not cross.");
    const nexus = known?.id ?? play.newId("nexus");
    play.emit(
      NexusFound.make({ nexus, points: points.map((point) => ({ ...point, line: refTo(point.line) })) }),
    );
  },
});

const uncrossLine = defineCommand({
  name: "ley uncross",
  summary: "Take a ley line out of a nexus",
  role: "dm",
  positionals: ["line", "km"],
  fields: { line: lineField("Which line"), km: integer("How far along it the nexus is", 0, MAX_KM) },
  run(play: Play<LeyWorld>, point) {
    const line = refTo(findLine(play.world, point.line));
    if (!nexusAt(play.world, point)) refuse(`There is no nexus at ${describePoint(line, point.km)}.`);
    play.emit(NexusLeft.make({ line, km: point.km }));
  },
});

const MAX_LINES = 500;

const LINE_FIELDS = {
  joins: optional(list(planeField("A plane that is in tune along it; repeat it for others"))),
  known: flag("The players know of it. Riding it makes it so"),
};

const TIMES = {
  date: optional(date("When it wakes")),
  for: optional(duration("How long it stays active; by default until it is told to lapse")),
  every: optional(duration("It wakes again at this interval")),
};

const addLine = defineCommand({
  name: "ley add",
  summary: "Add a ley line. Unless it is given times, it is active at once",
  role: "dm",
  positionals: ["name"],
  fields: {
    name: newName("Its name"),
    km: integer("Its length in kilometres", 1, MAX_KM),
    plane: optional(planeField("The plane that it runs across; by default the Prime Material")),
    ...LINE_FIELDS,
    ...TIMES,
    dormant: flag("It is not active yet"),
  },
  run(play: Play<LeyWorld>, { name, km, plane = PRIME, joins = [], known = false, dormant, ...times }) {
    refuseTakenName("ley line", play.world.leyLines, name);
    if (play.world.leyLines.length >= MAX_LINES)
      refuse("A campaign holds at most 500 ley lines.", "too-large");
    const isTimed = Object.keys(times).length > 0;
    if (dormant && isTimed) refuse("Give --dormant, or times for it to be active, but not both.", "usage");
    const line = { id: play.newId("line"), name, km, plane, joins, known };
    record(play, line);
    // A line with no times has always been there, so a party that lags can ride it too.
    const period = isTimed ? periodOf(times, play.time, "A line", "wake") : { from: 0, until: null };
    schedule(play, line, dormant ? [] : [period]);
  },
});

const setLine = defineCommand({
  name: "ley set",
  summary: "Correct a ley line's name, length or plane, say which planes it joins, or tell the players of it",
  role: "dm",
  positionals: ["line"],
  fields: {
    line: lineField("Which line"),
    name: optional(newName("A new name")),
    km: optional(integer("Its length in kilometres", 1, MAX_KM)),
    plane: optional(planeField("The plane that it runs across")),
    ...LINE_FIELDS,
    unset: unsetField(["joins"]),
  },
  stored: (world: LeyWorld, id) => Struct.omit(findLine(world, id), ["periods"]),
  run(play: Play<LeyWorld>, { line: id, ...changes }) {
    if (Object.keys(changes).length === 0)
      refuse("Say what to change: --name, --km, --plane, --joins, --known or --unset.", "usage");
    if (changes.name)
      refuseTakenName(
        "ley line",
        play.world.leyLines.filter((other) => other.id !== id),
        changes.name,
      );
    const line = findLine(play.world, id);
    const { km = line.km, plane = line.plane } = changes;
    if (plane !== line.plane) refuseIfOccupied(play.world, line, 0, "move to another plane");
    if (km < line.km) refuseIfOccupied(play.world, line, km + 1, `end at km ${grouped(km)}`);
    const kept = Struct.omit(line, unsetIn(changes));
    record(play, { joins: [], ...kept, ...changes }, changes.unset);
  },
});

const wakeLine = defineCommand({
  name: "ley wake",
  summary: "Make a ley line active, now or from a date. That replaces its later times",
  role: "dm",
  positionals: ["line"],
  fields: { line: lineField("Which line"), ...TIMES },
  run(play: Play<LeyWorld>, { line: id, ...times }) {
    const [line, period] = [findLine(play.world, id), periodOf(times, play.time, "A line", "wake")];
    schedule(play, line, [...endedAt(line.periods, period.from), period]);
  },
});

const lapseLine = defineCommand({
  name: "ley lapse",
  summary: "Make a ley line dormant, now or from a date",
  role: "dm",
  positionals: ["line"],
  fields: { line: lineField("Which line"), date: optional(date("When it lapses")) },
  run(play: Play<LeyWorld>, { line: id, date: at = play.time }) {
    const line = findLine(play.world, id);
    schedule(play, line, endedAt(line.periods, at));
  },
});

const removeLine = defineCommand({
  name: "ley remove",
  summary: "Remove a ley line, and take it out of every nexus",
  role: "dm",
  positionals: ["line"],
  fields: { line: lineField("Which line") },
  run(play: Play<LeyWorld>, input) {
    const line = findLine(play.world, input.line);
    refuseIfInUse(play.world, line);
    play.emit(LeyLineRemoved.make({ line: refTo(line) }));
  },
});

export const lineCommands: readonly Command<LeyWorld>[] = [
  addLine,
  setLine,
  wakeLine,
  lapseLine,
  crossLines,
  uncrossLine,
  removeLine,
];

/** Refuses a change that would take a line from under a nexus or a party, from some kilometre on. */
function refuseIfOccupied(world: LeyWorld, line: Ref, fromKm: number, change: string): void {
  const isAffected = (point?: Point): boolean => point?.line === line.id && point.km >= fromKm;
  const crossing = world.nexuses.flatMap(({ points }) => points).find(isAffected);
  if (crossing)
    refuse(`${line.name} cannot ${change}: it has a nexus at km ${grouped(crossing.km)}.`, "conflict");
  const party = world.parties.find(({ id }) => isAffected(world.leyPlaces[id]));
  if (party) refuse(`${line.name} cannot ${change}. ${describeRiders(world, party)}.`, "conflict");
}

function record(
  play: Play<LeyWorld>,
  { id, name, km, known, plane, joins }: LeyLine,
  unset?: readonly string[],
): void {
  const refToPlane = (each: string): Ref => refTo(findPlane(play.world, each));
  const others = [...new Set(joins)].filter((each) => each !== plane);
  play.emit(
    LeyLineRecorded.make({
      id,
      name,
      km,
      known,
      plane: refToPlane(plane),
      joins: others.map(refToPlane),
      ...(unset && { unset }),
    }),
  );
}

function schedule(play: Play<LeyWorld>, line: Ref, periods: readonly Period[]): void {
  play.emit(LeyLineScheduled.make({ line: refTo(line), periods, at: play.world.now }));
}
