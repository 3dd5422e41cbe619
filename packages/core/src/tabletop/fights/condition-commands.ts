import * as Schema from "effect/Schema";
import { type Command, defineCommand } from "../../engine/catalogue/commands.ts";
import { duration, field, flag, newName, optional } from "../../engine/catalogue/fields.ts";
import type { Play } from "../../engine/play/play.ts";
import type { World } from "../../engine/world/world.ts";
import { hint, refTo, sameName } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import {
  type Condition,
  ConditionEnded,
  ConditionGained,
  conditionsOf,
  describeSpan,
  ROUND_SECONDS,
} from "../conditions/conditions.ts";
import { namesOf } from "../roster/party-words.ts";
import { isNotDead } from "../roster/roster.ts";
import {
  type Combatant,
  combatantField,
  doubtOthersFoes,
  findCombatants,
  followCombatant,
  isFoe,
  refuseIfGone,
} from "./combatants.ts";
import type { FightsWorld } from "./fights.ts";

const HELPLESS =
  /^(asleep|sleeping|held|helpless|incapacitated|paraly[sz]ed|petrified|stunned|unconscious)$/i;
const MOST_CONDITIONS_EACH = 20;

const ROUNDS = /^(\d{1,6}) ?(?:r|rds?|rounds?)$/i;

const time = duration("How long: rounds, such as 3r, or game time. By default, until it is removed");

/** Rounds move the party's clock, so they are stored as the time that they take. */
const lastsField = field(
  Schema.Int,
  { ...time.form, expects: 'a number of rounds, such as "3 rounds", or a time such as 10m' },
  (given, world: World) => {
    const rounds = ROUNDS.exec(String(given).trim())?.[1];
    if (rounds === undefined) return time.read(given, world);
    return Number(rounds) > 0 ? Number(rounds) * ROUND_SECONDS.valueIn(world) : undefined;
  },
  time.spell,
);

const add = defineCommand({
  name: "condition add",
  summary: "Give a character or a foe a condition, such as paralysed or blessed",
  role: "dm",
  positionals: ["target", "name"],
  fields: {
    target: combatantField('Who has it. "Ghouls" is every one that stands'),
    name: newName("The condition"),
    for: optional(lastsField),
    helpless: flag(
      "It stops them from attacking, casting, evading and leading, as paralysed and the like do anyway",
    ),
  },
  applies: isNotDead,
  doubts: doubtOthersFoes,
  run(play: Play<FightsWorld>, { target, name, for: seconds, helpless = HELPLESS.test(name) }) {
    for (const { id } of findCombatants(play, [target])) {
      const who = followCombatant(play, id);
      refuseIfGone(who);
      if (conditionsOf(play.world, id).length >= MOST_CONDITIONS_EACH)
        refuse(`Nobody can have more than ${MOST_CONDITIONS_EACH} conditions at once.`, "too-large");
      const end = seconds && { endsAt: play.time + seconds, lasts: describeSpan(play.world, seconds) };
      play.emit(ConditionGained.make({ ...bearing(who), name, helpless, ...end }));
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

function bearing(who: Combatant): Pick<Condition, "bearer" | "party"> {
  return { bearer: refTo(who), ...(isFoe(who) && { party: who.party }) };
}
