import { defineCommand } from "../../engine/catalogue/commands.ts";
import { choice, integer, list, optional } from "../../engine/catalogue/fields.ts";
import type { Play } from "../../engine/play/play.ts";
import { nth, saves } from "../../engine/play/rolls.ts";
import { conditionCalled, helplessness } from "../../tabletop/conditions/conditions.ts";
import { giveCondition, inRounds } from "../../tabletop/conditions/giving.ts";
import {
  bearing,
  type Combatant,
  combatantField,
  followCombatant,
  isFoe,
  partyAround,
  subjectFor,
} from "../../tabletop/fights/combatants.ts";
import type { FightsWorld } from "../../tabletop/fights/fights.ts";
import { creatureOf, prowessOf } from "../../tabletop/fights/figures.ts";
import { bonusToSave } from "../../tabletop/fights/modifiers.ts";
import { hurt } from "../../tabletop/fights/wounding.ts";
import { saveAgainst } from "../../tabletop/roster/prowess.ts";
import { isAliveOn, type RosterWorld } from "../../tabletop/roster/roster.ts";
import { woundIfCounted } from "../../tabletop/roster/wounds.ts";
import { refuse } from "../../text/refusal.ts";
import { counted, listOf } from "../../text/words.ts";
import { ASTRAL } from "../foundation/planes/planes.ts";
import { stillThere, tell } from "./casting/casting.ts";
import { MIST_ROUNDS } from "./casting/sleet.ts";
import { HAZARD_ROLL, HAZARD_SAVE } from "./purposes.ts";
import { DROWNING, ENGULFED, HAZARDS, type HazardName, type Leaves, SHELTERED } from "./ruling.ts";

interface Save {
  readonly versus: string;
  /** Each of `made` and `failed` follows the name of whoever saves. */
  readonly made: string;
  readonly failed: string;
  /** What a failure leaves. */
  readonly leaves?: Leaves;
}

interface Hazard {
  readonly saves?: readonly Save[];
  /** The spell that the saves are made against, where a place can favour it. */
  readonly spell?: string;
  /** Anyone at least this intelligent saves without a roll. */
  readonly foolsBelowInt?: number;
  /** Why someone is in no danger, if they are not. */
  readonly spares?: (world: FightsWorld, who: Combatant) => string | false;
  /** Rolled unless every save is made. */
  readonly roll?: {
    readonly dice: string;
    readonly takesBonus?: boolean;
    readonly tell: (total: number) => string;
    readonly befall?: (play: Play<FightsWorld>, who: Combatant, total: number) => void;
  };
}

const DROWNS: NonNullable<Hazard["roll"]> = {
  dice: "1d4+1",
  tell: (rounds) => `Unconscious after a round, and dead ${rounds} rounds later, unless it is cleared away`,
  befall(play, who, rounds) {
    // Another wetting gives the drowning no fresh start.
    if ([ENGULFED, DROWNING].some((name) => conditionCalled(play.world, who.id, name))) return;
    const worsens = { name: DROWNING, seconds: inRounds(play.world, rounds) };
    giveCondition(play, { ...bearing(who), name: ENGULFED, worsens }, inRounds(play.world, 1));
  },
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
    spares: (world, { id }) => conditionCalled(world, id, SHELTERED) !== undefined && "breathes the water",
    roll: DROWNS,
  },
  mudball: {
    saves: [
      { versus: "breath weapon", made: "is coated in mud, but not choking", failed: "chokes on the mud" },
    ],
    spares: (world, { id }) => helplessness(world, id) === undefined && "easily keeps clear of the mud",
    roll: DROWNS,
  },
  dust: {
    saves: [
      {
        versus: "wands",
        made: "can see this round",
        failed: "is blind this round",
        leaves: { name: "blinded", rounds: 1 },
      },
      {
        versus: "breath weapon",
        made: "can act this round",
        failed: "chokes, and can do nothing this round",
        leaves: { name: "choking", rounds: 1 },
      },
    ],
  },
  "stinking-cloud": {
    spell: "Stinking Cloud",
    saves: [
      {
        versus: "poison",
        made: "bears the stench",
        failed: "can only move, until a round after leaving the cloud",
        leaves: { name: "nauseated" },
      },
    ],
  },
  web: {
    saves: [
      {
        versus: "magic",
        made: "dodges the web",
        failed: "is wrapped up, and cannot strike or pull free",
        leaves: { name: "webbed" },
      },
    ],
  },
  illusion: {
    saves: [
      {
        versus: "magic",
        made: "sees through the illusion",
        failed: "believes the illusion",
        leaves: { name: "deceived" },
      },
    ],
    foolsBelowInt: 8,
  },
  "split-sphere": {
    roll: { dice: "1d4+1", tell: (count) => `The water splits into ${count} equal spheres` },
  },
  hailstone: {
    roll: {
      dice: "1d4",
      takesBonus: true,
      tell: (total) => `The hailstone does ${total} damage`,
      befall: (play, who, total) => (isFoe(who) ? hurt(play, who, total) : woundIfCounted(play, who, total)),
    },
  },
  mist: {
    roll: {
      dice: MIST_ROUNDS,
      tell: (rounds) => `Nothing can be seen in the mist for ${counted(rounds, "round")}`,
      befall: (play, who, rounds) =>
        giveCondition(play, { ...bearing(who), name: "blinded" }, inRounds(play.world, rounds)),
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
    character: optional(combatantField("The character or foe who meets it, if they are on the record")),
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
  doubts(_world: FightsWorld, input) {
    const { saves = [], foolsBelowInt, roll } = RULES[input.hazard];
    const unread = [
      (input.save?.length ?? 0) > saves.length && (saves.length > 0 ? "a further --save" : "--save"),
      input.bonus !== undefined && saves.length === 0 && !roll?.takesBonus && "--bonus",
      input.int !== undefined && foolsBelowInt === undefined && "--int",
    ];
    return unread.flatMap((flag) => (flag ? `The ${input.hazard} hazard has no use for ${flag}.` : []));
  },
  run(play: Play<FightsWorld>, input) {
    const {
      saves: throws = [],
      foolsBelowInt = Number.POSITIVE_INFINITY,
      spell,
      spares,
      roll,
    } = RULES[input.hazard];
    const who = input.character === undefined ? undefined : followCombatant(play, input.character);
    const [id, { bonus = 0, save = [] }] = [play.newId("hazard"), input];
    const subject = who ? subjectFor(play.world, id, who) : { id };
    const spared = who && spares?.(play.world, who);
    if (spared) return tell(play, subject, `${who.name} ${spared}`);
    const int = input.int ?? (who && (isFoe(who) ? creatureOf(play.world, who) : who.sheet).int) ?? 0;
    // A bonus marks a bystander, who is not looking for a trick and so has to roll.
    const isTooClever = input.bonus === undefined && int >= foolsBelowInt;
    const here = who
      ? bonusToSave(play.world, { saver: who.id, party: partyAround(play.world, who), spell })
      : 0;
    const victims = (): Combatant[] => stillThere(play.world, who ? [who] : []);

    const results = throws.map(({ versus, made, failed, leaves }, index) => {
      const needed = (): number =>
        save[index] ??
        (who && saveAgainst(prowessOf(play.world, who), versus)) ??
        refuse(
          `Give the save versus ${listOf(throws.map((each) => each.versus))}, with --save N for each.`,
          "usage",
        );
      const occasion = { subject, purpose: HAZARD_SAVE, about: `Save versus ${versus}`, ...nth(index + 1) };
      const isMade =
        isTooClever ||
        saves(play, { ...occasion, hidden: who !== undefined && isFoe(who) }, needed() - bonus - here);
      const reason = isTooClever ? `, as anyone of Intelligence ${foolsBelowInt} or more does` : "";
      tell(play, subject, `${who?.name ?? "It"} ${isMade ? made : failed}${reason}`);
      if (!isMade && leaves)
        for (const victim of victims())
          giveCondition(
            play,
            { ...bearing(victim), name: leaves.name },
            leaves.rounds && inRounds(play.world, leaves.rounds),
          );
      return isMade;
    });
    if (!roll || (results.length > 0 && results.every(Boolean))) return;
    const total = Math.max(
      0,
      play.roll({ subject, purpose: HAZARD_ROLL, dice: roll.dice }) + (roll.takesBonus ? bonus : 0),
    );
    tell(play, subject, roll.tell(total));
    for (const victim of victims()) roll.befall?.(play, victim, total);
  },
});
