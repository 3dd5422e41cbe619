import { altered, MISTY, useless } from "../ruling.ts";
import { HARD_TO_SEE } from "../spells/elements.ts";
import { leaving } from "../spells/spell.ts";
import { NO_ETHER } from "../spells/wasted.ts";
import type { Kind } from "./kind.ts";

const potion = { rows: ["potions"] } as const;
const healing = { rows: ["potions", "healing"], copies: "Cure Light Wounds" } as const;

export const POTION: Kind = { name: "Potion", ...potion, generic: true };

export const AGELESS = useless("Nobody's age changes here.");

export const POTIONS: readonly Kind[] = [
  POTION,
  { name: "Potion of Climbing", ...potion, copies: "Spider Climb" },
  { name: "Potion of Flying", ...potion, copies: "Fly" },
  { name: "Potion of Speed", ...potion, copies: "Haste" },
  { name: "Potion of Levitation", ...potion, copies: "Levitate" },
  { name: "Potion of Longevity", ...potion, astral: AGELESS },
  {
    name: "Potion of Gaseous Form",
    aliases: ["Gaseous Form"],
    ...potion,
    astral: altered(`The drinker is ${HARD_TO_SEE}.`, leaving(MISTY, { on: "recipients" })),
  },
  { name: "Oil of Etherealness", ...potion, astral: { ...NO_ETHER, outcome: "useless" } },
  { name: "Potion of Healing", aliases: ["Healing Potion"], ...healing, usualAmount: "2d4+2" },
  { name: "Potion of Extra-Healing", ...healing, usualAmount: "3d8+3" },
  { name: "Potion of Fire Resistance", rows: ["potions", "fire resistance"] },
  { name: "Potion of Undead Control", rows: ["potions", "undead control"] },
];
