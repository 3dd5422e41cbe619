// The notation of effects, as far as it can be read without a world: "save breath half; damage 4d6; move Fire".

import { distance } from "fastest-levenshtein";
import { newName } from "../../engine/catalogue/fields.ts";
import { EFFECT_EXAMPLES, EFFECT_WORDS, type EffectWord } from "../../tables/effect-words.ts";
import { quoted } from "../../tables/text.ts";
import { memoised } from "../../text/memoised.ts";
import { folded, hasSameLetters, hint } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { listOf } from "../../text/words.ts";
import { conditionMeantBy, kindOfCondition } from "../conditions/kinds.ts";
import { readCoins } from "../spoils/coins.ts";
import { isUnitOfTime, type Lasting, readAmount, readLasting, UNITS_OF_TIME } from "./amounts.ts";

export const MAX_EFFECTS_LENGTH = 500;
const MOST_EFFECTS_IN_ROW = 20;
const MOST_COUNTED = 10_000;
const MOST_COINS_OR_HIT_POINTS = 1_000_000;

export interface Save {
  readonly word: "save";
  readonly against: string | undefined;
  /** The d20 roll that all need, in place of their sheets'. */
  readonly needs: number | undefined;
  readonly bonus: number;
  readonly halves: boolean;
}

export interface ConditionEffect {
  readonly word: "condition";
  readonly name: string;
  readonly helpless: boolean;
  readonly lasts: Lasting | undefined;
}

export interface EncounterEffect {
  readonly word: "encounter";
  /** A creature or a table. Without it, what the place itself has. */
  readonly name: string | undefined;
  /** The name is the DM's own words, and is not looked up. */
  readonly isQuoted: boolean;
  readonly count: string | undefined;
}

export type Effect =
  | Save
  | ConditionEffect
  | EncounterEffect
  | { readonly word: "damage" | "heal"; readonly amount: string }
  | { readonly word: "delay" | "lost"; readonly lasts: Lasting }
  /** Without a name, to any other place. */
  | { readonly word: "move"; readonly name: string | undefined }
  | { readonly word: "item"; readonly name: string; readonly count: string | undefined }
  | { readonly word: "coins"; readonly coins: readonly { readonly coin: string; readonly amount: string }[] }
  | { readonly word: "roll"; readonly name: string; readonly plus: number };

/** Each is given what follows its word, and gives nothing if that is not of the right shape. */
const READERS: Readonly<Record<EffectWord, (rest: string) => Effect | undefined>> = {
  damage: (rest) => readHitPoints("damage", rest),
  heal: (rest) => readHitPoints("heal", rest),
  save: readSave,
  condition: readCondition,
  delay: (rest) => readHoldup("delay", readLasting(rest)),
  lost: (rest) => readHoldup("lost", readLasting(rest) ?? readLasting(`${rest} days`)),
  move(rest) {
    const name = rest.replace(/^to /i, "");
    return name === "" ? undefined : { word: "move", name: /^(at )?random$/i.test(name) ? undefined : name };
  },
  encounter: readEncounter,
  item: readItem,
  coins: readCoinsEffect,
  roll(rest) {
    const [, name, plus = "0"] = /^(?:on )?(.+?)(?: ([+-] ?\d{1,6}))?$/i.exec(rest) ?? [];
    return name === undefined ? undefined : { word: "roll", name, plus: Number(plus.replace(" ", "")) };
  },
};

/** Refuses text that is not effects, quoting the part at fault. */
export const readEffects = memoised((text): readonly Effect[] => {
  if (text.length > MAX_EFFECTS_LENGTH) refuse(`Effects take at most ${MAX_EFFECTS_LENGTH} characters.`);
  const parts = partsOf(text).filter((part) => !/^(none|nothing|no effect|\p{Pd}*)$/iu.test(part));
  if (parts.length > MOST_EFFECTS_IN_ROW) refuse(`A row has at most ${MOST_EFFECTS_IN_ROW} effects.`);
  const effects = parts.map(readEffect);
  const idle = effects.findIndex(
    ({ word }, index) => word === "save" && (effects[index + 1]?.word ?? "save") === "save",
  );
  if (idle >= 0) {
    const example = "save breath half; damage 4d6";
    refuse(
      `Nothing follows ${quoted(parts[idle] ?? "")}. A save goes before what it is against: "${example}".`,
    );
  }
  return effects;
});

/** The same text, with each effect that `rename` gives a new name for naming that instead. */
export function withNames(text: string, rename: (effect: Effect) => string | undefined): string {
  const parts = partsOf(text).map((part) => {
    const effect = wordOf(part) && readEffect(part);
    const [old, name] = [effect && "name" in effect && effect.name, effect && rename(effect)];
    return old && name ? part.slice(0, part.lastIndexOf(old)) + name : part;
  });
  return parts.filter(Boolean).join("; ");
}

function partsOf(text: string): string[] {
  return text.split(";").map((part) => part.trim().replace(/\.$/, ""));
}

function wordOf(part: string): EffectWord | undefined {
  const first = folded(part.split(/[ :]/, 1).join(""));
  return EFFECT_WORDS.find((word) => word === first);
}

function readEffect(written: string): Effect {
  const part = written.replace(/^(\S*\d\S*) (damage)$/i, "$2 $1").replaceAll("−", "-");
  const word = wordOf(part) ?? refuseWord(part);
  const rest = part.slice(word.length).replace(/^:/, "").trim();
  // A name can hold any words, so there a comma in place of a semicolon would go unseen.
  const runOn =
    word === "item" &&
    rest
      .split(/, | (?:and|then) /i)
      .slice(1)
      .find(wordOf);
  if (runOn) refuseShape(written, word, runOn);
  return READERS[word](rest) ?? refuseShape(written, word, rest);
}

function refuseWord(part: string): never {
  const [first = ""] = part.split(" ");
  const condition = conditionMeantBy(first);
  const [, amount] = /(?:^| )(d?\d\S*) (?:\p{L}+ ){0,3}damage$/iu.exec(part) ?? [];
  const meant = condition
    ? `condition ${condition}${part.slice(first.length)}`
    : amount && `damage ${amount}`;
  const help = meant
    ? ` Did you mean "${meant}"?`
    : hint(first, EFFECT_WORDS) || ` An effect starts with ${listOf(EFFECT_WORDS, "or")}.`;
  return refuse(`There is no effect called ${quoted(first)}.${help}`);
}

function refuseShape(part: string, word: EffectWord, rest: string): never {
  const next = effectWordIn(rest);
  const [, typed = ""] = /\d ?(\p{L}{3,})$/u.exec(rest) ?? [];
  const unit = !isUnitOfTime(typed) && UNITS_OF_TIME.find((each) => isSlipFor(each, typed));
  const help = next ? `Put a semicolon before "${next}".` : `Write it like "${EFFECT_EXAMPLES[word]}".`;
  return refuse(`${quoted(part)} cannot be read. ${unit ? `Did you mean "${unit}"?` : help}`);
}

/** Where a semicolon was forgotten, the next effect would otherwise pass for part of a name. */
function effectWordIn(text: string): EffectWord | undefined {
  return text.split(" ").flatMap((each) => wordOf(each) ?? [])[0];
}

function readName(text: string): string | undefined {
  const name = newName("").read(text, undefined);
  return name === undefined ? undefined : String(name);
}

function readHitPoints(word: "damage" | "heal", rest: string): Effect | undefined {
  const amount = readAmount(rest, MOST_COINS_OR_HIT_POINTS);
  return amount === undefined ? undefined : { word, amount };
}

function readHoldup(word: "delay" | "lost", lasts: Lasting | undefined): Effect | undefined {
  return lasts && { word, lasts };
}

const HALVES = /^(half|halves)$/i;
const AVOIDS = /^(avoids?|negates?)$/i;
/** Any name is a save, but one that misses these by a slip of the pen would be on no sheet. */
const USUAL_SAVES = ["poison", "breath", "paralysis", "petrification", "polymorph", "magic", "death"];

/** Its parts can come in any order. */
function readSave(rest: string): Save | undefined {
  const words = rest.split(/[ ,]+/).filter((word) => !/^(vs\.?|versus|against|for|to|at|dc|)$/i.test(word));
  const marks = [/^\d{1,2}$/, /^[+-]\d{1,2}$/, HALVES, AVOIDS];
  const [needs = [], bonus = [], halves = [], avoids = []] = marks.map((mark) =>
    words.filter((word) => mark.test(word)),
  );
  const against = words.filter((word) => !marks.some((mark) => mark.test(word)));
  const isTwice = [needs, bonus, [...halves, ...avoids]].some(({ length }) => length > 1);
  if (isTwice || against.some((word) => wordOf(word) || !/^[\p{L}/'’-]{1,30}$/u.test(word))) return undefined;
  for (const word of against) {
    const isUsual = USUAL_SAVES.some(
      (each) => each.startsWith(folded(word)) || folded(word).startsWith(each),
    );
    const meant = ["half", "avoids", ...(isUsual ? [] : USUAL_SAVES)].find((each) => isSlipFor(each, word));
    if (meant) refuse(`A save cannot be ${quoted(word)}. Did you mean "${meant}"?`);
  }
  return {
    word: "save",
    against: against.join(" ").toLowerCase() || undefined,
    needs: needs.map(Number)[0],
    bonus: Number(bonus[0] ?? 0),
    halves: halves.length > 0,
  };
}

/** Any name is a condition, but one that misses these by a slip of the pen would not act. */
const OFTEN_MISSPELT = ["stunned", "paralysed", "unconscious", "petrified", "incapacitated", "nauseated"];

function readCondition(rest: string): ConditionEffect | undefined {
  const [, called = "", time] = /^(.*?),?(?: (?:for )?(d?\d.*))?$/i.exec(rest) ?? [];
  const bare = called.replace(/,? (and )?helpless$/i, "");
  const [name, lasts] = [readName(bare), time === undefined ? undefined : readLasting(time)];
  if (name === undefined || (time !== undefined && !lasts) || /^d?\d/i.test(name)) return undefined;
  if (effectWordIn(name.replace(/^\S+/, ""))) return undefined;
  if (hasTimeInWords(name)) return undefined;
  if (/^(dead|slain|killed)$/i.test(name))
    refuse('No effect kills. Give it damage, and use "slay" if that is a death.');
  const meant =
    !kindOfCondition(name) &&
    (conditionMeantBy(name) ?? OFTEN_MISSPELT.find((each) => isSlipFor(each, name)));
  if (meant) refuse(`There is no condition called ${quoted(name)}. Did you mean "${meant}"?`);
  return { word: "condition", name, helpless: bare !== called, lasts };
}

/** "stunned for an hour" would be a label that does nothing and never ends. */
function hasTimeInWords(name: string): boolean {
  const [first = "", ...more] = name.split(" ");
  const isTimed = more.some((word) => word.length > 2 && isUnitOfTime(word));
  return (
    isTimed || (conditionMeantBy(first) !== undefined && /^(for|until|till|permanent)/i.test(more.join(" ")))
  );
}

function isSlipFor(word: string, typed: string): boolean {
  return distance(word, folded(typed)) === 1 || hasSameLetters(word, typed);
}

function readEncounter(rest: string): EncounterEffect | undefined {
  const [, number, what = ""] = /^(?:(d?\d\S*) )?(.*)$/i.exec(rest) ?? [];
  const count = number && readAmount(number, MOST_COUNTED);
  if (number !== undefined && count === undefined) return undefined;
  const words = /^["“”'‘](.+)["“”'’]$/.exec(what)?.[1];
  return { word: "encounter", name: words ?? (what || undefined), isQuoted: words !== undefined, count };
}

function readItem(rest: string): Effect | undefined {
  const [, called = "", number] = /^(.*?)(?: [x×] ?(d?\d\S*))?$/i.exec(rest) ?? [];
  const [name, count] = [readName(called), number && readAmount(number, MOST_COUNTED)];
  if (/^\d*d\d+ /i.test(called) || (number !== undefined && count === undefined)) return undefined;
  return name === undefined ? undefined : { word: "item", name, count };
}

function readCoinsEffect(rest: string): Effect | undefined {
  const parts = rest.replace(/(?<=\d),(?=\d{3}(?!\d))/g, "").split(/,| and /i);
  const coins = parts.flatMap((part) => {
    const [, number = "", metal = ""] = /^(.*[\d%)]) ?(\D*)$/.exec(part.trim()) ?? [];
    const amount = readAmount(number, MOST_COINS_OR_HIT_POINTS);
    return amount === undefined ? [] : Object.keys(readCoins(`1 ${metal}`)).map((coin) => ({ coin, amount }));
  });
  return coins.length === parts.length ? { word: "coins", coins } : undefined;
}
