import { MAX_MARKUP_LENGTH, MAX_TITLE_LENGTH, refusePast } from "../../limits.ts";
import { withLinks } from "../../table.ts";
import { someOf } from "../../text.ts";
import { diceNamedIn } from "./die.ts";
import { roleOf } from "./headers.ts";
import { readInline } from "./inline.ts";
import { inOneColumn } from "./list-columns.ts";
import { type Item, itemsOf, withoutBullet } from "./list-items.ts";
import { isCaption, isHeading, type Run, runsOf } from "./list-runs.ts";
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

/** Lines with no numbers are a table only if they have bullets, or a die that fits them, or the DM says so. */
function plainList(items: readonly Item[], isForced: boolean): Find | undefined {
  const start = Math.max(
    0,
    items.findIndex((item, at) => !isHeading(item) && !(at === 0 && isTitleOf(item, items[1]))),
  );
  const rows = items.slice(start);
  const { title, dice } = headingOf(items.slice(0, start));
  const fits = (dice ?? diceNamedIn(title ?? "")) === `1d${rows.length}`;
  const isPlain = 2 * rows.filter(({ lead }) => lead).length < rows.length;
  const hasBullets = rows.length > 1 && rows.every(({ text }) => withoutBullet(text) !== undefined);
  if (!(isForced || (isPlain && (fits || hasBullets))) || rows.length === 0) return undefined;
  const entries = rows.map((row) => entryOf(row, withoutBullet(row.text) ?? row.text));
  const draft: Draft = {
    title,
    dice,
    numbers: "none",
    entries,
    how: ["a list with no numbers"],
    warnings: [],
  };
  return { title, place: entries[0]?.place ?? "", isForRolling: true, read: () => [draft] };
}

/** "d100 Weather" gives both the dice and the title, but "d100 Result" is only a header, and "2d6 wolves" only a title. */
function headingOf(above: readonly Item[]): Pick<Draft, "title" | "dice"> {
  const near = above.slice(-5).map(({ text }) => readInline(text.replace(/^#+/, "")).text);
  const [, die = "", rest = ""] =
    near.map((text) => /^(\d*d[\d%]+)(?:[ :|]+(.*))?$/i.exec(text)).findLast(Boolean) ?? [];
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

function isTitleOf(item: Item, next: Item | undefined): boolean {
  return (
    isCaption(item) ||
    (withoutBullet(item.text) === undefined && withoutBullet(next?.text ?? "") !== undefined)
  );
}
