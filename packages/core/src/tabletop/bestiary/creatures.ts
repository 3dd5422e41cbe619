import * as Schema from "effect/Schema";
import { parseDice } from "../../dice/notation.ts";
import type { InputOf } from "../../engine/catalogue/entry.ts";
import { type Field, field, integer, nameOf, optional } from "../../engine/catalogue/fields.ts";
import { onceFor } from "../../engine/world/lists.ts";
import { defineHook, type Hook } from "../../engine/world/rules.ts";
import type { World } from "../../engine/world/world.ts";
import { findNamed, lookUp, type Named, Ref } from "../../text/names.ts";
import { grouped } from "../../text/words.ts";
import { Alignment } from "../roster/alignment.ts";
import { PROWESS_FIELDS } from "../roster/prowess.ts";

/** "Large" is anything bigger than a man. */
export const SIZES = ["small", "medium", "large"] as const;
export const Size = Schema.Literals(SIZES);
export type Size = typeof Size.Type;

/**
 * The kinds of being that some rule singles out. A fiend is a demon or devil. A gazer stays on the Prime Material and
 * strikes from there. The unerring never misjudge the ether.
 */
export const TRAITS = ["deity", "fiend", "gazer", "undead", "unerring"] as const;
export type Trait = (typeof TRAITS)[number];

/** Old bestiaries write "4+1" for 4d8+1. */
const hitDice = field(
  Schema.String,
  { kind: "text", help: "Hit dice, such as 4d8+1, or 4+1 for the same", expects: "dice such as 4d8" },
  (given) =>
    parseDice(
      String(given)
        .trim()
        .replace(/^(\d+)(?= *(?:[+-] *\d+)?$)/, "$1d8"),
    ).text,
);

export const FIGHTING_FIELDS = {
  hitDice: optional(hitDice),
  ...PROWESS_FIELDS,
  xp: optional(integer("The experience that defeating one is worth", 0, 10_000_000)),
};
export type FightingFigures = InputOf<typeof FIGHTING_FIELDS>;

export const Creature = Schema.Struct({
  ...Ref.fields,
  plural: Schema.String,
  size: Size,
  int: Schema.Int,
  /** Left out where it differs from one to the next. */
  alignment: Schema.optionalKey(Alignment),
  /** Feet a round, by its fastest means. */
  speed: Schema.Int,
  traits: Schema.Array(Schema.Literals(TRAITS)),
  /** The id of the plane that it is native to, where a rule cares. */
  native: Schema.optionalKey(Schema.String),
  /** For a monster that looks into the ether from the Prime, its percent chance to notice a traveller. */
  notices: Schema.optionalKey(Schema.Int),
  note: Schema.optionalKey(Schema.String),
  ...FIGHTING_FIELDS,
});
export type Creature = typeof Creature.Type;

export const BestiarySlice = Schema.Struct({ creatures: Schema.Array(Creature) });
export type BestiaryWorld = World & typeof BestiarySlice.Type;

export function hasBestiary(world: World): world is BestiaryWorld {
  return "creatures" in world;
}

export function findCreature({ creatures }: Pick<BestiaryWorld, "creatures">, name: string): Creature {
  return creatures.find(({ id }) => id === name) ?? findNamed("creature", withPlurals(creatures), name);
}

export function lookUpCreature({ creatures }: BestiaryWorld, name: string): Creature | undefined {
  return lookUp(withPlurals(creatures), name);
}

export function creatureField(help: string): Field<Schema.String, BestiaryWorld> {
  return nameOf("creature", findCreature, help);
}

export function isAnyOf({ traits }: Creature, ...wanted: readonly Trait[]): boolean {
  return traits.some((trait) => wanted.includes(trait));
}

/** "medium, Int 15, NE, 90 feet a round". */
export function describeCreature({ size, int, alignment, speed, traits }: Creature): string {
  return [size, `Int ${int}`, alignment ?? "any alignment", `${grouped(speed)} feet a round`, ...traits].join(
    ", ",
  );
}

const withPlurals = onceFor((creatures: readonly Creature[]): readonly (Creature & Named)[] =>
  creatures.map((creature) => ({ aliases: [creature.plural], ...creature })),
);

/** Those that a game comes with. */
export const BUILT_IN_CREATURES: Hook<readonly Creature[]> = defineHook();
