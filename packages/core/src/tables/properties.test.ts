import * as Result from "effect/Result";
import * as Struct from "effect/Struct";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkedTable } from "../tabletop/tables/checking.ts";
import { forExport } from "../tabletop/tables/importing.ts";
import { ENGINE } from "../testing/engine.ts";
import { cases, SEED, tallyFuzz } from "../testing/fault-run.ts";
import { complaint, imported } from "../testing/table-files.ts";
import { attempt } from "../text/refusal.ts";
import { coverageWarnings } from "./coverage.ts";
import { FORMATS, NUMBERINGS } from "./files/read/reading.ts";
import { tableAsCsv } from "./files/write/csv.ts";
import { tableAsMarkdown } from "./files/write/markdown.ts";
import { rowFor, withLinks } from "./table.ts";
import { tidied } from "./text.ts";

const MARKS = [...`,;|"'\`*_\\[]()<>{}&#=+-@~^%$!:. \t\n\r\0é—💀`];
const WORDS = [
  "d6",
  "2d4",
  "1",
  "00",
  "7-9",
  "2-Jan",
  "Result",
  "From",
  "Weight",
  "dice: ",
  "---",
  "```",
  "[[a]]",
  "&amp;",
  "<br>",
  "sep=;",
  "Credit: ",
  "Rain",
  "\n1. ",
  "\n| ",
];
const noise = fc.array(fc.constantFrom(...MARKS, ...WORDS), { maxLength: 8 }).map((parts) => parts.join(""));
const words = fc.oneof(noise, fc.string({ unit: "binary" })).filter((text) => tidied(text) !== "");

const rows = fc.array(
  fc
    .record(
      {
        min: fc.integer({ min: -3, max: 110 }),
        width: fc.nat(12),
        text: words,
        links: fc.array(fc.constantFrom("astral-relics", "nowhere"), { maxLength: 2 }),
        count: fc.constantFrom("3", "2d4", "1d6*10"),
        plural: words,
        mentions: fc.constant(["goblin", "orc"]),
        drawn: fc.constant(true),
        creature: fc.constantFrom("lich", "night-hag"),
        effect: fc.constantFrom({ key: "relic" }, { key: "storm", dice: "3d6" }, { key: "lone", value: 0 }),
      },
      { requiredKeys: ["min", "width", "text", "links"] },
    )
    .map(({ width, links, ...row }) => withLinks({ ...row, max: row.min + width }, links)),
  { minLength: 1, maxLength: 6 },
);

const tables = fc
  .record(
    {
      id: fc.constant("mine"),
      name: words,
      dice: fc.constantFrom("d100", "d20-4", "d66", "3d6kh2", "d10*10", "4dF"),
      rows,
      credit: words,
      givesEveryRow: fc.constant(true),
      drawsRows: fc.constant(true),
    },
    { requiredKeys: ["id", "name", "dice", "rows"] },
  )
  .map((table) => Result.getOrUndefined(attempt(() => checkedTable(ENGINE.initialWorld, table))))
  .filter((table) => table !== undefined);

describe.each([
  ["CSV", tableAsCsv],
  ["Markdown", tableAsMarkdown],
])("exported as %s", (_format, write) => {
  const reimported = (table, as) =>
    imported(write(forExport(ENGINE.initialWorld, table)), { as }).map((each) => ({
      ...Struct.omit(each, ["replaces", "how", "warnings"]),
      id: table.id,
    }));

  test.each(ENGINE.initialWorld.tables)("$id imports back, in its own place or as a copy", (table) => {
    expect(reimported(table, table.id)).toEqual([table]);
    expect(reimported(table, "copy")).toEqual([table]);
  });

  test("any table imports back the same", () => {
    fc.assert(
      fc.property(tables, (table) => void expect(reimported(table, "mine")).toEqual([table])),
      { seed: SEED, numRuns: 300 },
    );
  });
});

test("no cell of an exported CSV starts a formula, wherever a spreadsheet splits it", () => {
  const texts = ["=1+1", "+1", "-1+A1", "@A1", "'=1", "a;=1"];
  const table = {
    id: "a",
    name: "=A1",
    dice: "1d6",
    rows: texts.map((text, at) => ({ min: at + 1, max: at + 1, text })),
  };
  expect(tableAsCsv(table).split("\n")).toEqual([
    "\ufeffFrom,To,Result,Table name,Table dice",
    `1,1,"'=1+1","'=A1",1d6`,
    `2,2,"'+1",,`,
    `3,3,"'-1+A1",,`,
    `4,4,"'@A1",,`,
    `5,5,"''=1",,`,
    `6,6,"a;=1",,`,
    "",
  ]);
});

test("the gaps that are named are just the faces with no row", () => {
  const property = fc.property(rows, (some) => {
    const table = {
      id: "a",
      name: "a",
      dice: "1d100",
      rows: some.toSorted((one, other) => one.min - other.min),
    };
    const gaps = coverageWarnings(table).find((warning) => warning.startsWith("No row")) ?? "";
    const named = [...gaps.matchAll(/(\d+)(?:-(\d+))?/g)].map(([, min, max = min]) => ({
      min: Number(min),
      max: Number(max),
    }));
    for (let face = 1; face <= 100; face++)
      expect(!rowFor({ rows: named }, face)).toBe(!!rowFor(table, face));
  });
  fc.assert(property, { seed: SEED });
});

const SAMPLES = [
  'Omens\nd20,Result,Number appearing,Leads to\n1-9,"A crow, calling",2d4,\n10-20,A bell,,dooms\n',
  "!import-table --Omen --show\n!import-table-item --Omen --[[1d4]] crows --3 --\n!import-table-item --Omen --Owl --1 --\n",
  "Weight;Result\n3;Rain\n1;Hail\n",
  "---\na: b\n---\n# Omens\n\n| dice: 1d6 | Near | Far |\n|--|--|--|\n| **1-3** | [[Dooms]] | b |\n| 4+ | c | d |\n^id\n",
  "d100 Omens\n01-50 A crow that\n30 men fear\n51-00 2-8 bells\n\nDooms (d2)\n1. a\n2. b\n",
  '{"name":"Omens","formula":"1d4","results":[{"range":[1,2],"text":"<p>[[1d4]] a</p>"},{"range":[3,4],"name":"Omens","documentUuid":"RollTable.a"}]}',
];

test("a damaged file gives tables that can be rolled, or a refusal in plain words", ({ task }) => {
  const damage = fc.array(fc.tuple(fc.nat(200), fc.nat(6), noise), { maxLength: 5 });
  const choices = fc.oneof(
    fc.constant({}),
    fc.record(
      { format: fc.constantFrom(...FORMATS), numbers: fc.constantFrom(...NUMBERINGS) },
      { requiredKeys: [] },
    ),
  );
  const outcomes = { accepted: 0, refused: 0 };
  const property = fc.property(fc.constantFrom(...SAMPLES), damage, choices, (sample, cuts, chosen) => {
    const text = cuts.reduce(
      (so, [at, length, put]) => so.slice(0, at % so.length) + put + so.slice((at % so.length) + length),
      sample,
    );
    const read = attempt(() => imported(text, chosen));
    outcomes[Result.isSuccess(read) ? "accepted" : "refused"]++;
    if (Result.isFailure(read))
      return void expect(read.failure.message).not.toMatch(/undefined|NaN|Infinity|\[object/);
    expect(read.success).not.toEqual([]);
    for (const { min, max, text } of read.success.flatMap((table) => table.rows)) {
      expect(Number.isInteger(min) && Number.isInteger(max) && min <= max && text !== "").toBe(true);
    }
  });
  fc.assert(property, { seed: SEED, numRuns: cases(2000) });
  tallyFuzz(task.meta, "tables", outcomes);
  expect(Math.min(outcomes.accepted, outcomes.refused)).toBeGreaterThan(300);
});

const numberedLines = (count) => Array.from({ length: count }, (_, at) => `${at + 1},Row`).join("\n");

test("a d10000 table is within the limits", () => {
  expect(imported(numberedLines(10_000))[0].dice).toBe("1d10000");
});

test.each([
  ["The file has 2,000,001 characters", "a".repeat(2_000_001)],
  ["Line 10001: the table has 10,001 rows", numberedLines(10_001)],
  ["Line 10002: the file has 12,000 rows", `d6 Sky\n${"1. a\n".repeat(12_000)}`],
  ["Line 2 has 5,001 characters", `1,a\n2,${"b".repeat(5001)}`],
  ["Line 2 has 20,003 characters", `1. a\n2. ${"[".repeat(20_000)}`],
  ["Line 1 has 61 columns", `1${",a".repeat(60)}\n2${",a".repeat(60)}`],
  ["The file has 101 tables", "d2 Sky\n1 a\n2 b\n".repeat(101)],
])("past a limit: %s", (message, text) => {
  expect(complaint(text)).toContain(message);
});
