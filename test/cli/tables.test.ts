import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { TO_ELYSIUM } from "../support/api.ts";
import { HERALDS } from "../support/heralds.ts";
import { terminal } from "../support/programs.ts";

const GODS = "Gods abroad;\r\nd6;Deity\r\n1–3;Sif, on her way home\r\n4–5;Éostre\r\n";

async function campaign(files = {}) {
  const dm = terminal();
  for (const [name, content] of Object.entries({ "gods.csv": GODS, ...files }))
    writeFileSync(join(dm.folder, name), content);
  await dm.run("init Veil --seed 1");
  return dm;
}

test("a DM's own deities turn up on an astral trip, and the import retells without its file", async () => {
  const dm = await campaign();
  for (const line of HERALDS) await dm.run(line);
  const [note] = (await dm.json("note Mistake")).events;
  const said = await dm.run("table import gods.csv --as astral-deities");
  expect(said).toContain("astral-deities is replaced: Gods abroad (1d6, 2 rows)");
  expect(said).toContain("semicolons; header on line 2");
  expect(said).toContain("No row has 6");
  rmSync(join(dm.folder, "gods.csv"));

  const dice = "--dice encounter-check=1 --dice encounter-type=97 --dice encounter-creature=4";
  expect(await dm.run(`${TO_ELYSIUM} ${dice}`)).toContain("Éostre");
  await dm.run(`undo ${note.seq} --yes`);
  expect((await dm.json("state")).parties[0].encounter.description).toContain("Éostre");
  await dm.run("verify");
});

test("an old roll keeps its row, and a branch keeps its house rule", async () => {
  const dm = await campaign();
  await dm.run("table roll psychic-wind --dice table=20");
  await dm.run("branch gentle");
  await dm.run("table edit psychic-wind --row 17 --range 17-20 --timeline gentle");
  const lastRow = async (timeline) =>
    (await dm.json(`table show psychic-wind --timeline ${timeline}`)).rows.at(-1);
  expect(await lastRow("gentle")).toMatchObject({ min: 17, max: 20, effect: { key: "diverted" } });
  expect(await lastRow("main")).toMatchObject({ min: 20, max: 20, text: "It is a storm" });
  const { events } = await dm.json("log --type DiceRolled --timeline gentle");
  expect(events[0].data.row.text).toBe("It is a storm");
});

test("a preview and a refusal write nothing", async () => {
  const dm = await campaign({
    "dates.csv": "\nd6,Result\n02-Jan,a\n3-6,b\n",
    "huge.txt": "1. a\n".repeat(400_001),
    "two.md": "d2 Sky\n1 a\n2 b\n\nd2 Sea\n1 c\n2 d\n",
  });
  expect(await dm.run("table import gods.csv --preview")).toMatch(/gods would be added[\s\S]*4-5 +Éostre/);
  for (const [line, message] of [
    ["import dates.csv", "Line 3:"],
    ["import huge.txt", "2,000,000 bytes"],
    ["import missing.csv", "There is no file missing.csv"],
    ["import gods.csv --as psychic-wind", "cannot act on row 1-3"],
    ["import two.md --as astral-deities", "add --yes"],
    ["replace astral-deities two.md", "Choose one with --table"],
    ["replace astral-deitys gods.csv", 'Did you mean "astral-deities"'],
  ]) {
    expect(await dm.attempt(`table ${line}`)).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  }
  expect((await dm.json("log --all")).events).toEqual([]);
});

test("a file in another encoding is refused until that is named", async () => {
  const dm = await campaign({ "excel.csv": Buffer.from("1\x963,Caf\xe9\n4\x966,Inn\n", "latin1") });
  expect((await dm.attempt("table import excel.csv")).stderr).toContain("--encoding windows-1252");
  const { tables } = await dm.json("table import excel.csv --encoding windows-1252");
  expect(tables[0].rows[0]).toEqual({ min: 1, max: 3, text: "Café" });
});

test("through a server, a file is imported, and each export pipes back to the same table", async () => {
  const long = Array.from({ length: 5000 }, (_, at) => `${at + 1},${"mist ".repeat(50)}`).join("\n");
  const host = await campaign();
  const { url, token } = await host.serve();
  const dm = terminal({ SILVERCORD_DB: "", SILVERCORD_SERVER: url, SILVERCORD_TOKEN: token });
  writeFileSync(join(dm.folder, "mine.csv"), GODS);
  await dm.run("table import mine.csv");
  const original = await host.json("table show mine");
  for (const format of ["csv", "markdown"]) {
    await dm.run(`table import - --as ${format}`, await dm.run(`table export mine --format ${format}`));
    expect(await dm.json(`table show ${format}`)).toEqual({ ...original, id: format });
  }
  expect(await dm.run("table import - --as long", long)).toContain("1d5000, 5,000 rows");
});

test("a built-in table can be exported before there is a campaign", async () => {
  expect(await terminal().run("table export psychic-wind --format md")).toContain(
    "| 20 | It is a storm | storm | 4d10 |",
  );
});

test("a Foundry deck is drawn from, and an undo puts the row back", async () => {
  const results = ["Sun", "Moon"].map((text, at) => ({ text, range: [at + 1, at + 1] }));
  const dm = await campaign({
    "deck.json": JSON.stringify({ name: "Deck", formula: "1d2", replacement: false, results }),
  });
  await dm.run("table import deck.json");
  expect(await dm.run("table roll deck --dice table=2")).toMatch(/Deck: Moon .*d2 → 2/);
  expect(await dm.run("table show deck")).toMatch(/Moon +drawn/);
  await dm.run("undo --yes");
  expect((await dm.json("table show deck")).rows.filter(({ drawn }) => drawn)).toEqual([]);
});
