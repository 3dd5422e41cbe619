import * as Struct from "effect/Struct";
import { implies, on } from "../../engine/log/evolve.ts";
import { type Due, upon } from "../../engine/play/play.ts";
import type { RuleSystem } from "../../engine/rule-system.ts";
import { clockOf, TimePassed } from "../../engine/time/clocks.ts";
import { type Attribute, attributesOf } from "../../engine/timelines/attributes.ts";
import { without } from "../../engine/world/lists.ts";
import { defineSlice } from "../../engine/world/slice.ts";
import { lookUp, refTo, sameName } from "../../text/names.ts";
import { refuse, withRemedy } from "../../text/refusal.ts";
import { CharacterRemoved, CharacterSlain, LeaderChosen } from "../roster/events.ts";
import { dateAfter, livedUntil } from "../roster/own-time.ts";
import { RESTRAINTS } from "../roster/restraints.ts";
import type { Party } from "../roster/roster.ts";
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
import { giveCondition } from "./giving.ts";
import { kindOfCondition } from "./kinds.ts";
import { CharacterConditions, describeCondition } from "./state.ts";

/** The commands that add and remove conditions are with the fights, since they also take foes. */
export const conditions: RuleSystem<ConditionsWorld> = {
  name: "conditions",
  needs: [roster],
  slice: defineSlice(ConditionsSlice, {
    version: 2,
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
    // What is left of a condition is in its bearer's own time, so its end moves where that is not the campaign's.
    on(TimePassed, (world, { parties, to }) => {
      const drift = (condition: Condition): number => {
        const party = condition.endsAt === undefined ? undefined : partyUnder(world, condition);
        return party && parties.includes(party)
          ? to - clockOf(world, party) - livedUntil(world, party, to)
          : 0;
      };
      if (!world.conditions.some(drift)) return {};
      return {
        conditions: world.conditions.map((each) =>
          each.endsAt === undefined ? each : { ...each, endsAt: each.endsAt + drift(each) },
        ),
      };
    }),
    on(BearersGone, (world, { bearers }) => ({
      conditions: without(world.conditions, ({ bearer }) => bearers.includes(bearer.id)),
    })),
    // A mere label, such as a curse, outlasts a death.
    on(CharacterSlain, (world, { character }) => ({
      conditions: without(
        world.conditions,
        ({ bearer, name }) => bearer.id === character.id && kindOfCondition(name) !== undefined,
      ),
    })),
    implies(CharacterRemoved, (_world, { character }) => [BearersGone.make({ bearers: [character.id] })]),
  ],
  react: [upon(LeaderChosen, (play, { character }) => refuseIfHelpless(play.world, character, "lead"))],
  due: (world) =>
    world.conditions.flatMap((condition) =>
      condition.endsAt === undefined ? [] : ending(world, condition, condition.endsAt),
    ),
  hooks: [
    RESTRAINTS.provide({
      bars: ["set-out"],
      holds: (world: ConditionsWorld, party) => dyingIn(world, party).length > 0,
      refuse(world: ConditionsWorld, party) {
        for (const { bearer, name } of dyingIn(world, party)) {
          const cause = `${bearer.name} is ${name}, and would die on the way.`;
          refuse(
            withRemedy(cause, "Let time pass, or end it with", "condition", "remove", bearer.name, name),
          );
        }
      },
    }),
    CHARACTER_VIEWS.provide({
      fields: CharacterConditions.fields,
      show(world: ConditionsWorld, { id }) {
        const addedConditions = stateOfConditions(world, id);
        return {
          state: { addedConditions },
          conditions: addedConditions.map(({ name }) => name),
          conditionsTold: addedConditions.map(describeCondition),
        };
      },
    }),
  ],
  attributes,
  playersAttributes: attributes,
};

function dyingIn({ conditions }: ConditionsWorld, { members }: Party): Condition[] {
  return conditions.filter(({ bearer, fatal, worsens }) => (fatal || worsens) && members.includes(bearer.id));
}

function besides(world: ConditionsWorld, { bearer, name }: Pick<Condition, "bearer" | "name">): Condition[] {
  return world.conditions.filter((each) => each.bearer.id !== bearer.id || !sameName(each.name, name));
}

function ending(world: ConditionsWorld, condition: Condition, endsAt: number): Due<ConditionsWorld> {
  const party = partyUnder(world, condition);
  return {
    at: dateAfter(world, party, endsAt - clockOf(world, party)),
    party,
    happen(play) {
      if (party !== undefined) play.follow(party);
      const bearer = refTo(lookUp(play.world.characters, condition.bearer.id) ?? condition.bearer);
      const { name, worsens, fatal } = condition;
      const whose = { ...Struct.pick(condition, ["party"]), bearer };
      const into = fatal ? "death" : worsens && "worse";
      play.emit(ConditionEnded.make({ ...whose, name, ...(into && { into }) }));
      if (worsens) giveCondition(play, { ...whose, name: worsens.name, fatal: true }, worsens.seconds);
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
