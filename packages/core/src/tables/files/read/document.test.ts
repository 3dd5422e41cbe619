import { expect, test } from "vitest";
import { complaint, gist, imported } from "../../../testing/table-files.ts";
import { readTables } from "./read-tables.ts";

const WEATHER = "1d6: 1-3 Rain / 4-5 Fog, then névé / 6 Hail";
const ROWS = "| 1-3 | Rain |\n| 4-5 | Fog, then névé |\n| 6 | Hail |\n";

test.each(
  Object.entries({
    "a Markdown table": `| d6 | Result |\n|:-:|---|\n${ROWS}`,
    "Obsidian's lookup table": `---\nmatch: a | b\n---\n| \`dice: 1d6\` | Result |\n|--|--|\n${ROWS}^weather`,
    "a callout": `> [!info] Weather\n${`| d6 | Result |\n|--|--|\n${ROWS}`.replace(/^\|/gm, "> |")}`,
    "a blank header, and bold numbers": `| | |\n|-|-|\n| **d6** | **Sky** |\n${ROWS.replace(/\d(-\d)?/g, "**$&**")}`,
    "a table with no header": ROWS,
    "a first row in the header's place": ROWS.replace("\n", "\n|--|--|\n"),
    "empty lines in a table": `| d6 | Result |\n|--|--|\n${ROWS.replaceAll("\n", "\n\n")}`,
    "no outer bars": "d6 | Result\n--- | ---\n1-3 | Rain\n4-5 | Fog, then névé\n6 | Hail",
    "markup in the text": `| d6 | R |\n|-|-|\n${ROWS.replace("Rain", "*Rain*").replace(", then n", ",<br>then&nbsp;n")}`,
    "a ranged list": "1-3 Rain\n4-5 Fog, then névé\n6 Hail",
    "a list with a title": "Weather (d6)\n\n1–3. Rain\n4–5. Fog, then névé\n6. Hail",
    "a list with a header": "WEATHER\nd6 Result\n1 - 3: Rain\n4 - 5: Fog, then névé\n6: Hail",
    "bullets and bold": "- **1-3** – Rain\n- **4-5** – Fog, then névé\n- **6** – Hail",
    "a wrapped line and a page number": "d6 Sky\n1-3 Rain\n4-5 Fog, then\nnévé\n47\nd6 Sky\n6 Hail",
    "one cell to a line": "d6\nSky\n1-3\nRain\n4-5\nFog, then névé\n6\nHail",
    "dotted leaders and a footnote": "1-3 ..... Rain\n4-5 . . . . Fog, then névé\n6 ..... Hail\n* See page 9",
    "a weighted list": "3x Rain\n2x Fog, then névé\n1x Hail",
  }),
)("%s gives the same table", (_variation, text) => {
  expect(gist(text)).toBe(WEATHER);
  expect(gist(text.replaceAll("\n", " \r\n"))).toBe(WEATHER);
});

test.each([
  ["1 2-8 lammasu\n2 1d4 hags\n3 3 titans", "1d3: 1 2-8 lammasu / 2 1d4 hags / 3 3 titans"],
  ["1 - 2-8 lammasu\n2 - A hag\n3 - 4 titans", "1d3: 1 2-8 lammasu / 2 A hag / 3 4 titans"],
  ["1 A pit that is\n30 feet deep\n2 A door", "1d2: 1 A pit that is 30 feet deep / 2 A door"],
  ["1. A door\n2. A pit that is\n30 feet deep", "1d2: 1 A door / 2 A pit that is 30 feet deep"],
  ["1 a\n4 d\n2 b\n5 e\n3 c\n6 f", "1d6: 1 a / 2 b / 3 c / 4 d / 5 e / 6 f"],
  ["1. A chest:\n   1. gold\n   2. moths\n2. A door", "1d2: 1 A chest: 1. gold 2. moths / 2 A door"],
  ["1-4 Rain\n2-3 Fog\n5-6 Hail", "1d6: 1-4 Rain / 2-3 Fog / 5-6 Hail"],
  ["1 a 4-5 d\n2 3 b 6 e\n3 c", "1d6: 1 a / 2 3 b / 3 c / 4-5 d / 6 e"],
  ["1 a 3 c 5 e\n2 b 4 d 6 f", "1d6: 1 a / 2 b / 3 c / 4 d / 5 e / 6 f"],
  ["1 Some 3 elves\n2 Some 7 imps", "1d2: 1 Some 3 elves / 2 Some 7 imps"],
  ["1 Rain, 10\n2 Fog, 20", "1d2: 1 Rain, 10 / 2 Fog, 20"],
  ["1- a\n2- b", "1d2: 1 a / 2 b"],
  ["1-100 a", "1d100: 1-100 a"],
  ["1. a\n1. b\n1. c", "1d3: 1 a / 2 b / 3 c"],
  ["# Sky\n- a\n- b", "1d2: 1 a / 2 b"],
  ["d3 Sky\na\nb\nc", "1d3: 1 a / 2 b / 3 c"],
  ["2d6 bandits\n1. a\n2. b", "1d2: 1 a / 2 b"],
  ["d2 Sky\n1 a\n2 b\nd2 Sea\n1 c\n2 d", "1d2: 1 a / 2 b\n1d2: 1 c / 2 d"],
  ["| d2 | R |\n|-|-|\n| 1 | a \\| b |\n| 2 | c | d |", "1d2: 1 a | b / 2 c | d"],
  ["| d1 | R |\n|-|-|\n| 1 | <img src=x> =A1 |", "1d1: 1 <img src=x> =A1"],
])("numbers and marks in the text of %j stay there", (text, table) => {
  expect(gist(text)).toBe(table);
});

const NOTE = `# The marsh

1. Pack a boat.
2. Set out.

## Sights

| d4 | Sight |
|---|---|
| 1-2 | A hut with [[#Loot\\|treasure]] |
| 3 | \`dice: 2d4\` [herons](https://example.org/heron) |
| 4 | [Mood](Oracles/Marsh%20Mood.md) and \`dice: [[Marsh^sounds]]\` |

## Loot (d2)

1. Coins
2. A map

## Prices

| Thing | Cost |
|---|---|
| Boat | 50 |

**What is heard**

| d2 | Near | Far |
|---|---|---|
| 1 | Frogs | Bells |
| 2 | Flies | Drums |
^sounds
`;

test("a note gives each of its tables, with their links, and says what it left out", () => {
  const tables = imported(NOTE);
  expect(tables.map(({ id, name }) => [id, name])).toEqual([
    ["sights", "Sights"],
    ["loot", "Loot (d2)"],
    ["sounds-near", "What is heard: Near"],
    ["sounds-far", "What is heard: Far"],
  ]);
  expect(tables[0].rows).toEqual([
    { min: 1, max: 2, text: "A hut with treasure", leadsTo: "loot" },
    { min: 3, max: 3, text: "2d4 herons" },
    { min: 4, max: 4, text: "Mood and sounds", leadsTo: "marsh-mood", alsoLeadsTo: ["sounds-near"] },
  ]);
  expect(tables[0].warnings).toEqual([expect.stringContaining("lead to marsh-mood, which")]);
  expect(readTables(NOTE).warnings).toEqual([expect.stringContaining('"Prices" (line 21)')]);
});

test("--table and --column take one table of several", () => {
  expect(gist(NOTE, { table: "what is HEARD", column: ["far"] })).toBe("1d2: 1 Bells / 2 Drums");
  expect(complaint(NOTE, { table: "Smells" })).toContain('It has: "Sights" (line 8), "Loot (d2)"');
});

test.each([
  ["\nDear Ilsa,\nthe cord held.\n", "Line 2: no table starts here"],
  ["# Notes\n\nWe met.\n\n- buy rope\n- sell hag\n\nThe end.", "Line 1: no table starts here"],
  [" \n", "The file is empty"],
  ["%PDF-1.7\n1 0 obj\n2 0 obj", "not plain text"],
  [
    "d6 Sky\n2-Jan Rain\n3-6 Fog",
    'Line 2: "2-Jan" looks like a range that a spreadsheet has turned into a date',
  ],
  ["| d6 | R |\n|-|-|\n| 1-3 | a |\n| x | b |", 'Line 4: "x" is not a roll'],
])("%j is refused", (text, message) => {
  expect(complaint(text)).toContain(message);
});

test("plain lines are a table when the DM says so", () => {
  expect(gist("Rain\nFog", { numbers: "none" })).toBe("1d2: 1 Rain / 2 Fog");
});
