import * as Equal from "effect/Equal";
import * as Struct from "effect/Struct";
import { defineCommand } from "../../engine/catalogue/commands.ts";
import type { InputOf } from "../../engine/catalogue/entry.ts";
import { flag, optional, text } from "../../engine/catalogue/fields.ts";
import { Input } from "../../engine/catalogue/form.ts";
import { withUnset } from "../../engine/catalogue/unset.ts";
import { upgradeFrom } from "../../engine/log/upgrade.ts";
import type { Play } from "../../engine/play/play.ts";
import { TableChanged } from "../../engine/tables/events.ts";
import { editBetween } from "../../engine/tables/row-edit.ts";
import { findTable, tableField, withTables } from "../../engine/tables/tables.ts";
import type { World } from "../../engine/world/world.ts";
import { describeRow } from "../../tables/describe.ts";
import { MAX_TITLE_LENGTH } from "../../tables/limits.ts";
import { rangeOf, type Table, type TableRow } from "../../tables/table.ts";
import { someOf } from "../../tables/text.ts";
import { refuse } from "../../text/refusal.ts";
import { counted, listOf } from "../../text/words.ts";
import type { BestiaryWorld } from "../bestiary/creatures.ts";
import { followRetitling, refuseUnknownNames } from "../effects/names.ts";
import { checkedTable, originOf, refuseOverfull, warningsAbout } from "./checking.ts";
import { ROW_NAME_FIELDS, rowNamed } from "./naming-rows.ts";
import {
  editedResult,
  lostByRewording,
  makingWayFor,
  RESULT_FIELDS,
  spanIn,
  withRanges,
} from "./row-edits.ts";
import { refuseIdleRule } from "./row-rules.ts";

const MOST_ROWS_TOLD = 10;

const LONE_D666 = /^1?\s*d\s*666$/i;

const ROW_FIELDS = {
  ...ROW_NAME_FIELDS,
  range: optional(text("The rolls that give the row, such as 13-16. Other rows make way", 40)),
  ...RESULT_FIELDS,
  drop: flag("Take the row out"),
};

export const editTable = defineCommand({
  name: "table edit",
  summary: "Change a table's dice, its ranges or one row",
  role: "dm",
  positionals: ["table"],
  fields: {
    table: tableField("The table's id"),
    ...ROW_FIELDS,
    die: optional(text("The dice that the table is rolled with", 200)),
    ranges: optional(text("New ranges for all the rows, in order: 1-10,11-15,16-19,20")),
    title: optional(text("A new title", MAX_TITLE_LENGTH)),
  },
  // In version 1, a d666 had 666 sides.
  upgrades: [
    upgradeFrom(Input, (input) => (LONE_D666.test(String(input.die)) ? { ...input, die: "1-666" } : input)),
  ],
  doubts(world: BestiaryWorld, input) {
    const table = findTable(world, input.table);
    const row = rowNamed(table, input);
    const lost = row ? lostByRewording(world, row, input) : [];
    const reworded = `With new words the row is something else, and loses ${listOf(lost)}. Giving its --creature again keeps them.`;
    const others = table.rows.filter((each) => each !== row);
    return [
      ...(lost.length > 0 ? [reworded] : []),
      ...(input.range === undefined || table.givesEveryRow ? [] : doubtRange(input.range, others)),
    ];
  },
  run(play: Play<BestiaryWorld>, { table: id, die, ranges, title, ...edit }) {
    const { world } = play;
    const before = findTable(world, id);
    if (edit.rule !== undefined) refuseIdleRule(play.world, id, edit.rule, rowNamed(before, edit));
    const editsRow = Object.keys(edit).length > 0;
    if (editsRow && ranges !== undefined)
      refuse("Change one row or all the ranges, but not both at once.", "usage");
    const rows = editsRow ? editedRows(before, edit) : ranges ? withRanges(before.rows, ranges) : before.rows;
    const table = checkedTable(play.world, {
      ...before,
      name: title ?? before.name,
      dice: die?.replace(LONE_D666, "1d666digits") ?? before.dice,
      rows,
    });
    const changes = changesBetween(checkedTable(play.world, before), table);
    if (changes.length === 0) {
      refuse(
        'That changes nothing. Say what to change, such as --row 20 --text "A storm" or --die d12.',
        "usage",
      );
    }
    const all = withTables(play.world.tables, [table]);
    refuseOverfull(all);
    if (edit.effect !== undefined) {
      const rows = editBetween(before.rows, table.rows).added.map(({ row }) => row);
      refuseUnknownNames({ ...play.world, tables: all }, { id, rows });
    }
    play.emit(
      TableChanged.make({
        ...recordOf(play.world, before, table),
        change: [withUnset("is edited", edit.unset, { leadsTo: "tables led to" }), ...changes].join("\n"),
        warnings: warningsAbout(play.world, table, all),
      }),
    );
    if (table.name !== before.name) followRetitling(play, world);
  },
});

/** The first edit of a built-in table records all of it: a later release may correct the rows that it started from. */
function recordOf(
  world: World,
  before: Table,
  after: Table,
): Pick<typeof TableChanged.schema.Type, "table" | "edit"> {
  if (originOf(world, before) === "built-in") return { table: after };
  const { rows, ...table } = after;
  return { table, edit: editBetween(before.rows, rows) };
}

function doubtRange(range: string, others: readonly TableRow[]): string[] {
  const span = spanIn(range);
  const gone = others.filter((row) => makingWayFor(span, [row]).length === 0).map(({ text }) => text);
  return gone.length > 0
    ? [`The range ${range} leaves no roll for ${someOf(gone)}, which would be gone.`]
    : [];
}

function editedRows(table: Table, input: InputOf<typeof ROW_FIELDS>): TableRow[] {
  const old = rowNamed(table, input);
  const { range, drop, ...edit } = Struct.omit(input, ["row", "rowRange", "rowText"]);
  const others = table.rows.filter((row) => row !== old);
  if (drop) {
    if (!old || range !== undefined || Object.keys(edit).length > 0)
      refuse("Give --drop with --row and nothing else.", "usage");
    return others;
  }
  if (range !== undefined && (old ?? edit.text) !== undefined) {
    const span = spanIn(range);
    return [
      ...(table.givesEveryRow ? others : makingWayFor(span, others)),
      { ...editedResult(old ?? { text: "" }, edit), ...span },
    ];
  }
  if (!old) refuse("Say which row with --row, or add one with --range and --text.", "usage");
  return table.rows.map((row) =>
    row === old ? { ...editedResult(old, edit), min: old.min, max: old.max } : row,
  );
}

/** Names the rows that went as well as those that came, since a wide range can swallow its neighbours. */
function changesBetween(before: Table, after: Table): string[] {
  const [old, texts] = [
    new Set(before.rows.map((row) => JSON.stringify(row))),
    new Set(after.rows.map(({ text }) => text)),
  ];
  const added = after.rows.filter((row) => !old.has(JSON.stringify(row)));
  const lost = before.rows.filter(({ text }) => !texts.has(text)).map(({ text }) => text);
  const isShorter = added.length + lost.length === 0 && !Equal.equals(before.rows, after.rows);
  return [
    ...(before.name === after.name ? [] : [`Title: ${after.name}`]),
    ...(before.dice === after.dice ? [] : [`Dice: ${after.dice}`]),
    ...added.slice(0, MOST_ROWS_TOLD).map((row) => `${rangeOf(row)}: ${describeRow(row)}`),
    ...(added.length > MOST_ROWS_TOLD ? [`and ${counted(added.length - MOST_ROWS_TOLD, "more row")}`] : []),
    ...(lost.length > 0 ? [`Gone: ${someOf(lost)}`] : []),
    ...(isShorter ? ["A row is gone"] : []),
  ];
}
