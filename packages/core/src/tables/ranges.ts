import { MAX_FACE } from "./limits.ts";

/** The rolls that give a row. An end is infinite where a book has "20+" or "1 or less". */
export interface Span {
  readonly min: number;
  readonly max: number;
}

const NUMBER = String.raw`[-−–]?\d{1,7}`;
const TO = String.raw` ?(?:\p{Pd}{1,2}?|−|~|\.\.|…|to) ?`;
const OR_MORE = String.raw`\+| (?:or|and) (?:more|higher|above|over|up)`;
const OR_LESS = " (?:or|and) (?:less|lower|fewer|below|under)";

/** Matches a range in any of its spellings, for finding one at the start of a line. */
export const RANGE_PATTERN = `${NUMBER}(?:${TO}${NUMBER}|${OR_MORE}|${OR_LESS})?|(?:[≤≥]|[<>]=) ?${NUMBER}`;

const BETWEEN = new RegExp(`^(${NUMBER})(?:${TO}(${NUMBER}))?$`, "iu");
const FROM = new RegExp(`^(?:(${NUMBER})(?:${OR_MORE})|(?:≥|>=) ?(${NUMBER}))$`, "iu");
/** "6-" is "6 or less" only in a cell of its own. In a list, the dash may part the number from its text. */
const UP_TO = new RegExp(`^(?:(${NUMBER})(?:${OR_LESS}|[-−–])|(?:≤|<=) ?(${NUMBER}))$`, "iu");

/** What a spreadsheet makes of "1-2": 2-Jan, Jan-02, 02. Jan, 1/2/2025, 2025-01-02 or 1月2日. */
const MONTH =
  "(?:jan|feb|f[eé]v|m[aä]r|mrz|a[pbv]r|ma[yi]|jun|jul|jui|aug|ago|aoû|sep|o[ck]t|nov|d[eé][cz]|ene|dic)\\p{L}{0,6}\\.?";
const DATE = new RegExp(
  String.raw`^(?:\d{1,2}[-./ ]{1,2}${MONTH}(?:[-/ ]\d{2,4})?|${MONTH}[-/ ]\d{1,4}|\d{1,4}([-./])\d{1,2}\1\d{1,4}(?:[ T][\d:]+(?: [AP]M)?)?|\d{1,2}/\d{1,4}|\d{1,2}月\d{1,2}日)$`,
  "iu",
);

const LONGEST_RANGE = 40;

/** Reads "7", "01–50", "98-00", "**3**", "4, 5" or "20+". A low end above the high end is left for the caller. */
export function readRange(cell: string): Span | undefined {
  const text = bare(cell);
  const [, from, alsoFrom] = FROM.exec(text) ?? [];
  if (from ?? alsoFrom) return { min: numberIn(from ?? alsoFrom), max: Number.POSITIVE_INFINITY };
  const [, to, alsoTo] = UP_TO.exec(text) ?? [];
  if (to ?? alsoTo) return { min: Number.NEGATIVE_INFINITY, max: numberIn(to ?? alsoTo) };

  const [, low, high = low] = BETWEEN.exec(text) ?? [];
  if (low === undefined || high === undefined) return runIn(text);
  const span = high === low ? lone(low) : between(numberIn(low), high);
  return Math.max(-span.min, span.max) <= MAX_FACE ? span : undefined;
}

export function looksLikeDate(cell: string): boolean {
  return DATE.test(bare(cell));
}

/** Without the bold marks, the full stop and the guards that keep a spreadsheet from making a date of it. */
function bare(cell: string): string {
  if (cell.length > LONGEST_RANGE) return "";
  return cell
    .normalize("NFKC")
    .replace(/^[*_'="(]+|[*_".):]+$/g, "")
    .replace(/(?<=^\d{1,3}),(?=000$)/, "")
    .trim();
}

/** Percentile dice show 100 as "00". */
function lone(digits: string): Span {
  const face = /^00+$/.test(digits) ? 10 ** digits.length : numberIn(digits);
  return { min: face, max: face };
}

/** "9-0" ends on 10, and "98-00" on 100. */
function between(min: number, high: string): Span {
  const wraps = min > 0 && /^0+$/.test(high);
  return { min, max: wraps ? 10 ** Math.max(high.length, String(min - 1).length) : numberIn(high) };
}

/** "4, 5, 6" or "4 or 5". */
function runIn(text: string): Span | undefined {
  if (!/^\d{1,3}(?:(?:, ?| or )\d{1,3})+$/.test(text)) return undefined;
  const [min = 0, ...rest] = text.split(/\D+/).map(Number);
  return rest.every((face, index) => face === min + index + 1) ? { min, max: min + rest.length } : undefined;
}

function numberIn(digits = ""): number {
  return Number(digits.replace(/^[−–]/, "-")) || 0;
}
