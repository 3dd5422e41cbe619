import { signal } from "@lit-labs/signals";

/** Each goes up whenever something may have changed. An answer from an earlier revision is asked for again. */
export const revisions = {
  /** Anything at all. */
  play: signal(0),
  /** What belongs to no timeline, such as the members. */
  campaign: signal(0),
};

export type Reach = keyof typeof revisions;

const waiting: Partial<Record<Reach, number>> = {};

export function refresh(reach: Reach = "campaign"): void {
  for (const each of new Set([reach, "play"] as const)) {
    clearTimeout(waiting[each]);
    delete waiting[each];
    revisions[each].set(revisions[each].get() + 1);
  }
}

/** Many calls in a short while come to one refresh. */
export function refreshIn(ms: number, reach: Reach = "campaign"): void {
  waiting[reach] ??= setTimeout(() => refresh(reach), ms);
}
