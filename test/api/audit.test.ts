import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { type Api, heraldsCampaign, openApi, rollsIn, SEVERED, TO_ELYSIUM, WARDENS } from "../support/api.ts";

const sha256 = (text: string) => createHash("sha256").update(text).digest("hex");

/** Changes the last event and mends its hash, as a forger who knows the format would. */
async function forgeLastOnMain(api: Api, change: (event) => void) {
  const rows = await api.rows();
  const [previous, last] = rows
    .filter(({ line }) => line === rows.findLast((row) => row.line > 0).line)
    .slice(-2);
  const event = JSON.parse(last.text);
  change(event);
  const text = JSON.stringify(event);
  await api.runSql(
    `update events set text = '${text}', hash = '${sha256(previous.hash + sha256(text))}' where position = ${last.position}`,
  );
  return last.seq;
}

test("why gives the command, the rolls with their table rows, and the rule with its credit", async () => {
  const api = await heraldsCampaign();
  const { events } = await api.run(`${TO_ELYSIUM} --auto`, { ...SEVERED, actor: "Second DM" });
  const why = await api.run(`why ${events.find(({ type }) => type === "CordSevered").seq}`);
  expect(why.command).toMatchObject({ actor: "Second DM", said: `${TO_ELYSIUM} --auto` });
  expect(why.rolls.slice(-3)).toMatchObject([
    { purpose: "wind-check", total: 3 },
    { purpose: "wind-effect", row: { min: 20, table: { id: "psychic-wind" } } },
    { purpose: "cord-save", target: { value: 8, met: false } },
  ]);
  expect(why.rules.at(-1)).toMatchObject({
    text: expect.stringContaining("cord breaks"),
    credit: expect.stringContaining("Dragon 67"),
  });
});

describe("rolls", () => {
  test("filters by person, party, character, purpose, die, source, game session and timeline", async () => {
    const api = await heraldsCampaign();
    await api.play([
      ...WARDENS,
      "session start",
      "roll 2d6",
      "session end",
      "damage Odo 1d4",
      "branch other",
    ]);
    await api.run("roll d%", { actor: "Second DM", dice: ["roll=00"] });
    await api.run("damage Bram 1d8", { timeline: "other" });
    await api.play(["party set Wardens --name Keepers", "roll d12", "undo"]);
    const dice = async (flags, timeline?: string) =>
      (await api.run(`rolls ${flags}`, { timeline })).rolls.map((roll) => roll.dice);

    expect(await dice("--all")).toEqual(["2d6", "1d4", "1d100", "1d8", "1d12"]);
    expect(await dice("--all", "other")).toEqual(["2d6", "1d4", "1d8"]);
    for (const [flags, expected] of Object.entries({
      '--person "second dm"': "1d100",
      "--party Keepers": "1d4",
      "--party Wardens": "1d4",
      "--character bram": "1d8",
      "--purpose damage --die D4": "1d4",
      "--die 6": "2d6",
      "--source physical": "1d100",
      "--session 1": "2d6",
    })) {
      expect(await dice(flags), flags).toEqual([expected]);
    }
    expect((await api.refusal("rolls --party Heralsd")).detail).toContain('Did you mean "Heralds"?');

    const latest = await api.run("rolls --limit 3");
    expect([latest.count, await dice(`--before ${latest.earlier}`)]).toEqual([5, ["2d6", "1d4"]]);
  });

  test("tests engine and physical dice apart, and counts a carried roll once", async () => {
    const api = await heraldsCampaign();
    await api.play(["note First", "roll 600d6", "roll d20"]);
    await api.run("roll 60d6", { dice: [`roll=${Array(60).fill(6)}`] });
    await api.run("undo 7");
    for (const timeline of [undefined, "main"]) {
      expect((await api.run("rolls", { timeline })).fairness).toMatchObject([
        { die: "d6", source: "engine", count: 600, verdict: expect.stringContaining("Looks fair") },
        {
          die: "d6",
          source: "physical",
          count: 60,
          chiSquared: 300,
          verdict: expect.stringContaining("Very unlikely"),
        },
        { die: "d20", count: 1, pValue: null, verdict: expect.stringContaining("Too few rolls") },
      ]);
    }
  });

  test("writes CSV in which a name is not a formula, and a negative total is a number", async () => {
    const api = await heraldsCampaign();
    await api.run("roll 1d4-9", { actor: "=SUM(A1)", dice: ["roll=2"] });
    const csv = await (await api.sendLine("rolls --csv", { headers: { Accept: "text/csv" } })).text();
    expect(csv.split("\n")[1]).toContain(",'=SUM(A1),,,roll,'=SUM(A1) rolls,1d4-9,[2],-7,");
  });
});

describe("verify", () => {
  test("recomputes the rolls made under a key once it is revealed, and no later ones", async () => {
    const api = await heraldsCampaign();
    await api.play(["roll 3d6", "roll d20 --secret"]);
    expect(await api.run("verify")).toMatchObject({ ok: true, rollsRecomputed: 0, rollsUnderSecretKeys: 2 });
    await api.play(["dice reveal", "roll d6"]);
    expect(await api.run("verify")).toMatchObject({ ok: true, rollsRecomputed: 2, rollsUnderSecretKeys: 1 });
  });

  test("names a face that its key does not give, though the chain was mended", async () => {
    const api = await heraldsCampaign();
    await api.play(["roll d1000"]);
    await api.allowTampering();
    const seq = await forgeLastOnMain(api, ({ data }) => Object.assign(data, { faces: [1000], total: 1000 }));
    expect((await api.run("verify")).ok).toBe(true);
    await api.run("dice reveal");
    expect((await api.run("verify")).fault).toMatchObject({
      seq,
      message: expect.stringContaining("but its key gives"),
    });
  });

  test("names a carried roll that differs from its original", async () => {
    const api = await heraldsCampaign();
    await api.play(["note First", "roll d1000", "undo 7"]);
    await api.allowTampering();
    const seq = await forgeLastOnMain(api, ({ data }) => Object.assign(data, { faces: [1000], total: 1000 }));
    expect((await api.run("verify")).fault).toMatchObject({
      seq,
      message: expect.stringContaining("differs from its original"),
    });
  });

  test.each([
    [
      "changed",
      ["update events set text = replace(text, 'Bram', 'Brom')"],
      "Event #3 on the timeline main has been changed",
    ],
    [
      "removed",
      ["delete from events where line > 0 and seq = 4"],
      "Event #4 on the timeline main has been removed",
    ],
    [
      "cut off the end",
      ["delete from events where line > 0 and seq = 6"],
      "Event #6 on the timeline main has been removed",
    ],
    [
      "reordered",
      [
        [2, 99],
        [4, 2],
        [99, 4],
      ].map(
        ([from, to]) =>
          `update events set seq = ${to}, position = ${to + 5} where line > 0 and seq = ${from}`,
      ),
      "Event #2 on the timeline main has been reordered",
    ],
    [
      "changed in the campaign's own log",
      ["update events set text = '{' where position = 3"],
      "Event #3 of the campaign's own log has been changed",
    ],
  ])("names the first event that was %s", async (_how, statements, message) => {
    const api = await heraldsCampaign();
    await api.allowTampering();
    for (const statement of statements) await api.runSql(statement);
    expect((await api.run("verify")).fault.message).toContain(message);
  });

  test("shows a shortened log only against a receipt", async () => {
    const api = await heraldsCampaign();
    await api.play(["session start", "branch other", "roll d20"]);
    const { receipt, events } = await api.run("session end");
    await api.run("note Later");
    expect(await api.run(`verify --receipt ${receipt}`)).toMatchObject({
      ok: true,
      receiptFor: expect.stringContaining("game session 1"),
    });

    await api.allowTampering();
    const kept = events[0].position - 3;
    await api.runSql(`delete from events where position > ${kept}`);
    await api.runSql(`update campaigns set position = ${kept}`);
    await api.run("session end");
    expect([(await api.run("verify")).ok, (await api.run(`verify --receipt ${receipt}`)).ok]).toEqual([
      true,
      false,
    ]);
  });

  test("names a snapshot that disagrees with the log, which can then be rebuilt", async () => {
    const api = await heraldsCampaign();
    await api.run(`${TO_ELYSIUM} --auto`, {
      dice: ["wind-check=1", "wind-effect=20", "cord-save=20", "lost-days=40"],
    });
    const [{ world }] = await api.runSql("select world from snapshots where seq = 250");
    const forged = world.replace('level\\":18', 'level\\":30');
    await api.runSql(
      `update snapshots set world = '${forged}', digest = '${sha256(forged)}' where seq = 250`,
    );
    expect((await api.run("verify")).fault).toMatchObject({
      seq: 250,
      message: expect.stringContaining("disagrees with the log"),
    });
    await api.run("snapshots rebuild");
    expect((await api.run("verify")).ok).toBe(true);
  });
});

describe("forecast", () => {
  test("agrees with odds worked out by hand, and writes nothing", async () => {
    const api = await heraldsCampaign();
    await api.run("character set Ilsa --save-magic 11");
    const before = await api.rows();
    const { trials, events, time } = await api.run(`forecast --trials 60000 --seed 1 -- ${TO_ELYSIUM}`);
    // The Wind rises on 5%. Then 1 in 20 is a storm, whose save fails half the time; 4 in 20 lose the party.
    for (const [type, chance] of Object.entries({
      WindRose: 0.05,
      CordSevered: 0.00125,
      PartyLost: 0.05 * (0.2 + 0.025),
    })) {
      expect(events[type].low, type).toBeLessThan(chance);
      expect(events[type].high, type).toBeGreaterThan(chance);
    }
    expect([trials, time.low / 3600, time.high / 3600]).toEqual([60_000, 7, 12]);
    expect(await api.rows()).toEqual(before);
  });

  test("uses the campaign's options at any moment, and given dice", async () => {
    const api = await heraldsCampaign();
    await api.run("option set wind-chance 100");
    const chanceOf = async (type, flags, dice?: string[]) =>
      (await api.run(`forecast --trials 200 --seed 1 ${flags} -- ${TO_ELYSIUM}`, { dice })).events[type]
        .chance;
    expect(await chanceOf("WindRose", "")).toBe(1);
    expect(await chanceOf("WindRose", "--at 6")).toBeLessThan(0.2);
    expect(await chanceOf("CordSevered", "", ["wind-effect=20", "cord-save=1"])).toBe(1);
  });

  test("reports progress, lets other requests through, and stops when its client leaves", async () => {
    const api = await heraldsCampaign();
    const response = await api.sendLine(`forecast --trials 1000000 -- ${TO_ELYSIUM}`, {
      headers: { Accept: "text/event-stream" },
    });
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    expect((await reader.read()).value).toMatch(/^event: progress\ndata: {"done":\d+,"total":1000000}/);
    expect(rollsIn((await api.run("roll d6")).events)).toHaveLength(1);
    expect((await reader.read()).value).toContain("event: progress");
    await reader.cancel();
  });
});

test("odds need no campaign", async () => {
  const { run } = openApi();
  expect(await run("odds 4d6kh3")).toMatchObject({ min: 3, max: 18, meanFraction: "15869/1296" });
});
