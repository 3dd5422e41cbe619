import type { MessagePort } from "node:worker_threads";
import type { Progress } from "@silvercord/core/engine";
import { Refusal } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import type { Game } from "../operations/game.ts";
import { makeRuntime } from "../runtime.ts";
import type { Finished, Job } from "./job.ts";
import { runHere } from "./runner.ts";
import { Ticket } from "./ticket.ts";

export type ToWorker = { readonly job: Job; readonly ticket: Int32Array } | "cancel" | "stop";

export type Outcome =
  | { readonly finished: Finished }
  | { readonly refusal: typeof Refusal.Encoded }
  | { readonly fault: unknown };

export type FromWorker = "ready" | { readonly progress: Progress } | Outcome;

/** The life of a worker thread, which carries out one job at a time on a connection of its own. */
export async function takeJobs(game: Game, database: string, port: MessagePort): Promise<void> {
  const runtime = makeRuntime(game, database);
  const say = (message: FromWorker, ...moved: ArrayBuffer[]): void => port.postMessage(message, moved);
  let current = new AbortController();
  try {
    await runtime.run(Effect.void);
  } catch (error) {
    // A runtime that could not open its database never tries again, so the pool starts another thread.
    say(outcomeOf(error));
    return port.close();
  }
  port.on("message", (message: ToWorker) => {
    if (message === "cancel") return current.abort();
    if (message === "stop") return void runtime.close().finally(() => port.close());
    current = new AbortController();
    const watcher = { onProgress: (progress: Progress) => say({ progress }), signal: current.signal };
    runHere(runtime, message.job, watcher, new Ticket(message.ticket)).then(
      (finished) => say({ finished }, finished.body.buffer),
      (error) => say(outcomeOf(error)),
    );
  });
  say("ready");
}

function outcomeOf(error: unknown): Outcome {
  return error instanceof Refusal ? { refusal: Schema.encodeSync(Refusal)(error) } : { fault: error };
}
