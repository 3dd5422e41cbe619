/// <reference path="../papaparse.d.ts" />
import Papa from "papaparse";
import { FORMULA_START } from "../../formulas.ts";
import { tidied } from "../../text.ts";
import { findInGrid } from "./grid.ts";
import { isNumbering } from "./header-row.ts";
import { type Cell, type Choices, type Find, refuseAt } from "./reading.ts";
import { sheetOf } from "./sheet.ts";

interface CsvRecord {
  readonly line: number;
  readonly fields: readonly string[];
  readonly isMisquoted: boolean;
}

/** In order of preference. */
const SEPARATORS = new Map([
  ["\t", "tabs"],
  [";", "semicolons"],
  [",", "commas"],
]);

const RECORDS_SAMPLED = 60;

export function findInCsv(file: string, choices: Choices): Find {
  // Excel reads the separator from such a line.
  const text = file.replace(/^"?sep=."?$/im, "");
  const { separator } = bestSplit(text);
  const records = recordsOf(text, separator);
  const misquoted = records.find(({ isMisquoted }) => isMisquoted);
  if (misquoted) {
    refuseAt(
      `Line ${misquoted.line}`,
      'a cell opens with a quote mark and does not end with one. Put the whole cell in quotes, and double ("") any inside it.',
    );
  }
  const rows = rejoined(records, separator).map(({ line, fields }) => ({ line, cells: fields.map(cellOf) }));
  const find = findInGrid(rows, { title: undefined }, choices);
  const how = `cells split at ${SEPARATORS.get(separator)}`;
  return { ...find, read: () => find.read().map((draft) => ({ ...draft, how: [how, ...draft.how] })) };
}

/** The cells as they stand, for a file that is not of random tables. It gives them for each separator in turn. */
export function csvSplits(text: string): { cells: string; records: CsvRecord[] }[] {
  return [...SEPARATORS].map(([separator, cells]) => ({ cells, records: recordsOf(text, separator) }));
}

/** Whether most lines split into cells, with a number in one of them or else as many cells in each. */
export function looksLikeCsv(text: string): boolean {
  const { separator, share } = bestSplit(text);
  const lines = text.split("\n", RECORDS_SAMPLED).filter((line) => line.trim() !== "");
  // "1 Rain, 10" is a list with a comma in it.
  const listed = lines.filter(
    (line) => /^\d[\d\p{Pd}]*[.)]? \p{L}/u.test(line) && !/^\d+ (or|to|and) /.test(line),
  );
  if (share >= 0.5) return separator === "\t" || listed.length < lines.length - 1 || listed.length < 2;
  const records = recordsOf(text, separator, RECORDS_SAMPLED).filter(({ fields }) => fields.length > 1);
  const alike = records.filter(({ fields }) => fields.length === records.at(-1)?.fields.length);
  if (alike.length < 2 || 4 * alike.length < 3 * lines.length || lines.some(isListed)) return false;
  if (separator === "\t" || !alike.every(({ fields }) => fields[1]?.startsWith(" "))) return true;
  return refuseAt(
    `Line ${alike[0]?.line}`,
    `the ${SEPARATORS.get(separator)} could part columns, or belong to the results. Add --format csv or --format list.`,
  );
}

/** Starts with a bullet, a heading's mark or a roll. */
function isListed(line: string): boolean {
  return /^\s*([-*+•●▪◦] |#+ |[*_(]*\d+\S*[\s.):])/.test(line);
}

/** Papa Parse's own guess goes by the count of cells, and so takes the commas in the text for separators. */
function bestSplit(text: string): { separator: string; share: number } {
  const splits = [...SEPARATORS.keys()].map((separator) => {
    const sample = recordsOf(text, separator, RECORDS_SAMPLED)
      .map(({ fields }) => fields.map(tidied))
      .filter((fields) => fields.some(Boolean));
    const split = sample.filter(({ length }) => length > 1);
    const numbered = split.filter((fields) => fields.some(isNumbering));
    return { separator, share: numbered.length / (sample.length || 1), lines: split.length };
  });
  return splits.reduce((best, each) =>
    (each.share - best.share || each.lines - best.lines) > 0 ? each : best,
  );
}

function recordsOf(typed: string, delimiter: string, preview = 0): CsvRecord[] {
  // Papa Parse sees a quote only straight after the separator, where people type a space.
  const text = typed.replace(new RegExp(`(^|${delimiter}) *("[^"]*(?:""[^"]*)*")`, "gm"), "$1$2");
  const records: CsvRecord[] = [];
  let [line, cursor] = [1, 0];
  Papa.parse(text, {
    delimiter,
    newline: "\n",
    preview,
    step({ data: fields, errors, meta }) {
      if (fields.some((field) => field.trim() !== "") || errors.length > 0) {
        records.push({ line, fields, isMisquoted: errors.length > 0 });
      }
      line += text.slice(cursor, meta.cursor).split("\n").length - 1;
      cursor = meta.cursor;
    },
  });
  return records;
}

/** Whoever types a file by hand leaves the commas of the last column unquoted. */
function rejoined(records: readonly CsvRecord[], separator: string): readonly CsvRecord[] {
  const top = records
    .slice(0, RECORDS_SAMPLED)
    .map(({ line, fields }) => ({ line, cells: fields.map(cellOf) }));
  const { header, body, columns } = sheetOf(top);
  const widths = (header ? [header] : body)
    .map(({ cells }) => cells.length)
    .filter((width) => header || width > 1);
  const width = columns.some(({ texts }) => texts.some(isNumbering)) || header ? Math.min(...widths) : 1;
  return records.map((record) => {
    const { line, fields } = record;
    const overflow = fields.slice(width).filter((field) => field.trim() !== "");
    if (overflow.length === 0 || line <= (header?.line ?? 0)) return record;
    if (
      width > 2 &&
      columns.filter(({ index, texts }) => index < width && !texts.some(isNumbering)).length > 1
    ) {
      refuseAt(
        `Line ${line}`,
        `there are more cells than columns. Put quotes around text that has ${SEPARATORS.get(separator)} in it.`,
      );
    }
    return {
      ...record,
      fields: [...fields.slice(0, width - 1), [fields[width - 1], ...overflow].join(separator)],
    };
  });
}

export function cellOf(field: string): Cell {
  const text = tidied(field);
  return { text: FORMULA_START.test(text) ? text.replace(/^'/, "") : text, links: [] };
}
