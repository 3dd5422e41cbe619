import { expect, test } from "vitest";
import { upgradeRecorded } from "../../engine/play/recorded-input.ts";
import { findTable } from "../../engine/tables/tables.ts";
import { ENGINE } from "../../testing/engine.ts";
import { given, HERALDS } from "../../testing/given.ts";
import { putTables } from "../../testing/table-files.ts";
import { TableRolled } from "./results.ts";

const heralds = given(...HERALDS);
const resultsOf = (scene) => scene.all(TableRolled)[0].results.map((line) => line.replace("Loot: ", ""));

function foundry(formula, rows, more = {}, id = "loot") {
  const results = rows.map(([min, max, text, drawn]) => ({ range: [min, max], text, drawn }));
  return putTables(heralds, JSON.stringify({ name: "Loot", formula, results, ...more }), id);
}

test("a Foundry table gives every row that holds the roll, also after an edit", () => {
  const loot = foundry("1d100", [
    [1, 100, "Coins"],
    [51, 100, "Sword"],
  ]);
  expect(resultsOf(loot.when("table roll loot", { table: 50 }))).toEqual(["Coins"]);
  expect(resultsOf(loot.when("table roll loot", { table: 51 }))).toEqual(["Coins", "Sword"]);
  const richer = loot.when("table edit loot --range 91-100 --text Gem");
  expect(resultsOf(richer.when("table roll loot", { table: 95 }))).toEqual(["Coins", "Sword", "Gem"]);
});

test("in any other table the earlier row still counts", () => {
  const loot = putTables(heralds, "d100 Loot\n1-100 Coins\n51-100 Sword");
  expect(resultsOf(loot.when("table roll loot", { table: 51 }))).toEqual(["Coins"]);
});

const deck = foundry(
  "1d100",
  [
    [1, 1, "Sun"],
    [2, 2, "Moon"],
    [3, 99, "Star"],
    [100, 100, "Void", true],
  ],
  { replacement: false },
);

test("a drawn row stays out until the table is reset", () => {
  const once = deck.when("table roll loot", { table: [100, 1] });
  expect(resultsOf(once)).toEqual(["Sun"]);
  expect(once.rolls("table")[0].row.text).toBe("no row left has 100");
  const twice = once.when("table edit loot --row 1 --number 2").when("table roll loot", { table: [1, 2] });
  expect(resultsOf(twice)).toEqual(["Moon"]);
  const empty = twice.when("table roll loot", { table: 3 });
  expect(empty.refusalOf("table roll loot").remedy.words).toEqual(["table", "reset", "loot"]);
  expect(resultsOf(empty.when("table reset loot").when("table roll loot", { table: 100 }))).toEqual(["Void"]);
});

test("after ten rolls of drawn rows, one of those left is picked", () => {
  const picked = deck.when("table roll loot", { table: [...Array(10).fill(100), 2] });
  expect(picked.rolls("table").at(-1).dice).toBe("1d3");
  expect(resultsOf(picked)).toEqual(["Moon"]);
});

test("a table that leads to itself stops when its rows are drawn", () => {
  const again = foundry("1d1", [[1, 1, "@RollTable[Loot]"]], { replacement: false });
  expect(resultsOf(again.when("table roll loot"))).toEqual(["Loot", "Loot has no rows left to draw"]);
});

test("an encounter draws its row too, and a built-in table has its rows back before its original", () => {
  const gods = foundry(
    "1d2",
    [
      [1, 1, "Sif"],
      [2, 2, "Tyr"],
    ],
    { replacement: false },
    "astral-deities",
  ).when("travel astral Heralds --to Elysium --by astral-spell", {
    "encounter-check": 1,
    "encounter-type": 97,
    "encounter-creature": 2,
  });
  const drawnIn = ({ world }) => findTable(world, "astral-deities").rows.map(({ drawn }) => drawn);
  expect(drawnIn(gods)).toEqual([undefined, true]);
  const reset = gods.when("table reset astral-deities");
  expect(drawnIn(reset)).toEqual([undefined, undefined]);
  expect(reset.when("table reset astral-deities").world.tables).toEqual(heralds.world.tables);
});

test("rows beyond the die come up with a modifier", () => {
  const loot = putTables(heralds, "d6 Loot\n1-6 Copper\n7-9 Silver\n10+ Gold");
  const rolled = [0, 1, 9].map((plus) =>
    resultsOf(loot.when(`table roll loot --plus ${plus}`, { table: 6 })),
  );
  expect(rolled.flat()).toEqual(["Copper", "Silver", "Gold"]);
});

test("a link to a note is text, until a table of that name is added", () => {
  const loot = putTables(heralds, "d1 Loot\n1. [[Goblin]] with [[Gems]]");
  expect(loot.ask("table show loot").warnings).toEqual([]);
  expect(resultsOf(putTables(loot, "d1 Gems\n1. Opal").when("table roll loot"))).toEqual([
    "Goblin with Gems",
    "Gems: Opal",
  ]);
});

test("a table's d666 is three d6, except where it was stored or recorded as one die", () => {
  const flat = putTables(heralds, "d666 Loot\n1-332 Copper\n333-666 Gold");
  expect(flat.when("table roll loot", { table: 270 }).rolls("table")).toMatchObject([
    { dice: "1d666", faces: [270] },
  ]);
  const digits = flat.when("table edit loot --die d666");
  expect(resultsOf(digits.when("table roll loot", { table: "3,3,3" }))).toEqual(["Gold"]);
  const { input } = upgradeRecorded(ENGINE.commandNamed("table edit"), {
    input: { table: "loot", die: "d666" },
  });
  expect(findTable(digits.when(`table edit loot --die ${input.die}`).world, "loot").dice).toBe("1d666");
});
