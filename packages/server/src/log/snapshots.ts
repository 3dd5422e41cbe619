import type { Line, Place } from "@silvercord/core/engine/campaign/campaign";
import { LineOpened } from "@silvercord/core/engine/campaign/events";
import { CAMPAIGN_LINE, type Event } from "@silvercord/core/engine/log/event";
import { lineageOf } from "@silvercord/core/engine/timelines/lineage";
import { isSameWorld, SNAPSHOT_INTERVAL } from "@silvercord/core/engine/world/snapshot";
import { evolve } from "@silvercord/core/planar/systems";
import type { World } from "@silvercord/core/world";
import * as Effect from "effect/Effect";
import type { Stored } from "../store/database.ts";
import { selectHeadsAtMultiples } from "../store/events.ts";
import { saveSnapshot, selectSnapshot, worldIn } from "../store/snapshots.ts";
import type { LogWriter } from "./log-writer.ts";
import { Memory, type Work } from "./memory.ts";
import { project } from "./worlds.ts";

/** Goes oldest first, so that each is replayed from one that has just been made again. Returns how many there are. */
export function rebuildSnapshots({ campaignId, campaign }: LogWriter): Work<number> {
  return Effect.gen(function* () {
    const heads = yield* selectHeadsAtMultiples(campaignId, SNAPSHOT_INTERVAL);
    for (const head of heads) {
      const lineage = lineageOf(campaign.lines, head.line, head.seq);
      yield* saveSnapshot(campaignId, head, yield* project({ campaignId, lineage }, head.seq, head.seq - 1));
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
  readonly #campaignId: number;
  readonly #lines: Line[] = [];
  readonly #worldsByLine = new Map<number, World>();

  constructor(campaignId: number) {
    this.#campaignId = campaignId;
  }

  check(events: readonly Event[]): Stored<void> {
    return Effect.gen({ self: this }, function* () {
      for (const event of events) {
        if (LineOpened.is(event)) this.#lines.push(event.data);
        if (this.bad || event.line === CAMPAIGN_LINE) continue;
        const world = evolve(this.#worldsByLine.get(event.line) ?? (yield* this.#worldBefore(event)), event);
        this.#worldsByLine.set(event.line, world);
        if (event.seq % SNAPSHOT_INTERVAL === 0) yield* this.#compare(event, world);
      }
    });
  }

  /** This leans only on snapshots that have been checked already. */
  #worldBefore({ line, seq }: Place): Stored<World> {
    return project({ campaignId: this.#campaignId, lineage: lineageOf(this.#lines, line, seq) }, seq - 1);
  }

  #compare({ line, seq }: Place, replayed: World): Stored<void> {
    return Effect.map(selectSnapshot(this.#campaignId, line, seq), (row) => {
      if (!row) return;
      const stored = worldIn(row);
      if (stored && isSameWorld(stored, replayed)) this.sound += 1;
      else this.bad = { line, seq };
    });
  }
}
