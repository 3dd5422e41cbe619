import * as Schema from "effect/Schema";
import * as Struct from "effect/Struct";
import { integer } from "../../engine/catalogue/fields.ts";
import { choiceOption, integerOption } from "../../engine/options/options.ts";
import { Ref } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { actingOn } from "../conditions/conditions.ts";
import type { EncountersWorld } from "../encounters/encounters.ts";
import type { ItemsWorld } from "../items/items.ts";
import { partyIs } from "../roster/party-words.ts";
import { type Character, findParty, hitPointsOf, membersOf, partyOf } from "../roster/roster.ts";
import { Health, Initiative, isUp, Turn } from "./state.ts";

/** The id of the other side's turn. */
export const FOES = "foes";

export const DOWN = "down";

export const INITIATIVE = choiceOption(
  "initiative",
  Initiative.literals,
  "Whether initiative is rolled for each side every round, or for each individual once",
);
export const DEATH_AT = {
  ...integerOption(
    "death-at",
    -10,
    integer("The hit points at which a character who is hurt in a fight dies", -100, 0),
  ),
  isOpen: true,
};

const Surprised = Schema.Literals(["nobody", "party", "them"]);

export const Fight = Schema.Struct({
  id: Schema.String,
  party: Schema.String,
  /** The id of the place that it is fought in. */
  plane: Schema.String,
  initiative: Initiative,
  surprised: Surprised,
  distanceYards: Schema.optionalKey(Schema.Int),
  round: Schema.Int,
  order: Schema.Array(Turn),
  /** Where in the order the round has got to. */
  turn: Schema.Int,
  acted: Schema.Array(Schema.String),
});
export type Fight = typeof Fight.Type;

/** Foes that came together. They share a place in the order. */
export const Group = Schema.Struct({ ...Ref.fields, plural: Schema.String });

/** What the players know of a foe. Its `name`, and its group's, are the ones that they were shown. */
const SeenFoe = Schema.Struct({ ...Ref.fields, party: Schema.String, group: Group, health: Health });

export const FoeTruth = Schema.Struct({
  name: Schema.String,
  creature: Schema.String,
  /** The id of the place that it is in, if that is not the party's. */
  plane: Schema.optionalKey(Schema.String),
  hp: Schema.Int,
  maxHp: Schema.Int,
  /** Its descending armour class, where that was rolled. */
  ac: Schema.optionalKey(Schema.Int),
});
export type FoeTruth = typeof FoeTruth.Type;

export const Foe = Schema.Struct({ ...SeenFoe.fields, truth: Schema.optionalKey(FoeTruth) });
export type Foe = typeof Foe.Type;

export const FightResult = Schema.Literals(["won", "lost", "broken-off"]);

/** How many of a party's fights have had each result, and what it has done to its foes as the players saw it. */
export const FightRecord = Schema.Record(
  Schema.Literals([...FightResult.literals, "felled", "damage"]),
  Schema.Int,
);
export type FightRecord = typeof FightRecord.Type;

export const FightsSlice = Schema.Struct({
  /** At most one for each party. */
  fights: Schema.Array(Fight),
  foes: Schema.Array(Foe),
  /** By party id. It outlasts the fights, so that a what-if on any of them shows in a comparison of worlds. */
  fightRecords: Schema.Record(Schema.String, FightRecord),
});
export type FightsWorld = EncountersWorld & ItemsWorld & typeof FightsSlice.Type;

export function asSeen(foe: Foe): Foe {
  return Struct.pick(foe, Struct.keys(SeenFoe.fields));
}

export function truthOf(foe: Foe): FoeTruth {
  return foe.truth ?? refuse(`Only a DM knows that of ${foe.name}.`, "forbidden");
}

export function fightOf(world: FightsWorld, party: string | undefined): Fight | undefined {
  return world.fights.find((fight) => fight.party === party);
}

export function isFighting(world: FightsWorld, party: string): boolean {
  return fightOf(world, party) !== undefined;
}

export function needFight(world: FightsWorld, party: Ref): Fight {
  return fightOf(world, party.id) ?? refuse(`${partyIs(party)} not in a fight.`);
}

export function foesOf(world: FightsWorld, party: string): Foe[] {
  return world.foes.filter((foe) => foe.party === party);
}

export function standingFoes(world: FightsWorld, party: string): Foe[] {
  return foesOf(world, party).filter(isUp);
}

export function standingMembers(world: FightsWorld, party: string): Character[] {
  return membersOf(world, findParty(world, party)).filter(
    (member) => isOnTheirFeet(member) && !actingOn(world, member.id).some(({ fells }) => fells),
  );
}

export function isOnTheirFeet(character: Character): boolean {
  return character.status === "alive" && (hitPointsOf(character) ?? 1) > 0;
}

/** Outside a fight 0 hit points stop nobody, unless a fight or an effect left them with the condition `DOWN`. */
export function isDown(world: FightsWorld, character: Character): boolean {
  return (
    character.status === "alive" &&
    !isOnTheirFeet(character) &&
    fightOf(world, partyOf(world, character.id)?.id) !== undefined
  );
}

export function healthAt(hp: number, maxHp: number): Health {
  if (hp <= 0) return "down";
  if (hp >= maxHp) return "unhurt";
  return hp > maxHp / 2 ? "wounded" : hp > maxHp / 4 ? "badly wounded" : "barely standing";
}
