import type { Line } from "../campaign/campaign.ts";

/** The events of one line from `first` to `last`, inclusive. */
export interface Segment {
  readonly line: number;
  readonly first: number;
  readonly last: number;
}

/** The lines that a history runs through, oldest first. Forking copies nothing, so this is how it is read. */
export type Lineage = readonly Segment[];

/** The history of a line up to an event. */
export function lineageOf(lines: readonly Line[], line: number, seq: number): Lineage {
  const byId = new Map(lines.map((each) => [each.id, each]));
  const segments: Segment[] = [];
  let end: { readonly line: number; readonly seq: number } | null | undefined = { line, seq };
  while (end) {
    const parent: Line["parent"] | undefined = byId.get(end.line)?.parent;
    segments.push({ line: end.line, first: (parent?.seq ?? 0) + 1, last: end.seq });
    // A parent is always the older line, which also bounds this loop when the log is damaged.
    end = parent && parent.line < end.line ? parent : null;
  }
  return between(segments.reverse(), 1, seq);
}

/** The part of a history from one event to another, inclusive. */
export function between(lineage: Lineage, first: number, last: number): Lineage {
  return lineage
    .map((segment) => ({
      ...segment,
      first: Math.max(segment.first, first),
      last: Math.min(segment.last, last),
    }))
    .filter((segment) => segment.first <= segment.last);
}

export function lengthOf(lineage: Lineage): number {
  return lineage.at(-1)?.last ?? 0;
}

export function holds(
  lineage: Lineage,
  { line, seq }: { readonly line: number; readonly seq: number },
): boolean {
  return lineage.some((segment) => segment.line === line && segment.first <= seq && seq <= segment.last);
}

/** The last event that two histories share, or 0. */
export function lastShared(one: Lineage, other: Lineage): number {
  let shared = 0;
  for (const [index, segment] of one.entries()) {
    const theirs = other[index];
    if (theirs?.line !== segment.line) break;
    shared = Math.min(segment.last, theirs.last);
  }
  return shared;
}
