import { readFileSync, writeFileSync } from "node:fs";
import { sha256 } from "@silvercord/server/crypto";
import { expect, test } from "vitest";
import { heraldsCampaign, openApi, TO_ELYSIUM } from "../../support/api.ts";
import { onEachDatabase } from "../../support/databases.ts";
import { terminal } from "../../support/programs.ts";
import { expectRefusal, expectServiceWith } from "./support.ts";

const quoted = (text: string) => `'${text.replaceAll("'", "''")}'`;

/** A campaign with snapshots, and a server that has not read it yet and so has nothing in memory. */
async function playedCampaign(database: string) {
  const maker = await heraldsCampaign(database);
  await maker.run(`${TO_ELYSIUM} --auto`, {
    dice: ["wind-check=1", "wind-effect=20", "cord-save=20", "lost-days=40"],
  });
  return { maker, server: openApi(database) };
}

onEachDatabase((newDatabase) => {
  test.each([
    ["cut short", (world) => ({ world: world.slice(0, 100) })],
    ["changed", (world) => ({ world: world.replaceAll("Ilsa", "Elsa") })],
    ["not a world, under a digest that fits", () => ({ world: "[]", digest: sha256("[]") })],
  ])("a snapshot that is %s changes no answer, is named by verify, and can be rebuilt", async (_, damage) => {
    const { maker, server } = await playedCampaign(await newDatabase());
    const [{ seq, world, event_hash }] = await maker.runSql("select * from snapshots order by line, seq");
    const expected = await maker.run(`state --at ${seq}`);
    const changes = Object.entries(damage(world)).map(([column, value]) => `${column} = ${quoted(value)}`);
    const spoil = () => maker.runSql(`update snapshots set ${changes} where event_hash = '${event_hash}'`);

    await spoil();
    expect(await server.run(`state --at ${seq}`)).toEqual(expected);
    // Reading past a damaged snapshot mends it.
    await spoil();
    expect((await server.run("verify")).fault).toMatchObject({
      seq,
      message: expect.stringContaining("snapshots rebuild"),
    });
    await server.run("snapshots rebuild");
    expect((await server.run("verify")).ok).toBe(true);
  });

  test.each([
    ["of play", "line > 0"],
    ["of the campaign's own log", "line = 0"],
  ])("a damaged event %s is named, and the server goes on once it is put back", async (_, where) => {
    const { maker, server } = await playedCampaign(await newDatabase());
    await maker.run("character add Last");
    const expected = await maker.run("state");
    const [{ position, seq, text }] = await maker.runSql(
      `select * from events where ${where} order by position desc limit 1`,
    );
    const store = (value) =>
      maker.runSql(`update events set text = ${quoted(value)} where position = ${position}`);
    await maker.allowTampering();

    await store(text.slice(0, -9));
    for (const line of ["state", "log", "note meanwhile", "undo"]) {
      expect(await server.refusal(line), line).toMatchObject({
        kind: "storage",
        detail: expect.stringContaining(`Event #${seq} is damaged`),
      });
    }
    expect((await server.run("verify")).fault).toMatchObject({ seq, position });

    await store(text);
    expect(await server.run("state")).toEqual(expected);
    await server.run("note resumed");
    expect((await server.run("verify")).ok).toBe(true);
  });
});

test("a SQLite file that is cut short or overwritten is called damaged, and is left as it is", async () => {
  const host = terminal();
  for (const line of ["init Veil", "note earlier"]) await host.run(line);
  const whole = readFileSync(host.database);

  for (const damaged of [whole.subarray(0, whole.length / 2), Buffer.from(whole).fill(0xff, 8192)]) {
    writeFileSync(host.database, damaged);
    await expectRefusal(host, "note meanwhile", /file is damaged. Restore a backup/);
    expect(readFileSync(host.database).equals(damaged)).toBe(true);
  }

  writeFileSync(host.database, whole);
  await expectServiceWith(host, ["earlier"]);
});
