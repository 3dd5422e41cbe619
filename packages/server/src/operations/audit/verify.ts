import {
  displayVerified,
  isAtLeast,
  narrowed,
  optional,
  text,
  Verified,
  Written,
} from "@silvercord/core/engine";
import { counted } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import { indexRolls } from "../../log/roll-index.ts";
import { rebuildSearchIndex } from "../../log/search-index.ts";
import { CurrentEngine } from "../../log/services.ts";
import { rebuildSnapshots, SnapshotChecker } from "../../log/snapshot-upkeep.ts";
import { deleteRollIndex } from "../../store/roll-index.ts";
import { defineRead, defineWrite, type Operation } from "../operation.ts";
import { displayWritten, written } from "../write-result.ts";
import { audit } from "./auditing.ts";
import { storedLedger } from "./stored-ledger.ts";

const verify = defineRead({
  name: "verify",
  summary: "Check that no event was changed, removed or reordered, and that revealed dice were honest",
  role: "observer",
  fields: {
    receipt: optional(
      narrowed(
        text("Also check a receipt that a game session ended with", 64),
        /^[0-9a-f]{64}$/i,
        "the 64 letters and digits of a receipt",
      ),
    ),
  },
  answer: Verified,
  run: ({ campaign, actor, progress }, { receipt }) =>
    Effect.gen(function* () {
      const ledger = yield* storedLedger(campaign.id, campaign.position, progress);
      if (!isAtLeast(actor.role, "dm"))
        return forPlayers(yield* audit(yield* CurrentEngine, ledger, receipt));
      const checker = new SnapshotChecker(campaign.id);
      const verified = yield* audit(
        yield* CurrentEngine,
        { ...ledger, onSound: (events) => checker.check(events) },
        receipt,
      );
      if (!verified.ok) return verified;
      const { sound: snapshots, bad } = checker;
      if (!bad) return { ...verified, snapshots };
      const where = `event #${bad.seq} ${yield* ledger.whereIs({ ...bad, position: null })}`;
      const message = `The snapshot at ${where} disagrees with the log. The log is whole; run "silvercord snapshots rebuild".`;
      return { ...verified, ok: false, snapshots, fault: { seq: bad.seq, position: null, message } };
    }),
  display: displayVerified,
});

/** The counts of rolls take in the hidden ones, and a fault's words may name a timeline or a hidden roll's faces. */
function forPlayers({ fault, ...verified }: Verified): Verified {
  const message = 'The log has been changed or damaged. A DM\'s "verify" says where.';
  return {
    ...verified,
    rollsRecomputed: 0,
    rollsUnderSecretKeys: 0,
    rollsCarried: 0,
    rollsMerged: 0,
    mergedRollsRecomputed: 0,
    fault: fault && fault.seq !== null ? { seq: null, position: null, message } : fault,
  };
}

const rebuild = defineWrite({
  name: "snapshots rebuild",
  summary: "Make the snapshots and the indexes of rolls and words again from the log. They are only a cache",
  role: "owner",
  fields: {},
  answer: Written,
  run: (call) =>
    Effect.gen(function* () {
      const { campaignId, nextPosition } = call.writer;
      const count = yield* rebuildSnapshots(call.writer, call.progress);
      yield* deleteRollIndex(campaignId);
      yield* indexRolls(campaignId, 0, nextPosition - 1);
      yield* rebuildSearchIndex(campaignId, nextPosition - 1);
      return yield* written(call, [
        `${counted(count, "snapshot")} and the indexes of rolls and words made again from the log.`,
      ]);
    }),
  display: displayWritten,
});

export const VERIFY_OPERATIONS: readonly Operation[] = [verify, rebuild];
