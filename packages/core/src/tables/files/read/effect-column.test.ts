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

test.each(["Effects", "Game effect", "Mechanics", "What it does", "Outcome"])(
  "effects are known by their notation under the header %s",
  (header) => {
    const file = `d2|What happens|${header}\n-|-|-\n1|Cinders|damage 2d6; move Fire\n2|Calm|—`;
    expect(readTables(file).tables.map(({ rows }) => rows)).toEqual([ROWS]);
  },
);

test.each(["Effect", "Effects"])(
  "one cell of notation keeps a column of %s from passing for prose",
  (header) => {
    const file = `d3,Hazard,${header}\n1,Cinders,damage 2d6\n2,Clap,stunned 1d4 hours\n3,Pit,2d6 falling damage`;
    expect(readTables(file).tables.map(({ rows }) => rows.map(({ effects }) => effects))).toEqual([
      ["damage 2d6", "stunned 1d4 hours", "2d6 falling damage"],
    ]);
  },
);

test("sentences that happen to start like effects are still a table of their own", () => {
  const file = "d2,Forest,Swamp\n1,Wolves,Lost in the mists\n2,Bears,Roll twice";
  expect(readTables(file).tables).toHaveLength(2);
});
