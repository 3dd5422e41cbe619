import { type Block, grid, paragraph } from "../../text/display.ts";
import { counted, grouped } from "../../text/words.ts";
import type { Verified } from "../api/reads.ts";

export function displayVerified(verified: Verified): Block[] {
  if (verified.fault) return [paragraph(verified.fault.message, "danger")];
  const figures: [number, string][] = [
    [verified.withheld, "Events checked by their digests alone"],
    [verified.rollsRecomputed, "Engine rolls recomputed from revealed keys"],
    [verified.rollsUnderSecretKeys, `Engine rolls under keys that are still secret, until "dice reveal"`],
    [verified.rollsCarried, "Carried rolls traced to their originals"],
    [verified.rollsMerged, "Rolls that were thrown on a copy, and merged"],
    [verified.mergedRollsRecomputed, "Those of them recomputed from the copy's revealed keys"],
    [verified.snapshots, "Snapshots that agree with the log"],
  ];
  const rows = figures.filter(([count]) => count > 0).map(([count, what]) => [what, grouped(count)]);
  return [
    paragraph(
      `The log is whole: ${counted(verified.events, "event")}, each chained to the one before.`,
      "good",
    ),
    ...(rows.length > 0 ? [grid([], rows)] : []),
    ...(verified.receiptFor
      ? [paragraph(`The receipt holds: it is for ${verified.receiptFor}.`, "good")]
      : []),
  ];
}
