import type { Engine, Event, StoredEvent } from "@silvercord/core/engine";
import type { Refusal } from "@silvercord/core/text";
import * as Context from "effect/Context";
import type * as Effect from "effect/Effect";
import { tryCore } from "../failure.ts";
import type { Database } from "../store/database.ts";
import type { Memory } from "./memory.ts";

/** The engine that this program was composed with. */
export class CurrentEngine extends Context.Service<CurrentEngine, Engine>()("CurrentEngine") {}

export type Services = Database | Memory | CurrentEngine;
export type Work<A> = Effect.Effect<A, Refusal, Services>;

/** Calls into the core with the engine. */
export function withEngine<A>(work: (engine: Engine) => A): Work<A> {
  return CurrentEngine.use((engine) => tryCore(() => work(engine)));
}

export function decodeEvents(rows: readonly StoredEvent[]): Work<Event[]> {
  return withEngine(({ read }) => rows.map(read));
}
