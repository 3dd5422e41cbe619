import * as Schema from "effect/Schema";
import type { InputOf } from "../../engine/catalogue/entry.ts";
import { integer, optional } from "../../engine/catalogue/fields.ts";
import { flagFor } from "../../engine/catalogue/form.ts";
import type { Sheet } from "../../tabletop/roster/sheet.ts";
import { grouped, listOf } from "../../text/words.ts";

const SINGULARS: Readonly<Record<string, string>> = { feet: "foot", inches: "inch", tries: "try" };

const MOST = 1_000_000_000;

/** The numbers that the formulas work from. Most belong to a rulebook that the engine does not have. */
export const MEASURE_FIELDS = {
  level: optional(integer("The caster's level", 0, 100)),
  int: optional(integer("The caster's Intelligence", 0, 50)),
  hp: optional(integer("The caster's hit points when unhurt", 1, 9999)),
  targetInt: optional(integer("The target's Intelligence", 0, 50)),
  gallons: optional(integer("Gallons of water", 1, MOST)),
  volume: optional(integer("Cubic feet: the spell's usual volume, its fire source, or what is dug", 1, MOST)),
  area: optional(integer("Square feet: the spell's usual area", 1, MOST)),
  range: optional(integer("Feet: the spell's usual range", 1, MOST)),
  speed: optional(integer("Feet a round that Telekinesis has reached", 0, 30_720)),
  fireDice: optional(integer("The damage dice of a fire spell that is cast into sleet", 1, 100)),
  years: optional(integer("Years of Imprisonment", 0, 1_000_000)),
  xp: optional(integer("The experience value of a gated creature", 1, MOST)),
};
export type Measures = InputOf<typeof MEASURE_FIELDS>;
export type Measure = keyof Measures;

/** What a caster's sheet supplies. Its `xp` is the caster's own, and not that of a gated creature. */
export function measuresOn({ xp: _, ...sheet }: Sheet): Sheet {
  return sheet;
}

/** Gives a measure, or NaN when nobody has supplied it. */
export type Measured = (measure: Measure) => number;

export interface Formula {
  readonly label: string;
  /** The formula in words. */
  readonly rule: string;
  readonly unit: string;
  /** Undefined where it does not apply to these numbers. */
  readonly work: (of: Measured) => number | undefined;
}

export const Figure = Schema.Struct({
  label: Schema.String,
  /** Null until the flags in `needs` are given. */
  value: Schema.NullOr(Schema.Finite),
  unit: Schema.String,
  needs: Schema.Array(Schema.String),
  /** All of it in a line, with the working. */
  text: Schema.String,
});
export type Figure = typeof Figure.Type;

export function formula(label: string, rule: string, unit: string, work: Formula["work"]): Formula {
  return { label, rule, unit, work };
}

export function workOut(formulas: readonly Formula[], measures: Measures): Figure[] {
  return formulas.flatMap(({ label, rule, unit, work }): Figure[] => {
    const missing = new Set<Measure>();
    const exact = work((measure) => {
      if (measures[measure] === undefined) missing.add(measure);
      return measures[measure] ?? Number.NaN;
    });
    const needs = [...missing].map(flagFor);
    if (needs.length > 0) {
      return [{ label, value: null, unit, needs, text: `${label}: ${rule} (give ${listOf(needs)}).` }];
    }
    if (exact === undefined) return [];
    const value = Number(exact.toFixed(2));
    return [{ label, value, unit, needs, text: `${label}: ${withUnit(value, unit)} (${rule}).` }];
  });
}

export function measuresReadBy(formulas: readonly Formula[]): Measure[] {
  const read: Measure[] = [];
  for (const { work } of formulas)
    work((measure) => {
      read.push(measure);
      return Number.NaN;
    });
  return read;
}

export function withUnit(value: number, unit: string): string {
  const number = Number.isInteger(value) ? grouped(value) : String(value);
  return /^[a-z]/.test(unit) ? `${number} ${(value === 1 && SINGULARS[unit]) || unit}` : `${number}${unit}`;
}
