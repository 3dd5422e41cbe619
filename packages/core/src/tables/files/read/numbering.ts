import { parseDice } from "../../../dice/notation.ts";
import { parseTypedDice } from "../../../dice/typed.ts";
import { refuse } from "../../../text/refusal.ts";
import { grouped } from "../../../text/words.ts";
import { reachOf } from "../../coverage.ts";
import { MAX_FACE, MAX_ROW_LENGTH, refusePast } from "../../limits.ts";
import { looksLikeDate, readRange, type Span } from "../../ranges.ts";
import { readDice } from "../../row-dice.ts";
import type { TableRow } from "../../table.ts";
import { quoted, someOf } from "../../text.ts";
import { CHOICE_OF_DICE, diceFitting, diceNamedIn } from "./die.ts";
import { isUnresolved } from "./enrichers.ts";
import {
  type Choices,
  type Draft,
  type Entry,
  type Numbered,
  type Numbering,
  type ReadTable,
  refuseAt,
} from "./reading.ts";
import { byWeights, isWeight } from "./weights.ts";

const NO_TEXT = "—";

/** A spreadsheet counts days from 1900, so these are the years 2000 to 2064. */
const DATE_SERIALS: Span = { min: 36_526, max: 60_000 };

/** Settles which rolls give which rows, and on what dice. */
export function numbered(
  { entries: all, numbers, numbersComeLast = false, hasEnrichers = false, ...draft }: Draft,
  choices: Choices,
): ReadTable {
  for (const { place, result } of all)
    refusePast(MAX_ROW_LENGTH, result.text.length, place, "characters in one row");
  const blank = all.filter(({ result }) => result.text === "").map(({ place }) => place);
  if (blank.length === all.length) refuseAt(all[0]?.place ?? "The table", "there are no results to roll.");
  const entries = all.map((each) => ({
    ...each,
    result: { ...each.result, text: each.result.text || NO_TEXT },
  }));

  const named = choices.die ?? draft.dice;
  const [choice] = CHOICE_OF_DICE.exec(choices.die ? "" : (draft.dice ?? draft.title ?? "")) ?? [];
  if (choice) refuse(`${quoted(choice)} is a choice of dice. Say which to roll with --die.`);
  if (!choices.die && named && !readDice(named)) {
    refuse(`The file's dice, ${quoted(named)}, cannot be rolled here. Give others with --die.`);
  }
  const numbering = choices.numbers ?? numbers ?? numberingOf(entries, named, numbersComeLast);
  const { how, dice, rows } =
    numbering === "rolls" ? byRolls(entries, draft, choices.die) : byWeights(entries, numbering, named);
  const unresolved = all
    .filter(({ result }) => hasEnrichers && isUnresolved(result.text))
    .map(({ place }) => place);
  const reach = reachOf(dice);
  const warnings = [
    blank.length > 0 && `${someOf(blank)}: no text, so the row reads "${NO_TEXT}".`,
    unresolved.length > 0 &&
      `${someOf(unresolved)}: the file does not say what a link or a formula stands for. Edit the words.`,
    rows.some(({ min, max }) => min > reach.max || max < reach.min) &&
      `Rows beyond ${dice} come up when the roll has a modifier, which "table roll --plus N" gives it.`,
  ].filter((warning) => warning !== false);
  return { ...draft, dice, rows, how: [...draft.how, how], warnings: [...draft.warnings, ...warnings] };
}

function numberingOf(entries: readonly Entry[], dice: string | undefined, comeLast: boolean): Numbering {
  if (entries.every(({ roll }) => isWeight(roll) && /[%x×]$/.test(roll))) return "weights";
  if (dice !== undefined) return "rolls";
  const spans = spansOf(entries);
  if (spans.some(({ min, max }) => min !== max)) return "rolls";
  const rises = spans.every(({ min }, index) => min > (spans[index - 1]?.min ?? Number.NEGATIVE_INFINITY));
  const faces = spans.map(({ min }) => min);
  const width = Math.max(...faces) - Math.min(...faces) + 1;
  // Sorted by name, or set in two columns. Only a few numbers could fill a die like that by chance.
  const isShuffled = spans.length > 5 && new Set(faces).size === width && spans.length === width;
  if (
    isShuffled ||
    (spans.length === 216 && diceFitting(spans, false) === "1d666") ||
    (rises && (comeLast ? spans.length === width : 2 * spans.length > width))
  )
    return "rolls";
  return refuseAt(
    entries[0]?.place ?? "The table",
    `the numbers (${someOf(faces.map(String), 5)}) could be rolls or weights. Add --numbers rolls or --numbers weights, or --numbers none if they belong to the results.`,
  );
}

function byRolls(entries: readonly Entry[], draft: Pick<Draft, "dice" | "title">, chosen?: string): Numbered {
  const spans = spansOf(entries);
  const named = chosen ?? draft.dice ?? titleDice(draft.title, spans);
  const isPercentile = entries.some(({ roll }) => /^0[1-9]\D/.test(roll));
  // A d666 is three d6, unless there are rows that those could not give.
  const read = spans.every(({ min, max }) => (Number.isFinite(min) ? min : max) >= 111)
    ? parseTypedDice
    : parseDice;
  const dice = read(named ?? diceFitting(spans, isPercentile)).text;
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
