import { distance } from "fastest-levenshtein";

/** The words that an effect can start with. */
export const EFFECT_WORDS = [
  "damage",
  "heal",
  "save",
  "condition",
  "delay",
  "lost",
  "move",
  "encounter",
  "item",
  "coins",
  "roll",
] as const;
export type EffectWord = (typeof EFFECT_WORDS)[number];

export const EFFECT_EXAMPLES: Readonly<Record<EffectWord, string>> = {
  damage: "damage 2d6",
  heal: "heal 1d8",
  save: "save breath half",
  condition: "condition stunned 1d4 rounds",
  delay: "delay 1d6 hours",
  lost: "lost 1d4 days",
  move: "move Fire",
  encounter: "encounter 1d4 night hags",
  item: "item Fire opal x1d4",
  coins: "coins 3d6x10 gp",
  roll: "roll my-hazards",
};

/** Whether text starts as an effect does, or as a slip of the pen for one. */
export function startsLikeEffect(text: string): boolean {
  const [first = ""] = /\p{L}+/u.exec(text.toLowerCase()) ?? [];
  return EFFECT_WORDS.some((word) => distance(first, word) <= (word.length > 5 ? 2 : 1));
}

const UNMISTAKABLE =
  /^((damage|heal) d?\d\S*|(delay|lost) d?\d\S* \p{L}+|condition \p{L}+( d?\d.*)?|coins d?\d\S* \p{L}p)$/iu;

/** Whether some part of the text is an effect that no book would print as a sentence. */
export function holdsNotation(text: string): boolean {
  return text.split(";").some((part) => UNMISTAKABLE.test(part.trim()));
}
