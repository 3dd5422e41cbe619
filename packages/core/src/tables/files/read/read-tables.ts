import { refuse } from "../../../text/refusal.ts";
import {
  MAX_FILE_LENGTH,
  MAX_MARKUP_LENGTH,
  MAX_ROWS,
  MAX_TABLES_IN_FILE,
  refusePast,
} from "../../limits.ts";
import { idFrom, quoted, someOf } from "../../text.ts";
import { findInCsv, looksLikeCsv } from "./csv.ts";
import { findInDocument, hasGrid } from "./document.ts";
import { findInFoundry } from "./foundry.ts";
import { numbered } from "./numbering.ts";
import type { Choices, Find, Format, ReadTable } from "./reading.ts";
import { findInRoll20, looksLikeRoll20 } from "./roll20.ts";

export interface ReadFile {
  readonly format: Format;
  readonly tables: readonly ReadTable[];
  /** What the file has besides, that was not taken. */
  readonly warnings: readonly string[];
}

/** A row may wrap, or have an empty line after it. Foundry's JSON takes some thirty lines for one. */
const MAX_LINES = 5 * MAX_ROWS;

/** Reads the random tables in a user's file, or refuses and says where the trouble is. */
export function readTables(file: string, choices: Choices = {}): ReadFile {
  refusePast(MAX_FILE_LENGTH, file.length, "The file", "characters");
  const text = unwrapped(file);
  if (/^results:[ \t]*\n[ \t]*- +\w+:/m.test(text)) {
    refuse(
      "The file is the YAML source of a Foundry VTT table, and only its JSON is read. In Foundry, right-click the table and choose Export Data.",
    );
  }
  const isJson = choices.format ? choices.format === "foundry" : looksLikeJson(text, choices.file ?? "");
  if (!isJson) refuseLongLines(text);
  const format = choices.format ?? (isJson ? "foundry" : formatOf(text, choices.file ?? ""));

  const finds = findAll(text, format, choices);
  const wanted = chosenFrom(finds, choices.table, text);
  refusePast(MAX_TABLES_IN_FILE, wanted.length, "The file", "tables");
  const drafts = wanted.flatMap(({ read }) => read());
  refusePast(MAX_TABLES_IN_FILE, drafts.length, "The file", "tables");
  const entries = drafts.flatMap((draft) => draft.entries);
  refusePast(MAX_ROWS, entries.length, `${entries[MAX_ROWS]?.place}: the file`, "rows");

  const others = choices.table === undefined ? finds.filter((find) => !wanted.includes(find)) : [];
  const leftOut = `Left out, as no dice or ranges are given: ${titlesOf(others)}. --table takes one all the same.`;
  return {
    format,
    tables: drafts.map((draft) => numbered(draft, choices)),
    warnings: others.length > 0 ? [leftOut] : [],
  };
}

/** Code fences are emptied and not removed, so that every line keeps its number. */
export function unwrapped(file: string): string {
  const text = file
    .replace(/^\ufeff/, "")
    .replace(/\r\n?/g, "\n")
    .replace(/^(```|~~~)[\w-]* *$/gm, "");
  if (text.trim() === "") refuse("The file is empty.");
  if (/^(%PDF-|PK\p{Cc}{2})/u.test(text) || text.split("\0", 100).length === 100) {
    refuse("The file is not plain text. Save a spreadsheet as CSV, or paste the table into a text file.");
  }
  return text;
}

export function refuseLongLines(text: string): void {
  const lines = text.split("\n");
  refusePast(MAX_LINES, lines.length, "The file", "lines");
  for (const [index, { length }] of lines.entries())
    refusePast(MAX_MARKUP_LENGTH, length, `Line ${index + 1}`, "characters");
}

function looksLikeJson(text: string, file: string): boolean {
  return /^\s*(\{|\[\s*[{\]])/.test(text) || /\.json$/i.test(file);
}

function formatOf(text: string, file: string): Format {
  if (looksLikeRoll20(text)) return "roll20";
  if (/\.[ct]sv$/i.test(file)) return "csv";
  if (hasGrid(text)) return "markdown";
  return looksLikeCsv(text) ? "csv" : "list";
}

function findAll(text: string, format: Format, choices: Choices): readonly Find[] {
  if (format === "foundry") return findInFoundry(text);
  if (format === "roll20") return findInRoll20(text);
  return format === "csv" ? [findInCsv(text, choices)] : findInDocument(text, choices);
}

function chosenFrom(finds: readonly Find[], title: string | undefined, text: string): readonly Find[] {
  if (finds.length === 0) {
    const line = text.split("\n").findIndex((each) => each.trim() !== "") + 1;
    refuse(
      `Line ${line}: no table starts here or below. Rows begin with their roll, as in "01-50 Nothing". ` +
        "If each line is a result, and as likely as the next, add --numbers none.",
    );
  }
  if (title === undefined) {
    const forRolling = finds.filter(({ isForRolling }) => isForRolling);
    return forRolling.length > 0 ? forRolling : finds;
  }
  const named = finds.filter((find) => [find.title ?? "", find.place].map(idFrom).includes(idFrom(title)));
  return named.length > 0
    ? named
    : refuse(`The file has no table ${quoted(title)}. It has: ${titlesOf(finds)}.`, "not-found");
}

function titlesOf(finds: readonly Find[]): string {
  return someOf(
    finds.map(({ title, place }) => (title ? `${quoted(title)} (${place.toLowerCase()})` : quoted(place))),
  );
}
