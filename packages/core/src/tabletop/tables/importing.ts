import * as Result from "effect/Result";
import * as Struct from "effect/Struct";
import type { ImportedTable } from "../../engine/api/tables.ts";
import { withTables } from "../../engine/tables/tables.ts";
import { defineHook, type Hook } from "../../engine/world/rules.ts";
import type { World } from "../../engine/world/world.ts";
import { startsLikeEffect } from "../../tables/effect-words.ts";
import type { ReadTable } from "../../tables/files/read/reading.ts";
import { MAX_TITLE_LENGTH } from "../../tables/limits.ts";
import { linksOf, mannerOf, type Table, type TableRow, UNSURE, withLinks } from "../../tables/table.ts";
import { cut, idFrom, someOf } from "../../tables/text.ts";
import { sameName } from "../../text/names.ts";
import { attempt, refuse } from "../../text/refusal.ts";
import { capitalised } from "../../text/words.ts";
import { type BestiaryWorld, findCreature } from "../bestiary/creatures.ts";
import { refuseUnknownNames } from "../effects/names.ts";
import { readEffects } from "../effects/notation.ts";
import { checkedTable, refuseOverfull, warningsAbout } from "./checking.ts";
import { rulesDrivenBy } from "./row-rules.ts";

/** What comes after reading a file of tables, and before writing one. */
export interface TableFiles {
  fitted(world: World, read: readonly ReadTable[], naming: Naming): ImportedTable[];
  forExport(world: World, table: Table): Table;
}

export const TABLE_FILES: Hook<TableFiles> = defineHook();

export function tableFilesIn(world: World): TableFiles {
  return TABLE_FILES.in(world)[0] ?? refuse("This game has no tables of the DM's own.");
}

const UNTITLED = "pasted-table";

export interface Naming {
  /** The id of the first table. */
  readonly as?: string | undefined;
  readonly file?: string | undefined;
}

/** Fits the tables of a file into a campaign: their ids, their links, their creatures and their rules. */
export function fitted(world: BestiaryWorld, read: readonly ReadTable[], naming: Naming): ImportedTable[] {
  const fileTitle = /([^/\\]*?)(\.\w{1,8})?$/.exec(naming.file ?? "")?.[1] ?? "";
  const known = new Set(
    world.creatures.flatMap(({ id, name, plural }) => [id, name.toLowerCase(), plural.toLowerCase()]),
  );
  const named = withIds(world, read.map(withTextAsEffects), naming.as, fileTitle);
  const ids = new Map(
    named
      .toReversed()
      .flatMap(({ id, title, anchor }) => [title, anchor].map((name) => [idFrom(name ?? ""), id])),
  );
  const campaigns = new Set(world.tables.flatMap(({ id, name }) => [id, idFrom(name)]));
  const linkTo = (link: string): string | undefined => {
    const id = link.replace(UNSURE, "");
    return (
      ids.get(id) ??
      (id === link || campaigns.has(id) || named.some((each) => each.id === id) ? id : undefined)
    );
  };
  const tables = named.map(({ id, title, column, dice, credit, rows, how, warnings, ...manner }) => {
    const before = world.tables.find((table) => table.id === id);
    const heading = title ?? (column ? undefined : before?.name) ?? fileTitle;
    const given = naming.as !== undefined && idFrom(naming.as) === id ? naming.as : "";
    const untitled = given || capitalised(id.replaceAll("-", " "));
    const name = cut([heading, column].filter(Boolean).join(": ") || untitled, MAX_TITLE_LENGTH);
    const strangers = new Set(
      rows.flatMap(({ creature }) => (creature && !known.has(creature.toLowerCase()) ? creature : [])),
    );
    const inherit = inheritingFrom(world, before, rows);
    const fittedRows = rows.map(({ creature, ...row }) => {
      const mentions = linksOf(row).flatMap((link) => (linkTo(link) ? [] : link.slice(UNSURE.length)));
      const kept = {
        ...row,
        ...(mentions.length > 0 && { mentions }),
        ...(creature && !strangers.has(creature) && { creature }),
      };
      return inherit(
        withLinks(
          kept,
          linksOf(row).flatMap((link) => linkTo(link) ?? []),
        ),
      );
    });
    const table = checkedTable(world, {
      id,
      name,
      dice,
      rows: fittedRows,
      ...(credit && { credit }),
      ...mannerOf(manner),
    });
    const unknown =
      strangers.size > 0
        ? [`The bestiary has no ${someOf([...strangers])}, so such rows are only text.`]
        : [];
    const notes = new Set(table.rows.flatMap(({ mentions = [] }) => mentions));
    const asText = `links to ${someOf([...notes])} kept as text, unless such a table is added`;
    return {
      table,
      replaces: before !== undefined,
      how: notes.size > 0 ? [...how, asText] : how,
      warnings: [...warnings, ...unknown],
    };
  });
  const all = withTables(
    world.tables,
    tables.map(({ table }) => table),
  );
  refuseOverfull(all);
  for (const { table } of tables) refuseUnknownNames({ ...world, tables: all }, table);
  return tables.map(({ table, warnings, ...rest }) => ({
    ...table,
    ...rest,
    warnings: [...warnings, ...warningsAbout(world, table, all)],
  }));
}

/** A lone column headed Effect is both the words and the effects, if most of it is in their notation. */
function withTextAsEffects(table: ReadTable): ReadTable {
  const acting = table.isHeadedEffect ? table.rows.filter(({ text }) => startsLikeEffect(text)) : [];
  const readable = acting.filter(({ text }) => Result.isSuccess(attempt(() => readEffects(text))));
  if (2 * readable.length < table.rows.length) return table;
  const rows = table.rows.map((row) => (startsLikeEffect(row.text) ? { ...row, effects: row.text } : row));
  return { ...table, rows };
}

/** A creature's id means nothing in another campaign, so a file has its name. */
export function forExport(world: BestiaryWorld, table: Table): Table {
  const named = (row: TableRow): TableRow =>
    row.creature ? { ...row, creature: findCreature(world, row.creature).name } : row;
  return { ...table, rows: table.rows.map(named) };
}

/** A table is named as links would name it: in Obsidian, a note with one table goes by its file's name. */
function withIds(
  world: World,
  read: readonly ReadTable[],
  as: string | undefined,
  fileTitle: string,
): (ReadTable & { id: string })[] {
  const taken = new Set<string>();
  return read.map((table, index) => {
    const { anchor = "", column = "" } = table;
    const title = (table.title ?? "").replace(/\(\d*d[\d%]+\)/i, "");
    const names = read.length === 1 ? [anchor, fileTitle, title] : [anchor, title, fileTitle, as ?? ""];
    const own = idFrom(`${cut(names.find(idFrom) ?? "", 40)} ${column}`);
    const isNamed = index === 0 && as !== undefined;
    const base = isNamed ? idFrom(as) : own || UNTITLED;
    if (base === "")
      refuse(
        "The table needs an id with a letter or digit in it. Give one with --as, as in --as my-deities.",
        "usage",
      );
    // Two pastes with no title are not the same table, so one never replaces the other.
    const isTaken = (id: string): boolean =>
      taken.has(id) || (!isNamed && !own && world.tables.some((each) => each.id === id));
    let id = base;
    for (let number = 2; isTaken(id); number++) id = idFrom(`${cut(base, 55)} ${number}`);
    taken.add(id);
    return { ...table, id };
  });
}

/**
 * A row with only words takes its creature, link and rule from the row of the same words that it replaces. So the
 * Psychic Wind can be typed out with new ranges, and a row there can be just the name of its rule. It keeps its
 * effects only if the file has none at all: in one that has, an empty cell is meant.
 */
function inheritingFrom(
  world: World,
  before: Table | undefined,
  read: readonly TableRow[],
): (row: TableRow) => TableRow {
  const rules = before ? rulesDrivenBy(world, before.id) : [];
  const originals =
    rules.length > 0 ? (world.rules.tables.find(({ id }) => id === before?.id)?.rows ?? []) : [];
  const rows = [...(before?.rows ?? []), ...originals];
  const saysEffects = read.some(({ effects }) => effects);
  const byText = new Map(
    rows.toReversed().map(({ drawn: _drawn, ...row }): [string, TableRow] => [row.text.toLowerCase(), row]),
  );
  return (row) => {
    const { min: _min, max: _max, drawn: _drawn, mentions: _mentions, text, ...details } = row;
    const isPlain = rules.length > 0 ? !details.effect : Object.keys(details).length === 0;
    const model =
      byText.get(text.toLowerCase()) ?? originals.find(({ effect }) => sameName(effect?.key ?? "", text));
    return isPlain && model ? { ...(saysEffects ? Struct.omit(model, ["effects"]) : model), ...row } : row;
  };
}
