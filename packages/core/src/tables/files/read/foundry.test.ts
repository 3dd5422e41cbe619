import { expect, test } from "vitest";
import { complaint, gist, imported } from "../../../testing/table-files.ts";

const omens = (...results) =>
  JSON.stringify(
    {
      name: "Omens",
      formula: "1d6",
      results: results.map((result, at) => ({ range: [3 * at + 1, 3 * at + 3], weight: 1, ...result })),
    },
    null,
    2,
  );

test.each([
  [9, { type: 0, text: "A crow " }, { type: 1, text: "Dooms", collection: "RollTable", resultId: "x" }],
  [
    10,
    { type: 0, text: "A crow", documentId: null },
    { type: 1, text: "Dooms", documentCollection: "RollTable" },
  ],
  [
    12,
    { type: "pack", text: "A crow", documentCollection: "my.birds" },
    { type: "pack", text: "Dooms", documentCollection: "my.tables" },
  ],
  [
    13,
    { type: "text", name: "", description: "<p>A <b>cr</b>ow</p>" },
    { type: "document", name: "Dooms", description: "", documentUuid: "RollTable.x" },
  ],
])("version %i gives its rows and links", (_version, plain, link) => {
  const [table] = imported(omens(plain, link));
  expect(table).toMatchObject({ id: "omens", name: "Omens", dice: "1d6" });
  expect(table.rows).toEqual([
    { min: 1, max: 3, text: "A crow" },
    { min: 4, max: 6, text: "Dooms", leadsTo: "dooms" },
  ]);
});

test("inline rolls and links read as their words", () => {
  const text =
    "<p>[[/r 2d4 # birds]] @UUID[Actor.a]{crows}</p><p>&amp; @UUID[RollTable.b]{Dooms} &lt;b&gt;</p>";
  expect(imported(omens({ text }))[0].rows).toEqual([
    { min: 1, max: 3, text: "2d4 crows & Dooms <b>", leadsTo: "dooms" },
  ]);
});

test.each([
  ["&amp;Reference[Stunned] or &Reference[condition=prone apply=false]", "Stunned or prone"],
  ["[[/damage 4d10 type=force average]] damage", "4d10 force damage"],
  ["[[/r 1[piercing]]]{1 piercing damage}, [[/r 2d6[fire] #burn]]", "1 piercing damage, 2d6 fire"],
  ["a [[/save dex 15]] save, @Check[reflex|dc:20]", "a dex DC 15 save, reflex DC 20"],
  ["@UUID[Compendium.pf2e.conditionitems.Item.Frightened]", "Frightened"],
  ["@UUID[Compendium.my.tables.Item.aB3dE5gH7jK9mN1p]{Portable Hole}", "Portable Hole"],
  ["@Item[Portable Hole] @Compendium[my.portable-things.Table Saw]", "Portable Hole Table Saw"],
])("%s reads as words, and leads nowhere", (source, text) => {
  const [{ rows, warnings }] = imported(omens({ text: source }, { text: "b" }));
  expect([rows[0], warnings]).toEqual([{ min: 1, max: 3, text }, []]);
});

test("what only Foundry could put into words is a warning", () => {
  const [table] = imported(omens({ text: "A @UUID[Item.aB3dE5gH7jK9mN1p]" }, { text: "[[/r d6+@prof]]" }));
  expect(table.rows[0].text).toBe("A (unnamed link)");
  expect(table.warnings).toEqual([expect.stringMatching(/^Result 1, Result 2: the file does not say/)]);
});

test("a result that is an item is no table, whatever its name", () => {
  const hole = { name: "Portable Hole", documentUuid: "Compendium.my.tables.Item.portableHole0000" };
  expect(imported(omens(hole))[0].rows).toEqual([{ min: 1, max: 3, text: "Portable Hole" }]);
});

test("a pack gives its tables, and a link with no label finds one of them by its id", () => {
  const items = [
    JSON.parse(omens({ text: "See @UUID[RollTable.aB3dE5gH7jK9mN1p]" })),
    { ...JSON.parse(omens({ text: "Flood" })), name: "Dooms", _id: "aB3dE5gH7jK9mN1p" },
  ];
  expect(imported(JSON.stringify({ type: "RollTable", items }))).toMatchObject([
    { id: "omens", rows: [{ text: "See Dooms", leadsTo: "dooms" }] },
    { id: "dooms" },
  ]);
});

test("YAML is refused by name", () => {
  const text = "name: Sea\nresults:\n  - description: Calm\n    range:\n      - 1\n      - 2\n";
  expect(complaint(text, { numbers: "none" })).toContain("YAML source of a Foundry VTT table");
});

test("rows that overlap all count, and so do those of a table on 1d1", () => {
  const [loot] = imported(omens({ text: "Coins", range: [1, 6] }, { text: "Sword" }));
  expect(loot).toMatchObject({ givesEveryRow: true, warnings: [] });
  const kit = omens(...["a", "b", "c"].map((text) => ({ text, range: [1, 1] })));
  expect(gist(kit.replace("1d6", "1d1"))).toBe("1d1: 1 a / 1 b / 1 c");
  expect(gist(kit.replace("1d6", "1d3"))).toBe("1d3: 1 a / 2 b / 3 c");
});

test("a table with no replacement draws its rows, and keeps those that are drawn", () => {
  const deck = {
    ...JSON.parse(omens({ text: "a", drawn: true }, { text: "b", drawn: false })),
    replacement: false,
  };
  const [table] = imported(JSON.stringify(deck));
  expect([table.drawsRows, ...table.rows.map(({ drawn }) => drawn)]).toEqual([true, true, undefined]);
});

test("a table that was never normalised goes by its weights", () => {
  const results = [2, 1].map((weight) => ({ range: [1, 1], weight, text: `w${weight}` }));
  expect(gist(JSON.stringify([{ formula: "", results }]))).toBe("1d3: 1-2 w2 / 3 w1");
});

test("a link to itself follows the table to its new id", () => {
  const [table] = imported(omens({ text: "Omens", collection: "RollTable" }), { as: "signs" });
  expect(table.rows[0].leadsTo).toBe("signs");
});

test("a formula that needs a character sheet is settled by --die", () => {
  const text = omens({ text: "a" }, { text: "b" }).replace("1d6", "1d6 + @luck");
  expect(complaint(text)).toContain("--die");
  expect(gist(text, { die: "d6" })).toBe("1d6: 1-3 a / 4-6 b");
});

test.each(
  [
    ['{"name": "Ilsa", "type": "character"}', "not a Foundry VTT RollTable"],
    ['{\n"results": [],\n}', "Line 3: this is not valid JSON"],
    ['{"results": []}', "no results"],
    [omens({ text: "a" }, { text: 7 }), "Result 2: this is not a result"],
    [omens({ text: "a" }, { text: "b", range: [4, null] }), 'Result 2: "4-null" is not a roll'],
    [`${"[".repeat(100_000)}${"]".repeat(100_000)}`, "not a Foundry VTT RollTable"],
  ].map(([text, message]) => ({ text, message })),
)("refused: $message", ({ text, message }) => {
  expect(complaint(text, { file: "a.json" })).toContain(message);
});
