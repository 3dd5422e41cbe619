import { SNAPSHOT_INTERVAL } from "@silvercord/core/snapshot";
import { lineageOf } from "@silvercord/core/timelines/lineage";
import * as Effect from "effect/Effect";
import { selectHeadsAtMultiples } from "../store/events.ts";
import { saveSnapshot } from "../store/snapshots.ts";
import { Memory, type Work } from "./memory.ts";
import { project } from "./worlds.ts";
import type { Writer } from "./writer.ts";

/** Goes oldest first, so that each is replayed from one that has just been made again. Returns how many there are. */
export function rebuildSnapshots({ campaignId, campaign }: Writer): Work<number> {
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
