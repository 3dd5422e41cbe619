import { refuse } from "../../base/refusal.ts";
import { grouped } from "../../base/words.ts";
import { parseDice } from "../../dice/notation.ts";
import { reachOf } from "../coverage.ts";
import { MAX_FACE, MAX_ROW_LENGTH, refusePast } from "../limits.ts";
import { looksLikeDate, readRange, type Span } from "../ranges.ts";
import type { TableRow } from "../table.ts";
import { quoted, someOf } from "../text.ts";
import { diceFitting, diceNamedIn, evenDie } from "./die.ts";
import { type Choices, type Draft, type Entry, type Numbering, type ReadTable, refuseAt } from "./reading.ts";

type Numbered = Pick<ReadTable, "dice" | "rows"> & { readonly how: string };

const WEIGHT = /^(\d{1,7})(?:[.,](\d{1,2}|(?<=^0[.,])\d{3,4}))? ?[%x×]?$/;
const NO_TEXT = "—";

/** A spreadsheet counts days from 1900, so these are the years 2000 to 2064. */
const DATE_SERIALS: Span = { min: 36_526, max: 60_000 };

/** Settles which rolls give which rows, and on what dice. */
export function numbered({ entries: all, numbers, ...draft }: Draft, choices: Choices): ReadTable {
  for (const { place, result } of all)
    refusePast(MAX_ROW_LENGTH, result.text.length, place, "characters in one row");
  const blank = all.filter(({ result }) => result.text === "").map(({ place }) => place);
  if (blank.length === all.length) refuseAt(all[0]?.place ?? "The table", "there are no results to roll.");
  const entries = all.map((each) => ({
    ...each,
    result: { ...each.result, text: each.result.text || NO_TEXT },
  }));

  const numbering = choices.numbers ?? numbers ?? numberingOf(entries, choices.die ?? draft.dice);
  const { how, dice, rows } =
    numbering === "rolls"
      ? byRolls(entries, draft, choices.die)
      : byWeights(entries, numbering, choices.die ?? draft.dice);
  const warnings = blank.length > 0 ? [`${someOf(blank)}: no text, so the row reads "${NO_TEXT}".`] : [];
  return { ...draft, dice, rows, how: [...draft.how, how], warnings: [...draft.warnings, ...warnings] };
}

export function isWeight(cell: string): boolean {
  return WEIGHT.test(cell);
}

function numberingOf(entries: readonly Entry[], dice: string | undefined): Numbering {
  if (entries.every(({ roll }) => isWeight(roll) && /[%x×]$/.test(roll))) return "weights";
  if (dice !== undefined) return "rolls";
  const spans = spansOf(entries);
  if (spans.some(({ min, max }) => min !== max)) return "rolls";
  const rises = spans.every(({ min }, index) => min > (spans[index - 1]?.min ?? Number.NEGATIVE_INFINITY));
  const faces = spans.map(({ min }) => min);
  const width = Math.max(...faces) - Math.min(...faces) + 1;
  // Sorted by name, or set in two columns. Only a few numbers could fill a die like that by chance.
  const isShuffled = spans.length > 5 && new Set(faces).size === width && spans.length === width;
  if (isShuffled || (rises && 2 * spans.length > width)) return "rolls";
  return refuseAt(
    entries[0]?.place ?? "The table",
    `the numbers (${someOf(faces.map(String), 5)}) could be rolls or weights. Add --numbers rolls or --numbers weights.`,
  );
}

function byRolls(entries: readonly Entry[], draft: Pick<Draft, "dice" | "title">, chosen?: string): Numbered {
  const spans = spansOf(entries);
  const named = chosen ?? draft.dice ?? titleDice(draft.title, spans);
  const isPercentile = entries.some(({ roll }) => /^0[1-9]\D/.test(roll));
  const dice = parseDice(named ?? diceFitting(spans, isPercentile)).text;
  const reach = reachOf(dice);
  const rows = entries.map(({ result }, index): TableRow => {
    const { min, max } = spans[index] ?? reach;
    return {
      min: Number.isFinite(min) ? min : Math.min(max, reach.min),
      max: Number.isFinite(max) ? max : Math.max(min, reach.max),
      ...result,
    };
  });
  const source = chosen
    ? "as you said"
    : named
      ? "named in the file"
      : "worked out from the rows (--die changes that)";
  return { dice, rows, how: `${dice} ${source}` };
}

/** "2d6 bandits" may be a table's title without being its dice. */
function titleDice(title: string | undefined, spans: readonly Span[]): string | undefined {
  const dice = diceNamedIn(title ?? "");
  if (dice === undefined) return undefined;
  const reach = reachOf(dice);
  return spans.every(({ min, max }) => max >= reach.min && min <= reach.max) ? dice : undefined;
}

function spansOf(entries: readonly Entry[]): Span[] {
  const read = entries.map(({ roll }) => readRange(roll));
  const isSmall = read.every((span) => !span || span.min <= 1000 || isSerial(span));
  return entries.map(({ place, roll }, index) => {
    const span = read[index];
    if (span ? isSmall && isSerial(span) : looksLikeDate(roll)) {
      refuseAt(
        place,
        `${quoted(roll)} looks like a range that a spreadsheet has turned into a date. ` +
          "Format that column as text and type the range again, or use two columns headed From and To.",
      );
    }
    if (!span)
      refuseAt(place, `${quoted(roll)} is not a roll such as 7, 01-50 or 20+, up to ${grouped(MAX_FACE)}.`);
    if (span.min > span.max)
      refuseAt(place, `the range ${quoted(roll)} runs backwards. Put its low end first.`);
    // The 0 of a d10, or a "00" that a spreadsheet has shortened.
    const next = (read[index - 1]?.max ?? 0) + 1;
    return span.min === 0 && span.max === 0 && /^10+$/.test(String(next)) ? { min: next, max: next } : span;
  });
}

function isSerial({ min, max }: Span): boolean {
  return min === max && min >= DATE_SERIALS.min && max <= DATE_SERIALS.max;
}

function byWeights(entries: readonly Entry[], numbering: Numbering, named: string | undefined): Numbered {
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
      WEIGHT.exec(roll) ??
      refuseAt(
        place,
        `${quoted(roll)} is not a weight such as 3 or 25%. If the numbers are rolls, add --numbers rolls.`,
      );
    return { whole, decimals: decimals.replace(/0+$/, "") };
  });
  const places = Math.max(...parts.map(({ decimals }) => decimals.length));
  return parts.map(({ whole, decimals }) => Number(whole + decimals.padEnd(places, "0")));
}
