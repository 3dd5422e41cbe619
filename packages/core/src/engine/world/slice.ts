import type * as Schema from "effect/Schema";
import type { FromRules } from "./rules.ts";
export type Knows = (id: string) => boolean;

/** A rule system's part of the world: some keys that only its own evolvers change. */
export interface Slice<W, Own extends object = object> {
  readonly schema: Schema.Decoder<Own> & {
    readonly fields: Readonly<Record<string, Schema.Decoder<unknown>>>;
  };
  /** Raise it when the same events come to give another slice. Snapshots are then made again. */
  readonly version: number;
  readonly initial: FromRules<Own>;
  /**
   * All that the players may know of it. What this leaves out, they see as it was before anything happened.
   * `knows` tells, by id, whether a party or character is one that this player may know of.
   */
  readonly forPlayers?: (world: W, knows: Knows) => Partial<Own>;
}

export function defineSlice<Own extends object, W = Own>(
  schema: Slice<W, Own>["schema"],
  slice: Omit<Slice<W, NoInfer<Own>>, "schema">,
): Slice<W, Own> {
  return { schema, ...slice };
}

/** For `forPlayers`: what is kept by the id of a party or character, for those that are known. */
export function knownOf<T>(byId: Readonly<Record<string, T>>, knows: Knows): Record<string, T> {
  return Object.fromEntries(Object.entries(byId).filter(([id]) => knows(id)));
}
