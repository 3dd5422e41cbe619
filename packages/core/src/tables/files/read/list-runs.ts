import type { Item } from "./list-items.ts";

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
