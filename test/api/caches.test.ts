import { expect, test } from "vitest";
import { heraldsCampaign, rollsIn, WARDENS } from "../support/api.ts";
import { onEachDatabase } from "../support/databases.ts";

/** Long enough for the index to be read in several goes, with a party that is renamed halfway. */
async function longCampaign() {
  const api = await heraldsCampaign();
  await api.play([...WARDENS, "session start", "roll d8", "damage Bram 1d4", "session end"]);
  for (let turn = 0; turn < 420; turn += 1) {
    if (turn === 200) await api.play(["party set Heralds --name Envoys", "branch aside", "roll d8"]);
    const party = turn % 7 === 0 ? "Wardens" : turn < 200 ? "Heralds" : "Envoys";
    const dice = ["wind-check=99", "wind-check=99"];
    await api.run(`travel astral ${party} --to Elysium --by astral-spell --auto`, { dice });
    await api.run(`return ${party} --auto`, { dice });
  }
  await api.run("roll d8");
  return api;
}

async function paged(api, filter: string, extras = {}) {
  const positions = [];
  for (let cursor = ""; ; ) {
    const { rolls, earlier } = await api.run(`rolls --list-only --limit 170 ${filter} ${cursor}`, extras);
    positions.unshift(...rolls.map(({ position }) => position));
    if (earlier === null) return positions;
    cursor = `--before ${earlier}`;
  }
}

test("the index finds just the rolls that a reading of the whole log does, also when it is made again", async () => {
  const api = await longCampaign();
  const all = rollsIn((await api.run("log --all")).events);
  expect(all.at(-1).position).toBeGreaterThan(33 * 250);
  const where = (isWanted) => all.filter(isWanted).map(({ position }) => position);
  const envoys = (await api.run("state")).parties.find(({ name }) => name === "Envoys").id;
  const expected = {
    "": where(() => true),
    "--party envoys": where(({ data, parties }) =>
      data.party ? data.party.name !== "Wardens" : String(parties) === envoys,
    ),
    "--party Heralds": where(({ data }) => data.party?.name === "Heralds"),
    "--character Bram --die d4": where(({ data }) => data.character?.name === "Bram" && data.dice === "1d4"),
    "--purpose roll": where(({ data }) => data.purpose === "roll"),
    "--source physical --party Wardens": where(
      ({ data }) => data.source === "physical" && data.party.name === "Wardens",
    ),
    "--session 1": where(({ gameSession }) => gameSession === 1),
    "--person dm": where(() => true),
  };
  for (const [filter, positions] of Object.entries(expected)) {
    expect(positions.length, filter).toBeGreaterThan(0);
    expect(await paged(api, filter), filter).toEqual(positions);
  }
  expect(await paged(api, "", { timeline: "main" })).toEqual(expected[""]);

  await api.runSql("update roll_index set positions = '1'");
  await api.run("snapshots rebuild");
  expect(await paged(api, "--party envoys")).toEqual(expected["--party envoys"]);
});

test("snapshots that an upgrade left behind are put back by the first look at the world", async () => {
  const api = await heraldsCampaign();
  for (let count = 0; count < 300; count += 1) await api.run("roll d6");
  const before = await api.runSql("select * from snapshots order by seq");
  expect(before).toHaveLength(2);
  await api.runSql("delete from snapshots");
  await api.run("state --at 600");
  expect(await api.runSql("select seq from snapshots order by seq")).toEqual([{ seq: 250 }, { seq: 500 }]);
  expect(await api.run("verify")).toMatchObject({ ok: true, snapshots: 2 });
});

onEachDatabase((newDatabase) => {
  test("a large slice is stored once while it stays the same, and a damaged copy of it is mended", async () => {
    const api = await heraldsCampaign(await newDatabase());
    const text = Array.from({ length: 2000 }, (_, index) => `${index + 1}. Thing ${index + 1}`).join("\n");
    await api.send("table import", { text, as: "things" });
    await api.play(["site add Vent --chance 1 --recurring", "advance 200d"]);
    const copies = () => api.runSql("select digest from snapshot_parts where text like '%Thing 2000%'");
    const snapshots = await api.runSql("select world from snapshots");
    expect(snapshots.length).toBeGreaterThan(1);
    expect(JSON.stringify(snapshots)).not.toContain("Thing");
    expect(await copies()).toHaveLength(1);

    await api.runSql("update snapshot_parts set text = replace(text, 'Thing 2000', 'Wrong')");
    expect((await api.run("verify")).fault.message).toContain("snapshots rebuild");
    expect((await api.run("table show things --at 500")).rows.at(-1).text).toBe("Thing 2000");
    expect(await copies()).toHaveLength(1);
    expect(await api.run("verify")).toMatchObject({ ok: true });
  });
});
