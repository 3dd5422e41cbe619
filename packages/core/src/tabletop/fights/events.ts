// An open event holds only what the players see, and names a foe as it was shown. A hidden one follows with the figures.

import * as Schema from "effect/Schema";
import * as Struct from "effect/Struct";
import { defineEvent, ownRule, type Telling } from "../../engine/log/fact.ts";
import { Ref } from "../../text/names.ts";
import { capitalised, counted, grouped, listOf, signed } from "../../text/words.ts";
import { namesOf, partyDoes, partyIs } from "../roster/party-words.ts";
import { Fight, FightResult, FoeTruth, Group } from "./fights.ts";
import { describeModifier, Modifier, sumOf } from "./modifiers.ts";
import { describeOrder, Health, Turn } from "./state.ts";

const MOST_FOES_NAMED = 8;

export const FightStarted = defineEvent(
  "FightStarted",
  Schema.Struct({
    ...Struct.pick(Fight.fields, ["id", "plane", "initiative", "surprised", "distanceYards"]),
    party: Ref,
  }),
  {
    tell({ party, surprised, distanceYards }) {
      const distance = distanceYards === undefined ? "" : `, at ${counted(distanceYards, "yard")}`;
      const surprise = {
        nobody: "",
        party: "; the party is surprised",
        them: "; the other side is surprised",
      };
      return { text: `${partyIs(party)} in a fight${distance}${surprise[surprised]}`, tone: "notable" };
    },
    landmark: "encounter",
  },
);

export const FoesJoined = defineEvent(
  "FoesJoined",
  Schema.Struct({ party: Ref, group: Group, foes: Schema.Array(Ref) }),
  {
    tell: ({ party, group, foes }) =>
      `${partyDoes(party, "face")} ${foes.length > 1 ? `${foes.length} ${group.plural}` : namesOf(foes)}`,
  },
);

export const FoesFigured = defineEvent(
  "FoesFigured",
  Schema.Struct({
    party: Ref,
    /** What they are, if they were shown as something else. */
    kind: Schema.optionalKey(Schema.String),
    foes: Schema.Array(Schema.Struct({ id: Schema.String, ...FoeTruth.fields })),
  }),
  {
    hidden: true,
    tell({ kind, foes }) {
      const points = foes.map(({ hp }, index) =>
        index === foes.length - 1 ? counted(hp, "hit point") : String(hp),
      );
      return aside(`${kind ? `in truth ${kind}, with ` : ""}${listOf(points)}`);
    },
  },
);

/** `fate` completes "They are …", for those who do not go of their own will. */
export const FoesFled = defineEvent(
  "FoesFled",
  Schema.Struct({ party: Ref, foes: Schema.Array(Ref), fate: Schema.optionalKey(Schema.String) }),
  {
    tell({ foes, fate }) {
      const [are, flee] = foes.length > 1 ? ["are", "flee"] : ["is", "flees"];
      return `${someOf(foes)} ${fate ? `${are} ${fate}` : flee}`;
    },
  },
);

export const RoundBegan = defineEvent(
  "RoundBegan",
  Schema.Struct({ party: Ref, round: Schema.Int, order: Schema.Array(Turn) }),
  {
    tell: ({ round, order }) => `Round ${round}: ${describeOrder(order)}`,
  },
);

export const TurnBegan = defineEvent(
  "TurnBegan",
  Schema.Struct({ party: Ref, turn: Schema.Int, name: Schema.String }),
  {
    tell: ({ name }) => ({ text: `Up next: ${name}`, tone: "quiet" }),
  },
);

export const AttackMade = defineEvent(
  "AttackMade",
  Schema.Struct({
    attack: Schema.String,
    party: Schema.optionalKey(Ref),
    attacker: Ref,
    target: Ref,
    /** Left out for a foe, whose attacks are among its figures. */
    weapon: Schema.optionalKey(Schema.String),
    missile: Schema.optionalKey(Schema.Boolean),
    hit: Schema.Boolean,
    /** The DM said how it fell, and no die was rolled. */
    ruled: Schema.optionalKey(Schema.Boolean),
    /** A character's, as the players believe them to be. */
    modifiers: Schema.Array(Modifier),
  }),
  {
    tell({ attacker, target, weapon, hit, ruled, modifiers }) {
      const bonus = sumOf(modifiers, "toHit");
      const how = ruled ? ", by the DM's word" : bonus === 0 ? "" : `, at ${signed(bonus)}`;
      return `${attacker.name} ${hit ? "hits" : "misses"} ${target.name}${weapon ? ` with ${weapon}` : ""}${how}`;
    },
    subject: ({ attack }) => attack,
    working: ({ modifiers }) => modifiers.map(describeModifier),
  },
);

export const PowerUsed = defineEvent(
  "PowerUsed",
  Schema.Struct({ party: Schema.optionalKey(Ref), attacker: Ref, target: Ref, power: Schema.String }),
  {
    tell: ({ attacker, target, power }) => ({
      text: `${attacker.name} turns its ${power} on ${target.name}`,
      tone: "notable",
    }),
  },
);

export const AttackWorked = defineEvent(
  "AttackWorked",
  Schema.Struct({ attack: Schema.String, needs: Schema.Int, working: Schema.Array(Schema.String) }),
  {
    hidden: true,
    tell: ({ needs }) => aside(`needs ${needs}`),
    subject: ({ attack }) => attack,
    working: ({ working }) => working,
  },
);

export const SaveMade = defineEvent(
  "SaveMade",
  Schema.Struct({
    party: Schema.optionalKey(Ref),
    who: Ref,
    against: Schema.optionalKey(Schema.String),
    saved: Schema.Boolean,
  }),
  {
    tell: ({ who, against, saved }) => ({
      text: `${who.name} ${saved ? "saves" : "fails to save"}${against ? ` versus ${against}` : ""}`,
      tone: saved ? "plain" : "notable",
    }),
    outcome: ({ who, saved }) => (saved ? undefined : `${who.name} fails to save`),
  },
);

export const FoeDamaged = defineEvent(
  "FoeDamaged",
  Schema.Struct({ party: Ref, foe: Ref, amount: Schema.Int, health: Health }),
  {
    tell: ({ foe, amount, health }) => ({
      text: `${foe.name} takes ${amount} damage, and is ${health}`,
      tone: health === "down" ? "good" : "plain",
    }),
  },
);

/** It gives no amount: what a foe can be healed by says how much it had lost. */
export const FoeHealthChanged = defineEvent(
  "FoeHealthChanged",
  Schema.Struct({ party: Ref, foe: Ref, health: Health }),
  {
    tell: ({ foe, health }) => `${foe.name} is now ${health}`,
  },
);

export const FoeHitPointsChanged = defineEvent(
  "FoeHitPointsChanged",
  /** `dealt` is the damage, where the players were told of another amount. */
  Schema.Struct({
    party: Ref,
    foe: Schema.String,
    hp: Schema.Int,
    maxHp: Schema.Int,
    dealt: Schema.optionalKey(Schema.Int),
  }),
  {
    hidden: true,
    tell: ({ hp, maxHp, dealt }) =>
      aside(`${dealt === undefined ? "" : `in truth ${dealt}; `}${hp} of ${counted(maxHp, "hit point")}`),
  },
);

export const CharacterFell = defineEvent("CharacterFell", Schema.Struct({ party: Ref, character: Ref }), {
  tell: ({ character }) => ({ text: `${character.name} falls`, tone: "danger" }),
  outcome: ({ character }) => `${character.name} falls`,
  rule: ownRule("In a fight, a character falls at 0 hit points, and dies at the campaign's death-at."),
});

export const PartyDefeated = defineEvent("PartyDefeated", Schema.Struct({ party: Ref }), {
  tell: ({ party }) => ({ text: `${partyIs(party)} defeated: nobody is left standing`, tone: "danger" }),
  outcome: () => "The whole party is down",
  landmark: "peril",
});

export const FightEnded = defineEvent(
  "FightEnded",
  Schema.Struct({
    party: Ref,
    round: Schema.Int,
    result: FightResult,
    standing: Schema.Array(Ref),
  }),
  {
    tell({ party, round, result, standing }) {
      if (result === "won")
        return { text: `${partyDoes(party, "win")} the fight, in round ${round}`, tone: "good" };
      const left = standing.length > 0 ? `, with ${someOf(standing)} still standing` : "";
      return {
        text: `The fight ${result === "lost" ? "is lost" : "ends"} in round ${round}${left}`,
        tone: "notable",
      };
    },
    outcome: ({ result }) =>
      ({ won: "The party wins", lost: undefined, "broken-off": "Neither side wins" })[result],
  },
);

export const SpoilsOffered = defineEvent(
  "SpoilsOffered",
  /** `unvalued` names the creatures that have no experience value. */
  Schema.Struct({ party: Ref, xp: Schema.Int, unvalued: Schema.Array(Schema.String) }),
  {
    hidden: true,
    upkeep: true,
    tell: ({ party, xp, unvalued }) => ({
      text: `The fallen foes are worth ${grouped(xp)} experience${unvalued.length > 0 ? `, not counting ${listOf(unvalued)}, for which the bestiary has no value` : ""}`,
      tone: "good",
      next: { text: "To share it:", words: ["award", party.name, "--xp", xp > 0 ? String(xp) : "N"] },
    }),
  },
);

function aside(text: string): Telling {
  return { text: capitalised(text), aside: text };
}

function someOf(foes: readonly Ref[]): string {
  return foes.length > MOST_FOES_NAMED ? `${foes.length} foes` : namesOf(foes);
}
