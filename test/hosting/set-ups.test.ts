import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { createApi } from "@silvercord/server/http/api";
import { migrate } from "@silvercord/server/store/migrate";
import { connect } from "@silvercord/server/store/open";
import { issueOperatorToken } from "@silvercord/server/store/tokens";
import { describe, expect, inject, test } from "vitest";
import { migrationsFor } from "../../migrations/index.ts";
import { openApi } from "../support/api.ts";
import { createDatabase } from "../support/postgres.ts";
import { scratchFolder, terminal } from "../support/programs.ts";

test("the operator's links can be ended, by the operator alone", async () => {
  const api = openApi();
  await api.run("init Veil");
  const printed = { token: await api.runtime.run(issueOperatorToken()) };
  const owner = await api.run("link", printed);
  expect(owner.notices.at(-1)).toContain("link --operator");
  expect((await api.refusal("link --operator", { token: owner.token })).status).toBe(403);

  const { token } = await api.run("link --operator", printed);
  expect((await api.refusal("state", printed)).status).toBe(401);
  expect((await api.run("campaign list", { token })).operator).toBe(true);
  expect((await api.run("campaign list", { token: owner.token })).operator).toBe(false);
});

test("a browser stays signed in to one local server when it signs in to another, or out of it", async () => {
  const jar = new Map();
  const serverOn = async (port: number) => {
    const { runtime } = openApi();
    const app = createApi(runtime);
    const send = async (path: string, body?: object) => {
      const headers = { Cookie: [...jar].map((pair) => pair.join("=")).join("; ") };
      const init = { headers, ...(body && { method: "POST", body: JSON.stringify(body) }) };
      const response = await app.request(`http://127.0.0.1:${port}/api/${path}`, init, {});
      for (const cookie of response.headers.getSetCookie()) jar.set(...cookie.split(";")[0].split("="));
      return response.status;
    };
    await send("sign-in", { token: await runtime.run(issueOperatorToken()) });
    return send;
  };
  const servers = [await serverOn(4747), await serverOn(4748)];
  const statuses = () => Promise.all(servers.map((send) => send("queries/campaign-list")));
  expect(await statuses()).toEqual([200, 200]);
  await servers[1]("sign-out", {});
  expect(await statuses()).toEqual([200, 401]);
});

test("the write-ahead log gives back the room that a large write took", async () => {
  const database = join(scratchFolder(), "campaigns.db");
  const api = openApi(database);
  await api.run("init Veil");
  await api.runSql("create table large as select zeroblob(20000000)");
  await api.run("roll d6");
  expect(statSync(`${database}-wal`).size).toBeLessThanOrEqual(8_000_000);
});

test("a database and its backup are for their owner's eyes, and the backup is used as durably as the original", async () => {
  const folder = scratchFolder();
  const database = join(folder, "campaigns.db");
  await openApi(database).run("init Veil");
  const connection = await connect(database);
  await migrate(connection, database, { ...migrationsFor("sqlite"), "999-later": { up: async () => {} } });
  await connection.db.destroy();
  const files = readdirSync(folder).map((file) => join(folder, file));
  expect(files.map((file) => statSync(file).mode & 0o777)).toEqual([0o600, 0o600, 0o600, 0o600]);

  const restored = openApi(files.find((file) => file.endsWith(".backup")));
  expect(
    await restored.runSql("select * from pragma_journal_mode, pragma_synchronous, pragma_fullfsync"),
  ).toEqual([{ journal_mode: "wal", synchronous: 2, fullfsync: 1 }]);
});

describe.runIf(inject("clusterUrl"))("on PostgreSQL", () => {
  const withOptions = (database: string, options: string) =>
    `${database}?options=${encodeURIComponent(options)}`;

  test("commands given at once all land where the default is repeatable read", async () => {
    const database = await createDatabase(inject("clusterUrl"));
    const api = openApi(withOptions(database, "-c default_transaction_isolation=repeatable\\ read"));
    await api.run("init Veil");
    await Promise.all(Array.from({ length: 8 }, () => api.run("roll d6")));
    expect((await api.run("rolls")).count).toBe(8);
  });

  test("two schemas of one database hold two sets of campaigns, and a user who may make no tables is told so", async () => {
    const database = await createDatabase(inject("clusterUrl"));
    const guest = `guest_${database.split("_").at(-1)}`;
    const first = openApi(database);
    await first.run("init Veil");
    for (const statement of [
      "create schema second",
      "create schema third",
      `create user ${guest}`,
      `grant usage on schema third to ${guest}`,
    ])
      await first.runSql(statement);

    const second = openApi(withOptions(database, "-c search_path=second"));
    await second.run("init Other");
    expect((await second.run("campaign list")).campaigns).toMatchObject([{ name: "Other" }]);
    const third = openApi(withOptions(database.replace("silvercord@", `${guest}@`), "-c search_path=third"));
    await expect(third.run("init Other")).rejects.toThrow("may not create or use Silvercord's tables");
    const nowhere = openApi(withOptions(database, "-c search_path=missing"));
    await expect(nowhere.run("init Other")).rejects.toThrow("No schema on the search path");
  });

  test("a server without TLS does for the sslmodes that it does for psql, in the URL or in PGSSLMODE", async () => {
    const database = await createDatabase(inject("clusterUrl"));
    for (const mode of ["allow", "prefer"]) await openApi(`${database}?sslmode=${mode}`).run(`init ${mode}`);
    await expect(openApi(`${database}?sslmode=require`).run("campaign list")).rejects.toThrow("SSL");
    const listed = (PGSSLMODE: string) =>
      terminal({ SILVERCORD_DB: database, PGSSLMODE }).attempt("campaign list");
    expect(await listed("prefer")).toMatchObject({ status: 0, stderr: "" });
    expect(await listed("require")).toMatchObject({ status: 1 });
  });
});
