import { DAY, midnightAfter } from "../../../engine/time/game-time.ts";
import { onceFor } from "../../../engine/world/lists.ts";
import type { World } from "../../../engine/world/world.ts";
import { refuse } from "../../../text/refusal.ts";

/** What ended longer ago than this leaves the world. */
export const MEMORY_DAYS = 90;

export function isForgotten(time: number, now: number): boolean {
  return time < now - MEMORY_DAYS * DAY;
}

/** Explains a miss to a party for whose date the world has no record any more. */
export function refuseIfForgotten({ now }: World, time: number): void {
  if (!isForgotten(time, now)) return;
  refuse(
    `That date is over ${MEMORY_DAYS} days behind the campaign, and what was open then is no longer kept.`,
  );
}

const firstWatched = onceFor((things: readonly { readonly since: number }[]) =>
  Math.min(...things.map(({ since }) => since)),
);

/** The next daily check of some things, each watched from the first midnight after its `since`. */
export function nextCheckOf(things: readonly { readonly since: number }[], checkedAt: number): number[] {
  return things.length === 0 ? [] : [midnightAfter(Math.max(checkedAt, firstWatched(things)))];
}

/** What a day's rolls are addressed by. It is the number in "Day 40", whatever the calendar. */
export function dayLabel(time: number): string {
  return `day-${Math.floor(time / DAY) + 1}`;
}
