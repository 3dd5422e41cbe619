// What a cell means, as people fill one in.

import * as Result from "effect/Result";
import type { Fields } from "../../engine/catalogue/entry.ts";
import { type Input, valuesOf } from "../../engine/catalogue/form.ts";
import type { World } from "../../engine/world/world.ts";
import { quoted, tidied } from "../../tables/text.ts";
import { attempt, refuse } from "../../text/refusal.ts";
import { ARMOUR_CLASS } from "../bestiary/figures.ts";
import type { Entry } from "./read-sheet.ts";

export type Value = Input[string];

/** A character or creature that the campaign has, by the keys of its fields. */
export type Values = Readonly<Record<string, Value | undefined>>;

export interface ReadCells {
  /** The fields that the cells give. Null for one that they say it does not have. */
  readonly given: Readonly<Record<string, Value | null>>;
  /** The cells that are no field's, or that their field cannot hold. */
  readonly others: Entry["cells"];
  readonly warnings: readonly string[];
}

/** Fields that can do without what they cannot read, which is then kept as text. */
const LENIENT = ["alignment", "attack", "save", "size", "traits", "native"];

const NONE: Readonly<Record<string, RegExp>> = {
  alignment: /^(unaligned|none|any( alignment)?|varies|variable|nil|u)$/i,
  player: /^(none|nobody|npc)$/i,
  attack: /^(none|nil)$/i,
};

const NUMBER = /^(?:lvl\.? ?|level )?([+-]?\d+)(?:[.,]0{1,2})?(?:st|nd|rd|th)? ?(?:%|xp|hp|level)?$/i;
const GROUPED = /(?<=\d)[,.' ’](?=\d{3}(?!\d))/g;
const REMARK = / ?[([][^()[\]]*[)\]]$|\*+$/;
const DICE = /\d+d\d+(?: ?[+-] ?\d+(?:d\d+)?)*/i;
const DAMAGE = /^(\d*d\d+( ?[+-] ?\d+)?|\d+-\d+)$/i;
const FRACTIONS: Readonly<Record<string, string>> = {
  "1/2": "1d4",
  "1⁄2": "1d4",
  "0.5": "1d4",
  "0,5": "1d4",
  "1/4": "1d2",
  "1⁄4": "1d2",
};
const SIZES: Readonly<Record<string, string>> = {
  t: "small",
  tiny: "small",
  h: "large",
  huge: "large",
  g: "large",
  gargantuan: "large",
};

/** By a field's key, a cell that it refuses and what is likely to be wrong. */
const CAUSES: Readonly<Record<string, readonly [RegExp, string]>> = {
  level: [
    /\d[-/. ]+\p{L}{3}|\p{L}{3}[-/. ]+\d|\d+[-/.]\d+[-/.]\d{4}|\d{4}-\d\d-/u,
    "A spreadsheet may have made a date of levels such as 7/9.",
  ],
  hitDice: [/^\d+ ?(\p{Pd}|to) ?\d/u, "For a span, choose one number. For a penalty, write it like 1d8-2."],
};

/** A value as an export writes it. */
export function spelled<W>(field: Fields<W>[string], value: Value | undefined, world: W): string {
  return valuesOf(value)
    .map((each) => field.spell(each, world))
    .join("; ");
}

/** A cell that holds what an export would write for `before` is passed over, so that no export can read as a change. */
export function readCells<W extends World>(
  entry: Entry,
  fields: Fields<W>,
  before: Values,
  world: W,
): ReadCells {
  const given: Record<string, Value | null> = {};
  const others: Entry["cells"][number][] = [];
  const warnings: string[] = [];
  for (const cell of withDamageJoined(entry.cells)) {
    const { key = "", header, text } = cell;
    const field = fields[key];
    const where = `${entry.place}: ${header} ${quoted(text)}`;
    if (!field) others.push(cell);
    if (key === "damage") warnings.push(`${where} makes no attack, so it is kept only as text.`);
    if (!field || tidied(spelled(field, before[key], world)) === text) continue;
    if (NONE[key]?.test(text)) {
      given[key] = null;
      continue;
    }
    const { parts, isPlain } = partsOf(
      key,
      text.normalize("NFKC").replace(/[−–]/g, "-"),
      text,
      field.form.kind === "integer",
      world,
    );
    const read = attempt(() => parts.map((part) => field.read(part, world)));
    const values = Result.getOrElse(read, () => []).flatMap((value) => value ?? []);
    const [first] = values;
    if (first !== undefined && values.length === parts.length) {
      given[key] = field.form.list ? values : first;
      if (!isPlain) warnings.push(`${where} is read as ${spelled(field, values, world)}.`);
    } else if (LENIENT.includes(key)) {
      others.push({ ...cell, key: undefined, isFree: true });
      warnings.push(`${where} is not ${field.form.expects}, so it is kept only as text.`);
    } else {
      const [pattern, likely] = CAUSES[key] ?? [];
      const cause = pattern?.test(text) ? ` ${likely}` : "";
      refuse(
        `${where} is not ${field.form.expects}.${cause} Correct it, or keep the column as text with --column "${header}=field".`,
      );
    }
  }
  return { given, others, warnings };
}

/** The levels of a character of several classes, from "7/9" or "F7/T9". */
export function levelsIn(text: string): number[] {
  const levels = text
    .split(/ ?[/\\] ?/)
    .map((part) => Number(/^(?:\p{L}[\p{L} .-]*)?(\d{1,2})$/u.exec(part)?.[1]));
  return levels.length > 1 && !levels.some(Number.isNaN) ? levels : [];
}

/** What to give the field. It is not plain if that drops or changes some of what the cell says. */
function partsOf(
  key: string,
  text: string,
  asTyped: string,
  isNumber: boolean,
  world: World,
): { parts: string[]; isPlain: boolean } {
  const short = text.replace(REMARK, "");
  const taken = (part: string | number | undefined, isPlain = false): ReturnType<typeof partsOf> => ({
    parts: [String(part ?? text)],
    isPlain,
  });
  if (key === "attack")
    return { parts: listed(asTyped, /;|,(?! ?(?:[+-]\d+ to hit|[x×]\d|missile|melee))/i), isPlain: true };
  if (key === "save" || key === "traits") return { parts: listed(asTyped, /[;,]/), isPlain: true };
  if (key === "alignment") return taken(short.replace(/^([lnc])[/. ]+([gne])\.?$/i, "$1$2"), short === text);
  if (key === "size") return taken(SIZES[short.toLowerCase()] ?? short, !(short.toLowerCase() in SIZES));
  if (key === "hitDice") {
    const dice = FRACTIONS[short] ?? hitDiceIn(text, short);
    return taken(dice, dice === text);
  }
  if (!isNumber) return taken(asTyped, true);

  const [, plain] = NUMBER.exec(short.replace(GROUPED, "")) ?? [];
  // "5 [14]" gives both ways of counting armour class.
  const [, ascending] = /\[(\d+)\]$/.exec(text) ?? [];
  if (key === "ac" && ascending && ARMOUR_CLASS.valueIn(world) === "ascending") return taken(ascending);
  if (plain !== undefined) return taken(plain, short === text);
  if (key === "level" && levelsIn(short).length > 0) return taken(Math.max(...levelsIn(short)), true);
  // Old bestiaries give a span: "Average (8-10)".
  const [, least, most] = /(\d+) ?- ?(\d+)\)?$/.exec(text) ?? [];
  if (key === "int" && most) return taken(Math.floor((Number(least) + Number(most)) / 2));
  if (key === "hp") return taken(/^-?\d+ ?(?:\/|of) ?(\d+)$/.exec(short)?.[1]);
  if (key !== "move" && key !== "speed") return taken(undefined);
  // Old books give a move in inches, each of ten feet.
  const speeds = [...short.matchAll(/(\d+) ?("|”|′′|''|m\b)?/g)].map(
    ([, count, unit]) => Number(count) * (unit === "m" ? Number.NaN : unit ? 10 : 1),
  );
  return taken(
    key === "speed" && speeds.length > 0 ? Math.max(...speeds) : speeds[0],
    /^\d+ ?(ft\.?|feet|['’])$/i.test(text),
  );
}

/**
 * From "22 (4d8+4)", "4+1", "1-1", "3**" or "1-4 hp". Anything else is left for the field to refuse, lest "7/9" or a
 * dragon's "9-11" be taken for a sum.
 */
function hitDiceIn(text: string, short: string): string {
  const [, sides] = /^1 ?- ?(\d+) ?(?:hp|hit points)$/i.exec(short) ?? [];
  if (sides) return `1d${sides}`;
  return DICE.exec(text)?.[0] ?? (/^\d+( ?\+ ?\d+| ?- ?1)?$/.test(short) ? short : "?");
}

function listed(text: string, separator: RegExp): string[] {
  return text
    .split(separator)
    .map((part) => part.trim())
    .filter(Boolean);
}

/** A weapon in one column and its damage in the next are one attack. So are a number of attacks and their damage. */
function withDamageJoined(cells: Entry["cells"]): Entry["cells"] {
  const [attack, damage] = ["attack", "damage"].map((key) => cells.find((cell) => cell.key === key));
  const text = damage && attacksFrom(attack?.text ?? "1", listed(damage.text.replaceAll("–", "-"), /\//));
  if (!text) return cells;
  return cells
    .filter((cell) => cell !== attack)
    .map((cell) => (cell === damage ? { ...cell, key: "attack", text } : cell));
}

/** `what` is a weapon or a count. Beside a weapon, "1-8/1-12" is one blow against two sizes of foe, and so is not read. */
function attacksFrom(what: string, rolls: readonly string[]): string | undefined {
  const [roll] = rolls;
  if (roll === undefined || !rolls.every((each) => DAMAGE.test(each))) return undefined;
  if (rolls.length > 1)
    return Number(what) === rolls.length
      ? rolls.map((each, index) => `attack ${index + 1} ${each}`).join("; ")
      : undefined;
  if (/^\d{1,2}$/.test(what)) return `attack ${roll}${what === "1" ? "" : ` x${what}`}`;
  return /^[^\d,;]+(\+\d)?$/.test(what) ? `${what} ${roll}` : undefined;
}
