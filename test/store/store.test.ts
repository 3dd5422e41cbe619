import { readdirSync } from "node:fs";
import { dirname } from "node:path";
import { DiceKeyAnnounced } from "@silvercord/core/engine";
import { writing } from "@silvercord/server/log/log-writer";
import { selectCampaigns } from "@silvercord/server/store/campaigns";
import { migrate } from "@silvercord/server/store/migrate";
import { connect } from "@silvercord/server/store/open";
import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { migrationsFor } from "../../migrations/index.ts";
import { heraldsCampaign, openApi, rollsIn, SEVERED, statuses, TO_ELYSIUM } from "../support/api.ts";
import { onEachDatabase } from "../support/databases.ts";

const LOST_FOR_WEEKS = { dice: ["wind-check=1", "wind-effect=20", "cord-save=20", "lost-days=40"] };

async function connected(database: string) {
  const connection = await connect(database);
  onTestFinished(() => connection.db.destroy());
  return connection;
}

onEachDatabase((newDatabase, dialect) => {
  test("what one process wrote, another reads, retells and verifies", async () => {
    const database = await newDatabase();
    const { events } = await (await heraldsCampaign(database)).run(`${TO_ELYSIUM} --auto`, SEVERED);
    const other = openApi(database);
    expect(statuses(await other.run("state"))).toEqual({ Ilsa: "dead", Bram: "dead" });
    await other.play([
      `whatif ${rollsIn(events, "cord-save")[0].seq} --faces 20 --as saved`,
      "switch saved",
      "dice reveal",
    ]);
    expect(statuses(await other.run("state"))).toEqual({ Ilsa: "alive", Bram: "alive" });
    expect(await other.run("verify")).toMatchObject({ ok: true, rollsUnderSecretKeys: 0 });
    expect((await other.run("rolls --purpose cord-save")).count).toBe(2);
  });

  test("two processes that write in turn each build on what the other wrote", async () => {
    const database = await newDatabase();
    const [one, other] = [await heraldsCampaign(database), openApi(database)];
    for (const api of [one, other, one, one, other]) await api.run("damage Bram 10");
    await one.run("dice reveal");
    await other.play(["undo", "roll d6"]);
    await one.run("damage Bram 5");
    expect((await other.run("state")).characters[1]).toMatchObject({ name: "Bram", hp: 35 });
    expect(await other.run("verify")).toMatchObject({ ok: true });
  });

  test("a player's reading passes over the DMs' hidden events, but not those revealed or their own", async () => {
    const api = await heraldsCampaign(await newDatabase());
    const { token } = await api.run("invite Pat --role player");
    const note = async (text: string, extras = {}) =>
      (await api.run(`note ${text} --secret`, extras)).story[0].ref;
    const [, retold] = [await note("KEPT"), await note("RETOLD")];
    await api.run(`insert --before ${retold} -- note KEPT --secret`);
    await api.play([`reveal ${retold}`, `reveal ${await note("FRESH")}`]);
    await note("OWN", { token });
    // Any reading of these would be refused.
    await api.allowTampering();
    await api.runSql(
      `update events set text = text || '!' where type = 'NoteWritten' and text like '%KEPT%'`,
    );

    for (const query of ["story", "log"]) {
      const told = JSON.stringify(await api.run(query, { token }));
      expect(new Set(told.match(/KEPT|RETOLD|FRESH|OWN/g))).toEqual(new Set(["RETOLD", "FRESH", "OWN"]));
    }
    await api.refusal("story");
  });

  test("an event that could not be read back is never written", async () => {
    const api = await heraldsCampaign(await newDatabase());
    const before = await api.rows();
    const [{ id }] = await api.runtime.run(selectCampaigns());
    const faulty = DiceKeyAnnounced.make({ key: 2 ** 53, kind: "open", hash: "" });
    const write = writing(id, { name: "DM", role: "owner" }, (writer) => writer.record(faulty));
    await expect(api.runtime.run(write)).rejects.toThrow("does not fit its type, DiceKeyAnnounced");
    expect(await api.rows()).toEqual(before);
  });

  test("the database itself refuses to change or delete an event", async () => {
    const api = await heraldsCampaign(await newDatabase());
    const own =
      dialect === "sqlite" ? "insert or replace into events select * from events" : "truncate events";
    for (const statement of ["update events set text = ''", "delete from events", own]) {
      await expect(api.runSql(statement)).rejects.toThrow("append-only");
    }
  });

  test("any text comes back as it was written", async () => {
    const api = await heraldsCampaign(await newDatabase());
    const text = "NUL \0, half an emoji \ud83c, a whole one 🎲, '); drop table events; --";
    await api.send("note", { text });
    expect((await api.run("log --type NoteWritten")).events).toMatchObject([{ data: { text } }]);
    expect((await api.run("verify")).ok).toBe(true);
  });

  test("a NUL is refused in a seed, and finds nothing in the index of rolls", async () => {
    const api = await heraldsCampaign(await newDatabase());
    await api.run(`${TO_ELYSIUM} --auto`, LOST_FOR_WEEKS);
    expect((await api.send("init", { name: "Other", seed: "a\0b" })).status).toBe(400);
    expect((await api.send("rolls", { party: "a\0b" })).status).toBe(404);
  });

  test("a command that is refused part-way leaves nothing behind", async () => {
    const api = await heraldsCampaign(await newDatabase());
    expect(
      (await api.refusal(TO_ELYSIUM, { dice: ["encounter-check=9", "encounter-check=9", "wind-check=101"] }))
        .kind,
    ).toBe("impossible-face");
    expect((await api.run("note Next")).events.map(({ seq }) => seq)).toEqual([7, 8]);
    expect((await api.run("verify")).ok).toBe(true);
  });

  test("commands given at once all land, each decided on the one before", async () => {
    const api = await heraldsCampaign(await newDatabase());
    await Promise.all(Array.from({ length: 30 }, () => api.run("damage Bram 1")));
    const { events } = await api.run("log --type CharacterDamaged");
    expect(events.map(({ data }) => data.hp)).toEqual(Array.from({ length: 30 }, (_, index) => 79 - index));
  });

  test("a repeated idempotency key gets the first answer", async () => {
    const api = await heraldsCampaign(await newDatabase());
    const key = { headers: { "Idempotency-Key": "one" } };
    const [first, second] = await Promise.all([api.run("roll 9d100", key), api.run("roll 9d100", key)]);
    expect(second).toEqual(first);
    expect((await api.run("rolls")).count).toBe(1);
    expect((await api.refusal("roll d6", key)).status).toBe(409);
  });

  test("a command can name the head that it expects, and a rewind moves the head too", async () => {
    const api = await heraldsCampaign(await newDatabase());
    const { head } = await api.run("state");
    const next = await api.run("note First", { expectedHead: head });
    expect((await api.refusal("note Second", { expectedHead: head })).status).toBe(409);
    await api.run("rewind 6", { expectedHead: next.head });
    expect((await api.refusal("note Second", { expectedHead: head })).status).toBe(409);
  });

  test("snapshots are only a cache: damaging or deleting them changes no answer", async () => {
    const database = await newDatabase();
    const api = await heraldsCampaign(database);
    await api.run(`${TO_ELYSIUM} --auto`, LOST_FOR_WEEKS);
    const states = async ({ run }) => [await run("state --at 260"), await run("state")];
    const before = await states(api);
    expect((await api.runSql("select seq from snapshots")).length).toBeGreaterThan(1);
    for (const statement of [
      "update snapshots set world = replace(world, 'Ilsa', 'Elsa')",
      "delete from snapshots",
    ]) {
      await api.runSql(statement);
      expect(await states(openApi(database))).toEqual(before);
    }
  });

  test("a fork copies nothing", async () => {
    const api = await heraldsCampaign(await newDatabase());
    await api.run(`${TO_ELYSIUM} --auto`, LOST_FOR_WEEKS);
    const before = (await api.rows()).length;
    await api.run("branch other");
    expect((await api.rows()).length).toBe(before + 2);
  });

  test("another program's database is refused untouched", async () => {
    const database = await newDatabase();
    const { db } = await connected(database);
    await sql`create table recipes (name text)`.execute(db);
    await expect(openApi(database).run("init Veil")).rejects.toThrow("not a Silvercord database");
    expect((await db.introspection.getTables()).map(({ name }) => name)).toEqual(["recipes"]);
  });

  test("an upgrade keeps the campaign and copies a file first, and the older program then refuses it", async () => {
    const database = await newDatabase();
    await heraldsCampaign(database);
    const connection = await connected(database);
    const later = { up: async (db) => void (await sql`create table later (name text)`.execute(db)) };
    await migrate(connection, database, { ...migrationsFor(dialect), "999-later": later });
    expect(await connection.db.selectFrom("events").selectAll().execute()).toHaveLength(11);
    await expect(openApi(database).run("state")).rejects.toThrow("newer Silvercord");
    if (dialect === "postgres") return;
    const backup = readdirSync(dirname(database)).find((file) => file.endsWith(".backup"));
    expect((await openApi(`${dirname(database)}/${backup}`).run("state")).parties).toHaveLength(1);
  });
});
