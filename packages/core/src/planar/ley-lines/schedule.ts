import * as Schema from "effect/Schema";
import type { Calendar } from "../../engine/time/calendar.ts";
import { formatDate, formatDuration } from "../../engine/time/game-time.ts";

/** A stretch of time in which a line is active, throughout or at the start of every cycle. */
export const Period = Schema.Struct({
  from: Schema.Int,
  until: Schema.NullOr(Schema.Int),
  cycle: Schema.optionalKey(Schema.Struct({ activeSeconds: Schema.Int, everySeconds: Schema.Int })),
});
export type Period = typeof Period.Type;

const MOST_SPANS = 200;

export function isActiveAt(periods: readonly Period[], time: number): boolean {
  return periods.some(
    ({ from, until, cycle }) =>
      from <= time &&
      (until === null || time < until) &&
      (!cycle || (time - from) % cycle.everySeconds < cycle.activeSeconds),
  );
}

/** When a line next wakes or lapses. */
export function nextChange(periods: readonly Period[], after: number): number | undefined {
  const wasActive = isActiveAt(periods, after);
  let time: number | undefined = after;
  // Where one period runs into the next, nothing changes.
  while (time !== undefined && isActiveAt(periods, time) === wasActive) time = nextBoundary(periods, time);
  return time;
}

/** The stretches between two times in which a line is active, up to as many as a chart can show. */
export function spansOf(
  periods: readonly Period[],
  from: number,
  until: number,
): { startsAt: number; endsAt: number }[] {
  const spans = [];
  for (let startsAt = from; startsAt < until && spans.length < MOST_SPANS; ) {
    const endsAt = Math.min(until, nextChange(periods, startsAt) ?? until);
    if (isActiveAt(periods, startsAt)) spans.push({ startsAt, endsAt });
    startsAt = endsAt;
  }
  return spans;
}

/** A schedule that is as it was up to a time, and has nothing after it. */
export function endedAt(periods: readonly Period[], time: number): Period[] {
  return periods
    .filter(({ from }) => from < time)
    .map((period) => ({ ...period, until: Math.min(period.until ?? time, time) }));
}

/** "active until Day 4, 00:00, for 3 days in every 10 days". */
export function describeSchedule(periods: readonly Period[], time: number, calendar: Calendar): string {
  const state = isActiveAt(periods, time) ? "active" : "dormant";
  const change = nextChange(periods, time);
  if (change === undefined) return state;
  const cycle = periods.findLast(({ until }) => until === null)?.cycle;
  const rhythm =
    cycle &&
    `; it wakes for ${formatDuration(cycle.activeSeconds)} every ${formatDuration(cycle.everySeconds)}`;
  return `${state} until ${formatDate(change, calendar)}${rhythm ?? ""}`;
}

function nextBoundary(periods: readonly Period[], after: number): number | undefined {
  const boundaries = periods.flatMap(({ from, until, cycle }) => {
    if (until !== null && until <= after) return [];
    if (from > after) return [from];
    if (!cycle) return until ?? [];
    const began = after - ((after - from) % cycle.everySeconds);
    return [until ?? [], began + cycle.activeSeconds, began + cycle.everySeconds]
      .flat()
      .filter((at) => at > after);
  });
  return boundaries.length > 0 ? Math.min(...boundaries) : undefined;
}
