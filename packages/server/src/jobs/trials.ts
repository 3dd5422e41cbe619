import { once } from "node:events";
import { availableParallelism } from "node:os";
import {
  decodeWorld,
  type Engine,
  encodeWorld,
  type Forecast,
  Forecaster,
  type ForecastPlan,
  type OnProgress,
  type PlayedTrials,
  type Snapshot,
} from "@silvercord/core/engine";
import type { Refusal } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import type { Scope } from "effect/Scope";
import { tryCore } from "../failure.ts";
import { Threads } from "./threads.ts";

/** A forecast as another thread needs it. */
export interface SharedTrials {
  readonly plan: Omit<ForecastPlan, "engine" | "world">;
  readonly world: Snapshot;
  /** In shared memory: the number of the first trial that no thread has taken. */
  readonly next: Int32Array;
}

/** How long trials run before a cancellation gets its turn. */
const TURN_MS = 10;
/** A thread takes about this long to start, so a shorter forecast is better off alone. */
const ALONE_MS = 200;
const MOST_HELPERS = 3;

/** Plays a forecast, on the other cores too if it is long. The answer is the same however the trials were shared out. */
export function playTrials(plan: ForecastPlan, progress: OnProgress): Effect.Effect<Forecast, Refusal> {
  return Effect.scoped(
    Effect.gen(function* () {
      const forecaster = yield* tryCore(() => new Forecaster(plan));
      const next = new Int32Array(new SharedArrayBuffer(4));
      const taken = (): number => Math.min(Atomics.load(next, 0), plan.trials);
      const report = (): void => progress(taken(), plan.trials);
      const began = performance.now();
      let helpers: Promise<PlayedTrials | undefined>[] | undefined;
      while (taken() < plan.trials) {
        const turnEnds = performance.now() + TURN_MS;
        yield* tryCore(() => {
          do forecaster.runTrial(Atomics.add(next, 0, 1), report);
          while (taken() < plan.trials && performance.now() < turnEnds);
        });
        report();
        if (turnEnds - began > ALONE_MS && taken() < plan.trials / 8)
          helpers ??= yield* startHelpers(plan, next);
        yield* Effect.yieldNow;
      }
      for (const played of yield* Effect.promise(() => Promise.all(helpers ?? [])))
        if (played) forecaster.include(played);
      // This plays again the trials of a helper that failed, and so meets any refusal that it met.
      return yield* tryCore(() => forecaster.forecast(report));
    }),
  );
}

function startHelpers(
  { engine, world, ...plan }: ForecastPlan,
  next: Int32Array,
): Effect.Effect<Promise<PlayedTrials | undefined>[], never, Scope> {
  return Effect.gen(function* () {
    const start = yield* Threads;
    if (!start) return [];
    const work = { plan, world: encodeWorld(engine, world), next };
    const length = Math.min(availableParallelism() - 1, MOST_HELPERS);
    const threads = yield* Effect.acquireRelease(
      Effect.sync(() => Array.from({ length }, () => start(work))),
      (started) => Effect.promise(() => Promise.all(started.map((thread) => thread.terminate()))),
    );
    return threads.map((thread) =>
      once(thread, "message").then(
        ([played]) => played,
        () => undefined,
      ),
    );
  });
}

/** The life of a helping thread. */
export function helpWith(
  engine: Engine,
  { plan, world: snapshot, next }: SharedTrials,
): PlayedTrials | undefined {
  const world = decodeWorld(engine, snapshot);
  if (!world) return undefined;
  const forecaster = new Forecaster({ ...plan, engine, world });
  while (Atomics.load(next, 0) < plan.trials) forecaster.runTrial(Atomics.add(next, 0, 1));
  return forecaster.played;
}
