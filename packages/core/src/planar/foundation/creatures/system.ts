import { type Purpose, rollAmong } from "../../../engine/play/rolls.ts";
import type { RuleSystem } from "../../../engine/rule-system.ts";
import { refuseRow, row, type Table } from "../../../tables/table.ts";
import type { Band } from "../../../tabletop/bestiary/band.ts";
import { BUILT_IN_CREATURES } from "../../../tabletop/bestiary/creatures.ts";
import { ESTIMATES } from "../../../tabletop/bestiary/figures.ts";
import { bestiary } from "../../../tabletop/bestiary/system.ts";
import { rollWithEffects } from "../../../tabletop/effects/befalling.ts";
import { type Particulars, ROW_RULES } from "../../../tabletop/encounters/bands.ts";
import { ROLLED_ARMOUR_CLASS, ROLLED_HIT_DICE } from "../../../tabletop/fights/mustering.ts";
import { listOf } from "../../../text/words.ts";
import { INNER_PLANES, innerRule } from "../credits.ts";
import { NEEDS_PRIME, PLANAR_CREATURES } from "./creatures.ts";
import { PLANAR_ESTIMATES } from "./estimates.ts";

const ELEMENTAL_HIT_DICE: Table = {
  id: "elemental-hit-dice",
  name: "Elementals' hit dice",
  dice: "1d100",
  credit: `${INNER_PLANES}, Chart B`,
  rows: [
    row(1, 25, "8 hit dice", { effect: { key: "lone", value: 8 } }),
    row(26, 50, "12 hit dice", { effect: { key: "lone", value: 12 } }),
    row(51, 98, "16 hit dice", { effect: { key: "lone", value: 16 } }),
    row(99, 99, "20 hit dice", { effect: { key: "lone", value: 20 } }),
    row(100, 100, "24 hit dice, with a court", { effect: { key: "boss", value: 24, dice: "1d4+1" } }),
  ],
};

const HIT_DICE: Purpose = { name: "hit-dice", about: "Hit dice" };
const COURT_SIZE: Purpose = {
  name: "court-size",
  about: "Number in attendance",
  rule: innerRule(
    "An elemental boss, the chromatic dragon and the platinum dragon each have 1d4+1 attendants.",
  ),
};
const COURT_HIT_DICE: Purpose = { name: "court-hit-dice", about: "An attendant's hit dice, 16 or 20" };
const CRYSTAL_ARMOUR: Purpose = { name: "crystal-armour", about: "How far its armour class is below 0" };
const CRYSTAL_INT: Purpose = {
  name: "crystal-int",
  about: "Its Intelligence",
  rule: innerRule("A living crystal has armour class -2 to -8, Intelligence 17 to 19, and 7 to 24 hit dice."),
};

const CREATURE_PURPOSES: readonly Purpose[] = [
  HIT_DICE,
  COURT_SIZE,
  COURT_HIT_DICE,
  CRYSTAL_ARMOUR,
  CRYSTAL_INT,
];

const COURTIERS = "The courtiers are intelligent, and have";

const elemental: Particulars = (play, subject, { text }) => {
  const rank = rollWithEffects(play, { subject, purpose: HIT_DICE }, ELEMENTAL_HIT_DICE.id);
  const { key, value = refuseRow(rank), dice = "0" } = rank.effect ?? {};
  const description = `${text} of ${value} hit dice`;
  if (key !== "boss") return { description };

  const size = play.roll({ subject, purpose: COURT_SIZE, dice });
  const court = Array.from({ length: size }, (_, index) =>
    rollAmong(play, { subject, purpose: COURT_HIT_DICE, which: index + 1 }, ["16", "20"]),
  );
  return {
    number: 1 + size,
    description: `${description}, with a court of ${size}`,
    notes: [`${COURTIERS} ${listOf(court)} hit dice.`],
  };
};

const attended: Particulars = (play, subject, { text, effect }) => {
  const size = play.roll({ subject, purpose: COURT_SIZE, dice: effect?.dice ?? "0" });
  return { number: 1 + size, description: `${text}, attended by ${size} more` };
};

const livingCrystal: Particulars = (play, subject, { text }) => {
  const armour = play.roll({ subject, purpose: CRYSTAL_ARMOUR, dice: "1d7+1" });
  const int = play.roll({ subject, purpose: CRYSTAL_INT, dice: "1d3+16" });
  const hitDice = play.roll({ subject, purpose: HIT_DICE, dice: "1d18+6" });
  return {
    int,
    description: `${text} of ${hitDice} hit dice`,
    notes: [
      `Armour class -${armour}. It moves by Levitation or Dimension Door, and has a sunburst among its spells.`,
    ],
  };
};

/** A band keeps its hit dice only in the words that are given it above. A traveller has a die for each level. */
function rolledHitDice({ description, notes, members }: Band, index: number): string | undefined {
  const [, own] = / of (\d+) hit dice/.exec(description) ?? [];
  const court = notes.find((note) => note.startsWith(COURTIERS))?.match(/\d+/g) ?? [];
  const dice = members[index]?.level ?? [own, ...court][index];
  return dice === undefined ? undefined : `${dice}d8`;
}

function rolledArmourClass({ creature, notes }: Band): number | undefined {
  const [ac] =
    creature === "living-crystal"
      ? notes.flatMap((note) => /^Armour class (-\d+)\./.exec(note)?.[1] ?? [])
      : [];
  return ac === undefined ? undefined : Number(ac);
}

/** By the effect key of the row that was rolled. */
const CREATURE_PARTICULARS: Readonly<Record<string, Particulars>> = {
  elemental,
  attended,
  "living-crystal": livingCrystal,
  relic: () => ({ relic: "medium" }),
  "large-relic": () => ({ relic: "large" }),
};

export const planarCreatures: RuleSystem<unknown> = {
  name: "planar creatures",
  needs: [bestiary],
  purposes: CREATURE_PURPOSES,
  tables: [ELEMENTAL_HIT_DICE],
  hooks: [
    BUILT_IN_CREATURES.provide(PLANAR_CREATURES),
    ESTIMATES.provide(PLANAR_ESTIMATES),
    ROLLED_HIT_DICE.provide(rolledHitDice),
    ROLLED_ARMOUR_CLASS.provide(rolledArmourClass),
    ROW_RULES.provide({ ...NEEDS_PRIME, isOutOfPlace: ({ besidePrime }) => !besidePrime }),
    ...Object.entries(CREATURE_PARTICULARS).map(([key, particulars]) =>
      ROW_RULES.provide({ key, particulars }),
    ),
  ],
};
