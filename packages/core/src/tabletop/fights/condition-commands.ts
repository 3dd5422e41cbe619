import { type Command, defineCommand } from "../../engine/catalogue/commands.ts";
import { flag, newName, optional } from "../../engine/catalogue/fields.ts";
import type { Play } from "../../engine/play/play.ts";
import { hint, sameName } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { ConditionEnded, conditionsOf } from "../conditions/conditions.ts";
import { giveCondition, lastsField } from "../conditions/giving.ts";
import { namesOf } from "../roster/party-words.ts";
import { isNotDead } from "../roster/roster.ts";
import {
  bearing,
  combatantField,
  doubtOthersFoes,
  findCombatants,
  followCombatant,
  refuseIfGone,
} from "./combatants.ts";
import type { FightsWorld } from "./fights.ts";

const add = defineCommand({
  name: "condition add",
  summary: "Give a character or a foe a condition, such as paralysed or blessed",
  role: "dm",
  positionals: ["target", "name"],
  fields: {
    target: combatantField('Who has it. "Ghouls" is every one that stands'),
    name: newName("The condition"),
    for: optional(lastsField("How long: rounds, such as 3r, or game time. By default, until it is removed")),
    helpless: flag(
      "It stops them from attacking, casting, evading and leading, as paralysed and the like do anyway",
    ),
  },
  applies: isNotDead,
  doubts: doubtOthersFoes,
  run(play: Play<FightsWorld>, { target, name, for: seconds, ...given }) {
    for (const { id } of findCombatants(play, [target])) {
      const who = followCombatant(play, id);
      refuseIfGone(who);
      giveCondition(play, { ...bearing(who), name, ...given }, seconds);
    }
  },
});

const remove = defineCommand({
  name: "condition remove",
  summary: "End a character's or a foe's condition",
  role: "dm",
  positionals: ["target", "name"],
  fields: { target: combatantField("Who has it"), name: newName("The condition") },
  applies: (world: FightsWorld, id) => conditionsOf(world, id).length > 0,
  doubts: doubtOthersFoes,
  run(play: Play<FightsWorld>, { target, name }) {
    const named = findCombatants(play, [target]);
    const borne = named.flatMap(({ id }) => conditionsOf(play.world, id));
    const ending = borne.filter((condition) => sameName(condition.name, name));
    if (ending.length === 0)
      refuse(
        `${namesOf(named.slice(0, 1))} has no condition called "${name}".${hint(
          name,
          borne.map((each) => each.name),
        )}`,
        "not-found",
      );
    for (const { bearer, name } of ending)
      play.emit(ConditionEnded.make({ ...bearing(followCombatant(play, bearer.id)), name }));
  },
});

export const conditionCommands: readonly Command<FightsWorld>[] = [add, remove];
