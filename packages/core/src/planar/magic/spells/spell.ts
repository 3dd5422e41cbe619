import type { SpellRow } from "../charts/spell-chart.ts";
import type { Titled } from "../names.ts";
import { type Leaves, normal, type Ruling, type Workings } from "../ruling.ts";

export const CLASSES = ["cleric", "druid", "magic-user", "illusionist"] as const;
export type CasterClass = (typeof CLASSES)[number];

/**
 * One version of a spell. Where classes differ on the Astral, each has an entry under the same name. Its workings hold
 * on any plane, unless the Astral's ruling has others.
 */
export interface Spell extends Titled, Workings {
  /** The initials of the classes that have this version, such as "CD". */
  readonly initials: string;
  /** The texts put no spell in a row of Chart H. These follow each spell's school, as we read it. */
  readonly row: SpellRow | undefined;
  readonly astral: Ruling;
  /** The id of the Inner Plane that it always summons from. */
  readonly summons?: string;
  /** A remark for one Inner Plane, by its id. */
  readonly on?: Readonly<Record<string, string>>;
  /** Remarks for every plane. */
  readonly notes?: readonly string[];
}

export const USUAL = normal(
  "It works as usual. A flat area would become a sphere, as wide as its shortest side.",
);

export function spell(
  name: string,
  initials: string,
  row: SpellRow,
  astral: Ruling = USUAL,
  more?: Partial<Spell>,
): Spell {
  return { name, initials, row, astral, ...more };
}

export function leaving(name: string, more?: Partial<Leaves>): Pick<Spell, "leaves"> {
  return { leaves: { name, ...more } };
}

export function classesOf({ initials }: Spell): CasterClass[] {
  return CLASSES.filter((name) => initials.includes(name.charAt(0).toUpperCase()));
}

export function aka(...aliases: readonly string[]): Pick<Spell, "aliases"> {
  return { aliases };
}
