import type { MessagePort, Worker } from "node:worker_threads";
import * as Context from "effect/Context";
import type { Game } from "../operations/game.ts";
import type { SharedTrials } from "./trials.ts";

/** What a thread is started for: to take a pool's jobs on a database, or to help with one forecast. */
export type ThreadWork = { readonly database: string } | SharedTrials;

/** Starts the program again on a thread of its own, where it calls `workOn`. */
export type StartThread = (work: ThreadWork) => Worker;

/** Undefined where the game is not a program of its own. */
export const Threads: Context.Reference<StartThread | undefined> = Context.Reference("Threads", {
  defaultValue: (): StartThread | undefined => undefined,
});

export async function workOn(game: Game, work: ThreadWork, port: MessagePort): Promise<void> {
  if ("database" in work) await (await import("./worker.ts")).takeJobs(game, work.database, port);
  else port.postMessage((await import("./trials.ts")).helpWith(game.engine, work));
}
