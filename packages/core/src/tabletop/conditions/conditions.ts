import * as Schema from "effect/Schema";
import * as Struct from "effect/Struct";
import { integer } from "../../engine/catalogue/fields.ts";
import { defineEvent, defineImplied, ownRule } from "../../engine/log/fact.ts";
import { integerOption } from "../../engine/options/options.ts";
import { clockOf } from "../../engine/time/clocks.ts";
import { formatDuration, MINUTE } from "../../engine/time/game-time.ts";
import { defineHook, type Hook } from "../../engine/world/rules.ts";
import type { World } from "../../engine/world/world.ts";
import { Ref, sameName } from "../../text/names.ts";
import { refuse, withRemedy } from "../../text/refusal.ts";
import { counted } from "../../text/words.ts";
import { partyOf, type RosterWorld } from "../roster/roster.ts";
import { type ConditionKind, type Deed, kindOfCondition } from "./kinds.ts";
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
  /** How strong it is, in whatever unit the rule that reads it uses. */
  amount: Schema.optionalKey(Schema.Int),
  /** The id of the character whom it ties the bearer to. */
  tiedTo: Schema.optionalKey(Schema.String),
  /** Magic keeps it up, and so can undo it. */
  magical: Schema.optionalKey(Schema.Boolean),
  /** What it turns into if it runs its time. The bearer dies if that runs its time too. */
  worsens: Schema.optionalKey(Schema.Struct({ name: Schema.String, seconds: Schema.Int })),
  /** The bearer dies if it runs its time. */
  fatal: Schema.optionalKey(Schema.Boolean),
});
export type Condition = typeof Condition.Type;

export const ConditionsSlice = Schema.Struct({ conditions: Schema.Array(Condition) });
export type ConditionsWorld = RosterWorld & typeof ConditionsSlice.Type;

export const ConditionGained = defineEvent(
  "ConditionGained",
  Schema.Struct({ ...Condition.fields, lasts: Schema.optionalKey(Schema.String) }),
  {
    tell({ bearer, name, helpless, lasts, fatal }) {
      const state = `${name}${helpless && !sameName(name, "helpless") ? " and helpless" : ""}`;
      const span = lasts ? `, ${fatal ? "and will die in" : "for"} ${lasts}` : "";
      const next = { text: "To end it:", words: ["condition", "remove", bearer.name, name] };
      const tone = fatal ? "danger" : "notable";
      return { text: `${bearer.name} is ${state}${span}`, tone, ...((!lasts || fatal) && { next }) };
    },
    rule: ownRule("Whoever is helpless cannot attack, cast, use an item, evade, lead or ride a ley line."),
  },
);

export const ConditionEnded = defineEvent(
  "ConditionEnded",
  Schema.Struct({
    ...Struct.pick(Condition.fields, ["bearer", "party", "name"]),
    /** It has run its time, and something worse follows. */
    into: Schema.optionalKey(Schema.Literals(["worse", "death"])),
  }),
  {
    tell: ({ bearer, name, into }) => (into ? undefined : `${bearer.name} is no longer ${name}`),
  },
);

/** Their conditions go with them. */
export const BearersGone = defineImplied<{ bearers: readonly string[] }>("BearersGone");

export function conditionsOf(world: ConditionsWorld, id: string): Condition[] {
  return world.conditions.filter(({ bearer }) => bearer.id === id);
}

/** Conditions that another rule system keeps for itself. They act by their names, as any other does. */
export const OTHER_CONDITIONS: Hook<{
  of(world: RosterWorld, id: string): readonly string[];
  /** The words of the command that ends one. */
  remedy(bearer: Ref, name: string): readonly string[];
}> = defineHook();

/** A condition as it acts, whoever keeps it. */
export interface Acting extends ConditionKind {
  readonly name: string;
  readonly remedy: (bearer: Ref, name: string) => readonly string[];
}

export function actingOn(world: ConditionsWorld, id: string): Acting[] {
  const remedy = (bearer: Ref, name: string): string[] => ["condition", "remove", bearer.name, name];
  return [
    ...conditionsOf(world, id).map(({ name, helpless }) => ({
      ...kindOfCondition(name),
      name,
      helpless,
      remedy,
    })),
    ...OTHER_CONDITIONS.in(world).flatMap((kept) =>
      kept.of(world, id).map((name) => ({ ...kindOfCondition(name), name, remedy: kept.remedy })),
    ),
  ];
}

export function conditionCalled(world: ConditionsWorld, id: string, name: string): Condition | undefined {
  return conditionsOf(world, id).find((each) => sameName(each.name, name));
}

/** The conditions that keep someone from a deed. */
export function barsTo(world: ConditionsWorld, id: string, deed: Deed): Acting[] {
  return actingOn(world, id).filter(({ helpless, bars }) => helpless || bars?.includes(deed));
}

/** The name of the condition that leaves someone helpless, if one does. */
export function helplessness(world: ConditionsWorld, id: string): string | undefined {
  return actingOn(world, id).find(({ helpless }) => helpless)?.name;
}

export function refuseIfHelpless(world: ConditionsWorld, who: Ref, deed: Deed): void {
  const [bar] = barsTo(world, who.id, deed);
  if (!bar) return;
  const cause = `${who.name} is ${bar.name}, and cannot ${deed}.`;
  refuse(withRemedy(cause, "A DM can end that with", ...bar.remedy(who, bar.name)));
}

/** How many times as fast as usual someone strikes, and goes on foot. */
export function paceOf(world: ConditionsWorld, id: string): number {
  return actingOn(world, id).reduce((product, { pace = 1 }) => product * pace, 1);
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
