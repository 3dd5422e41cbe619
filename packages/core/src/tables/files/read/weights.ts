import { parseDice } from "../../../dice/notation.ts";
import { refuse } from "../../../text/refusal.ts";
import { reachOf } from "../../coverage.ts";
import { MAX_FACE, refusePast } from "../../limits.ts";
import { quoted } from "../../text.ts";
import { evenDie } from "./die.ts";
import { type Entry, type Numbered, type Numbering, refuseAt } from "./reading.ts";

/** "3", "3x", "12.5%" or "0,125". "1,000" is not taken for one with three decimals. */
const WEIGHT = /^(\d{1,7})(?:[.,](\d{1,2}|(?<=^0[.,])\d{3,4}))? ?[%x×]?$/;

export function isWeight(cell: string): boolean {
  return WEIGHT.test(cell.normalize("NFKC"));
}

/** Gives each row as many faces as its weight. The dice that were named are kept if they have just enough. */
export function byWeights(
  entries: readonly Entry[],
  numbering: Numbering,
  named: string | undefined,
): Numbered {
  const weights = numbering === "none" ? entries.map(() => 1) : wholeWeights(entries);
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  if (total === 0) refuse("Every weight is 0, so nothing could be rolled.");
  refusePast(MAX_FACE, total, "The table", "as the sum of its weights");
  const reach = named === undefined ? undefined : reachOf(named);
  const fitting = reach && reach.max - reach.min + 1 === total ? named : undefined;
  const dice = parseDice(fitting ?? evenDie(total)).text;

  let next = reachOf(dice).min;
  const rows = entries.flatMap(({ result }, index) => {
    const min = next;
    next += weights[index] ?? 0;
    return next > min ? [{ min, max: next - 1, ...result }] : [];
  });
  const remarks = [
    numbering === "none" ? `one face of ${dice} for each row` : `weights laid out on ${dice}`,
    ...(named && !fitting ? [`${named} does not fit them`] : []),
    ...(rows.length < entries.length ? ["rows of weight 0 left out"] : []),
  ];
  return { dice, rows, how: remarks.join(", and ") };
}

/** 12.5 and 25 become 125 and 250. */
function wholeWeights(entries: readonly Entry[]): number[] {
  const parts = entries.map(({ place, roll }) => {
    const [, whole, decimals = ""] =
      WEIGHT.exec(roll.normalize("NFKC")) ??
      refuseAt(
        place,
        `${quoted(roll)} is not a weight such as 3 or 25%. If the numbers are rolls, add --numbers rolls.`,
      );
    return { whole, decimals: decimals.replace(/0+$/, "") };
  });
  const places = Math.max(...parts.map(({ decimals }) => decimals.length));
  return parts.map(({ whole, decimals }) => Number(whole + decimals.padEnd(places, "0")));
}
