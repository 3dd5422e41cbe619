import { expect, test } from "vitest";
import { linesFor } from "./lines.ts";

const row = (min: number, max: number, text: string) => ({ min, max, text });
const typing = { typed: { text: "Elf" }, stage: "typing" } as const;

test("a line follows its row when the ranges change around it", () => {
  const [goblins, orks] = linesFor([row(1, 5, "Goblins"), row(5, 10, "Orks")], []);
  const after = linesFor([row(1, 2, "Orks"), row(3, 5, "Goblins")], [goblins, orks]);
  expect(after[0]).toBe(orks);
  expect(after[1]).toBe(goblins);
  expect(orks.row).toEqual(row(1, 2, "Orks"));
});

test.each([
  ["another with its words", [row(6, 9, "Human")]],
  ["another on its faces", [row(1, 5, "Troll"), row(6, 9, "Human")]],
])("what is typed over a row that has gone is kept, and does not pass to %s", (_case, rows) => {
  const before = linesFor([row(1, 5, "Human"), row(6, 9, "Human")], []);
  before[0].edit = typing;
  expect(linesFor(rows, before).filter(({ edit }) => edit)).toEqual([
    { row: row(1, 5, "Human"), edit: typing },
  ]);
});
