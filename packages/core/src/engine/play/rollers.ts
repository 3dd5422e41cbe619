import type { Rolled } from "../../dice/evaluate.ts";
import { readGiven } from "../../dice/given.ts";
import { type Hmac, keyedFaces } from "../../dice/keyed-faces.ts";
import type { Dice } from "../../dice/notation.ts";
import { type FaceSource, rollDice } from "../../dice/roll.ts";
import { hint } from "../../text/names.ts";
import { attempt, Refusal, type RollNeeded, refuse } from "../../text/refusal.ts";
import type { Throw } from "./dice-rolled.ts";
import type { Purpose, RollRequest } from "./rolls.ts";

export interface Call {
  readonly address: string;
  readonly purpose: string;
  readonly about: string;
  readonly dice: Dice;
  readonly hidden: boolean;
  readonly gist?: RollRequest["gist"];
  /** For whoever is asked to make it. It is worked out only then, because a forecast makes millions of rolls. */
  readonly circumstances: () => Pick<RollNeeded, "whose" | "where" | "date">;
}

/** Where a command's faces come from. */
export type Roller = (call: Call) => Throw;

export interface DiceKey {
  /** The position of the event that announced it. */
  readonly id: number;
  readonly secret: string;
}

export interface DiceKeys {
  readonly open: DiceKey;
  readonly hidden: DiceKey;
}

/** Stands in `--dice` for one roll that is left to the engine. */
export const LEFT_TO_ENGINE = "engine";

export function engineRoller(hmac: Hmac, keys: DiceKeys, line: number): Roller {
  return ({ address, dice, hidden }) => {
    const key = hidden ? keys.hidden : keys.open;
    return { key: key.id, ...thrown(rollDice(dice, keyedFaces(hmac, key.secret, line, address)), "engine") };
  };
}

/** For forecasts and previews, whose rolls are never logged. */
export function throwawayRoller(faces: FaceSource): Roller {
  return ({ dice }) => thrown(rollDice(dice, faces), "engine");
}

/** Makes no roll, and says which one the user has to make. */
export const askingRoller: Roller = ({ purpose, about, dice, circumstances }) => {
  throw new Refusal({
    kind: "roll-needed",
    message: `${about}: roll ${dice.text}, and give it as --dice ${purpose}=FACES.`,
    roll: { purpose, about, dice: dice.text, ...circumstances() },
  });
};

export interface GivenDice {
  readonly roller: Roller;
  /** Those that no roll has called for so far. */
  unused(): string[];
}

/** Uses real dice, given as "PURPOSE=FACES", in order for each purpose. Other rolls go to `otherwise`. */
export function givenDice(
  given: readonly string[],
  purposes: readonly Purpose[],
  otherwise: Roller,
  engine: Roller = otherwise,
): GivenDice {
  const waiting = given.map((each) => splitGiven(each, purposes));
  return {
    roller: (call) => {
      const index = waiting.findIndex(({ purpose }) => purpose === call.purpose);
      const [next] = index < 0 ? [] : waiting.splice(index, 1);
      if (!next) return otherwise(call);
      return next.shown === LEFT_TO_ENGINE ? engine(call) : thrown(readShown(call, next.shown), "physical");
    },
    unused: () => waiting.map(({ purpose, shown }) => `${purpose}=${shown}`),
  };
}

export function thrown({ faces, dropped, total }: Rolled, source: Throw["source"]): Throw {
  return { faces, ...(dropped.length > 0 && { dropped }), total, source };
}

function splitGiven(given: string, purposes: readonly Purpose[]): { purpose: string; shown: string } {
  const [, purpose, shown] = /^\s*([^=\s]+)\s*=\s*(\S.*?)\s*$/.exec(given.toLowerCase()) ?? [];
  if (purpose === undefined || shown === undefined) {
    refuse(`--dice takes PURPOSE=FACES, such as wind-effect=20 or lost-days=7,4, not "${given}".`, "usage");
  }
  const names = purposes.map(({ name }) => name);
  if (!names.includes(purpose)) {
    const help = hint(purpose, names) || ` "silvercord dice purposes" lists them.`;
    refuse(`No roll has the purpose "${purpose}".${help}`, "usage");
  }
  return { purpose, shown };
}

function readShown({ dice, about }: Call, shown: string): Rolled {
  const read = attempt(() => readGiven(dice, shown));
  if (read._tag === "Success") return read.success;
  return refuse(`${about}, given as ${shown}: ${read.failure.message}`, "impossible-face");
}
