import type { Line, Place } from "../campaign/campaign.ts";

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
  const segments: Segment[] = [];
  let end: Place | null = { line, seq };
  // Lines stand in the order that they were opened, and a parent is always the older one.
  for (let index = lines.length - 1; end && index >= 0; index -= 1) {
    const each = lines[index];
    if (each?.id !== end.line) continue;
    segments.push({ line: end.line, first: (each.parent?.seq ?? 0) + 1, last: end.seq });
    end = each.parent;
  }
  return between(segments.reverse(), 1, seq);
}

/** The part of a history from one event to another, inclusive. */
export function between(lineage: Lineage, first: number, last: number): Lineage {
  return lineage
    .filter((segment) => Math.max(segment.first, first) <= Math.min(segment.last, last))
    .map((segment) =>
      first <= segment.first && segment.last <= last
        ? segment
        : { line: segment.line, first: Math.max(segment.first, first), last: Math.min(segment.last, last) },
    );
}

export function holds(lineage: Lineage, { line, seq }: Place): boolean {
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
