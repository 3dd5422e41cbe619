import * as Schema from "effect/Schema";
import type { Play } from "../../../engine/play/play.ts";
import type { Subject } from "../../../engine/play/rolls.ts";
import { Worked } from "../../../tabletop/charts/charts.ts";
import type { Reaction } from "../../../tabletop/encounters/encounters.ts";
import type { Alignment } from "../../../tabletop/roster/alignment.ts";
import { signed } from "../../../text/words.ts";
import { REACTION } from "../purposes.ts";

/** Points toward hostility, for passing ethereally through an element. */
export const TRESPASS = 35;

const COLUMNS: readonly Alignment[] = ["LN", "N", "CN", "LE", "NE", "CE", "LG", "NG", "CG"];

/** The rolls that are neutral, by the traveller's alignment. The print has 05-59 for LN against N, and 05-49 for its mirror. */
const CHART_A: Readonly<Record<Alignment, string>> = {
  LN: "04-48 05-49 08-52 29-63 35-69 43-77 03-37 04-40 05-44",
  N: "05-49 03-47 08-47 33-77 31-75 36-83 06-55 05-52 05-54",
  CN: "08-52 08-47 05-54 45-88 41-80 37-76 15-74 13-67 11-60",
  LE: "29-63 33-77 45-88 09-58 16-75 26-90 29-88 35-94 46-99",
  NE: "35-69 31-75 41-80 16-75 11-60 16-75 33-92 31-90 36-85",
  CE: "43-77 36-83 37-76 26-90 16-75 13-64 56-99 43-94 39-92",
  LG: "03-37 06-55 15-74 29-88 33-92 56-99 02-36 04-41 05-44",
  NG: "04-40 05-52 13-67 35-94 31-90 43-94 04-41 02-46 04-45",
  CG: "05-44 05-54 11-60 46-99 36-85 39-92 05-44 04-45 04-53",
};

const ADVICE: Readonly<Record<Reaction["attitude"], string>> = {
  hostile: "It need not attack at once.",
  neutral: "It would help for a high price.",
  helpful: "Its aid will cost money or magic.",
};

export interface Encountering {
  readonly traveller: Alignment;
  readonly monster: Alignment;
  readonly isTrespassing: boolean;
  /** A hole has dragged the monster here, which counts as trespass does. */
  readonly wasDragged?: boolean;
  /** Added to the roll. */
  readonly charisma: number;
}

export const Leaning = Schema.Struct({
  neutralFrom: Schema.Int,
  neutralTo: Schema.Int,
  charisma: Schema.Int,
  /** Percent chances, which come to 100. */
  hostile: Schema.Int,
  neutral: Schema.Int,
  helpful: Schema.Int,
  ...Worked.fields,
});
export type Leaning = typeof Leaning.Type;

export function workLeaning({
  traveller,
  monster,
  isTrespassing,
  wasDragged,
  charisma,
}: Encountering): Leaning {
  const cell = CHART_A[traveller].split(" ")[COLUMNS.indexOf(monster)] ?? "";
  const [neutralFrom = 0, neutralTo = 0] = cell
    .split("-")
    .map((end) => Number(end) + (isTrespassing || wasDragged ? TRESPASS : 0));
  const facesUpTo = (total: number): number => Math.min(100, Math.max(0, total - charisma));
  const [hostile, helpful] = [facesUpTo(neutralFrom - 1), 100 - facesUpTo(neutralTo)];
  const neutral = 100 - hostile - helpful;
  return {
    neutralFrom,
    neutralTo,
    charisma,
    hostile,
    neutral,
    helpful,
    working: [
      `Chart A, ${traveller} meeting ${monster}: neutral on ${cell}.`,
      ...(isTrespassing || wasDragged
        ? [
            `${wasDragged ? "Being dragged here" : "Passing through an element"} adds ${TRESPASS}: ${neutralFrom}-${neutralTo}.`,
          ]
        : []),
      ...(charisma === 0 ? [] : [`Charisma gives the roll ${signed(charisma)}.`]),
    ],
    result: `Hostile ${hostile}%, neutral ${neutral}%, helpful ${helpful}%.`,
  };
}

export function rollLeaning(play: Play, subject: Subject, leaning: Leaning): Reaction {
  const total = play.roll({ subject, purpose: REACTION, dice: "1d100" }) + leaning.charisma;
  const attitude =
    total < leaning.neutralFrom ? "hostile" : total > leaning.neutralTo ? "helpful" : "neutral";
  return { attitude, reason: [...leaning.working, `${total} is ${attitude}.`, ADVICE[attitude]].join(" ") };
}
