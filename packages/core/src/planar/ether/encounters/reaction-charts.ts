import { flag, integer, optional } from "../../../engine/catalogue/fields.ts";
import { defineChart } from "../../../tabletop/charts/charts.ts";
import { alignmentField } from "../../../tabletop/roster/alignment.ts";
import { capitalised } from "../../../text/words.ts";
import type { EtherWorld } from "../ether.ts";
import { Leaning, rollLeaning, workLeaning } from "./chart-a.ts";
import { Hostility, MOST_THAT_ARE_FEW, rollHostility, workHostility } from "./chart-c.ts";

export const charisma = optional(integer("Points added to the roll for Charisma", -100, 100));
export const wealthy = flag("The party looks wealthy, not poor");
export const powerful = flag("The party looks powerful, not weak");

export const reactionChart = defineChart({
  name: "reaction",
  about: "how a being of Intelligence 5 or more reacts on the Inner Planes (Chart A)",
  role: "observer",
  positionals: ["traveller", "monster"],
  fields: {
    traveller: alignmentField("The traveller's alignment; N if it is unread"),
    monster: alignmentField("The monster's alignment; N if it is unread"),
    trespassing: flag("The traveller is passing ethereally through an element"),
    charisma,
  },
  answer: Leaning,
  work: (_world: EtherWorld, { trespassing = false, charisma = 0, ...sides }) =>
    workLeaning({ ...sides, isTrespassing: trespassing, charisma }),
  roll: (play, subject, leaning) => capitalised(rollLeaning(play, subject, leaning).attitude),
});

export const hostilityChart = defineChart({
  name: "hostility",
  about: "whether a beast of Intelligence 4 or less is hostile on the Inner Planes (Chart C)",
  role: "observer",
  positionals: ["monster"],
  fields: {
    monster: alignmentField("The beast's alignment"),
    wealthy,
    powerful,
    many: flag(`The party is more than ${MOST_THAT_ARE_FEW}`),
    hungry: flag("The beast is hungry"),
    trespassing: flag("The party is passing ethereally through the beast's own plane"),
  },
  answer: Hostility,
  work: (_world: EtherWorld, appearances) => workHostility(appearances),
  roll: (play, subject, hostility) => capitalised(rollHostility(play, subject, hostility).attitude),
});
