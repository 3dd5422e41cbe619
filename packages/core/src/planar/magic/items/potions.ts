import { altered, useless } from "../ruling.ts";
import { HARD_TO_SEE } from "../spells/elements.ts";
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
    astral: altered(`The drinker is ${HARD_TO_SEE}.`),
  },
  { name: "Oil of Etherealness", ...potion, astral: { ...NO_ETHER, outcome: "useless" } },
  { name: "Potion of Healing", aliases: ["Healing Potion"], ...healing },
  { name: "Potion of Extra-Healing", ...healing },
  { name: "Potion of Fire Resistance", rows: ["potions", "fire resistance"] },
  { name: "Potion of Undead Control", rows: ["potions", "undead control"] },
];
