import * as Struct from "effect/Struct";
import { implies, on } from "../../engine/log/evolve.ts";
import { type Due, upon } from "../../engine/play/play.ts";
import type { RuleSystem } from "../../engine/rule-system.ts";
import { type Attribute, attributesOf } from "../../engine/timelines/attributes.ts";
import { without } from "../../engine/world/lists.ts";
import { defineSlice } from "../../engine/world/slice.ts";
import { lookUp, refTo, sameName } from "../../text/names.ts";
import { CharacterRemoved, LeaderChosen } from "../roster/events.ts";
import { roster } from "../roster/system.ts";
import { CHARACTER_VIEWS } from "../roster/view.ts";
import {
  BearersGone,
  type Condition,
  ConditionEnded,
  ConditionGained,
  ConditionsSlice,
  type ConditionsWorld,
  partyUnder,
  ROUND_SECONDS,
  refuseIfHelpless,
  stateOfConditions,
} from "./conditions.ts";
import { CharacterConditions, describeCondition } from "./state.ts";

/** The commands that add and remove conditions are with the fights, since they also take foes. */
export const conditions: RuleSystem<ConditionsWorld> = {
  name: "conditions",
  needs: [roster],
  slice: defineSlice(ConditionsSlice, {
    version: 1,
    initial: { conditions: [] },
    forPlayers: (world, knows) => ({
      conditions: world.conditions.filter(({ bearer, party }) => knows(party ?? bearer.id)),
    }),
  }),
  events: [ConditionGained, ConditionEnded],
  options: [ROUND_SECONDS],
  evolve: [
    on(ConditionGained, (world, { lasts: _, ...gained }) => ({
      conditions: [...besides(world, gained), gained],
    })),
    on(ConditionEnded, (world, ended) => ({ conditions: besides(world, ended) })),
    on(BearersGone, (world, { bearers }) => ({
      conditions: without(world.conditions, ({ bearer }) => bearers.includes(bearer.id)),
    })),
    implies(CharacterRemoved, (_world, { character }) => [BearersGone.make({ bearers: [character.id] })]),
  ],
  react: [upon(LeaderChosen, (play, { character }) => refuseIfHelpless(play.world, character, "lead"))],
  due: (world) =>
    world.conditions.flatMap((condition) =>
      condition.endsAt === undefined ? [] : ending(world, condition, condition.endsAt),
    ),
  hooks: [
    CHARACTER_VIEWS.provide({
      fields: CharacterConditions.fields,
      show(world: ConditionsWorld, { id }) {
        const addedConditions = stateOfConditions(world, id);
        return {
          state: { addedConditions },
          conditions: addedConditions.map(({ name }) => name),
          remarks: addedConditions.flatMap(({ name, left }) =>
            left === null ? [] : `${addedConditions.length > 1 ? `${name}: ` : ""}${left} left`,
          ),
        };
      },
    }),
  ],
  attributes,
  playersAttributes: attributes,
};

function besides(world: ConditionsWorld, { bearer, name }: Pick<Condition, "bearer" | "name">): Condition[] {
  return world.conditions.filter((each) => each.bearer.id !== bearer.id || !sameName(each.name, name));
}

function ending(world: ConditionsWorld, condition: Condition, at: number): Due<ConditionsWorld> {
  const party = partyUnder(world, condition);
  return {
    at,
    party,
    happen(play) {
      if (party !== undefined) play.follow(party);
      const bearer = refTo(lookUp(play.world.characters, condition.bearer.id) ?? condition.bearer);
      play.emit(ConditionEnded.make({ ...Struct.pick(condition, ["party", "name"]), bearer }));
    },
  };
}

/** A foe's conditions are among the attributes of its fight. */
function attributes(world: ConditionsWorld): Attribute[] {
  return world.characters.flatMap((character) =>
    attributesOf(character, {
      conditions: stateOfConditions(world, character.id).map(describeCondition).join(", "),
    }),
  );
}
