import { MAX_MARKUP_LENGTH, MAX_TITLE_LENGTH, refusePast } from "../../limits.ts";
import { RANGE_PATTERN, readRange } from "../../ranges.ts";
import { withLinks } from "../../table.ts";
import { someOf } from "../../text.ts";
import { diceNamedIn } from "./die.ts";
import { roleOf } from "./header-row.ts";
import { readInline } from "./inline.ts";
import { type Item, itemsOf, type Lead, withoutBullet } from "./list-items.ts";
import type { Choices, Draft, Entry, Find, Line } from "./reading.ts";

export interface ListSetting {
  readonly isWholeFile: boolean;
  readonly isBesideGrids: boolean;
}

/** Finds numbered and ranged lists, as they come out of a PDF: with wrapped lines, page numbers and headers. */
export function findLists(lines: readonly Line[], { numbers }: Choices, setting: ListSetting): Find[] {
  const items = itemsOf(lines, numbers === "weights");
  const plain = setting.isWholeFile ? plainList(items, numbers === "none") : undefined;
  if (plain) return [plain];
  return runsOf(items, numbers === "weights").flatMap(({ above, rows, skipped }) => {
    const { title, dice } = headingOf(above);
    const isRanged = rows.some(({ first: { lead } }) => lead && lead.span.min < lead.span.max);
    const isForRolling = isRanged || (dice ?? diceNamedIn(title ?? "")) !== undefined;
    if ((rows.length < 2 && !isForRolling) || (setting.isBesideGrids && !isForRolling)) return [];
    // Markdown numbers a list by itself, so every item may be written "1.".
    const isUnnumbered = rows.every(({ first }) => first.lead?.roll === "1");
    const lines = rows.map(({ first, texts }) => entryOf(first, texts.join(" ")));
    const entries = inOneColumn(lines);
    const draft: Draft = {
      title,
      dice,
      numbers: isUnnumbered ? "none" : undefined,
      entries,
      how: [
        `a numbered list from line ${rows[0]?.first.number}${entries === lines ? "" : ", set in columns"}`,
        ...wrappedIn(rows),
      ],
      warnings:
        skipped.length > 0 ? [`${someOf(skipped.map(placeOf))}: no part of a row, so it is left out.`] : [],
    };
    return [{ title, place: draft.entries[0]?.place ?? "", isForRolling, read: () => [draft] }];
  });
}

/** Lines with no numbers are a table if they have bullets, or a die that fits them, or are all alike, or the DM says so. */
function plainList(items: readonly Item[], isForced: boolean): Find | undefined {
  const start = Math.max(
    0,
    items.findIndex((item, at) => !isHeading(item) && !(at === 0 && isTitleOf(item, items.slice(1)))),
  );
  const rows = items.slice(start);
  const { title, dice } = headingOf(items.slice(0, start));
  const named = dice ?? diceNamedIn(title ?? "");
  const isPlain = 2 * rows.filter(({ lead }) => lead).length < rows.length;
  const hasBullets = rows.length > 1 && rows.every(({ text }) => withoutBullet(text) !== undefined);
  const fits = named === undefined ? areAlike(rows) : named === `1d${rows.length}`;
  if (!(isForced || (isPlain && (fits || hasBullets))) || rows.length === 0) return undefined;
  const outer: Run["rows"] = [];
  for (const row of rows) {
    const last = outer.at(-1);
    if (hasBullets && last && row.indent >= last.first.indent + 2) last.texts.push(row.text);
    else outer.push({ first: row, texts: [withoutBullet(row.text) ?? row.text] });
  }
  const entries = outer.map(({ first, texts }) => entryOf(first, texts.join(" ")));
  const draft: Draft = {
    title,
    dice,
    numbers: "none",
    entries,
    how: ["a list with no numbers", ...wrappedIn(outer)],
    warnings: [],
  };
  return { title, place: entries[0]?.place ?? "", isForRolling: true, read: () => [draft] };
}

/** Unlike prose, whose lines run on, or a note with parts, or a numbered list whose rows wrap. */
function areAlike(rows: readonly Item[]): boolean {
  const starts = new Set(
    rows.filter(({ text }) => /^\p{L}/u.test(text)).map(({ text }) => /^\p{Ll}/u.test(text)),
  );
  // Among capitals, "2 bats" is a result too.
  const isRoll = ({ isMarked, rest }: Lead): boolean =>
    isMarked || starts.has(true) || !/^\p{Ll}/u.test(rest);
  const isPart = (row: Item): boolean =>
    isHeading(row) || /[,:]$/.test(row.text) || withoutBullet(row.text) !== undefined;
  return (
    rows.length > 1 && starts.size < 2 && !rows.some((row) => isPart(row) || (row.lead && isRoll(row.lead)))
  );
}

/** "d100 Weather" gives both the dice and the title, but "d100 Result" is only a header, and "2d6 wolves" only a title. */
function headingOf(above: readonly Item[]): Pick<Draft, "title" | "dice"> {
  const near = above.slice(-5).map(({ text }) => readInline(text.replace(/^#+/, "")).text);
  const [, die = "", rest = ""] =
    near.map((text) => /^(\d*d[\d%]+(?: or \d*d[\d%]+)*)(?:[ :|]+(.*))?$/i.exec(text)).findLast(Boolean) ??
    [];
  const heading = above.findLast(isHeading);
  const isShort = (text: string): boolean => text.length <= MAX_TITLE_LENGTH && !text.endsWith(".");
  const captions = near.filter(
    (text) => isShort(text) && !(die && text.startsWith(die)) && !text.split(" ").every(roleOf),
  );
  const titled = rest !== "" && roleOf(rest) === undefined ? rest : undefined;
  const title = titled ?? (heading && readInline(heading.text.replace(/^#+/, "")).text) ?? captions.at(-1);
  if (titled && !/^1?d/i.test(die)) return { title: `${die} ${titled}` };
  return { title: title?.replace(/:$/, ""), dice: diceNamedIn(die) };
}

function entryOf(item: Item, source: string): Entry {
  refusePast(MAX_MARKUP_LENGTH, source.length, placeOf(item), "characters in one row");
  const { text, links } = readInline(source);
  return { place: placeOf(item), roll: item.lead?.roll ?? "", result: withLinks({ text }, links) };
}

function wrappedIn(rows: Run["rows"]): string[] {
  const wrapped = rows
    .filter(({ texts }) => texts.filter(Boolean).length > 1)
    .map(({ first }) => String(first.number));
  return wrapped.length > 0 ? [`the row on line ${someOf(wrapped)} runs on below`] : [];
}

function placeOf({ number }: Line): string {
  return `Line ${number}`;
}

function isTitleOf(item: Item, [next, ...rest]: readonly Item[]): boolean {
  return (
    isCaption(item) ||
    (next?.isAfterBlank === true && rest.length > 0 && !rest.some(({ isAfterBlank }) => isAfterBlank)) ||
    (withoutBullet(item.text) === undefined && withoutBullet(next?.text ?? "") !== undefined)
  );
}

const INNER_ROLL = new RegExp(` (${RANGE_PATTERN})[.):]? `, "giu");

/**
 * A table that was printed in columns pastes as "1 Goblin 11 Orc". It is taken apart only if the numbers inside
 * the lines carry on, one after another, from where the first column ends.
 */
export function inOneColumn(entries: readonly Entry[]): readonly Entry[] {
  let next = (readRange(entries.at(-1)?.roll ?? "")?.max ?? Number.NaN) + 1;
  const [left, right]: [Entry[], Entry[]] = [[], []];
  for (const entry of entries) {
    const { text } = entry.result;
    const found = [...text.matchAll(INNER_ROLL)].find(([, roll = ""]) => readRange(roll)?.min === next);
    if (!found) break;
    const [whole, roll = ""] = found;
    left.push({ ...entry, result: { text: text.slice(0, found.index) } });
    right.push({ ...entry, roll, result: { text: text.slice(found.index + whole.length) } });
    next = (readRange(roll)?.max ?? Number.NaN) + 1;
  }
  // The last column may be a row short. There is no telling which half a link was in.
  const isSplit =
    right.length >= Math.max(2, entries.length - 1) && entries.every(({ result }) => !result.leadsTo);
  return isSplit ? [...left, ...entries.slice(left.length), ...inOneColumn(right)] : entries;
}

/** A numbered list and the lines above it. */
export interface Run {
  readonly above: readonly Item[];
  readonly rows: { readonly first: Item; readonly texts: string[] }[];
  readonly skipped: Item[];
}

/** Sorts lines into lists, the rows of each, and the lines that wrap from a row. */
export function runsOf(items: readonly Item[], isWeighted: boolean): Run[] {
  const runs: Run[] = [];
  let loose: Item[] = [];
  for (const item of items) {
    if (!item.lead) {
      loose.push(item);
      continue;
    }
    const run = runs.at(-1);
    const row = { first: item, texts: [item.lead.rest] };
    if (run && (isWeighted || !restarts(run, item, loose))) {
      settle(run, loose);
      run.rows.push(row);
    } else {
      const titleAt = run
        ? loose.findIndex((line, at) => standsApart(line) || (at === loose.length - 1 && isCaption(line)))
        : 0;
      if (run) settle(run, titleAt < 0 ? loose : loose.slice(0, titleAt));
      runs.push({ above: titleAt < 0 ? [] : loose.slice(titleAt), rows: [row], skipped: [] });
    }
    loose = [];
  }
  const last = runs.at(-1);
  if (last) settle(last, loose);
  return runs;
}

export function isHeading({ text }: Item): boolean {
  return /^#{1,6} /.test(text);
}

/** "d6 Weather", "Weather (d6)" or "Weather:". */
export function isCaption({ text }: Item): boolean {
  return /^\d*d[\d%]+\b|\(\d*d[\d%]+\):?$|:$/i.test(text);
}

/** A new list counts from the start again, and something sets it off from the last. */
function restarts({ rows }: Run, item: Item, loose: readonly Item[]): boolean {
  const [first, last] = [rows[0]?.first.lead?.span, rows.at(-1)?.first.lead?.span];
  if (!first || !last || !item.lead) return false;
  const isHeaded = loose.some((line) => isHeading(line) || isCaption(line));
  const { min } = item.lead.span;
  if (isHeaded && min !== 0) return min <= last.max;
  return min === first.min && last.max > first.max && (item.isAfterBlank || loose.length > 0);
}

/** Gives the last row the lines that wrap from it. What stands apart from it is no part of the table. */
function settle({ above, rows, skipped }: Run, loose: readonly Item[]): void {
  const texts = rows.at(-1)?.texts ?? [];
  let isApart = false;
  for (const line of loose) {
    const isFurniture = /^\d+$/.test(line.text) || above.slice(-5).some(({ text }) => text === line.text);
    isApart ||= (standsApart(line) || isFootnote(line)) && texts.some(Boolean);
    if (isApart || isFurniture) skipped.push(line);
    else texts.push(line.text);
  }
}

function standsApart(item: Item): boolean {
  return item.isAfterBlank || isHeading(item);
}

function isFootnote({ text }: Item): boolean {
  return /^(?:[†‡]|\*+ |\*+[^*]+$)/.test(text);
}
