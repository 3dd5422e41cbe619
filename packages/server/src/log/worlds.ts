import type { Calendar } from "@silvercord/core/engine/time/calendar";
import { between } from "@silvercord/core/engine/timelines/lineage";
import { SNAPSHOT_INTERVAL } from "@silvercord/core/engine/world/snapshot";
import { evolve, INERT_TYPES, INITIAL_WORLD } from "@silvercord/core/planar/systems";
import type { World } from "@silvercord/core/world";
import * as Effect from "effect/Effect";
import type { Stored } from "../store/database.ts";
import { loadSnapshot, saveSnapshot } from "../store/snapshots.ts";
import { type Events, eventAt, type History, visitEvents } from "./history.ts";
import { Memory, rememberWorld, type Work } from "./memory.ts";

/** The world just after an event, or at the head. */
export function worldAt(history: History, seq = history.head.seq): Work<World> {
  if (seq !== history.head.seq) return projectAndMend(history, seq);
  return Effect.gen(function* () {
    const memory = yield* Memory;
    const world = memory.worlds.get(history.head.hash) ?? (yield* projectAndMend(history, seq));
    rememberWorld(memory, history.head.hash, world);
    return world;
  });
}

/** A timeline tells all of its history, early events too, by the calendar that it has now. */
export function calendarOf(history: History): Work<Calendar> {
  return Effect.map(worldAt(history), ({ calendar }) => calendar);
}

/** Replays from the nearest snapshot at or before `snapshotsUpTo`. */
export function project(events: Events, seq: number, snapshotsUpTo = seq): Stored<World> {
  return Effect.flatMap(nearestSnapshot(events, snapshotsUpTo), ({ world, from }) =>
    replay(events, world, from, seq),
  );
}

/** Puts back the snapshots that it finds missing on the way, as all are after an upgrade, so it is slow only once. */
function projectAndMend(history: History, seq: number): Stored<World> {
  return Effect.gen(function* () {
    let { world, from } = yield* nearestSnapshot(history, seq);
    for (; from + SNAPSHOT_INTERVAL <= seq; from += SNAPSHOT_INTERVAL) {
      world = yield* replay(history, world, from, from + SNAPSHOT_INTERVAL);
      const event = yield* eventAt(history, from + SNAPSHOT_INTERVAL);
      // The answer stands even if the database is read-only.
      yield* Effect.ignore(saveSnapshot(history.campaignId, event, world));
    }
    return yield* replay(history, world, from, seq);
  });
}

function replay(events: Events, start: World, after: number, last: number): Stored<World> {
  let world = start;
  const visiting = visitEvents(events, { first: after + 1, last, exceptTypes: INERT_TYPES }, (event) => {
    world = evolve(world, event);
    return undefined;
  });
  return Effect.map(visiting, () => world);
}

function nearestSnapshot(
  { campaignId, lineage }: Events,
  seq: number,
): Stored<{ world: World; from: number }> {
  return Effect.gen(function* () {
    for (let from = seq - (seq % SNAPSHOT_INTERVAL); from > 0; from -= SNAPSHOT_INTERVAL) {
      const [segment] = between(lineage, from, from);
      const world = segment && (yield* loadSnapshot(campaignId, segment.line, from));
      if (world) return { world, from };
    }
    return { world: INITIAL_WORLD, from: 0 };
  });
}
