import type { Progress } from "@silvercord/core/engine";
import { cancelled } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import type { Runtime } from "../runtime.ts";
import { MayCommit } from "../store/transaction.ts";
import { carryOut, type Finished, type Job } from "./job.ts";
import { paced } from "./paced.ts";
import { Ticket } from "./ticket.ts";

export interface Watcher {
  readonly onProgress: (progress: Progress) => void;
  /** Told when it is too late to cancel, if the job runs on this thread. */
  readonly onCommit?: (() => void) | undefined;
  /** Cancels the job, unless it has begun to commit. */
  readonly signal: AbortSignal;
}

/** Carries out a job somewhere. It rejects as `Runtime.run` does. */
export type Runner = (job: Job, watcher: Watcher) => Promise<Finished>;

export function runHere(
  runtime: Runtime,
  job: Job,
  { onProgress, onCommit, signal }: Watcher,
  ticket = new Ticket(),
): Promise<Finished> {
  const interrupt = new AbortController();
  const cancel = (): unknown => ticket.cancel() && interrupt.abort();
  if (signal.aborted) cancel();
  signal.addEventListener("abort", cancel);

  const report = paced(onProgress);
  const progress = (done: number, total: number): void => {
    // Not a refusal, which a retelling would take for a command that no longer applies.
    if (ticket.isCancelled) throw new Error("cancelled");
    report(done, total);
  };
  const mayCommit = (): boolean => {
    const may = ticket.commit();
    if (may) onCommit?.();
    return may;
  };
  return runtime
    .run(Effect.provideService(carryOut(runtime.game, job, progress), MayCommit, mayCommit), interrupt.signal)
    .catch((error) => Promise.reject(ticket.isCancelled ? cancelled() : error));
}
