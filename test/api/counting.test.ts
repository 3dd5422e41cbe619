import { DISPLAY_MEDIA_TYPE } from "@silvercord/core/text";
import { expect, test } from "vitest";
import { heraldsCampaign, rollsIn } from "../support/api.ts";
import { onEachDatabase } from "../support/databases.ts";
import { threeTables } from "../support/tables.ts";

const thrown = (api, dice, faces) => api.run(`roll ${dice} --for luck`, { dice: [`roll=${faces}`] });
const shown = async (api, line) =>
  JSON.stringify((await api.run(line, { headers: { Accept: DISPLAY_MEDIA_TYPE } })).blocks);

onEachDatabase((newDatabase) => {
  test("a roll counts once however often it is carried, and keeps its source", async () => {
    const api = await heraldsCampaign(await newDatabase());
    await api.play(["note One", "note Two"]);
    for (const face of [3, 7, 11, 15, 19]) await thrown(api, "d20", face);
    const refs = (await api.run("rolls")).rolls.map(({ ref }) => ref);
    await api.play(["undo 7", "undo 7"]);
    for (const timeline of [undefined, "main"]) {
      const { rolls, count } = await api.run("rolls --source physical", { timeline });
      expect(count).toBe(5);
      expect(rolls).toMatchObject(
        refs.map((ref) => ({ ref, source: "physical", carried: true, timeline: "main" })),
      );
    }
    const page = await api.run("rolls --limit 3 --list-only");
    const rest = await api.run(`rolls --limit 3 --list-only --before ${page.earlier}`);
    expect([...rest.rolls, ...page.rolls].map(({ ref }) => ref)).toEqual(refs);
    expect(
      (await (await api.sendLine("rolls --csv", { headers: { Accept: "text/csv" } })).text()).match(
        /physical/g,
      ),
    ).toHaveLength(5);
  });
});

test("faces put in place of the engine's are never called physical", async () => {
  const api = await heraldsCampaign();
  const [{ ref, data }] = rollsIn((await api.run("roll d20")).events);
  await api.play([
    `amend ${ref} --faces ${data.total === 20 ? 19 : 20}`,
    "insert --before 7 -- note Earlier",
  ]);
  expect((await api.run("rolls", { timeline: "main" })).rolls).toMatchObject([
    { ref, source: "corrected", correctedFrom: String(data.total) },
  ]);
  expect((await api.run("rolls --source physical")).count).toBe(0);
  await api.run("dice reveal");
  expect((await api.run("verify")).ok).toBe(true);
});

test("a mistyped face is marked, and left out of the test", async () => {
  const api = await heraldsCampaign();
  await api.run(`amend ${rollsIn((await thrown(api, "d20", 15)).events)[0].ref} --faces 5`);
  const { rolls, fairness } = await api.run("rolls");
  expect(rolls).toMatchObject([
    { total: 15, superseded: true },
    { total: 5, source: "physical", correctedFrom: "15" },
  ]);
  expect(fairness.flatMap(({ histogram }) => histogram.filter(({ count }) => count > 0))).toMatchObject([
    { min: 5, count: 1 },
  ]);
});

test("percentile dice that always end in 7 do not look fair", async () => {
  const api = await heraldsCampaign();
  for (const _ of [1, 2])
    await thrown(
      api,
      "100d100",
      Array.from({ length: 100 }, (_, i) => 10 * (i % 10) + 7),
    );
  expect((await api.run("rolls")).fairness.map(({ verdict }) => verdict)).toContainEqual(
    expect.stringContaining("Very unlikely to be fair"),
  );
});

test("one person's rolls say what they were for, and one roll gets no histogram", async () => {
  const api = await heraldsCampaign();
  await thrown(api, "d20", 15);
  const blocks = await shown(api, `rolls --person ${(await api.run("members")).members[0].name}`);
  expect(blocks).toContain("luck");
  expect(blocks.length).toBeLessThan((await shown(api, "rolls --die d20")).length);
});

test("a player asks why of what they see, and checks a receipt that is shown again", async () => {
  const { dm, player } = (await threeTables()).red;
  await dm.run("session start");
  const secret = await dm.refOf("note Hush --secret");
  const wound = await dm.refOf("damage Redfern 2d8");
  const { receipt } = await dm.run("session end");
  await dm.run(`undo ${secret}`);
  expect((await player.run(`why ${wound}`)).rolls).toMatchObject([{ dice: "2d8", source: "engine" }]);
  expect((await player.refusal(`why ${await dm.refOf("note Hush --secret")}`)).status).toBe(403);
  expect((await player.run("session receipt 1")).receipt).toBe(receipt);
  expect((await player.run(`verify --receipt ${receipt}`)).ok).toBe(true);
  expect((await player.run(`verify --receipt ${"0".repeat(64)}`)).ok).toBe(false);
});
