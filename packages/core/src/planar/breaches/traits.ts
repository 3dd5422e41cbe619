import { row, type Table } from "../../tables/table.ts";
import { BREACHES } from "../foundation/credits.ts";

export const SEVERITY_TABLE = "breach-severity";
export const TRAITS_TABLE = "breach-traits";

type Kind = "energy" | "alignment" | "magic" | "physical";

export interface KnownTrait {
  readonly key: string;
  readonly name: string;
  readonly kind: Kind;
  /** The plane that it leaks from, unless the DM names another. */
  readonly plane: string;
}

/** In the table's order. Each takes three numbers of the d100, and the last takes the remaining seven. */
const ROWS: readonly (readonly [name: string, kind: Kind, plane: string])[] = [
  ["Air-dominant", "energy", "Elemental Air"],
  ["Alterable morphic", "physical", "Ethereal"],
  ["Mildly chaos-aligned", "alignment", "Abyss"],
  ["Strongly chaos-aligned", "alignment", "Limbo"],
  ["Dead magic", "magic", "Dead-magic demiplane"],
  ["Divinely morphic", "physical", "Concordant Opposition"],
  ["Earth-dominant", "energy", "Elemental Earth"],
  ["Mildly evil-aligned", "alignment", "Abyss"],
  ["Strongly evil-aligned", "alignment", "Hades"],
  ["Fire-dominant", "energy", "Elemental Fire"],
  ["Flowing time", "physical", "Slow-time demiplane"],
  ["Mildly good-aligned", "alignment", "Seven Heavens"],
  ["Strongly good-aligned", "alignment", "Elysium"],
  ["Heavy gravity", "physical", "Heavy-gravity demiplane"],
  ["Highly morphic", "physical", "Limbo"],
  ["Mildly law-aligned", "alignment", "Nine Hells"],
  ["Strongly law-aligned", "alignment", "Nirvana"],
  ["Light gravity", "physical", "Light-gravity demiplane"],
  ["Magically morphic", "physical", "Magic-morphic demiplane"],
  ["Negative-dominant", "energy", "Abyss"],
  ["Major negative-dominant", "energy", "Negative Material"],
  ["Mildly neutral-aligned", "alignment", "Plane of Shadow"],
  ["Strongly neutral-aligned", "alignment", "Neutral demiplane"],
  ["No gravity", "physical", "Ethereal"],
  ["Objective directional gravity", "physical", "Pandemonium"],
  ["Positive-dominant", "energy", "Gladsheim"],
  ["Major positive-dominant", "energy", "Positive Material"],
  ["Sentient", "physical", "Sentient demiplane"],
  ["Subjective directional gravity", "physical", "Astral"],
  ["Timeless", "physical", "Astral"],
  ["Water-dominant", "energy", "Elemental Water"],
  ["Wild magic", "physical", "Limbo"],
];

export const TRAITS: readonly KnownTrait[] = ROWS.map(([name, kind, plane]) => ({
  key: name.toLowerCase().replaceAll(" ", "-"),
  name,
  kind,
  plane,
}));

/** A row's value is this where a minor breach cannot have its trait. */
export const NOT_MINOR = 0;

export const BREACH_TABLES: readonly Table[] = [
  {
    id: SEVERITY_TABLE,
    name: "Breach severity",
    dice: "1d100",
    credit: BREACHES,
    rows: [
      row(1, 75, "Minor", { effect: { key: "minor", dice: "1d6" } }),
      row(76, 93, "Severe", { effect: { key: "severe", dice: "1d6" } }),
      row(94, 100, "Complete", { effect: { key: "complete", dice: "1d6" } }),
    ],
  },
  {
    id: TRAITS_TABLE,
    name: "Breach traits",
    dice: "1d100",
    credit: BREACHES,
    rows: TRAITS.map(({ key, name, kind }, index) =>
      row(3 * index + 1, index === TRAITS.length - 1 ? 100 : 3 * index + 3, name, {
        effect: {
          key,
          ...(key === "fire-dominant" && { dice: "3d10" }),
          value: kind === "physical" ? NOT_MINOR : 1,
        },
      }),
    ),
  },
];

export function knownTrait(key: string | undefined): KnownTrait | undefined {
  return TRAITS.find((trait) => trait.key === key);
}

export function isFleeting({ plane }: KnownTrait): boolean {
  return plane.endsWith(" demiplane");
}
