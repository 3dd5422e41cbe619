import { altered, normal } from "../ruling.ts";
import type { Kind } from "./kind.ts";

const weapon = { arms: "weapon", rows: ["weapons"] } as const;
const armour = { arms: "protection", rows: ["armour"] } as const;

export const SWORD: Kind = { name: "Sword", ...weapon, generic: true };
export const WEAPON: Kind = { name: "Weapon", ...weapon, generic: true };
export const ARMOUR: Kind = { name: "Armour", ...armour, generic: true };
export const CURSED_SWORD: Kind = {
  name: "Cursed Sword",
  aliases: ["Sword, Cursed"],
  ...weapon,
  rows: ["cursed swords"],
};

const FLAME = altered(
  "That leaves the usual sword +1 against what regenerates, and +2 against users of cold.",
);

/** Weapons, armour and whatever else has a plus. */
export const ARMS: readonly Kind[] = [
  SWORD,
  WEAPON,
  ARMOUR,
  CURSED_SWORD,
  sword("Flame Tongue", "flame swords", 1, {
    aliases: ["Flame Sword", "Sword, Flame"],
    specialPlus: 4,
    astral: FLAME,
  }),
  sword("Frost Brand", "frost swords", 3, { aliases: ["Frost Sword", "Sword, Frost"], specialPlus: 6 }),
  sword("Nine Lives Stealer", "nine lives stealers", 2, { aliases: ["Nine Lives"] }),
  sword("Defender", "defenders", 4),
  sword("Holy Avenger", "holy avengers", 5, { leaning: "good" }),
  sword("Sword of Life Stealing", "life stealers", 2, { aliases: ["Life Stealer"] }),
  sword("Vorpal Sword", "vorpal swords", 3, { aliases: ["Vorpal", "Vorpal Blade", "Vorpal Weapon"] }),
  sword("Sword of Sharpness", "weapons", 1),
  sword("Luck Blade", "weapons", 1, { copies: "Wish" }),
  {
    name: "Arrow of Slaying",
    aliases: ["Arrow, Slaying"],
    ...weapon,
    rows: ["arrows of slaying"],
    plus: 3,
    spellEffect: "slay",
  },
  { name: "Rod of Smiting", ...weapon, plus: 3 },
  { name: "Staff of Striking", ...weapon, rows: ["striking"], plus: 3 },
  {
    name: "Rod of Lordly Might",
    ...weapon,
    rows: ["lordly might"],
    astral: altered("It cannot find direction, and each of its weapons loses a plus."),
  },

  {
    name: "Ring of Protection",
    aliases: ["Protection Ring"],
    arms: "protection",
    rows: ["protection rings"],
  },
  { name: "Cloak of Protection", arms: "protection" },
  { name: "Missile Attractor", aliases: ["Shield, Missile Attractor"], ...armour, plus: -1 },
  {
    name: "Armour of Etherealness",
    aliases: ["Plate Mail of Etherealness"],
    ...armour,
    plus: 5,
    astral: altered("It loses a plus, and cannot make its wearer ethereal."),
  },
  {
    name: "Bracers of Defense",
    aliases: ["Bracers"],
    arms: "protection",
    steadfast: true,
    astral: normal("They protect as well as ever."),
  },
];

function sword(
  name: string,
  row: NonNullable<Kind["rows"]>[number],
  plus: number,
  more?: Partial<Kind>,
): Kind {
  return { name, arms: "weapon", rows: [row], plus, ...more };
}
