import { mannerIn } from "../../details.ts";
import { readRange, type Span } from "../../ranges.ts";
import { readDice } from "../../row-dice.ts";
import { type RowResult, UNSURE, withLinks } from "../../table.ts";
import { idFrom, quoted, someOf } from "../../text.ts";
import { countsUp, type Layout, labelsOf, layoutOf, placeOf } from "./columns.ts";
import { diceNamedIn } from "./die.ts";
import { holdsNumbers, isNumbering, type Role } from "./header-row.ts";
import { type Choices, type Draft, type Entry, type Find, refuseAt, type SheetRow } from "./reading.ts";
import { type Column, isDash, isMostly, type Sheet, sheetOf } from "./sheet.ts";

/** What the text around a grid says about it. */
export type Surroundings = Pick<Draft, "title" | "anchor" | "credit"> & {
  readonly headerLine?: number | undefined;
};

/** Reads rows of cells, whichever format they came in. */
export function findInGrid(rows: readonly SheetRow[], around: Surroundings, choices: Choices): Find {
  const sheet = turned(stacked(sheetOf(rows, around.headerLine)));
  const list = sheet.columns.length === 1 ? sheet.columns[0] : undefined;
  const title =
    textUnder(sheet, "name") ??
    sheet.title ??
    around.title ??
    (list?.role ? undefined : list?.header || undefined);
  const hasRolls = (column: Column): boolean =>
    column.index === 0 &&
    isMostly(column, isNumbering) &&
    (column.texts.some((text) => /\d\D+\d/.test(text) && readRange(text)) ||
      (/^(#|no\.?)?$/i.test(column.header) && countsUp(column)));
  return {
    title,
    place: placeOf(sheet),
    isForRolling:
      (list !== undefined && (list.texts.length > 1 || around.anchor !== undefined)) ||
      sheet.columns.some((column) => holdsNumbers(column.role) || hasRolls(column)),
    read: () => draftsOf(sheet, { ...around, title }, choices),
  };
}

function draftsOf(sheet: Sheet, { title, anchor, credit }: Surroundings, choices: Choices): Draft[] {
  if (sheet.columns.length === 0) refuseAt(placeOf(sheet), "there are no rows under the header.");
  const layout = layoutOf(sheet, choices);
  const { roll, to, results, details, unused } = layout;
  if (!roll && choices.numbers !== "none" && sheet.columns.length > 1) {
    refuseAt(
      placeOf(sheet),
      "no column has rolls or weights. If every row is as likely as the next, add --numbers none.",
    );
  }
  const isRow = ({ cells }: SheetRow): boolean => {
    const number = cells[roll?.index ?? -1]?.text ?? "";
    const isAlone = cells.every(({ text }, index) => index === roll?.index || text === "");
    if (roll?.role === "weight" && cells.some(({ text }) => /^(grand )?(total|sum):?$/i.test(text)))
      return false;
    return !roll || (!isDash(number) && (isNumbering(number) || !isAlone));
  };
  const body = sheet.body.filter(isRow);
  const skipped = sheet.body.filter((row) => !isRow(row)).map(({ line }) => `Line ${line}`);
  const isWeighted = roll?.role === "weight" && roll.texts.every((text) => !/^\d+ ?\p{Pd} ?\d/u.test(text));
  const effects = details.filter(({ role }) => role === "effects");
  const others = details.filter((column) => !effects.includes(column));

  return results.map((columns) => ({
    title,
    anchor,
    ...(results.length > 1 && { column: columns[0]?.label ?? "" }),
    credit: textUnder(sheet, "credit") ?? credit,
    dice: textUnder(sheet, "dice") ?? diceNamedIn((roll ?? columns[0])?.header ?? ""),
    numbers: roll ? (isWeighted ? "weights" : roll.role && "rolls") : "none",
    numbersComeLast: (roll?.index ?? 0) > (columns[0]?.index ?? 0),
    ...(columns.length === 1 &&
      /^effects?$/.test(idFrom(columns[0]?.header ?? "")) && { isHeadedEffect: true }),
    ...mannerIn(textUnder(sheet, "manner") ?? ""),
    // Lists that stand side by side need not be of one length.
    entries: body.map((row) => entryOf(row, layout, columns)).filter(({ result }) => roll || result.text),
    how: [
      sheet.header ? `header on line ${sheet.header.line}` : "no header",
      ...(roll ? [`numbers in column ${labelsOf(to ? [roll, to] : [roll])}`] : []),
      `results in column ${labelsOf(columns)}`,
      ...(effects.length > 0 ? [`effects in column ${labelsOf(effects)}`] : []),
      ...(others.length > 0 ? [`details in ${labelsOf(others)}`] : []),
      ...(unused.length > 0 ? [`column ${labelsOf(unused)} left out (--column chooses)`] : []),
    ],
    warnings: skipped.length > 0 ? [`${someOf(skipped)}: no roll of its own, so it is left out.`] : [],
  }));
}

function entryOf(
  { line, cells }: SheetRow,
  { roll, to, details }: Layout,
  columns: readonly Column[],
): Entry {
  const place = `Line ${line}`;
  const textIn = (column: Column | undefined): string => cells[column?.index ?? -1]?.text ?? "";
  const detail = (wanted: Role): string => {
    const text = textIn(details.find(({ role }) => role === wanted));
    return isDash(text) && wanted !== "plural" ? "" : text;
  };
  const dice = (role: Role): string =>
    detail(role) &&
    (readDice(detail(role)) ??
      refuseAt(place, `${quoted(detail(role))} is not a number or dice such as 2d4.`));

  const [count, plural, creature, key, value] = [
    dice("count"),
    detail("plural"),
    detail("creature"),
    detail("rule"),
    detail("ruleValue"),
  ];
  if (!/^(-?\d{1,9})?$/.test(value))
    refuseAt(place, `the rule value ${quoted(value)} is not a whole number.`);
  const effect = {
    key: key.toLowerCase(),
    ...(dice("ruleDice") && { dice: dice("ruleDice") }),
    ...(value && { value: Number(value) }),
  };
  const result: RowResult = {
    text: columns.map(textIn).filter(Boolean).join("; "),
    ...(count && { count }),
    ...(plural && { plural }),
    ...(creature && { creature }),
    ...(key && { effect }),
    ...(detail("effects") && { effects: detail("effects") }),
    ...(/^(y|yes|true|x|1)$/i.test(detail("drawn")) && { drawn: true }),
  };
  const links = [
    ...columns.flatMap(({ index }) => cells[index]?.links ?? []),
    ...detail("links")
      .split(/[,;+]/)
      .map((link) => (link.trim().startsWith(UNSURE) ? UNSURE : "") + idFrom(link)),
  ];
  return {
    place,
    roll: [textIn(roll), textIn(to)].filter(Boolean).join("-"),
    result: withLinks(result, links.filter(Boolean)),
  };
}

/** A long table is often printed in halves, side by side under the same headers. This puts them end to end. */
function stacked(sheet: Sheet): Sheet {
  const { header, body } = sheet;
  const heads = (header?.cells ?? []).map(({ text }) => text);
  const width = heads.indexOf(heads[0] ?? "", 1);
  const repeats = width > 1 && heads[0] !== "" && heads.every((text, at) => text === heads[at % width]);
  if (!header || !repeats) return sheet;
  const part = ({ line, cells }: SheetRow, at: number): SheetRow => ({
    line,
    cells: cells.slice(at * width, (at + 1) * width),
  });
  const parts = Array.from({ length: Math.ceil(heads.length / width) }, (_, at) =>
    body.map((row) => part(row, at)),
  );
  return { ...sheetOf([part(header, 0), ...parts.flat()], header.line), title: sheet.title };
}

/** Where the rolls run along each row, each row is a table. Turned on its side, the grid is like any other. */
function turned(sheet: Sheet): Sheet {
  const { header, body, columns } = sheet;
  const rolls = columns.filter(({ texts }) => texts.some(readRange));
  const reaches = body.map((_row, at) =>
    reachOfRun(rolls.flatMap(({ texts }) => readRange(texts[at] ?? "") ?? [])),
  );
  const alike = reaches.filter((reach) => reach !== undefined && reach === reaches.find(Boolean));
  if (!header || columns.some(({ role }) => holdsNumbers(role)) || 2 * alike.length <= body.length)
    return sheet;
  const names = columns.find((column) => !rolls.includes(column));
  const rows = [
    ["Result", ...body.map(({ line }, at) => names?.texts[at] || `Line ${line}`)],
    ...rolls.map(({ header, texts }) => [header, ...texts]),
  ].map((texts) => ({ line: header.line, cells: texts.map((text) => ({ text, links: [] })) }));
  return { ...sheetOf(rows, header.line), title: sheet.title };
}

/** "1-100", for several ranges that start where a die does and follow on from each other. */
function reachOfRun(given: readonly Span[]): string | undefined {
  const spans = given.toSorted((one, other) => one.min - other.min);
  const follows = spans.every(({ min }, at) => (at === 0 ? min <= 3 : min === (spans[at - 1]?.max ?? 0) + 1));
  const isRun = follows && spans.length > 1 && spans.some(({ min, max }) => min < max);
  return isRun ? `${spans[0]?.min}-${spans.at(-1)?.max}` : undefined;
}

function textUnder({ columns }: Sheet, wanted: Role): string | undefined {
  return columns.find(({ role }) => role === wanted)?.texts.find(Boolean);
}
