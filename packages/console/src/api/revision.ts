import { signal } from "@lit-labs/signals";

/** Goes up whenever the campaign may have changed. An answer from an earlier revision is asked for again. */
export const revision = signal(0);

let waiting: number | undefined;

export function refresh(): void {
  clearTimeout(waiting);
  waiting = undefined;
  revision.set(revision.get() + 1);
}

/** Many calls in a short while come to one refresh. */
export function refreshIn(ms: number): void {
  waiting ??= setTimeout(refresh, ms);
}
