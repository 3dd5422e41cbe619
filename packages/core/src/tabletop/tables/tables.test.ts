import { describe, expect, test } from "vitest";
import { TableChanged } from "../../engine/tables/events.ts";
import { findTable } from "../../engine/tables/tables.ts";
import { comparer } from "../../engine/timelines/diff.ts";
import { PartyLost } from "../../planar/foundation/trips/events.ts";
import { rangeOf } from "../../tables/table.ts";
import { ENGINE } from "../../testing/engine.ts";
import { given, HERALDS } from "../../testing/given.ts";
import { complaint, imported, putTables } from "../../testing/table-files.ts";
import { EncounterMet } from "../encounters/encounters.ts";
import { TableRolled } from "./results.ts";

const TO_ELYSIUM = "travel astral Heralds --to Elysium --by astral-spell";

const heralds = given(...HERALDS);
const rowsOf = (scene, id) =>
  findTable(scene.world, id).rows.map((row) => `${rangeOf(row)} ${row.effect?.key ?? row.text}`);
const resultsOf = (scene) => scene.all(TableRolled)[0].results;

describe("rolling", () => {
  const marsh = putTables(
    heralds,
    "d4 Marsh\n1 2-8 lammasu with [[Loot]] and [[Loot]]\n2 A pit: 2d6+1 damage, levels 1-3\n4 [[Nowhere]]\n\nd2 Loot\n1 Coins\n2 A map",
  );

  test("dice in a row are rolled, and the tables that it leads to", () => {
    expect(resultsOf(marsh.when("table roll marsh", { table: [1, 2, 1], "row-dice": "1,4" }))).toEqual([
      "Marsh: 5 lammasu with Loot and Loot",
      "Loot: A map",
      "Loot: Coins",
    ]);
    expect(resultsOf(marsh.when("table roll marsh", { table: 2, "row-dice": "3,3" }))).toEqual([
      "Marsh: A pit: 7 (2d6+1) damage, levels 1-3",
    ]);
  });

  test("a roll in a gap is made again at another address, and a missing table ends the chain", () => {
    const rolled = marsh.when("table roll marsh", { table: [3, 4] });
    expect(resultsOf(rolled)).toEqual(["Marsh: Nowhere"]);
    expect(new Set(rolled.rolls("table").map(({ address }) => address)).size).toBe(2);
  });

  test("rows on the same faces come up together", () => {
    const twice = putTables(heralds, "d2 Gems\n1. Opal\n2. [[Gems]]\n2. [[Gems]]", "gems");
    expect(resultsOf(twice.when("table roll gems", { table: [2, 1, 1] }))).toEqual([
      "Gems: Gems",
      "Gems: Opal",
      "Gems: Gems",
      "Gems: Opal",
    ]);
  });

  test.each([1, 10])("a table that leads to itself %i times over ends", (times) => {
    const loop = putTables(heralds, `d1 Loop\n1. ${"[[Loop]] ".repeat(times)}`, "loop");
    const rolled = loop.when("table roll loop");
    expect(rolled.rolls("table")).toHaveLength(times === 1 ? 10 : 100);
    expect(resultsOf(rolled).at(-1)).toContain("not rolled again");
    expect(loop.refusalOf("encounter prepare Ever --table loop").message).toContain("no usable result");
  });
});

describe("editing", () => {
  test("a wider range takes its faces from the neighbours, and the trip goes by it", () => {
    const edited = heralds.when("table edit psychic-wind --row 13 --range 5-17 --rule-dice 1d4");
    expect(rowsOf(edited, "psychic-wind")).toEqual(["1-4 slowed", "5-17 lost", "18-19 diverted", "20 storm"]);
    const trip = edited.when(TO_ELYSIUM, { "wind-check": 1, "wind-effect": 5, "lost-days": 3 });
    expect(trip.all(PartyLost)[0].durationSeconds).toBe(3 * 86_400);
  });

  test("the dice and every range change at once", () => {
    const edited = heralds.when("table edit psychic-wind --die d% --ranges 01-70,71-90,91-99,00");
    expect(rowsOf(edited, "psychic-wind")).toEqual([
      "1-70 slowed",
      "71-90 lost",
      "91-99 diverted",
      "100 storm",
    ]);
    expect(
      edited.when(TO_ELYSIUM, { "wind-check": 1, "wind-effect": 100, "cord-save": 1 }).character("Ilsa")
        .status,
    ).toBe("dead");
  });

  test("a new row splits an old one, and a dropped row leaves a gap that is named", () => {
    const added = heralds.when("table edit psionic-races --range 41-50 --text Gnome");
    expect(rowsOf(added, "psionic-races").slice(0, 3)).toEqual(["1-40 Human", "41-50 Gnome", "51-90 Human"]);
    expect(added.when("table edit psionic-races --row 45 --drop").story[0]).toContain("No row has 41-50");
  });

  test("new words for a creature's row leave the creature behind", () => {
    const edited = heralds.when("table edit astral-outer-creatures --row 60 --text Imp");
    expect(findTable(edited.world, "astral-outer-creatures").rows).toContainEqual({
      min: 54,
      max: 65,
      text: "Imp",
    });
  });

  test.each([
    ["--range 20 --text Frogs", "slowed, lost, diverted or storm"],
    ["--row 20 --rule relic", "cannot act on row 20"],
    ["--row 20 --clear rule", "cannot act on row 20"],
    ["--row 20 --rule-dice 1d4-9", "must always give from 1"],
    ["--die 1d4+20", "could not roll any row"],
    ["--die 7", "no dice"],
    ["--ranges 1-10,11-20", "Give one for each"],
    ["--row 21 --text Frogs", "No row of psychic-wind has 21"],
    ["--row 20", "changes nothing"],
  ])("the Psychic Wind refuses %s", (flags, message) => {
    expect(heralds.refusalOf(`table edit psychic-wind ${flags}`).message).toContain(message);
  });

  test("a breach's trait can be the DM's own", () => {
    const edited = heralds.when("table edit breach-traits --range 100 --text Echoing");
    expect(rowsOf(edited, "breach-traits").at(-1)).toBe("100 Echoing");
  });

  test("a file for the Psychic Wind needs only ranges, if its rows are the known ones", () => {
    const [wind] = imported("1-3 It slows the way\n4-5 Lost\n6 storm", { as: "psychic-wind" });
    expect(wind.rows.map(({ effect }) => effect.dice)).toEqual(["1d4+2", "2d10", "4d10"]);
    expect(complaint("1-5 Lost\n6 Frogs", { as: "psychic-wind" })).toContain(
      'cannot act on row 6 of psychic-wind, "Frogs"',
    );
  });

  test("an edit shows in a diff, until the table is reset", () => {
    const edited = heralds.when("table edit psionic-races --row 100 --text Gnome");
    expect(comparer(ENGINE).differences(heralds.world, edited.world)).toEqual([
      { subject: "Table psionic-races", aspect: "row 100", a: "Other race", b: "Gnome" },
    ]);
    expect(edited.when("table reset psionic-races").world).toEqual(heralds.world);
  });

  test("only a DM's own table can be removed, and not while a plane uses it", () => {
    const mine = putTables(heralds, "1. a\n2. b", "mine");
    expect(mine.when("table remove mine").world).toEqual(heralds.world);
    expect(mine.refusalOf("table reset mine").message).toContain("table remove mine");
    expect(mine.refusalOf("table remove psychic-wind").message).toContain("table reset psychic-wind");
    expect(
      mine.when("plane encounters Elysium --table mine").refusalOf("table remove mine").message,
    ).toContain("Elysium");
  });
});

describe("naming a row", () => {
  const road = putTables(heralds, "Road\n1-5 Goblins\n5-10 Orks\n11-15 Wolves\n16-20 Wolves");
  const without = (name) => rowsOf(road.when(`table edit road ${name} --drop`), "road");

  test.each(["--row-text orks", "--row-range 5-10", "--row 5 --row-text Orks"])(
    "%s reaches an overlapped row",
    (name) => {
      expect(without(name)).toEqual(["1-5 Goblins", "11-15 Wolves", "16-20 Wolves"]);
    },
  );

  test("a roll alone names the row that it gives", () => {
    expect(without("--row 5")).toEqual(["5-10 Orks", "11-15 Wolves", "16-20 Wolves"]);
  });

  test.each([
    ["--row-text Wolves", "Several rows fit"],
    ["--row-range 5-10 --row-text Goblins", 'no row 5-10 "Goblins"'],
    ["--row-range 5-9", "no row 5-9"],
  ])("%s is refused", (name, message) => {
    expect(road.refusalOf(`table edit road ${name} --text Imps`).message).toContain(message);
  });
});

describe("a DM's own table in an encounter", () => {
  const GODS =
    "d4 Gods\n1 Sif, riding\n2 2-8 Lammasu\n3 1d4 heralds with 2d6 hounds and [[Astral relics]]\n4 A lich";
  const gods = putTables(heralds, GODS, "astral-deities");
  const met = (face, dice = {}) =>
    gods
      .when(TO_ELYSIUM, { "encounter-check": 1, "encounter-type": 97, "encounter-creature": face, ...dice })
      .all(EncounterMet)[0];

  test("a row is met as it is written", () => {
    expect(met(1)).toMatchObject({ description: "Sif, riding", number: 1 });
  });

  test("a row that names a creature has its number and its figures", () => {
    expect(met(2, { "encounter-number": "2,3" })).toMatchObject({
      description: "5 lammasu",
      number: 5,
      creature: "lammasu",
    });
    expect(met(4)).toMatchObject({ description: "A lich", creature: "lich" });
  });

  test("a row with a number is what is met, and its links are notes", () => {
    expect(met(3, { "encounter-number": 2, "row-dice": 9, table: 100 })).toMatchObject({
      description: "2 heralds with 9 (2d6) hounds and Astral relics",
      notes: ["Astral relics: A dwelling"],
    });
  });
});

describe("the record of an edit", () => {
  const rows = Array.from({ length: 500 }, (_, index) => `${index + 1}. Thing ${index + 1}`).join("\n");
  const long = putTables(heralds, rows, "things");

  test("holds only the rows that it touched, and the command's answer all of them", () => {
    const edited = long.when("table edit things --range 7-8 --text Dust");
    const [event] = edited.events.filter(TableChanged.is);
    expect(event.data.table).not.toHaveProperty("rows");
    expect(event.data.edit).toEqual({
      removed: [6, 7],
      added: [{ index: 6, row: { min: 7, max: 8, text: "Dust" } }],
    });
    expect(rowsOf(edited, "things").slice(5, 8)).toEqual(["6 Thing 6", "7-8 Dust", "9 Thing 9"]);
    expect(TableChanged.inFull(event, edited.world).data.table).toEqual(findTable(edited.world, "things"));
  });

  test("of a built-in table is whole the first time, so that it does not rest on rows that a release may correct", () => {
    const first = heralds.when("table edit breach-traits --range 100 --text Echoing");
    expect(first.all(TableChanged)[0].table).toEqual(findTable(first.world, "breach-traits"));
    const second = first.when("table edit breach-traits --row 100 --text Humming");
    expect(second.all(TableChanged)[0].edit.added).toHaveLength(1);
  });
});

test("a detail can be unset from a row", () => {
  const linked = heralds.when("table edit astral-wanderers --row 1 --leads-to astral-deities");
  const unlinked = linked.when("table edit astral-wanderers --row 1 --unset leadsTo");
  expect(findTable(unlinked.world, "astral-wanderers").rows[0]).toEqual(
    findTable(heralds.world, "astral-wanderers").rows[0],
  );
  expect(unlinked.story[0]).toContain("Taken away: tables led to");
});
