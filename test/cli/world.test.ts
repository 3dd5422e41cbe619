import { expect, test } from "vitest";
import { heraldsTerminal } from "../support/programs.ts";

test("a campaign's calendar is used wherever a date is shown or typed", async () => {
  const { run, attempt } = await heraldsTerminal();
  await run("roll d6");
  await run('calendar set --months "Frost 30, Thaw 30" --today "29 Frost 1492" --era DR');
  await run("branch other");
  expect(await run('advance --to "2 Thaw"')).toContain("2 Thaw 1492 DR, 00:00");
  for (const line of ["state", "log", "timelines", "diff main other", 'recap --from "1 Thaw"']) {
    expect(await run(line), line).toContain("2 Thaw 1492 DR");
  }
  for (const line of ["rolls --csv", "why 2"]) expect(await run(line), line).toContain("29 Frost 1492 DR");
  expect((await attempt('advance --to "30 Frost"')).stderr).toContain("cannot go back to 30 Frost 1492 DR");
});

test("time that cannot pass and lines that cannot be ridden are refused, and write nothing", async () => {
  const { run, attempt, json } = await heraldsTerminal();
  for (const line of [
    "character set Ilsa --focus 9 --planar-viewing 9",
    "ley add Road --km 9",
    "ley add Far --km 9",
    "ley add Old --km 9 --dormant",
  ])
    await run(line);
  const before = await json("log --all");
  for (const [line, status, message] of [
    ["advance -3d", 2, "must be a length of time"],
    ['advance "1000 years"', 1, "at most 3,650 days"],
    ["travel ley Heralds --line Old --km 1", 1, "Old is not active"],
    ["travel ley Heralds --line Road --turn Far --km 1", 1, "Road does not meet Far"],
  ] as const) {
    expect(await attempt(line)).toEqual({ status, stdout: "", stderr: expect.stringContaining(message) });
  }
  expect(await json("log --all")).toEqual(before);
});

test("a long advance is summed up, and a flag can be taken back", async () => {
  const { run, json } = await heraldsTerminal();
  await run("ward add Temple --spells 15");
  await run("site add Vent --candidate");
  expect(await run("site set Vent --no-candidate")).toContain("no longer a candidate");
  const told = await run("advance 400d");
  const { events } = await json("log --all --type HoleOpened");
  const rifts = events.filter(({ data }) => data.kind === "rift").length;
  expect(told).toMatch(new RegExp(`A Rift +${rifts}\\n[^]*The last 20 of`));
});

test("a word with a leading dash is a word, unless it is spelled like a flag", async () => {
  const { run, attempt } = await heraldsTerminal();
  expect(await run('lookup item "-1 cursed sword" --plane astral')).toContain("not magical here");
  expect((await attempt('item add Bram "-2 cursed sword"')).stderr).toContain("no leading dash");
  expect(await run('note "- buy rope"')).toContain("- buy rope");
  expect(await attempt('note "- buy rope" --secrte')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Did you mean --secret"),
  });
});
