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
