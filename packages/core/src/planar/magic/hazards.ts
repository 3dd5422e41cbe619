import { defineCommand } from "../../engine/catalogue/commands.ts";
import { choice, integer, list, optional } from "../../engine/catalogue/fields.ts";
import type { Play } from "../../engine/play/play.ts";
import { nth, saves } from "../../engine/play/rolls.ts";
import { saveAgainst } from "../../tabletop/roster/prowess.ts";
import {
  characterField,
  concerning,
  followCharacter,
  isAliveOn,
  type RosterWorld,
} from "../../tabletop/roster/roster.ts";
import { refuse } from "../../text/refusal.ts";
import { counted, listOf } from "../../text/words.ts";
import { ASTRAL } from "../foundation/planes/planes.ts";
import { tell } from "./casting/casting.ts";
import { HAZARD_ROLL, HAZARD_SAVE } from "./purposes.ts";
import { HAZARDS, type HazardName } from "./ruling.ts";

interface Hazard {
  /** Each of `made` and `failed` follows the name of whoever saves. */
  readonly saves?: readonly { readonly versus: string; readonly made: string; readonly failed: string }[];
  /** Anyone at least this intelligent saves without a roll. */
  readonly foolsBelowInt?: number;
  /** Rolled unless every save is made. */
  readonly roll?: { readonly dice: string; readonly tell: (total: number, bonus: number) => string };
}

const DROWNING = {
  dice: "1d4+1",
  tell: (rounds: number) =>
    `Unconscious after a round, and dead ${rounds} rounds later, unless it is cleared away`,
};

const RULES: Readonly<Record<HazardName, Hazard>> = {
  "water-sphere": {
    saves: [
      {
        versus: "breath weapon",
        made: "can fly clear of the water next round",
        failed: "chokes on the water",
      },
    ],
    roll: DROWNING,
  },
  mudball: {
    saves: [
      { versus: "breath weapon", made: "is coated in mud, but not choking", failed: "chokes on the mud" },
    ],
    roll: DROWNING,
  },
  dust: {
    saves: [
      { versus: "wands", made: "can see this round", failed: "is blind this round" },
      {
        versus: "breath weapon",
        made: "can act this round",
        failed: "chokes, and can do nothing this round",
      },
    ],
  },
  "stinking-cloud": {
    saves: [
      {
        versus: "poison",
        made: "bears the stench",
        failed: "can only move, until a round after leaving the cloud",
      },
    ],
  },
  web: {
    saves: [
      { versus: "magic", made: "dodges the web", failed: "is wrapped up, and cannot strike or pull free" },
    ],
  },
  illusion: {
    saves: [{ versus: "magic", made: "sees through it", failed: "believes it" }],
    foolsBelowInt: 8,
  },
  "split-sphere": {
    roll: { dice: "1d4+1", tell: (count) => `The water splits into ${count} equal spheres` },
  },
  hailstone: {
    roll: { dice: "1d4", tell: (face, bonus) => `The hailstone does ${Math.max(0, face + bonus)} damage` },
  },
  mist: {
    roll: {
      dice: "1d4+1",
      tell: (rounds) => `Nothing can be seen in the mist for ${counted(rounds, "round")}`,
    },
  },
  "spell-turning": {
    roll: { dice: "1d100", tell: (total) => `Read the resonance table at ${total >= 98 ? "81-97" : total}` },
  },
};

export const checkHazard = defineCommand({
  name: "check hazard",
  summary: "Roll for what astral magic has left behind: a water sphere, dust, an illusion and the like",
  role: "dm",
  positionals: ["hazard", "character"],
  fields: {
    hazard: choice("Which hazard", HAZARDS),
    character: optional(characterField("Who meets it, if they have a sheet")),
    save: optional(list(integer("The d20 roll needed to save; for dust, give wands and then breath", 1, 30))),
    bonus: optional(
      integer(
        "Added to a save, such as a bystander's against an illusion, or to a thrown stone's damage",
        -10,
        20,
      ),
    ),
    int: optional(integer("The Intelligence of a foe who sees an illusion", 0, 50)),
  },
  applies: (world: RosterWorld, id) => isAliveOn(world, id, ASTRAL),
  run(play: Play<RosterWorld>, input) {
    const { saves: throws = [], foolsBelowInt = Number.POSITIVE_INFINITY, roll } = RULES[input.hazard];
    const character = input.character === undefined ? undefined : followCharacter(play, input.character);
    const [id, { bonus = 0, save = [] }] = [play.newId("hazard"), input];
    const subject = character ? concerning(play.world, id, character) : { id };
    // A bonus marks a bystander, who is not looking for a trick and so has to roll.
    const isTooClever =
      input.bonus === undefined && (input.int ?? character?.sheet.int ?? 0) >= foolsBelowInt;

    const results = throws.map(({ versus, made, failed }, index) => {
      const needed = (): number =>
        save[index] ??
        (character && saveAgainst(character.sheet, versus)) ??
        refuse(
          `Give the save versus ${listOf(throws.map((each) => each.versus))}, with --save N for each.`,
          "usage",
        );
      const occasion = { subject, purpose: HAZARD_SAVE, about: `Save versus ${versus}`, ...nth(index + 1) };
      const isMade = isTooClever || saves(play, occasion, needed() - bonus);
      tell(play, subject, `${character?.name ?? "It"} ${isMade ? made : failed}`);
      return isMade;
    });
    if (!roll || (results.length > 0 && results.every(Boolean))) return;
    tell(play, subject, roll.tell(play.roll({ subject, purpose: HAZARD_ROLL, dice: roll.dice }), bonus));
  },
});
