import * as Result from "effect/Result";
import { boundsOf } from "../dice/bounds.ts";
import { MAX_DICE } from "../dice/limits.ts";
import { parseDice } from "../dice/notation.ts";
import { oddsOf } from "../dice/odds.ts";
import { attempt } from "../text/refusal.ts";
import type { Span } from "./ranges.ts";
import { rangeOf, type Table } from "./table.ts";
import { someOf } from "./text.ts";

/** Wider dice are taken to give every total between their ends, since counting them is slow. */
const WIDEST_COUNTED = 10_000;

type Rolled = Pick<Table, "dice" | "rows" | "givesEveryRow">;

/** Where a table's rows and its dice do not agree, naming the faces. The rows must be in order. */
export function coverageWarnings({ dice, rows, givesEveryRow }: Rolled): string[] {
  const totals = totalsOf(dice);
  const gaps = without(totals, joined(rows));
  const beyond = rows.filter((row) => !meets(row, totals));
  const { twins, overlaps } = sharedBy(givesEveryRow ? [] : rows);
  const warnings = [
    [gaps, (faces: string) => `No row has ${faces}. Such a roll is made again.`],
    [joined(overlaps), (faces: string) => `Rows overlap on ${faces}. The earlier row counts.`],
    [joined(twins), (faces: string) => `Several rows have exactly ${faces}. They come up together.`],
    [joined(beyond), (faces: string) => `${dice} never rolls ${faces}.`],
  ] as const;
  return warnings.flatMap(([spans, say]) => (spans.length > 0 ? [say(someOf(spans.map(rangeOf)))] : []));
}

export function canRollARow({ dice, rows }: Rolled): boolean {
  const totals = totalsOf(dice);
  return rows.some((row) => meets(row, totals));
}

export function reachOf(dice: string): Span {
  const { lowest, highest } = boundsOf(parseDice(dice).expression, MAX_DICE);
  return { min: lowest, max: highest };
}

/** A d66 or a product skips numbers. Plain dice do not, so their odds need no counting. */
function totalsOf(dice: string): Span[] {
  const reach = reachOf(dice);
  if (/^\d+d(?!66\b)\d+([-+]\d+)?$/.test(dice) || reach.max - reach.min > WIDEST_COUNTED) return [reach];
  const odds = Result.getOrUndefined(attempt(() => oddsOf(parseDice(dice))));
  return odds ? joined(odds.outcomes.map(({ total }) => ({ min: total, max: total }))) : [reach];
}

function meets({ min, max }: Span, spans: readonly Span[]): boolean {
  return spans.some((span) => span.min <= max && min <= span.max);
}

function sharedBy(rows: readonly Span[]): { twins: Span[]; overlaps: Span[] } {
  const [twins, overlaps]: [Span[], Span[]] = [[], []];
  let furthest = Number.NEGATIVE_INFINITY;
  for (const [index, { min, max }] of rows.entries()) {
    const before = rows[index - 1];
    if (before?.min === min && before.max === max) twins.push({ min, max });
    else if (min <= furthest) overlaps.push({ min, max: Math.min(max, furthest) });
    furthest = Math.max(furthest, max);
  }
  return { twins, overlaps };
}

/** Runs together the spans that touch. They come in order of their low ends. */
function joined(spans: readonly Span[]): Span[] {
  const runs: { min: number; max: number }[] = [];
  for (const { min, max } of spans) {
    const last = runs.at(-1);
    if (last && min <= last.max + 1) last.max = Math.max(last.max, max);
    else runs.push({ min, max });
  }
  return runs;
}

/** Both lists are in order, and nothing in either touches its neighbour. */
function without(spans: readonly Span[], taken: readonly Span[]): Span[] {
  const left: Span[] = [];
  let next = 0;
  for (const { min, max } of spans) {
    let from = min;
    for (let hole = taken[next]; hole && hole.min <= max; hole = taken[++next]) {
      if (hole.min > from) left.push({ min: from, max: hole.min - 1 });
      from = Math.max(from, hole.max + 1);
      if (hole.max > max) break;
    }
    if (from <= max) left.push({ min: from, max });
  }
  return left;
}
