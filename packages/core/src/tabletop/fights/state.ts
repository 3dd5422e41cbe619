import * as Schema from "effect/Schema";
import { ConditionState } from "../conditions/state.ts";

/** A foe's wounds in words, which is all that the players know of them. */
export const Health = Schema.Literals([
  "unhurt",
  "wounded",
  "badly wounded",
  "barely standing",
  "down",
  "fled",
]);
export type Health = typeof Health.Type;

export function isUp({ health }: { readonly health: Health }): boolean {
  return health !== "down" && health !== "fled";
}

export const Initiative = Schema.Literals(["side", "individual"]);

/** One place in the order of a round: a side, a character, or a group of foes. */
export const Turn = Schema.Struct({
  id: Schema.String,
  name: Schema.String,
  /** Null for a side that acts alone, the other being surprised. */
  initiative: Schema.NullOr(Schema.Int),
});
export type Turn = typeof Turn.Type;

export const FoeState = Schema.Struct({
  id: Schema.String,
  /** A player gets the name that the DM showed. */
  name: Schema.String,
  /** What several of its kind are called. Foes with the same one fold into a group. */
  kind: Schema.String,
  /** The id of the turn in which it acts. */
  turn: Schema.String,
  health: Health,
  conditions: Schema.Array(ConditionState),
  /** The rest is for DMs only. */
  shownAs: Schema.optionalKey(Schema.String),
  creature: Schema.optionalKey(Schema.String),
  hp: Schema.optionalKey(Schema.Int),
  maxHp: Schema.optionalKey(Schema.Int),
  ac: Schema.optionalKey(Schema.Int),
  /** The names of its attacks. */
  attacks: Schema.optionalKey(Schema.Array(Schema.String)),
});
export type FoeState = typeof FoeState.Type;

export const FightState = Schema.Struct({
  round: Schema.Int,
  initiative: Initiative,
  order: Schema.Array(Turn),
  /** With individual initiative, the id of the turn that is being played. */
  turn: Schema.NullOr(Schema.String),
  /** The ids of those who have attacked in this round. */
  acted: Schema.Array(Schema.String),
  /** How far apart the sides began. */
  distanceYards: Schema.NullOr(Schema.Int),
  foes: Schema.Array(FoeState),
});
export type FightState = typeof FightState.Type;

export const PartyFight = Schema.Struct({ fight: Schema.NullOr(FightState) });

/** The names of a character's attacks. */
export const CharacterAttacks = Schema.Struct({ attacks: Schema.Array(Schema.String) });

/** "the foes (5), then the Heralds (2)". */
export function describeOrder(order: readonly Turn[]): string {
  return order
    .map(({ name, initiative }) => (initiative === null ? `${name} alone` : `${name} (${initiative})`))
    .join(", then ");
}
