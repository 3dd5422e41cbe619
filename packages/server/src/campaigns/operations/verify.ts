import { Verified } from "@silvercord/core/answers/reads";
import { Written } from "@silvercord/core/answers/writes";
import { displayVerified } from "@silvercord/core/audit/display-verified";
import { counted } from "@silvercord/core/base/words";
import { narrowed, optional, text } from "@silvercord/core/catalogue/fields";
import * as Effect from "effect/Effect";
import { audit } from "../auditing.ts";
import { defineRead, defineWrite, type Operation } from "../operation.ts";
import { checkSnapshots, rebuildSnapshots } from "../snapshot-upkeep.ts";
import { storedLedger } from "../stored-ledger.ts";
import { displayWritten, written } from "../written.ts";

const verify = defineRead({
  name: "verify",
  summary: "Check that no event was changed, removed or reordered, and that revealed dice were honest",
  role: "dm",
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
  run: ({ campaign }, { receipt }) =>
    Effect.gen(function* () {
      const ledger = yield* storedLedger(campaign.id, campaign.position);
      const verified = yield* audit(ledger, receipt);
      if (!verified.ok) return verified;
      const { sound: snapshots, bad } = yield* checkSnapshots(campaign.id);
      if (!bad) return { ...verified, snapshots };
      const where = `event #${bad.seq} ${yield* ledger.whereIs({ ...bad, position: null })}`;
      const message = `The snapshot at ${where} disagrees with the log. The log is whole; run "silvercord snapshots rebuild".`;
      return { ...verified, ok: false, snapshots, fault: { seq: bad.seq, position: null, message } };
    }),
  display: displayVerified,
});

const rebuild = defineWrite({
  name: "snapshots rebuild",
  summary: "Make the snapshots again from the log. They are only a cache",
  role: "owner",
  fields: {},
  answer: Written,
  run: (call) =>
    Effect.flatMap(rebuildSnapshots(call.writer), (count) =>
      written(call, [`${counted(count, "snapshot")} made again from the log.`]),
    ),
  display: displayWritten,
});

export const VERIFY_OPERATIONS: readonly Operation[] = [verify, rebuild];
