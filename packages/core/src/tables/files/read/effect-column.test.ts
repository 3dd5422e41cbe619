import { expect, test } from "vitest";
import { row } from "../../table.ts";
import { tableAsCsv } from "../write/csv.ts";
import { tableAsMarkdown } from "../write/markdown.ts";
import { readTables } from "./read-tables.ts";

const ROWS = [row(1, 1, "Cinders", { effects: "damage 2d6; move Fire" }), row(2, 2, "Calm")];
const TABLE = { id: "hazards", name: "Hazards", dice: "1d2", rows: ROWS };

test.each([
  tableAsCsv(TABLE),
  tableAsMarkdown(TABLE),
  "| d2 | Hazard | Effect |\n|-|-|-|\n| 1 | Cinders | `damage 2d6; move Fire` |\n| 2 | Calm | — |",
  "d2,Effect,Result\n1,damage 2d6; move Fire,Cinders\n2,,Calm",
  "d2,Hazard,Looks,Effect\n1,Cinders,Red,damage 2d6; move Fire\n2,Calm,Grey,",
])("a column headed Effect beside the results holds effects: %j", (file) => {
  expect(readTables(file).tables.map(({ rows }) => rows)).toEqual([ROWS]);
});

test.each([
  "d2,Effect\n1,The caster glows blue\n2,It rains frogs",
  "d2,Surge,Effect\n1,Glow,The caster glows blue\n2,Frogs,It rains frogs",
])("a column headed Effect that is alone, or holds sentences, is the results: %j", (file) => {
  expect(readTables(file).tables.map(({ rows }) => rows)).toEqual([
    [row(1, 1, "The caster glows blue"), row(2, 2, "It rains frogs")],
  ]);
});
