import { cancelled, type Refusal } from "@silvercord/core/text";
import * as Cause from "effect/Cause";
import type * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import * as Layer from "effect/Layer";
import * as Logger from "effect/Logger";
import type { LogLevel } from "effect/LogLevel";
import * as ManagedRuntime from "effect/ManagedRuntime";
import * as References from "effect/References";
import { Threads } from "./jobs/threads.ts";
import { Poller } from "./live/poller.ts";
import { Memory } from "./log/memory.ts";
import { CurrentEngine, type Services } from "./log/services.ts";
import type { Game } from "./operations/game.ts";
import { databaseAt } from "./store/open.ts";

export type Task<A> = Effect.Effect<A, Refusal, Services | Poller>;

/** The services over one database, for code that works in promises. */
export interface Runtime {
  readonly game: Game;
  /** Rejects with the `Refusal`, or with the error behind a fault of our own. */
  readonly run: <A>(task: Task<A>, signal?: AbortSignal) => Promise<A>;
  readonly close: () => Promise<void>;
}

/** The database is opened on first use. Logs are lines of JSON on standard error. */
export function makeRuntime(game: Game, database: string, logLevel: LogLevel = "None"): Runtime {
  const logging = Layer.merge(
    Logger.layer([Logger.withConsoleError(Logger.formatJson)]),
    Layer.succeed(References.MinimumLogLevel, logLevel),
  );
  const managed = ManagedRuntime.make(
    Layer.mergeAll(
      Layer.provideMerge(Poller.layer, databaseAt(database)),
      Memory.layer,
      Layer.succeed(CurrentEngine, game.engine),
      Layer.succeed(Threads, game.startThread),
      logging,
    ),
  );
  return {
    game,
    async run(task, signal) {
      const exit = await managed.runPromiseExit(task, signal && { signal });
      if (Exit.isSuccess(exit)) return exit.value;
      throw Cause.hasInterruptsOnly(exit.cause) ? cancelled() : Cause.squash(exit.cause);
    },
    close: () => managed.dispose(),
  };
}
