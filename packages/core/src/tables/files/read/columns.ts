import { sameName } from "../../../text/names.ts";
import { TABLE_HEADERS } from "../../details.ts";
import { holdsNotation, startsLikeEffect } from "../../effect-words.ts";
import { readRange } from "../../ranges.ts";
import { quoted, someOf } from "../../text.ts";
import { holdsNumbers, isDetail, isNumbering } from "./header-row.ts";
import { type Choices, refuseAt } from "./reading.ts";
import { type Column, isMostly, type Sheet } from "./sheet.ts";

/** Which of a sheet's columns hold what. */
export interface Layout {
  readonly roll: Column | undefined;
  /** The high ends, where a range takes two columns. */
  readonly to: Column | undefined;
  /** The columns of text, in one group for each table that they make. */
  readonly results: readonly (readonly Column[])[];
  readonly details: readonly Column[];
  readonly unused: readonly Column[];
}

const FEWEST_WORDS_IN_PROSE = 3;

export function layoutOf(given: Sheet, choices: Choices): Layout {
  const sheet = withEffectsSettled(given, choices);
  const roll = rollColumn(sheet, choices);
  const to = roll?.role === "from" ? sheet.columns.find(({ role }) => role === "to") : highEnds(sheet, roll);
  const rest = sheet.columns.filter(
    (column) => column !== roll && column !== to && !Object.hasOwn(TABLE_HEADERS, column.role ?? ""),
  );
  const results = choices.column
    ? [choices.column.map((name) => columnCalled(sheet, name))]
    : resultColumns(rest, sheet, roll).map((column) => [column]);
  if (results.length === 0) refuseAt(placeOf(sheet), "there is no column of results beside the numbers.");
  const others = rest.filter((column) => !results.flat().includes(column));
  const details = results.length === 1 ? others.filter(({ role }) => isDetail(role)) : [];
  return { roll, to, results, details, unused: others.filter((column) => !details.includes(column)) };
}

export function placeOf({ header, body }: Sheet): string {
  return `Line ${(header ?? body[0])?.line ?? 1}`;
}

export function labelsOf(columns: readonly Column[]): string {
  return someOf(columns.map(({ header, label }) => (header ? quoted(header) : label)));
}

/**
 * Books head their results "Effect" too. So such a column holds effects only if the results are in another,
 * and it is not mostly sentences. One cell of plain notation settles it, so that the rest are refused and not just told.
 */
function withEffectsSettled(given: Sheet, { column: chosen = [] }: Choices): Sheet {
  const sheet = withEffectsFound(given, chosen);
  const isProse = (text: string): boolean =>
    !startsLikeEffect(text) && text.split(" ").length >= FEWEST_WORDS_IN_PROSE;
  const hasResults = chosen.length > 0 || sheet.columns.some(mayBeResults);
  const columns = sheet.columns.map((column): Column => {
    if (column.role !== "effects") return column;
    const isResult = !hasResults || (isMostly(column, isProse) && !column.texts.some(holdsNotation));
    return isResult ? { ...column, role: "result" } : column;
  });
  return { ...sheet, columns };
}

/** Under a header of the DM's own, such as "Effects" or "What it does", they are known by their notation. */
function withEffectsFound(sheet: Sheet, chosen: readonly string[]): Sheet {
  if (sheet.columns.some(({ role }) => role === "effects")) return sheet;
  const holdsEffects = (column: Column): boolean => {
    const signs = [
      /effect|mechanic/i.test(column.header),
      isMostly(column, startsLikeEffect),
      column.texts.some(holdsNotation),
    ];
    return signs.filter(Boolean).length >= 2;
  };
  const taken = chosen.map((name) => columnCalled(sheet, name));
  const found = sheet.columns
    .filter(mayBeResults)
    .findLast((each) => !taken.includes(each) && holdsEffects(each));
  const columns = sheet.columns.map(
    (column): Column => (column === found ? { ...column, role: "effects" } : column),
  );
  return { ...sheet, columns };
}

function mayBeResults(column: Column): boolean {
  return (column.role ?? "result") === "result" && !isMostly(column, isNumbering);
}

function rollColumn(sheet: Sheet, { rollColumn: chosen, numbers }: Choices): Column | undefined {
  if (chosen !== undefined) return columnCalled(sheet, chosen);
  if (numbers === "none") return undefined;
  const numeric = sheet.columns.filter((column) => isMostly(column, isNumbering));
  const headed = sheet.columns.filter(({ role, texts }) => holdsNumbers(role) && texts.some(isNumbering));
  const wanted = headed.filter(({ role }) => (role === "weight") === (numbers === "weights"));
  const unnamed = numeric.filter(
    ({ role, index }) => role === undefined || role === "result" || (role === "aside" && index === 0),
  );
  // A column of nothing but faults is still the one to complain of.
  const misfilled = sheet.columns.length > 1 ? sheet.columns.filter(({ role }) => holdsNumbers(role)) : [];
  const [only, ...more] = [wanted, headed, unnamed, misfilled].find(({ length }) => length > 0) ?? [];
  const rivals = more.filter((column) => countsUp(column) && column !== highEnds(sheet, only));
  if (only && rivals.length > 0) {
    refuseAt(
      placeOf(sheet),
      `the rolls could be in any of the columns ${labelsOf([only, ...rivals])}. Name one with --roll-column.`,
    );
  }
  return only && !countsUp(only) ? (more.find(countsUp) ?? only) : only;
}

/** Whether each range starts where the last one ended, as rolls do and prices or hit dice do not. */
export function countsUp({ texts }: Column): boolean {
  const spans = texts.flatMap((text) => readRange(text) ?? []);
  return 2 * spans.filter(({ min }, index) => min === (spans[index - 1]?.max ?? 0) + 1).length > spans.length;
}

/** With no header to say so, a column holds the high ends if each next row starts just above it. */
function highEnds({ columns }: Sheet, low: Column | undefined): Column | undefined {
  const high = columns.find(({ index, header }) => header === "" && index === (low?.index ?? -2) + 1);
  const leadsOn = (text: string, row: number): boolean =>
    /^\d+$/.test(text) && [Number(text) + 1, Number.NaN].includes(Number(low?.texts[row + 1]));
  return high && columns.length > 2 && high.texts.every(leadsOn) ? high : undefined;
}

/** Books set several tables side by side under one die. A column that is plainly the result stands alone. */
function resultColumns(all: readonly Column[], { header }: Sheet, roll: Column | undefined): Column[] {
  const columns = all.filter(({ role }) => role !== "count");
  const named = columns.find(({ role }) => role === "result");
  if (named) return [named];
  const worded = columns.filter((column) => !isMostly(column, isNumbering));
  const plain = worded.filter(({ role }) => role === undefined);
  const full = plain.filter(({ texts }) => !roll || 2 * texts.filter(Boolean).length > texts.length);
  const headed = full.filter((column) => column.header !== "");
  if (header && headed.length > 0 && !all.some(({ role }) => role === "effects")) return headed;
  return ([full, plain, worded, columns].find(({ length }) => length > 0) ?? []).slice(0, 1);
}

function columnCalled(sheet: Sheet, name: string): Column {
  return (
    sheet.columns.find(({ header }) => sameName(header, name)) ??
    sheet.columns.find(({ index }) => String(index + 1) === name) ??
    refuseAt(
      placeOf(sheet),
      `there is no column ${quoted(name)} with anything in it. There are: ${labelsOf(sheet.columns)}.`,
    )
  );
}
