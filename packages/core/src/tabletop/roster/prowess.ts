// The figures that a character and a creature alike fight by.

import { parseDice } from "../../dice/notation.ts";
import type { InputOf } from "../../engine/catalogue/entry.ts";
import { integer, optional } from "../../engine/catalogue/fields.ts";
import { memoised } from "../../text/memoised.ts";
import { folded, sameName } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { joinedEntries, namedEntries } from "./named-entries.ts";

const MOST_BLOWS_A_ROUND = 20;

const ATTACK =
  /^(?:(\d+) )?(.*?\p{L}.*?):? (\d*d[\d%].*|\d+(?:-\d+)?(?:,? (?:[+-]\d+ to hit|[x×]\d+|missile|melee))*)$/iu;
const MISSILES = /(?:bow|sling|dart|javelin|arrow|thrown)s?\b/i;

/** The name of the save that serves where there is none by the name that is asked for. */
const ANY_SAVE = "any";
const MAGIC = /^(magic|spells?)$/i;
const LETTERS_IN_STEM = 5;

export interface Attack {
  readonly name: string;
  readonly damage: string;
  readonly toHit: number;
  readonly blowsEachRound: number;
  readonly isMissile: boolean;
}

/** Reads "sword 1d8+2", "2 claws 1d4" or "spear 1d6, +1 to hit, missile". */
export const readAttack = memoised((text): Attack | undefined => {
  const [, count, name, rest] = ATTACK.exec(text) ?? [];
  if (name === undefined || rest === undefined) return undefined;
  const [toHit, times, range] = [/,? ([+-]\d+) to hit/i, /,? [x×](\d+)/i, /,? (missile|melee)/i].map((mark) =>
    mark.exec(rest),
  );
  const dice = [toHit, times, range].reduce((left, mark) => left.replace(mark?.[0] ?? "", ""), rest);
  const blowsEachRound = Number(times?.[1] ?? count ?? 1);
  if (blowsEachRound < 1 || blowsEachRound > MOST_BLOWS_A_ROUND)
    refuse(`An attack can be made from 1 to ${MOST_BLOWS_A_ROUND} times a round.`, "usage");
  return {
    name,
    damage: parseDice(dice).text,
    toHit: Number(toHit?.[1] ?? 0),
    blowsEachRound,
    isMissile: range ? range[1]?.toLowerCase() === "missile" : MISSILES.test(name),
  };
});

export const PROWESS_FIELDS = {
  ac: optional(integer("Armour class", -30, 50)),
  thac0: optional(integer("THAC0: the d20 roll needed to hit armour class 0", -20, 40)),
  toHit: optional(integer("Or the bonus to hit", -20, 40)),
  attack: namedEntries(
    'An attack, such as "sword 1d8+2", "claws 1d4 x2" or "bow 1d6, +1 to hit"',
    'a name and its damage, such as "sword 1d8+2"',
    readAttack,
  ),
  save: namedEntries(
    'A save and the d20 roll that it needs, such as "poison 12"; a bare number serves for any',
    'a name and a number, such as "poison 12"',
    readSave,
  ),
};
export type Prowess = InputOf<typeof PROWESS_FIELDS>;

export const PROWESS_LABELS: Readonly<Record<keyof Prowess, string>> = {
  ac: "armour class",
  thac0: "THAC0",
  toHit: "bonus to hit",
  attack: "attacks",
  save: "saves",
};

function readSave(text: string): { readonly name: string; readonly needs: number } | undefined {
  const [, name = ANY_SAVE, needs] = /^(?:(?:vs\.? |versus )?(.*?\p{L})[ :=]+)?(\d{1,2})$/iu.exec(text) ?? [];
  return needs === undefined ? undefined : { name, needs: Number(needs) };
}

/** The d20 roll that saves: by the start of a save's name, by a word in it, or else the one that serves for any. */
export function saveAgainst(
  { save = [], saveMagic }: Prowess & { readonly saveMagic?: number },
  against: string,
): number | undefined {
  const saves = save.flatMap((text) => readSave(text) ?? []);
  const isMagic = MAGIC.test(against);
  const named = saves.find(
    ({ name }) => folded(name).startsWith(folded(against)) || (isMagic && MAGIC.test(name)),
  );
  // "Death magic" is no save versus magic.
  const [stem] = stemsOf(isMagic ? "spell" : against);
  return (
    (isMagic ? saveMagic : undefined) ??
    named?.needs ??
    saves.find(({ name }) => stemsOf(name).some((each) => each === stem))?.needs ??
    saves.find(({ name }) => sameName(name, ANY_SAVE))?.needs
  );
}

/** Enough of each word that "paralysis" finds "paralyzation", and "wands" finds "rod, staff or wand". */
function stemsOf(name: string): string[] {
  return (folded(name).match(/\p{L}+/gu) ?? []).map((word) =>
    word.replace(/s$/, "").slice(0, LETTERS_IN_STEM),
  );
}

export function attacksOf({ attack = [] }: Prowess): Attack[] {
  return attack.flatMap((text) => readAttack(text) ?? []);
}

/** THAC0 and a bonus to hit are one figure in two spellings, so giving one takes the other away. */
export function displacedBy({ thac0, toHit }: Prowess, before: Prowess = {}): ("thac0" | "toHit")[] {
  if (thac0 !== undefined && toHit !== undefined) refuse("Give --thac0 or --to-hit, but not both.", "usage");
  if (thac0 !== undefined && before.toHit !== undefined) return ["toHit"];
  return toHit !== undefined && before.thac0 !== undefined ? ["thac0"] : [];
}

/** The lists that are given, each joined to the one that was there. */
export function joinedProwess(before: Prowess, { attack, save }: Prowess): Prowess {
  return {
    ...(attack && { attack: joinedEntries(before.attack, attack, readAttack) }),
    ...(save && { save: joinedEntries(before.save, save, readSave) }),
  };
}
