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

/** Whether text starts as an effect does, or as a slip of the pen for one. */
export function startsLikeEffect(text: string): boolean {
  const [first = ""] = /\p{L}+/u.exec(text.toLowerCase()) ?? [];
  return EFFECT_WORDS.some((word) => distance(first, word) <= (word.length > 5 ? 2 : 1));
}
