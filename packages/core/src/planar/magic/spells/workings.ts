import { IN_A_MAZE, PETRIFIED } from "../../../tabletop/conditions/kinds.ts";
import type { SpellRow } from "../charts/spell-chart.ts";
import { DROWNING, ENGULFED, type Workings } from "../ruling.ts";
import { leaving } from "./spell.ts";

const HARMS: Workings = { does: "harm" };

/** What an amount means for a whole row of Chart H. */
export const WORKINGS_BY_ROW: Readonly<Partial<Record<SpellRow, Workings>>> = {
  cure: { does: "heal" },
  cause: HARMS,
  fire: HARMS,
  cold: HARMS,
  lightning: HARMS,
};

const GROUPS: readonly (readonly [Workings, ...names: string[]])[] = [
  [leaving("asleep"), "Sleep"],
  [leaving("stunned"), "Power Word Stun", "Color Spray"],
  [{ ...HARMS, ...leaving("stunned", { onlyIfTimed: true }) }, "Bigby's Clenched Fist"],
  [leaving("paralysed"), "Paralyzation"],
  [leaving("held"), "Hold Person", "Hold Monster", "Hold Animal"],
  [leaving(IN_A_MAZE), "Maze"],
  [leaving("blinded"), "Power Word Blind", "Cause Blindness"],
  [leaving(PETRIFIED), "Flesh to Stone"],
  [leaving("webbed"), "Web"],
  [leaving("nauseated"), "Stinking Cloud"],
  [leaving("fumbling"), "Fumble"],
  [leaving("slowed"), "Slow"],
  [leaving("hasted", { on: "recipients" }), "Haste"],
  [leaving("invisible", { on: "recipients" }), "Invisibility", "Improved Invisibility", "Mass Invisibility"],
  [{ ends: [IN_A_MAZE] }, "Disintegrate"],
  [{ ends: ["blinded", "blind"] }, "Cure Blindness"],
  [{ ends: [PETRIFIED] }, "Stone to Flesh"],
  [{ ends: [ENGULFED, DROWNING] }, "Destroy Water", "Lower Water", "Raise Water", "Part Water", "Move Earth"],
  [{ spellEffect: "slay" }, "Power Word Kill", "Slay Living", "Finger of Death", "Death Spell"],
  [
    HARMS,
    "Magic Missile",
    "Blade Barrier",
    "Glyph of Warding",
    "Spiritual Hammer",
    "Mordenkainen's Sword",
    "Bigby's Crushing Hand",
    "Telekinesis",
    "Cloudkill",
    "Heat Metal",
    "Prismatic Spray",
    "Wall of Thorns",
    "Insect Plague",
    "Creeping Doom",
  ],
];

/** What spells do to their targets on any plane, by the spell's name. */
export const WORKINGS_BY_NAME: ReadonlyMap<string, Workings> = new Map(
  GROUPS.flatMap(([workings, ...names]) => names.map((name) => [name, workings] as const)),
);
