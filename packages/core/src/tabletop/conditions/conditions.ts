import * as Schema from "effect/Schema";
import * as Struct from "effect/Struct";
import { integer } from "../../engine/catalogue/fields.ts";
import { defineEvent, defineImplied, ownRule } from "../../engine/log/fact.ts";
import { integerOption } from "../../engine/options/options.ts";
import { clockOf } from "../../engine/time/clocks.ts";
import { formatDuration, MINUTE } from "../../engine/time/game-time.ts";
import type { World } from "../../engine/world/world.ts";
import { Ref, sameName } from "../../text/names.ts";
import { refuse, withRemedy } from "../../text/refusal.ts";
import { counted } from "../../text/words.ts";
import { partyOf, type RosterWorld } from "../roster/roster.ts";
import type { ConditionState } from "./state.ts";

export const ROUND_SECONDS = {
  ...integerOption("round-seconds", MINUTE, integer("How long a round of a fight lasts, in seconds", 1, 600)),
  isOpen: true,
};

/** A time that is left is told in rounds up to this many. */
const MOST_ROUNDS_TOLD = 30;

export const Condition = Schema.Struct({
  /** A character, or a foe as the players know it. */
  bearer: Ref,
  /** For a foe, the party that it fights, on whose clock the condition runs. */
  party: Schema.optionalKey(Schema.String),
  name: Schema.String,
  helpless: Schema.Boolean,
  /** Left out for one that lasts until it is removed. */
  endsAt: Schema.optionalKey(Schema.Int),
});
export type Condition = typeof Condition.Type;

export const ConditionsSlice = Schema.Struct({ conditions: Schema.Array(Condition) });
export type ConditionsWorld = RosterWorld & typeof ConditionsSlice.Type;

export const ConditionGained = defineEvent(
  "ConditionGained",
  Schema.Struct({ ...Condition.fields, lasts: Schema.optionalKey(Schema.String) }),
  {
    tell: ({ bearer, name, helpless, lasts }) => ({
      text: `${bearer.name} is ${name}${helpless && !sameName(name, "helpless") ? " and helpless" : ""}${lasts ? `, for ${lasts}` : ""}`,
      tone: "notable",
    }),
    rule: ownRule("Whoever is helpless cannot attack, cast, evade or lead."),
  },
);

export const ConditionEnded = defineEvent(
  "ConditionEnded",
  Schema.Struct(Struct.pick(Condition.fields, ["bearer", "party", "name"])),
  {
    tell: ({ bearer, name }) => `${bearer.name} is no longer ${name}`,
  },
);

/** Their conditions go with them. */
export const BearersGone = defineImplied<{ bearers: readonly string[] }>("BearersGone");

export function conditionsOf(world: ConditionsWorld, id: string): Condition[] {
  return world.conditions.filter(({ bearer }) => bearer.id === id);
}

/** The name of the condition that leaves someone helpless, if one does. */
export function helplessness(world: ConditionsWorld, id: string): string | undefined {
  return world.conditions.find(({ bearer, helpless }) => helpless && bearer.id === id)?.name;
}

export function refuseIfHelpless(world: ConditionsWorld, { id, name }: Ref, deed: string): void {
  const condition = helplessness(world, id);
  if (condition === undefined) return;
  refuse(
    withRemedy(
      `${name} is ${condition}, and cannot ${deed}.`,
      "A DM can end that with",
      "condition",
      "remove",
      name,
      condition,
    ),
  );
}

/** The id of the party on whose clock it runs. Undefined for a character who is in none. */
export function partyUnder(
  world: RosterWorld,
  { bearer, party }: Pick<Condition, "bearer" | "party">,
): string | undefined {
  return party ?? partyOf(world, bearer.id)?.id;
}

/** "3 rounds", or "2 hours". */
export function describeSpan(world: World, seconds: number): string {
  const rounds = Math.ceil(seconds / ROUND_SECONDS.valueIn(world));
  return rounds > MOST_ROUNDS_TOLD ? formatDuration(seconds) : counted(rounds, "round");
}

export function stateOfConditions(world: ConditionsWorld, id: string): ConditionState[] {
  return conditionsOf(world, id).map(({ name, helpless, endsAt, ...whose }) => ({
    name,
    helpless,
    left:
      endsAt === undefined
        ? null
        : describeSpan(world, Math.max(0, endsAt - clockOf(world, partyUnder(world, whose)))),
  }));
}
