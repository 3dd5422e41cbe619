import { cellOf, csvSplits, gridsIn, hasGrid, refuseLongLines, unwrapped } from "../../tables/files/grids.ts";
import { MAX_FILE_LENGTH, refusePast } from "../../tables/limits.ts";
import { cut, quoted, someOf, tidied } from "../../tables/text.ts";
import { folded } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { bare, chosenKeys, FREE, FREE_MARK, type Headers, IN_WORDS, keyFinder, SKIPPED } from "./headers.ts";
import { LIKE_A_DATE } from "./write-sheet.ts";

/** What a DM can say to settle how a file is read. */
export interface SheetChoices {
  readonly file?: string;
  readonly column?: readonly string[];
  /** The number of one table among several. */
  readonly table?: number;
}

export interface Column {
  readonly header: string;
  /** The field that it holds, if any. */
  readonly key: string | undefined;
  /** The DM or an export has said that it is a free field, whatever it is called. */
  readonly isFree: boolean;
}

/** One character or creature. It has no cell that is blank. */
export interface Entry {
  /** "Line 4". */
  readonly place: string;
  readonly name: string;
  readonly cells: readonly (Column & { readonly text: string })[];
}

export interface ReadSheet {
  readonly columns: readonly Column[];
  readonly entries: readonly Entry[];
  /** How it was read, in phrases. */
  readonly how: readonly string[];
  readonly warnings: readonly string[];
}

interface GridRow {
  readonly place: string;
  readonly texts: readonly string[];
}

/** One way to see a file as a header with rows under it. */
interface Layout {
  readonly how: string;
  readonly header: GridRow;
  readonly body: readonly GridRow[];
  /** How many fields its header names. */
  readonly score: number;
  readonly misquoted?: number | undefined;
}

type KeyOf = (header: string) => { readonly key: string; readonly rank: number } | undefined;

const MOST_ROWS_ABOVE_HEADER = 30;
/** A column of names can hold one or two that are also headers, such as Al. */
const FEWEST_FIELDS_DOWN = 3;
const MOST_COLUMNS = 500;
const MOST_ROWS = 2000;
const MAX_HEADER_LENGTH = 60;
const BLANK = /^(\p{Pd}*|\?+|n\/a|null|nan|#n\/a)$/iu;
/** What a Markdown note keeps from its readers, inside a line. */
const COMMENT = /(?<=[^\\\n])(?:%%.*?%%|<!--.*?-->)/g;
const SUMMARY = /^(grand |party )?(totals?|sum|averages?|avg|mean):?$/i;

/** Reads a spreadsheet's CSV or a Markdown table that has a row, or a column, for each character or creature. */
export function readSheet(file: string, headers: Headers, choices: SheetChoices): ReadSheet {
  refusePast(MAX_FILE_LENGTH, file.length, "The file", "characters");
  const text = unwrapped(file).replace(/^"?sep=."?$/im, "");
  refuseLongLines(text);
  const [chosen, find] = [chosenKeys(choices.column ?? [], headers), keyFinder(headers)];
  const keyOf: KeyOf = (header) => {
    const key = chosen.get(bare(header));
    return key === undefined ? find(header) : { key, rank: -1 };
  };
  const isMarkdown = !/\.[ct]sv$/i.test(choices.file ?? "") && hasGrid(text);
  const layout = isMarkdown ? markdownLayout(text, keyOf, choices.table) : csvLayout(text, keyOf);
  if (!layout) {
    const usual = `${quoted(headers.name?.[0] ?? "")} or "Name"`;
    refuse(
      `No header has a column of names, such as ${usual}. Add one, or say which it is with --column "Who=name".`,
      "usage",
    );
  }
  const { header, body, how, misquoted } = layout;
  if (misquoted !== undefined)
    refuse(
      `Line ${misquoted}: a cell opens with a quote mark and does not end with one. Put the whole cell in quotes, and double ("") any inside it.`,
    );
  refusePast(MOST_COLUMNS, header.texts.length, header.place, "columns");
  refusePast(MOST_ROWS, body.length, "The file", "rows");
  const missing = [...chosen.keys()].find((name) => !header.texts.some((each) => bare(each) === name));
  if (missing !== undefined)
    refuse(
      `--column names no column of the file. It has ${someOf(header.texts.filter(Boolean).map(quoted), 20)}.`,
      "usage",
    );

  const warnings: string[] = [];
  const claims = header.texts.map((name, at) => {
    const claim = keyOf(name);
    const cells = body.flatMap(({ texts }) =>
      BLANK.test(texts[at] ?? "") || texts[at] === name ? [] : (texts[at] ?? []),
    );
    const isWords = cells.length > 0 && !cells.some((cell) => /\p{N}/u.test(cell));
    if (!claim || chosen.has(bare(name)) || IN_WORDS.includes(claim.key) || !isWords) return claim;
    warnings.push(`The column ${quoted(name)} has no numbers, so it is kept only as text.`);
    return undefined;
  });
  const columns = columnsOf(header.texts, claims);
  const entries = body.flatMap((row) => entryIn(row, header, columns, (warning) => warnings.push(warning)));
  if (entries.length === 0) refuse(`${header.place}: no row under the header has a name.`);
  refuseNamesakes(entries);
  const headless = header.texts.flatMap((text, at) =>
    text === "" && body.some(({ texts }) => texts[at]) ? String(at + 1) : [],
  );
  return {
    columns: columns.flatMap((column) => column ?? []),
    entries,
    how: [how, `header on ${header.place.toLowerCase()}`],
    warnings: [
      ...(headless.length > 0 ? [`Left out, for want of a header: column ${someOf(headless)}.`] : []),
      ...warnings,
    ],
  };
}

function unguarded(text: string): string {
  return LIKE_A_DATE.test(text) ? text.replace(/^'/, "") : text;
}

function csvLayout(text: string, keyOf: KeyOf): Layout | undefined {
  const layouts = csvSplits(text).flatMap(({ cells, records }) => {
    const rows = records.map(({ line, fields }) => ({
      place: `Line ${line}`,
      texts: fields.map((field) => unguarded(cellOf(field).text)),
    }));
    const layout = layoutOf(rows, `cells split at ${cells}`, keyOf);
    return layout ? [{ ...layout, misquoted: records.find(({ isMisquoted }) => isMisquoted)?.line }] : [];
  });
  return bestOf(layouts);
}

/** A note may list the villains beside the heroes, so of several tables the DM must choose. */
function markdownLayout(text: string, keyOf: KeyOf, wanted: number | undefined): Layout | undefined {
  const layouts = gridsIn(text.replace(COMMENT, "").split("\n").map(tidied).join("\n")).flatMap((grid) => {
    const rows = grid.map(({ line, cells }) => ({
      place: `Line ${line}`,
      texts: cells.map(({ text }) => text),
    }));
    return layoutOf(rows, "a Markdown table", keyOf) ?? [];
  });
  if (layouts.length < 2 && (wanted ?? 1) === 1) return layouts[0];
  const listed = layouts.map(
    ({ header, body }, index) =>
      `${index + 1} (${header.place.toLowerCase()}, ${quoted(body[0]?.texts[0] ?? "")})`,
  );
  return (
    layouts[(wanted ?? 0) - 1] ??
    refuse(`Choose a table with --table. Those with names are ${someOf(listed) || "none"}.`, "usage")
  );
}

/** The header is the row, or else the first column, that names most fields. */
function layoutOf(all: readonly GridRow[], how: string, keyOf: KeyOf): Layout | undefined {
  const rows = all.filter(({ texts }) => texts.some(Boolean));
  const scoreOf = (texts: readonly string[]): number => {
    const keys = new Set(texts.slice(0, MOST_COLUMNS).flatMap((text) => keyOf(text)?.key ?? []));
    return keys.has("name") ? keys.size : 0;
  };
  const upright = rows
    .slice(0, MOST_ROWS_ABOVE_HEADER)
    .map((header, at) => ({ how, header, body: rows.slice(at + 1), score: scoreOf(header.texts) }));
  const labelled = rows.slice(0, MOST_COLUMNS).filter(({ texts }) => texts.slice(1).some(Boolean));
  const score = scoreOf(labelled.map(({ texts }) => texts[0] ?? ""));
  const best = bestOf(upright);
  if (score <= Math.max(best?.score ?? 0, FEWEST_FIELDS_DOWN - 1)) return best;
  const width = Math.min(MOST_ROWS + 2, Math.max(...labelled.map(({ texts }) => texts.length)));
  const [header, ...body] = Array.from({ length: width }, (_, at) => ({
    place: `Column ${at + 1}`,
    texts: labelled.map(({ texts }) => texts[at] ?? ""),
  }));
  return header && { how, header, body: body.filter(({ texts }) => texts.some(Boolean)), score };
}

/** Of equals, the one with most columns, and then the first. */
function bestOf<L extends Layout>(layouts: readonly L[]): L | undefined {
  const widthOf = ({ header }: L): number => header.texts.filter(Boolean).length;
  return layouts
    .filter(({ score }) => score > 0)
    .toSorted((one, other) => other.score - one.score || widthOf(other) - widthOf(one))[0];
}

/** Undefined for one that is not read. */
function columnsOf(texts: readonly string[], claims: readonly ReturnType<KeyOf>[]): (Column | undefined)[] {
  const seen = new Map<string, number>();
  return texts.map((text, at) => {
    const { key, rank = 0 } = claims[at] ?? {};
    const isMarked = text.startsWith(FREE_MARK);
    const name = cut(
      text.slice(isMarked ? FREE_MARK.length : 0).replace(/ ?[:=]+/g, ""),
      isMarked ? text.length : MAX_HEADER_LENGTH,
    ).trim();
    if (name === "" || key === SKIPPED) return undefined;
    const isBeaten = claims.some(
      (other, index) => other?.key === key && ((other?.rank ?? 0) - rank || index - at) < 0,
    );
    if (key !== undefined && key !== FREE && !isBeaten) return { header: name, key, isFree: false };
    const count = (seen.get(folded(name)) ?? 0) + 1;
    seen.set(folded(name), count);
    return {
      header: count > 1 ? `${name} ${count}` : name,
      key: undefined,
      isFree: isMarked || key === FREE,
    };
  });
}

function entryIn(
  { place, texts }: GridRow,
  header: GridRow,
  columns: readonly (Column | undefined)[],
  warn: (warning: string) => void,
): Entry[] {
  // A table that ran over a page has its header twice.
  if (String(texts) === String(header.texts)) return [];
  if (texts.slice(header.texts.length).some(Boolean))
    refuse(
      `${place}: there are more cells than columns. Put quotes around text that has the separator in it.`,
    );
  const name = texts[columns.findIndex((column) => column?.key === "name")] ?? "";
  const cells = columns.flatMap((column, at) => {
    const text = texts[at] ?? "";
    return column && column.key !== "name" && !BLANK.test(text) ? [{ ...column, text }] : [];
  });
  const isRemark = texts.length === 1 && header.texts.length > 2;
  if (
    !BLANK.test(name) &&
    !isRemark &&
    !texts
      .slice(0, 1)
      .concat(name)
      .some((text) => SUMMARY.test(text))
  )
    return [{ place, name, cells }];
  const why = BLANK.test(name) ? "has no name" : "looks like a remark or a total";
  warn(`${place} (${quoted(texts.find(Boolean) ?? "")}) ${why}, so it is left out.`);
  return [];
}

function refuseNamesakes(entries: readonly Entry[]): void {
  const places = new Map<string, string>();
  for (const { name, place } of entries) {
    const earlier = places.get(folded(name));
    if (earlier)
      refuse(`${place}: ${quoted(name)} is on ${earlier.toLowerCase()} too. Each needs a name of its own.`);
    places.set(folded(name), place);
  }
}
