// How any rule that rolls on a table hands the row's effects over to be played.

import * as Schema from "effect/Schema";
import type { Play } from "../../engine/play/play.ts";
import { addressOf, type Occasion, rollOnTable, type Subject } from "../../engine/play/rolls.ts";
import { defineHook, type Hook } from "../../engine/world/rules.ts";
import type { World } from "../../engine/world/world.ts";
import type { TableRow } from "../../tables/table.ts";
import type { Ref } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";

/** The effects of a row that has come up. */
export const Befalling = Schema.Struct({
  effects: Schema.String,
  /** The addresses of the rolls that led to the row. */
  rolls: Schema.Array(Schema.String),
});
export type Befalling = typeof Befalling.Type;

/** Effects reach into most of the tabletop, parts of which roll on tables, so those cannot import what plays them. */
export const PLAYS_EFFECTS: Hook<{
  play(play: Play, subject: Subject, befallings: readonly Befalling[], only?: readonly Ref[]): void;
}> = defineHook();

export type RowRuleGiven = NonNullable<TableRow["effect"]>;

/** What the rules of a built-in table come to as effects, where its own procedure is not there to play them. */
export interface RulesAsEffects {
  readonly table: string;
  readonly byKey: Readonly<Record<string, (rule: RowRuleGiven) => string>>;
}

export const RULES_AS_EFFECTS: Hook<RulesAsEffects> = defineHook();

/**
 * Has effects befall a subject's party, or `only` some of it: by default its character, if it has one. They wait until the rule in hand is
 * done, so that it never finds the party gone from under it.
 */
export function befall(
  play: Play,
  subject: Subject,
  befallings: readonly Befalling[],
  only: readonly Ref[] | undefined = subject.character && [subject.character],
): void {
  // A wagon has a name of its own, and nothing befalls it.
  if (befallings.length === 0 || !subject.party || subject.name !== undefined) return;
  const player = PLAYS_EFFECTS.in(play.world)[0] ?? refuse("This game does not play effects.");
  play.defer(() => player.play(play, subject, befallings, only));
}

/** For a rule that acts on a row itself. Whatever effects the DM has given the row follow. */
export function rollWithEffects(play: Play, occasion: Occasion, table: string): TableRow {
  const row = rollOnTable(play, occasion, table);
  const { effects } = row;
  const id = addressOf(occasion);
  if (effects) befall(play, { ...occasion.subject, id }, [{ effects, rolls: [id] }]);
  return row;
}

/** For a rule that rolled a row for a place, and finds it again when a party comes there. */
export function effectsOfRows(rows: readonly (TableRow | undefined)[]): Befalling[] {
  return rows.flatMap((row) => (row?.effects ? [{ effects: row.effects, rolls: [] }] : []));
}

/** All that a row does to a party, apart from any procedure. Empty if it is only told. */
export function effectsOf(world: World, table: string, { effect: rule, effects }: TableRow): string {
  return [rule && ruleAsEffects(world, table, rule), effects].filter(Boolean).join("; ");
}

export function ruleAsEffects(world: World, table: string, rule: RowRuleGiven): string | undefined {
  const rows = world.rules.tables.find(({ id }) => id === table)?.rows ?? [];
  const isItsOwn = rows.some(({ effect }) => effect?.key === rule.key);
  return RULES_AS_EFFECTS.in(world)
    .find((each) => Object.hasOwn(each.byKey, rule.key) && (!isItsOwn || each.table === table))
    ?.byKey[rule.key]?.(rule);
}
