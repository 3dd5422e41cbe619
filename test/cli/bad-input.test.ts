import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { TO_ELYSIUM } from "../support/api.ts";
import { heraldsTerminal, terminal } from "../support/programs.ts";

function expectRefusal({ status, stdout, stderr }, exitCode: number, message: RegExp) {
  expect({ status, stdout, stderr }).toEqual({
    status: exitCode,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
  expect(stderr).not.toMatch(/^\s+at /m);
}

test("bad input gets one clear message, a non-zero exit, and writes nothing", async () => {
  const { run, attempt, json } = await heraldsTerminal();
  for (const line of [
    "character add Odo --class cleric --level 16 --hp 66 --int 12 --save-magic 9",
    "character add Wren --class thief --level 9 --hp 30 --int 14",
    "party add Wardens Odo Wren",
    "slay Odo",
    `${TO_ELYSIUM} --dice encounter-check=1 --dice wind-check=99`,
  ])
    await run(line);
  const before = await json("verify");

  for (const [line, exitCode, message] of [
    ["party set Wardens --plane Elysum", 1, /Elysum.*Did you mean "Elysium"/],
    ["continue Herald", 1, /Herald.*Did you mean "Heralds"/],
    ["travel astral Wardens --to Hades --by astral-spell", 1, /Odo.*dead/],
    [TO_ELYSIUM, 1, /Heralds.*trip/],
    ["roll d20 --dice roll=21", 1, /given as 21: A d20 cannot show/],
    ["roll 9000000d6", 1, /at most 1,000/],
    ["state --at 9999", 1, /9999|9,999/],
    ["branch main", 1, /already/],
    ["state --campaign Vale", 1, /no campaign called "Vale"/],
    ["character add Zed --level high", 2, /--level/],
    ["roll d6 --dice 4", 2, /PURPOSE=FACES/],
    ["state --when 3", 2, /--when/],
    ["stat", 2, /Did you mean state/],
  ] as const)
    expectRefusal(await attempt(line), exitCode, message);
  expect(await json("verify")).toEqual(before);
});

test("a file that is not our database is left as it was", async () => {
  const { folder, attempt } = terminal();
  writeFileSync(join(folder, "notes.txt"), "The hags want the lantern.\n".repeat(200));
  new Database(join(folder, "other.db")).exec("create table recipes (name text)").close();
  for (const name of ["notes.txt", "other.db"]) {
    const before = readFileSync(join(folder, name));
    expectRefusal(await attempt(`init Veil --db ${name}`), 1, /not a Silvercord database/);
    expect(readFileSync(join(folder, name))).toEqual(before);
  }
});

test("with no campaign, a query says how to start one and makes no file", async () => {
  const { attempt, database } = terminal();
  expectRefusal(await attempt("state"), 1, /silvercord init/);
  expect(existsSync(database)).toBe(false);
});

test("a port in use is named, and makes no database", async () => {
  const { port } = new URL((await terminal().serve()).url);
  const { attempt, database } = terminal();
  expectRefusal(await attempt(`serve --demo --port ${port}`), 1, new RegExp(`Port ${port} is in use`));
  expect(existsSync(database)).toBe(false);
});
