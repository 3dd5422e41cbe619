import { once } from "node:events";
import { expect, test } from "vitest";
import { SEVERED, statuses, TO_ELYSIUM } from "../support/api.ts";
import { heraldsTerminal } from "../support/programs.ts";

const CALM = "--dice wind-check=99";

test("a trip pauses at an encounter, goes on, arrives and comes home", async () => {
  const { run, json } = await heraldsTerminal();
  expect(await run(`${TO_ELYSIUM} --dice encounter-check=1 ${CALM}`)).toContain(
    "silvercord continue Heralds",
  );
  await run(`continue Heralds --auto ${CALM}`);
  expect((await json("state")).parties).toMatchObject([{ name: "Heralds", plane: "Elysium" }]);
  expect(await run("state")).toMatch(/silver cord[\s\S]*bodies|bodies[\s\S]*silver cord/i);
  await run(`return Heralds --auto ${CALM}`);
  expect((await json("state")).parties[0].plane).toBe("Prime Material");

  const { events } = await json("log --all");
  expect(events.map(({ seq }) => seq)).toEqual(events.map((_, index) => index + 1));
  expect(events.filter(({ type }) => type === "TripCompleted")).toHaveLength(2);
  await run("branch other --at 7");
  expect(await run("timelines")).toMatch(/main[\s\S]*other/);
  await run("verify");
});

test("a severed cord kills the party, who are alive one event earlier", async () => {
  const { json } = await heraldsTerminal();
  const { events } = await json(
    `${TO_ELYSIUM} --auto ${SEVERED.dice.map((given) => `--dice ${given}`).join(" ")}`,
  );
  const { seq } = events.find(({ type }) => type === "CordSevered");
  expect(statuses(await json("state"))).toEqual({ Ilsa: "dead", Bram: "dead" });
  expect(statuses(await json(`state --at ${seq - 1}`))).toEqual({ Ilsa: "alive", Bram: "alive" });
});

test("--json gives the documented shape of an event, wherever the option stands", async () => {
  const { run } = await heraldsTerminal();
  const { events } = JSON.parse(await run("--json roll 2d6+3 --dice roll=4,5"));
  expect(events.at(-1)).toMatchObject({
    seq: expect.any(Number),
    type: "DiceRolled",
    gameTime: 0,
    recordedAt: expect.stringMatching(/^\d{4}-.*Z$/),
    actor: "DM",
    hash: expect.stringMatching(/^[0-9a-f]{64}$/),
    data: { purpose: "roll", dice: "2d6+3", faces: [4, 5], total: 12, source: "physical" },
  });
});

test("--ask takes real dice, asks again after an impossible face, and writes nothing if none comes", async () => {
  const { attempt, json, start } = await heraldsTerminal();
  const before = await json("log --all");
  const asking = start("roll d20 --ask");
  await once(asking.child.stderr, "data");
  for (const ended of [await asking.stop("SIGINT"), await attempt("roll d20 --ask")])
    expect(ended).toMatchObject({ status: 1, stderr: expect.stringContaining("nothing was written") });
  expect(await json("log --all")).toEqual(before);

  const { stdout, stderr } = await attempt("roll d20 --ask --json", "21\n17\n");
  expect(stderr).toContain("given as 21: A d20 cannot show");
  expect(JSON.parse(stdout).events.at(-1).data).toMatchObject({ faces: [17], source: "physical" });
});

test("--ask says whose roll it is and where, and can go back; the story marks real dice", async () => {
  const { attempt, prepare } = await heraldsTerminal();
  await prepare(["ley add Road --km 9", "character set Ilsa --focus 22 --planar-viewing 14"]);
  const { stdout, stderr } = await attempt("travel ley Heralds --line Road --km 2 --ask", "19\nb\n18\n20\n");
  expect(stderr.match(/Ilsa · km \d of Road/g)).toEqual([1, 2, 1, 2].map((km) => `Ilsa · km ${km} of Road`));
  expect(stdout).toMatch(/from 18.*\(real dice\)[\s\S]*from 20.*\(real dice\)/);
  expect(stdout).not.toContain("from 19");
});

test("a given roll that went unused is reported", async () => {
  const { run } = await heraldsTerminal();
  expect(await run("roll d6 --dice cord-save=2")).toMatch(/cord-save=2/);
});

test("users' text cannot drive the terminal", async () => {
  const { run } = await heraldsTerminal();
  await run(["note", "\u001b[2Jgone\u0007\u009b31m\u202eback"]);
  for (const line of ["log", "log --json", "recap --from 1"]) {
    const printed = await run(line);
    expect(printed).toContain("gone");
    for (const control of ["\u001b", "\u0007", "\u009b", "\u202e"]) expect(printed).not.toContain(control);
  }
});
