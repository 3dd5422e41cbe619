import type { Calendar } from "@silvercord/core/base/calendar";
import { evolve, INERT_TYPES, INITIAL_WORLD } from "@silvercord/core/engine";
import { SNAPSHOT_INTERVAL } from "@silvercord/core/snapshot";
import { between } from "@silvercord/core/timelines/lineage";
import type { World } from "@silvercord/core/world";
import * as Effect from "effect/Effect";
import type { Stored } from "../store/database.ts";
import { loadSnapshot } from "../store/snapshots.ts";
import { type Events, type History, visitEvents } from "./history.ts";
import { Memory, rememberWorld, type Work } from "./memory.ts";

/** The world just after an event, or at the head. */
export function worldAt(history: History, seq = history.head.seq): Work<World> {
  if (seq !== history.head.seq) return project(history, seq);
  return Effect.gen(function* () {
    const memory = yield* Memory;
    const world = memory.worlds.get(history.head.hash) ?? (yield* project(history, seq));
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
  return Effect.gen(function* () {
    let { world, from } = yield* nearestSnapshot(events, snapshotsUpTo);
    yield* visitEvents(events, { first: from + 1, last: seq, exceptTypes: INERT_TYPES }, (event) => {
      world = evolve(world, event);
      return undefined;
    });
    return world;
  });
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
