import type { GameSessionsSlice } from "../game-sessions/game-sessions.ts";
import type { OptionsSlice } from "../options/options.ts";
import type { TablesSlice } from "../tables/tables.ts";
import type { ClocksSlice } from "../time/clocks.ts";
import type { Rules } from "./rules.ts";

/**
 * The projection of a timeline: a slice for each rule system that has one. It holds what is, and does not grow with
 * history. These are the engine's own slices, which every system can count on.
 */
export interface World extends ClocksSlice, GameSessionsSlice, OptionsSlice, TablesSlice {
  /** What it is played by. This is no slice: no event changes it, and nothing stores it. */
  readonly rules: Rules;
}
