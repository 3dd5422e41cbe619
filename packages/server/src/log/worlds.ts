import {
  between,
  CalendarSet,
  type Corrections,
  formatDate,
  Narrator,
  SNAPSHOT_INTERVAL,
  TimePassed,
  type World,
} from "@silvercord/core/engine";
import * as Effect from "effect/Effect";
import { ifFree } from "../store/transaction.ts";
import { type Events, eventAt, type History, visitEvents } from "./history.ts";
import { Memory, remember, rememberWorld } from "./memory.ts";
import { CurrentEngine, type Work, withEngine } from "./services.ts";
import { loadSnapshot, saveSnapshot } from "./snapshots.ts";

const MOST_DATES = 10_000;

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
export function narratorOf(history: History, corrections?: Corrections): Work<Narrator> {
  return Effect.flatMap(worldAt(history), ({ calendar }) =>
    withEngine((engine) => new Narrator(engine, calendar, corrections)),
  );
}

/** The date at a timeline's head. A campaign has hundreds of timelines, so this makes no world. */
export function dateOf(history: History): Work<string> {
  return Effect.gen(function* () {
    const [{ dates }, engine, { hash, seq }] = [yield* Memory, yield* CurrentEngine, history.head];
    const known = dates.get(hash);
    if (known !== undefined) return known;
    const { world, from } = yield* nearestSnapshot(history, seq, undefined, ["now", "calendar"]);
    const projection = engine.project(world);
    for (const { type } of [TimePassed, CalendarSet]) {
      yield* visitEvents(history, { first: from + 1, type }, (event) => {
        projection.apply(event);
        return undefined;
      });
    }
    const { now, calendar } = projection.state;
    return remember(dates, MOST_DATES, hash, formatDate(now, calendar));
  });
}

/** Replays from the nearest snapshot, which is read the sooner the more it has in common with `like`. */
export function project(events: Events, seq: number, like: World | undefined): Work<World> {
  return Effect.flatMap(nearestSnapshot(events, seq, like), ({ world, from }) =>
    replay(events, world, from, seq),
  );
}

/** Puts back the snapshots that it finds missing on the way, as all are after an upgrade, so it is slow only once. */
function projectAndMend(history: History, seq: number): Work<World> {
  return Effect.gen(function* () {
    const latest = [...(yield* Memory).worlds.values()].at(-1);
    let { world, from } = yield* nearestSnapshot(history, seq, latest);
    for (; from + SNAPSHOT_INTERVAL <= seq; from += SNAPSHOT_INTERVAL) {
      world = yield* replay(history, world, from, from + SNAPSHOT_INTERVAL);
      const event = yield* eventAt(history, from + SNAPSHOT_INTERVAL);
      yield* ifFree(saveSnapshot(history.campaignId, event, world));
    }
    return yield* replay(history, world, from, seq);
  });
}

export function replay(events: Events, start: World, after: number, last: number): Work<World> {
  return Effect.gen(function* () {
    const engine = yield* CurrentEngine;
    const projection = engine.project(start);
    yield* visitEvents(events, { first: after + 1, last, exceptTypes: engine.inertTypes }, (event) => {
      projection.apply(event);
      return undefined;
    });
    return projection.state;
  });
}

function nearestSnapshot(
  { campaignId, lineage }: Events,
  seq: number,
  like: World | undefined,
  only?: readonly string[],
): Work<{ world: World; from: number }> {
  return Effect.gen(function* () {
    for (let from = seq - (seq % SNAPSHOT_INTERVAL); from > 0; from -= SNAPSHOT_INTERVAL) {
      const [segment] = between(lineage, from, from);
      const world =
        segment && (yield* loadSnapshot(campaignId, { line: segment.line, seq: from }, like, { only }));
      // A damaged snapshot is as good as none: it is only a cache.
      if (typeof world === "object") return { world, from };
    }
    return { world: (yield* CurrentEngine).initialWorld, from: 0 };
  });
}
