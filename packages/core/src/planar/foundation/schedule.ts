import * as Schema from "effect/Schema";
import type { Calendar } from "../../engine/time/calendar.ts";
import { formatDate, formatDuration, HOUR, YEAR } from "../../engine/time/game-time.ts";
import { refuse } from "../../text/refusal.ts";

/** A stretch of time in which a ley line is active or a portal open, throughout or at the start of every cycle. */
export const Period = Schema.Struct({
  from: Schema.Int,
  until: Schema.NullOr(Schema.Int),
  cycle: Schema.optionalKey(Schema.Struct({ activeSeconds: Schema.Int, everySeconds: Schema.Int })),
});
export type Period = typeof Period.Type;

/** A period as a DM gives it. */
export const Times = Schema.Struct({
  date: Schema.optionalKey(Schema.Int),
  for: Schema.optionalKey(Schema.Int),
  every: Schema.optionalKey(Schema.Int),
});
export type Times = typeof Times.Type;

const MAX_SECONDS = 1000 * YEAR;
const MOST_SPANS = 200;

/** `thing` and `verb` word a refusal: "A line" can "wake". */
export function periodOf(
  { date: given, for: activeSeconds, every: everySeconds }: Times,
  now: number,
  thing: string,
  verb: string,
): Period {
  const from = given ?? now;
  if (Math.max(activeSeconds ?? 0, everySeconds ?? 0) > MAX_SECONDS)
    refuse(`${thing}'s times can span at most 1,000 years.`, "too-large");
  if (everySeconds === undefined)
    return { from, until: activeSeconds === undefined ? null : from + activeSeconds };
  if (activeSeconds === undefined || activeSeconds >= everySeconds) {
    refuse("--every needs a shorter --for, as in --for 3d --every 10d.", "usage");
  }
  if (everySeconds < HOUR) refuse(`${thing} can ${verb} at most once an hour.`, "usage");
  return { from, until: null, cycle: { activeSeconds, everySeconds } };
}

export function isActiveAt(periods: readonly Period[], time: number): boolean {
  return periods.some(
    ({ from, until, cycle }) =>
      from <= time &&
      (until === null || time < until) &&
      (!cycle || (time - from) % cycle.everySeconds < cycle.activeSeconds),
  );
}

/** When it next wakes or lapses. */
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
