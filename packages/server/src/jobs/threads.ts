import type { Worker } from "node:worker_threads";
import * as Context from "effect/Context";
import type { SharedTrials } from "./trials.ts";

/** What a thread is started for: to take a pool's jobs on a database, or to help with one forecast. */
export type ThreadWork = { readonly database: string } | SharedTrials;

/** Starts the program again on a thread of its own. */
export type StartThread = (work: ThreadWork) => Worker;

/** Undefined where the game is not a program of its own. */
export const Threads: Context.Reference<StartThread | undefined> = Context.Reference("Threads", {
  defaultValue: (): StartThread | undefined => undefined,
});
