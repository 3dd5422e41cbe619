import { attempt, Refusal, type RefusalKind } from "@silvercord/core/text";
import * as Effect from "effect/Effect";

export function fail(message: string, kind: RefusalKind = "rule"): Effect.Effect<never, Refusal> {
  return Effect.fail(new Refusal({ kind, message }));
}

/** Calls into the core, whose refusals are thrown, and makes them typed failures. */
export function tryCore<A>(work: () => A): Effect.Effect<A, Refusal> {
  return Effect.suspend(() => Effect.fromResult(attempt(work)));
}
