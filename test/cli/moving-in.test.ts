import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CALENDAR, ROSTER } from "../support/moving-in.ts";
import { terminal } from "../support/programs.ts";

test("nine characters and a calendar move in with two imports, and play on", async () => {
  const dm = terminal();
  await dm.prepare(["init Veil --seed 1"]);
  const files = Object.entries({ "roster.csv": ROSTER, "calendar.json": CALENDAR });
  for (const [name, text] of files) writeFileSync(join(dm.folder, name), text);

  expect(await dm.run("character import roster.csv")).toContain("9 characters: 9 added");
  expect(await dm.run("calendar import calendar.json")).toContain("Left out: 1 season.");
  for (const [name] of files) rmSync(join(dm.folder, name));

  await dm.prepare(["travel astral Heralds --to Elysium --by astral-spell --auto", "advance --to 1492-2-20"]);
  const state = await dm.run("state");
  expect(state).toContain("Zor, 20 Thaw 1492 DR, 00:00 · Luna: waxing gibbous");
  expect(state).toContain("Wardens · Prime Material · Zor, 20 Thaw 1492 DR");

  const exported = await dm.run("character export");
  expect(exported).toContain("\nBram,Ben,Heralds,fighter/thief,9,80,LG,11,,'7/9\n");
  expect(await dm.run("character import -", exported)).toContain("9 characters: 9 unchanged");
});
