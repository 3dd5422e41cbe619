// What a condition does, by its name. Any other name is only a label.

import { folded } from "../../text/names.ts";

/** Each completes "… and cannot …". */
export type Deed = "attack" | "cast" | "use anything" | "flee" | "lead" | "pray or study" | "ride a ley line";

export interface ConditionKind {
  /** It bars every deed. */
  readonly helpless?: boolean;
  readonly bars?: readonly Deed[];
  readonly toHit?: number;
  /** How many times as fast the bearer strikes, and goes on foot. */
  readonly pace?: number;
  /** No blow reaches the bearer. */
  readonly shields?: boolean;
  /** The bearer no longer counts as standing in a fight. */
  readonly fells?: boolean;
}

export const IN_A_MAZE = "in a maze";
export const PETRIFIED = "petrified";

const HELPLESS = { helpless: true };

const KINDS: ReadonlyMap<string, ConditionKind> = new Map<string, ConditionKind>([
  ...["asleep", "sleeping", "stunned", "unconscious", "held", "paralysed", "paralyzed"].map(helpless),
  ...["helpless", "incapacitated", "overwhelmed", "choking", "drowning"].map(helpless),
  [PETRIFIED, { ...HELPLESS, fells: true }],
  [IN_A_MAZE, { ...HELPLESS, shields: true }],
  ["webbed", { bars: ["attack", "cast", "flee"] }],
  ["engulfed", { bars: ["cast", "flee"] }],
  ["grappled", { bars: ["flee"] }],
  ["nauseated", { bars: ["attack", "cast", "use anything"] }],
  ["fumbling", { bars: ["attack", "use anything"] }],
  ["feebleminded", { bars: ["cast"] }],
  ["blinded", { toHit: -4 }],
  ["blind", { toHit: -4 }],
  ["hasted", { pace: 2 }],
  ["slowed", { pace: 0.5 }],
]);

export function kindOfCondition(name: string): ConditionKind | undefined {
  return KINDS.get(folded(name));
}

const NOUNS: ReadonlyMap<string, string> = new Map([
  ["sleep", "asleep"],
  ["paralysis", "paralysed"],
  ["petrify", PETRIFIED],
  ["petrification", PETRIFIED],
  ["blindness", "blinded"],
  ["nausea", "nauseated"],
]);

/** The name that acts, for a verb or a noun such as "stun" or "sleep". */
export function conditionMeantBy(word: string): string | undefined {
  const stem = folded(word);
  return (
    NOUNS.get(stem) ?? ["", "d", "ed", "ned", "bed"].map((ending) => stem + ending).find(kindOfCondition)
  );
}

export function leavesHelpless(name: string): boolean {
  return kindOfCondition(name)?.helpless ?? false;
}

function helpless(name: string): [string, ConditionKind] {
  return [name, HELPLESS];
}
