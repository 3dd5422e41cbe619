import * as Schema from "effect/Schema";
import { duration, type Field, field } from "../../engine/catalogue/fields.ts";
import type { Play } from "../../engine/play/play.ts";
import type { World } from "../../engine/world/world.ts";
import { sameName } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import {
  type Condition,
  ConditionGained,
  type ConditionsWorld,
  conditionsOf,
  describeSpan,
  ROUND_SECONDS,
} from "./conditions.ts";
import { leavesHelpless } from "./kinds.ts";

const MOST_CONDITIONS_EACH = 20;

const ROUNDS = /^(\d{1,6}) ?(?:r|rds?|rounds?)$/i;

export type NewCondition = Omit<Condition, "helpless" | "endsAt"> & { readonly helpless?: boolean };

/** It takes the place of one of the same name. Without `seconds`, it lasts until it is removed. */
export function giveCondition(play: Play<ConditionsWorld>, condition: NewCondition, seconds?: number): void {
  const { bearer, name, helpless = leavesHelpless(name) } = condition;
  const others = conditionsOf(play.world, bearer.id).filter((each) => !sameName(each.name, name));
  if (others.length >= MOST_CONDITIONS_EACH)
    refuse(`Nobody can have more than ${MOST_CONDITIONS_EACH} conditions at once.`, "too-large");
  const end = seconds && { endsAt: play.time + seconds, lasts: describeSpan(play.world, seconds) };
  play.emit(ConditionGained.make({ ...condition, helpless, ...end }));
}

export function inRounds(world: World, rounds: number): number {
  return rounds * ROUND_SECONDS.valueIn(world);
}

/** Rounds move the party's clock, so they are stored as the time that they take. */
export function lastsField(help: string): Field<Schema.Int, World> {
  const time = duration(help);
  return field(
    Schema.Int,
    { ...time.form, expects: 'a number of rounds, such as "3 rounds", or a time such as 10m' },
    (given, world: World) => {
      const rounds = ROUNDS.exec(String(given).trim())?.[1];
      if (rounds === undefined) return time.read(given, world);
      return Number(rounds) > 0 ? inRounds(world, Number(rounds)) : undefined;
    },
    time.spell,
  );
}
