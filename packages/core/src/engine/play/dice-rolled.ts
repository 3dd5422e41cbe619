import * as Schema from "effect/Schema";
import { Ref } from "../../text/names.ts";
import { defineEvent } from "../log/fact.ts";

/** "corrected" faces were put in place of the engine's afterwards. A corrected physical roll is still physical. */
export const ROLL_SOURCES = ["engine", "physical", "carried", "what-if", "corrected"] as const;

/** Who merged something that was played on a copy of the campaign, and from which file. */
export const Brought = Schema.Struct({ by: Schema.String, from: Schema.String });
export type Brought = typeof Brought.Type;

/** What the dice showed, and where the faces came from. */
export const Throw = Schema.Struct({
  /** Every face in the order drawn. Empty when only the sum of real dice was given. */
  faces: Schema.Array(Schema.Int),
  /** The indexes of the faces that were dropped or rolled again. */
  dropped: Schema.optionalKey(Schema.Array(Schema.Int)),
  total: Schema.Int,
  source: Schema.Literals(ROLL_SOURCES),
  /** For an engine roll, the position of the event that announced its key. */
  key: Schema.optionalKey(Schema.Int),
  /** The position of the roll that it repeats, if it is carried, or else of the one that it replaces. */
  original: Schema.optionalKey(Schema.Int),
  /** For a carried roll, where the faces first came from. */
  originalSource: Schema.optionalKey(Schema.Literals(ROLL_SOURCES)),
  /** For faces that were thrown on a copy: the line and address that they had there, and the hash of the engine's key. */
  merged: Schema.optionalKey(
    Schema.Struct({
      ...Brought.fields,
      line: Schema.Int,
      address: Schema.String,
      keyHash: Schema.optionalKey(Schema.String),
    }),
  ),
});
export type Throw = typeof Throw.Type;

/** What a total meant. */
export const Reading = Schema.Struct({
  target: Schema.optionalKey(
    Schema.Struct({
      needs: Schema.Literals(["at-most", "at-least"]),
      value: Schema.Int,
      met: Schema.Boolean,
    }),
  ),
  /** A check that came to nothing. */
  quiet: Schema.optionalKey(Schema.Boolean),
  row: Schema.optionalKey(
    Schema.Struct({ table: Ref, min: Schema.Int, max: Schema.Int, text: Schema.String }),
  ),
});
export type Reading = typeof Reading.Type;

export const Roll = Schema.Struct({
  purpose: Schema.String,
  about: Schema.String,
  /** Names the thing rolled for. It is unique along a timeline. */
  address: Schema.String,
  party: Schema.optionalKey(Ref),
  character: Schema.optionalKey(Ref),
  dice: Schema.String,
  ...Throw.fields,
  ...Reading.fields,
});
export type Roll = typeof Roll.Type;

export const DiceRolled = defineEvent("DiceRolled", Roll);

const MOST_FACES_SHOWN = 12;

/** "d100 → 3, against 5%", "4d10 → 7 2 4 6 = 19", "1d6+6 → 10, from 4". Faces that did not count stand in brackets. */
export function describeRoll(roll: Roll): string {
  const { dice, target } = roll;
  const result = `${dice.replace(/^1d(?=\d+$)/, "d")} → ${withWorking(roll)}`;
  if (!target) return result;
  if (target.needs === "at-least") return `${result}, needs ${target.value}`;
  if (dice === "1d100") return `${result}, against ${target.value}%`;
  return `${result}, needs ${target.value}${target.value > 1 ? " or less" : ""}`;
}

function withWorking({ faces, dropped = [], total }: Roll): string {
  const shown = faces.map((face, index) => (dropped.includes(index) ? `(${face})` : String(face))).join(" ");
  if (faces.length === 0 || faces.length > MOST_FACES_SHOWN || shown === String(total)) return String(total);
  const sum = faces.reduce((kept, face, index) => (dropped.includes(index) ? kept : kept + face), 0);
  return sum === total ? `${shown} = ${total}` : `${total}, from ${shown}`;
}

/** Where a roll's faces came from, however often they have been carried since. */
export function firstSourceOf({
  source,
  originalSource = source,
}: Pick<Throw, "source" | "originalSource">): Throw["source"] {
  return originalSource;
}
