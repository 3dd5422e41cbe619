import { attempt, type Grounds, type Refusal, type RefusalKind, refusalOn } from "@silvercord/core/text";
import * as Effect from "effect/Effect";

export function fail(grounds: string | Grounds, kind: RefusalKind = "rule"): Effect.Effect<never, Refusal> {
  return Effect.fail(refusalOn(grounds, kind));
}

/** Calls into the core, whose refusals are thrown, and makes them typed failures. */
export function tryCore<A>(work: () => A): Effect.Effect<A, Refusal> {
  return Effect.suspend(() => Effect.fromResult(attempt(work)));
}
