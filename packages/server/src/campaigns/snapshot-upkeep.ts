import type { Campaign, Place } from "@silvercord/core/campaign/campaign";
import { isSameWorld, SNAPSHOT_INTERVAL } from "@silvercord/core/snapshot";
import { lineageOf } from "@silvercord/core/timelines/lineage";
import type { World } from "@silvercord/core/world";
import * as Effect from "effect/Effect";
import type { Stored } from "../store/database.ts";
import { selectHeadsAtMultiples } from "../store/events.ts";
import { saveSnapshot, selectSnapshot, worldIn } from "../store/snapshots.ts";
import { loadCampaign } from "./campaign-log.ts";
import { Memory, type Work } from "./memory.ts";
import { project } from "./worlds.ts";
import type { Writer } from "./writer.ts";

// Both go oldest first, so that each snapshot is replayed from one that is already known to be right.

/** Returns how many there are. */
export function rebuildSnapshots({ campaignId, campaign }: Writer): Work<number> {
  return Effect.gen(function* () {
    const heads = yield* selectHeadsAtMultiples(campaignId, SNAPSHOT_INTERVAL);
    for (const head of heads)
      yield* saveSnapshot(campaignId, head, yield* replayTo(campaignId, campaign, head));
    (yield* Memory).worlds.clear();
    return heads.length;
  });
}

/** Counts the snapshots that agree with the log, up to the first that does not. */
export function checkSnapshots(campaignId: number): Work<{ readonly sound: number; readonly bad?: Place }> {
  return Effect.gen(function* () {
    const heads = yield* selectHeadsAtMultiples(campaignId, SNAPSHOT_INTERVAL);
    const { campaign } = yield* loadCampaign(campaignId);
    let sound = 0;
    for (const head of heads) {
      const row = yield* selectSnapshot(campaignId, head.line, head.seq);
      if (!row) continue;
      const world = worldIn(row);
      if (!world || !isSameWorld(world, yield* replayTo(campaignId, campaign, head)))
        return { sound, bad: head };
      sound++;
      yield* Effect.yieldNow;
    }
    return { sound };
  });
}

/** The world after an event, made without the snapshot at that event. */
function replayTo(campaignId: number, { lines }: Campaign, { line, seq }: Place): Stored<World> {
  return project({ campaignId, lineage: lineageOf(lines, line, seq) }, seq, seq - 1);
}
