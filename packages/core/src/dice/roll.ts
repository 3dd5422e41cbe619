import { refuse } from "../text/refusal.ts";
import { sidesOf } from "./die.ts";
import { evaluate, type Rolled } from "./evaluate.ts";
import { poolsOf } from "./expression.ts";
import type { Dice } from "./notation.ts";

export type { Rolled };

/** The next face, from 1 to `sides`. */
export type FaceSource = (sides: number) => number;

export function rollDice(dice: Dice, nextFace: FaceSource): Rolled {
  return evaluate(dice, ({ die }) => die.lowest + nextFace(sidesOf(die)) - 1);
}

/** The die that showed each stored face. Rerolls and explosions shift the places, so the roll is replayed. */
export function sidesOfFaces(dice: Dice, faces: readonly number[]): readonly string[] {
  if (faces.length === 0) return [];
  const names: string[] = [];
  evaluate(dice, ({ die }) => {
    const face = faces[names.length] ?? refuseMismatch(dice);
    names.push(die.name);
    return face;
  });
  return names.length === faces.length ? names : refuseMismatch(dice);
}

/** The distinct dice to pick up, in order of first use. A d66 calls for "d6". */
export function diceIn(dice: Dice): readonly string[] {
  return [...new Set(poolsOf(dice.expression).map(({ die }) => die.name))];
}

function refuseMismatch(dice: Dice): never {
  return refuse(
    `These faces are not one roll of ${dice.text}. Give each face that it drew.`,
    "impossible-face",
  );
}
