// The places, creatures and tables that effects name. They are kept as the DM wrote them.

import * as Result from "effect/Result";
import type { Play } from "../../engine/play/play.ts";
import { TableChanged } from "../../engine/tables/events.ts";
import { editBetween } from "../../engine/tables/row-edit.ts";
import { findTable } from "../../engine/tables/tables.ts";
import { linkedTable, rangeOf, type Table, type TableRow } from "../../tables/table.ts";
import { idFrom, quoted, tidied } from "../../tables/text.ts";
import { hint, type Ref, refTo } from "../../text/names.ts";
import { attempt, refuse } from "../../text/refusal.ts";
import { type BestiaryWorld, lookUpCreature } from "../bestiary/creatures.ts";
import { findPlace } from "../places/places.ts";
import { type Effect, readEffects, withNames } from "./notation.ts";

export interface Named extends Ref {
  readonly kind: "place" | "creature" | "table";
}

/** What an effect names, if anything. It is refused, with the nearest name, if the world has no such thing. */
export function namedBy(world: BestiaryWorld, effect: Effect): Named | undefined {
  if (effect.word === "move" && effect.name) return { kind: "place", ...findPlace(world, effect.name) };
  if (effect.word === "roll")
    return { kind: "table", ...refTo(tableCalled(world, effect.name) ?? findTable(world, effect.name)) };
  if (effect.word !== "encounter" || !effect.name || effect.isQuoted) return undefined;
  const { name, count } = effect;
  const creature = [name, name.replace(/^an? |s$/gi, "")].flatMap(
    (each) => lookUpCreature(world, each) ?? [],
  )[0];
  if (creature) return { kind: "creature", ...refTo(creature) };
  const table = count === undefined && tableCalled(world, name);
  if (table) return { kind: "table", ...refTo(table) };
  const names = world.creatures.flatMap((each) => [each.name, each.plural]);
  const near = hint(name, [...names, ...(count === undefined ? world.tables.map(({ id }) => id) : [])]);
  return refuse(
    `The bestiary has no ${quoted(name)}.${near} Add it, or put it in quotes to meet it without figures.`,
    "not-found",
  );
}

/** A row's effects, tidied, or refused if they cannot be read. Empty if there are none. */
export function checkedEffects(table: string, row: TableRow): string {
  const text = tidied(row.effects ?? "");
  return text && inRow(table, row, () => readEffects(text)).length > 0 ? text : "";
}

/** Refuses the first row whose effects name what the world lacks. */
export function refuseUnknownNames(world: BestiaryWorld, { id, rows }: Pick<Table, "id" | "rows">): void {
  for (const row of rows.filter(({ effects }) => effects))
    inRow(id, row, () => readEffects(row.effects ?? "").map((effect) => namedBy(world, effect)));
}

function inRow<T>(table: string, row: TableRow, read: () => T): T {
  return Result.getOrElse(attempt(read), ({ message }) =>
    refuse(
      { message: `Row ${rangeOf(row)} of ${table}, ${quoted(row.text)}: ${message}`, field: "effect" },
      "usage",
    ),
  );
}

/** A table's own rows do not keep it from being removed. */
export function rowsNaming(world: BestiaryWorld, id: string): string[] {
  const namesIt = (effect: Effect): boolean => lookUpNamed(world, effect)?.id === id;
  return world.tables
    .filter((table) => table.id !== id)
    .flatMap((table) =>
      table.rows
        .filter(({ effects }) => effects && readEffects(effects).some(namesIt))
        .map((row) => `The effect in row ${rangeOf(row)} of ${table.name} names it`),
    );
}

/** Every name was good until one thing lost a name of its own, so any that now finds nothing meant that thing. */
export function followRenaming(play: Play<BestiaryWorld>, word: Effect["word"], name: string): void {
  mendNames(play, (effect) => (effect.word === word ? name : undefined));
}

/** A table that effects named by its title is named by its id once the title changes. */
export function followRetitling(play: Play<BestiaryWorld>, before: BestiaryWorld): void {
  mendNames(play, (effect) => lookUpNamed(before, effect)?.id);
}

function mendNames(play: Play<BestiaryWorld>, nameFor: (dangling: Effect) => string | undefined): void {
  const mend = (effect: Effect): string | undefined =>
    Result.isFailure(attempt(() => namedBy(play.world, effect))) ? nameFor(effect) : undefined;
  const mended = (row: TableRow): TableRow =>
    row.effects && readEffects(row.effects).some(mend)
      ? { ...row, effects: withNames(row.effects, mend) }
      : row;
  for (const { rows, ...table } of play.world.tables) {
    const after = rows.map(mended);
    if (after.every((row, index) => row === rows[index])) continue;
    const change = "follows a change of name in its effects";
    play.emit(TableChanged.make({ table, edit: editBetween(rows, after), change, warnings: [] }));
  }
}

function lookUpNamed(world: BestiaryWorld, effect: Effect): Named | undefined {
  return Result.getOrUndefined(attempt(() => namedBy(world, effect)));
}

function tableCalled({ tables }: BestiaryWorld, name: string): Table | undefined {
  return linkedTable(tables, idFrom(name));
}
