import {
  CAMPAIGN_LINE,
  type Engine,
  type Event,
  isSameWorld,
  type Line,
  LineOpened,
  lineageOf,
  type OnProgress,
  type Place,
  type Projection,
  SNAPSHOT_INTERVAL,
  type World,
} from "@silvercord/core/engine";
import * as Effect from "effect/Effect";
import { selectHeadsAtMultiples } from "../store/events.ts";
import { deleteSnapshots, type Reading } from "../store/snapshots.ts";
import type { LogWriter } from "./log-writer.ts";
import { Memory } from "./memory.ts";
import { CurrentEngine, type Work } from "./services.ts";
import { loadSnapshot, saveSnapshot } from "./snapshots.ts";
import { project, replay } from "./worlds.ts";

/** Goes oldest first, so that a line starts from one that has just been made again. Returns how many there are. */
export function rebuildSnapshots({ campaignId, campaign }: LogWriter, progress: OnProgress): Work<number> {
  return Effect.gen(function* () {
    yield* deleteSnapshots(campaignId);
    const heads = yield* selectHeadsAtMultiples(campaignId, SNAPSHOT_INTERVAL);
    let world: World | undefined;
    for (const [index, head] of heads.entries()) {
      progress(index, heads.length);
      const events = { campaignId, lineage: lineageOf(campaign.lines, head.line, head.seq) };
      // Reading each snapshot back would fill the heap with copies of its large values.
      world = yield* world && heads[index - 1]?.line === head.line
        ? replay(events, world, head.seq - SNAPSHOT_INTERVAL, head.seq)
        : project(events, head.seq, world);
      yield* saveSnapshot(campaignId, head, world);
      // The garbage collector finishes its marking between turns of the event loop.
      yield* Effect.yieldNow;
    }
    (yield* Memory).worlds.clear();
    return heads.length;
  });
}

/** Replays a campaign's events, given in order of position, and holds each snapshot against the result. */
export class SnapshotChecker {
  /** How many agree with the log, up to the first that does not. */
  sound = 0;
  bad: Place | undefined;
  #latest: Projection<World> | undefined;
  readonly #campaignId: number;
  readonly #lines: Line[] = [];
  readonly #byLine = new Map<number, Projection<World>>();
  readonly #reading: Reading = { parts: new Map() };

  constructor(campaignId: number) {
    this.#campaignId = campaignId;
  }

  check(events: readonly Event[]): Work<void> {
    return Effect.gen({ self: this }, function* () {
      const engine = yield* CurrentEngine;
      for (const event of events) {
        if (LineOpened.is(event)) this.#lines.push(event.data);
        if (this.bad || event.line === CAMPAIGN_LINE) continue;
        const projection = this.#byLine.get(event.line) ?? engine.project(yield* this.#worldBefore(event));
        projection.apply(event);
        this.#byLine.set(event.line, projection);
        this.#latest = projection;
        if (event.seq % SNAPSHOT_INTERVAL === 0) yield* this.#compare(engine, event, projection.state);
      }
    });
  }

  /** This leans only on snapshots that have been checked already. */
  #worldBefore({ line, seq }: Place): Work<World> {
    return project(
      { campaignId: this.#campaignId, lineage: lineageOf(this.#lines, line, seq) },
      seq - 1,
      this.#latest?.state,
    );
  }

  #compare(engine: Engine, { line, seq }: Place, replayed: World): Work<void> {
    return Effect.map(loadSnapshot(this.#campaignId, { line, seq }, replayed, this.#reading), (stored) => {
      if (stored === "missing") return;
      if (stored !== "damaged" && isSameWorld(engine, stored, replayed)) this.sound += 1;
      else this.bad = { line, seq };
    });
  }
}
