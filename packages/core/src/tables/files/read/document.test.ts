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

test.each([
  ["Rain\nFog, then sun\nHail", "1d3: 1 Rain / 2 Fog, then sun / 3 Hail"],
  ["rain\n\nfog\n\nhail\n", "1d3: 1 rain / 2 fog / 3 hail"],
  ["Weather\n\nRain\nFog", "1d2: 1 Rain / 2 Fog"],
  [
    "# Foes\nAn owl.\n2 bats\n3 rats\nA hag\nA troll",
    "1d5: 1 An owl. / 2 2 bats / 3 3 rats / 4 A hag / 5 A troll",
  ],
  ["1. Ilsa\nOf\nVale\n2. Bram\nOf\nMoor", "1d2: 1 Ilsa Of Vale / 2 Bram Of Moor"],
  ["1-2\nRats\n3\n2 bats\n4\nOwl", "1d4: 1-2 Rats / 3 2 bats / 4 Owl"],
  ["d2\n1\n2 bats\n2\nOwl\n\nd3 Sky\n1 a\n2 b\n3 c", "1d2: 1 2 bats / 2 Owl\n1d3: 1 a / 2 b / 3 c"],
  ["- Rain\n- Fog\n  - thick\n  - thin\n- Hail", "1d3: 1 Rain / 2 Fog - thick - thin / 3 Hail"],
  ["Rain\nFog, then sun\nHail, then snow", "1d3: 1 Rain / 2 Fog, then sun / 3 Hail, then snow"],
  ["1\n2 bats\n2\n3 rats", "1d2: 1 2 bats / 2 3 rats"],
  ...["\n", "\n\n"].map((gap) => [
    ["**1. Sign:** tracks", "**2. Loss:** roll a d4", "- 1-2: torch\n- 3-4: rope", "**3. Foe:** rats"].join(
      gap,
    ),
    "1d3: 1 Sign: tracks / 2 Loss: roll a d4 - 1-2: torch - 3-4: rope / 3 Foe: rats",
  ]),
  ["*1-2 Rain*\n_3 Fog_", "1d3: 1-2 Rain / 3 Fog"],
  ["d2 Sky\n1. a\n2. b\n\nd4 Sea\n- 1-2 c\n- 3-4 d", "1d2: 1 a / 2 b\n1d4: 1-2 c / 3-4 d"],
])("the rows of %j are told apart", (text, table) => {
  expect(gist(text)).toBe(table);
});

test("lines that may be prose are a table only when the DM says so", () => {
  expect(complaint("A pit that is\nvery deep")).toContain("--numbers none");
  expect(gist("Rain\nfog", { numbers: "none" })).toBe("1d2: 1 Rain / 2 fog");
});

test.each([
  "| d6/d12 | Foe |\n|-|-|\n| 1-6 | a |\n| 7-12 | b |",
  "Roll (1d6 or 1d12),Foe\n1-6,a\n7-12,b",
  "d6/d12 Foe\n1-6 a\n7-12 b",
  "d6 or d12 Foe\n1-6 a\n7-12 b",
])("a choice of dice is a question, in %j", (text) => {
  expect(complaint(text)).toContain("is a choice of dice. Say which to roll with --die");
  expect(gist(text, { die: "d12" })).toBe("1d12: 1-6 a / 7-12 b");
});

test("where the rolls run along the rows, the DM is asked which row", () => {
  const text = "| Skill | Fail | Pass |\n|-|-|-|\n| Novice | 01-50 | 51-00 |\n| Adept | 01-20 | 21-00 |";
  expect(complaint(text)).toContain('"Novice", "Adept". Name one with --roll-column');
  expect(gist(text, { rollColumn: "adept" })).toBe("1d100: 1-20 Fail / 21-100 Pass");
  expect(gist("Pass,Note,Fail,Seen\n4-6,Easy,1-3,yes")).toBe("1d6: 1-3 Fail / 4-6 Pass");
});

test("Dice Roller's links lead to tables of one column, and a blank header hides no table", () => {
  const note = [
    "| dice: 1d2 | Where |\n|-|-|\n| 1 | `dice: [](n.md#^land)` |\n| 2 | Off `dice: [[my n#^sea]]` |\n^where",
    "**Ashore**\n\n`dice: [](n.md#^land)`\n\n| Land |\n|-|\n| Hill |\n| Fen |\n^land",
    "| Waters |\n|-|\n| Reef |\n^sea",
    "## Moods\n| | |\n|-|-|\n| 1 | Calm |\n| 2 | Grim |",
  ].join("\n\n");
  const tables = imported(note);
  expect(tables.slice(1).map(({ id, name, dice }) => [id, name, dice])).toEqual([
    ["land", "Ashore", "1d2"],
    ["sea", "Waters", "1d1"],
    ["moods", "Moods", "1d2"],
  ]);
  expect(tables[0].rows).toEqual([
    { min: 1, max: 1, text: "land", leadsTo: "land" },
    { min: 2, max: 2, text: "Off sea", leadsTo: "sea" },
  ]);
  expect(readTables(note).warnings).toEqual([]);
});

test.each([
  ["2 [[Goblin|goblins]]", "2 goblins", undefined],
  ["A [wolf](bestiary/beast/wolf.md#^statblock) under a table", "A wolf under a table", undefined],
  ["[[Astral deities]]", "Astral deities", "astral-deities"],
  ["Roll twice on [[Dooms]]", "Roll twice on Dooms", "dooms"],
  ["See the [Dooms](dooms.md) table", "See the Dooms table", "dooms"],
  ["⏵[Theme](Core_Theme.md)", "⏵Theme", "core-theme"],
])("a link to a note, as in %j, leads on only if that is a table", (source, text, leadsTo) => {
  const [{ rows, warnings }] = imported(`1-2 ${source}`);
  expect([rows[0].text, rows[0].leadsTo]).toEqual([text, leadsTo]);
  if (!leadsTo) expect(warnings).toEqual([]);
});

test("Roll20's export gives its tables, with their weights, dice and links", () => {
  const text = [
    "!import-table --Omen --show",
    "!import-table-item --Omen --Crow --3 --",
    "!import-table-item --Omen --<%%91%%><%%91%%>1d4<%%93%%><%%93%%> owls, or [[1t[Bad-luck]]] --1 --https://example.org/a.png",
    "!import-table --Bad-luck --hide",
    "!import-table-item --Bad-luck ---1 to hit",
    "Enjoy!",
  ].join("\n");
  expect(gist(text)).toBe("1d4: 1-3 Crow / 4 1d4 owls, or Bad-luck\n1d1: 1 -1 to hit");
  expect(imported(text)[0]).toMatchObject({
    name: "Omen",
    rows: [{}, { leadsTo: "bad-luck" }],
    warnings: ["Line 6: no item of a table, so it is left out."],
  });
});
