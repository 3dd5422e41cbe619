import type * as Schema from "effect/Schema";
import type { FromRules } from "./rules.ts";
/** A rule system's part of the world: some keys that only its own evolvers change. */
export interface Slice<W, Own extends object = object> {
  readonly schema: Schema.Decoder<Own> & {
    readonly fields: Readonly<Record<string, Schema.Decoder<unknown>>>;
  };
  /** Raise it when the same events come to give another slice. Snapshots are then made again. */
  readonly version: number;
  readonly initial: FromRules<Own>;
  /** All that the players may know of it. What this leaves out, they see as it was before anything happened. */
  readonly forPlayers?: (world: W) => Partial<Own>;
}

export function defineSlice<Own extends object, W = Own>(
  schema: Slice<W, Own>["schema"],
  slice: Omit<Slice<W, NoInfer<Own>>, "schema">,
): Slice<W, Own> {
  return { schema, ...slice };
}
