import { parseDice } from "../../dice/notation.ts";
import { defineHook, type Hook } from "../../engine/world/rules.ts";
import type { World } from "../../engine/world/world.ts";
import { reachOf } from "../../tables/coverage.ts";
import { rangeOf, type Table, type TableRow } from "../../tables/table.ts";
import { quoted, someOf } from "../../tables/text.ts";
import { refuse } from "../../text/refusal.ts";
import { grouped, listOf } from "../../text/words.ts";
import { RULES_AS_EFFECTS, ruleAsEffects } from "../effects/befalling.ts";
import { ROW_RULES } from "../encounters/bands.ts";

type Effect = NonNullable<TableRow["effect"]>;

/** The ids of tables whose rules act on the rows that they know, and simply tell any other. */
export const TAKES_PLAIN_ROWS: Hook<string> = defineHook();

/** Days lost, feet of radius or numbers appearing: a rule can count on none being absurd. */
const MOST_ROLLED = 10_000;
const MOST_VALUE = 1_000_000;

/**
 * The rules that a table's rows choose from, or none if they are free. A table drives a rule if
 * each of its built-in rows has an effect, and they are not just particulars of an encounter.
 */
export function rulesDrivenBy(world: World, id: string): string[] {
  const rows = world.rules.tables.find((table) => table.id === id)?.rows ?? [];
  const keys = [...new Set(effectsIn(rows).map(({ key }) => key))];
  const isDriven =
    rows.every(({ effect }) => effect) && !keys.every((key) => encounterEffectsIn(world).includes(key));
  return isDriven ? keys : [];
}

/** Makes a function that refuses a row which the rules could not act on, and fills in what its rule needs. */
export function effectChecker(world: World, id: string): (row: TableRow) => Effect | undefined {
  const builtIns = world.rules.tables;
  const driven = rulesDrivenBy(world, id);
  const own = effectsIn(builtIns.find((table) => table.id === id)?.rows ?? []);
  // A copy of a built-in table keeps its rules, so that it can be put back.
  const known = driven.length > 0 ? own : [...own, ...effectsIn(builtIns.flatMap(({ rows }) => rows))];
  const choices =
    driven.length > 0 ? driven : [...new Set([...own.map(({ key }) => key), ...encounterEffectsIn(world)])];

  return (row) => {
    const { effect } = row;
    if (!effect && (driven.length === 0 || TAKES_PLAIN_ROWS.in(world).includes(id))) return undefined;
    if (!effect && row.effects && RULES_AS_EFFECTS.in(world).some(({ table }) => table === id))
      return undefined;
    const models = known.filter(({ key }) => key === effect?.key);
    if (!effect || (models.length === 0 && !choices.includes(effect.key))) {
      return refuse(
        `The rules cannot act on row ${rangeOf(row)} of ${id}, ${quoted(row.text)}. Give it one of the rules ` +
          `${listOf(choices, "or")}: with --rule in an edit, or under a column headed Rule in a file.`,
      );
    }
    // Damage is dice in one row and a figure in another, but never neither.
    const isBare = (each: Effect): boolean => each.dice === undefined && each.value === undefined;
    const given = isBare(effect) && !models.some(isBare) ? { ...models[0], ...effect } : effect;
    const needed = <Part extends "dice" | "value">(part: Part): Effect[Part] | undefined =>
      given[part] ?? (models.every((model) => model[part] !== undefined) ? models[0]?.[part] : undefined);
    const [dice, value] = [needed("dice"), needed("value")];
    const least = Math.min(0, ...models.map((model) => model.value ?? 0));
    if (value !== undefined && (value < least || value > MOST_VALUE)) {
      refuse(`The rule value in row ${rangeOf(row)} must be from ${least} to ${grouped(MOST_VALUE)}.`);
    }
    const isBuiltIn = models.some((model) => model.dice === dice);
    return {
      key: effect.key,
      ...(dice && { dice: isBuiltIn ? dice : boundedDice(dice, row) }),
      ...(value !== undefined && { value }),
    };
  };
}

/** Whether anything would act on a rule in a row of this table. */
function isPlayed(world: World, id: string, rule: Effect): boolean {
  const own = effectsIn(world.rules.tables.find((table) => table.id === id)?.rows ?? []).map(
    ({ key }) => key,
  );
  return (
    [...own, ...encounterEffectsIn(world)].includes(rule.key) || ruleAsEffects(world, id, rule) !== undefined
  );
}

/** A copy of a built-in table keeps rules that mean nothing elsewhere, but no row is newly given one. */
export function refuseIdleRule(world: World, id: string, given: string, before: TableRow | undefined): void {
  const key = given.toLowerCase();
  if (key === before?.effect?.key || rulesDrivenBy(world, id).length > 0 || isPlayed(world, id, { key }))
    return;
  const home = world.rules.tables.find(({ rows }) => effectsIn(rows).some((each) => each.key === key));
  if (home)
    refuse(
      `The rule ${key} means something only in a table such as ${home.id}. Say what the row does with --effect.`,
      "usage",
    );
}

export function idleRuleWarnings(world: World, { id, rows }: Table): string[] {
  const idle = [
    ...new Set(
      effectsIn(rows)
        .filter((rule) => !isPlayed(world, id, rule))
        .map(({ key }) => key),
    ),
  ];
  return idle.length > 0
    ? [
        `Nothing acts on these rules here, so they are only kept for the table that they came from: ${someOf(idle)}.`,
      ]
    : [];
}

export function boundedDice(notation: string, row: TableRow): string {
  const { text } = parseDice(notation);
  const { min, max } = reachOf(text);
  if (min < 1 || max > MOST_ROLLED) {
    refuse(`${text} in row ${rangeOf(row)} must always give from 1 to ${grouped(MOST_ROLLED)}.`);
  }
  return text;
}

function effectsIn(rows: readonly TableRow[]): Effect[] {
  return rows.flatMap(({ effect }) => effect ?? []);
}

function encounterEffectsIn(world: World): string[] {
  return ROW_RULES.in(world).map(({ key }) => key);
}
