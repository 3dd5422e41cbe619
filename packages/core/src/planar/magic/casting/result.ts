import * as Schema from "effect/Schema";
import type { Tone } from "../../../text/display.ts";

/** How a casting came out. */
export const Result = Schema.Literals([
  "works",
  "enhanced",
  "reduced",
  "altered",
  "fails",
  "retained",
  "backfires",
  "unruled",
]);
export type Result = typeof Result.Type;

export const RESULTS: Readonly<Record<Result, readonly [words: string, tone: Tone]>> = {
  works: ["Works", "good"],
  enhanced: ["Enhanced", "good"],
  reduced: ["Reduced", "notable"],
  altered: ["Altered", "notable"],
  fails: ["Fails", "danger"],
  retained: ["Fails, but is not forgotten", "notable"],
  backfires: ["Backfires", "danger"],
  unruled: ["No rule", "plain"],
};

/** Those that a DM can rule. */
export const RULED_RESULTS = ["works", "enhanced", "reduced", "fails", "backfires"] as const;
