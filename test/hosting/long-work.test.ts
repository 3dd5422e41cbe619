import { once } from "node:events";
import { readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { MemberInvited, WORK_ID } from "@silvercord/core/engine";
import { cancelled, DISPLAY_MEDIA_TYPE } from "@silvercord/core/text";
import { createApi } from "@silvercord/server/http/api";
import { carryOut } from "@silvercord/server/jobs/job";
import { Pool } from "@silvercord/server/jobs/pool";
import { writing } from "@silvercord/server/log/log-writer";
import { dispatch } from "@silvercord/server/operations/dispatch";
import { bareRequest } from "@silvercord/server/operations/operation";
import { selectCampaigns } from "@silvercord/server/store/campaigns";
import { connect } from "@silvercord/server/store/open";
import Database from "better-sqlite3";
import * as Effect from "effect/Effect";
import { sql } from "kysely";
import { expect, inject, onTestFinished, test, vi } from "vitest";
import { openApi, requestFor, TO_ELYSIUM } from "../support/api.ts";
import { copyOf, exportOf } from "../support/copies.ts";
import { onEachDatabase } from "../support/databases.ts";
import { HERALDS } from "../support/heralds.ts";
import { BUILT_PROGRAM, scratchFolder, terminal } from "../support/programs.ts";
import { readLine } from "../support/service.ts";
import { PATIENTLY } from "../support/streams.ts";

/** It would take minutes, so a test that finds it still running has not won a race. */
const ENDLESS = "forecast --trials 1000000 -- advance 30d";
const LONG = "advance 3650d";
const WARDS = Array.from({ length: 14 }, (_, index) => `ward add Ward${index} --spells 7`);

/** The API with the built program's worker threads behind it, and a campaign in which years take seconds. */
async function pooled(database: string) {
  const api = openApi(database);
  await api.play(["init Other", "init Veil --seed long", ...WARDS]);
  const workers: Worker[] = [];
  const pool = new Pool(() => {
    workers.push(new Worker(BUILT_PROGRAM, { workerData: { database }, env: inject("compileCache") }));
    return workers.at(-1);
  });
  onTestFinished(() => pool.stop());
  const app = createApi(api.runtime, pool.run);
  const request = async (path: string, init = {}, onProgress = undefined) =>
    app.request(`/api/${path}`, init, { inProcess: true, onProgress });
  const send = (line: string, { id = "any", onProgress = undefined, ...extras } = {}) => {
    const { path, init } = requestFor(line, { campaign: "Veil", ...extras });
    return request(path, { ...init, headers: { [WORK_ID]: id } }, onProgress);
  };
  return { api, workers, request, send };
}

/** Carries out a line, and gives every share of the work that it reported. */
async function followed(api, line: string, onProgress = () => {}) {
  const shares: number[] = [];
  const progress = (done: number, total: number) => {
    if (total > 0) shares.push(Number((done / total).toFixed(9)));
    onProgress();
  };
  const { name, input } = readLine(line);
  const request = { ...bareRequest({ operator: true, memberships: [] }), input, progress };
  const operation = api.runtime.game.operations.find((each) => each.name === name);
  const { answer } = await api.runtime.run(dispatch(operation, request, { timeline: "main" }));
  return { answer, shares };
}

onEachDatabase((newDatabase, dialect) => {
  test("long work holds up nobody, shows how far it has come, and writes nothing when it is cancelled or its thread dies", async () => {
    const { api, workers, request, send } = await pooled(await newDatabase());
    const before = await api.rows();

    const cancelled = send(LONG, {
      id: "years",
      onProgress: () => request("work/years", { method: "DELETE" }),
    });
    expect(await (await cancelled).json()).toMatchObject({
      status: 409,
      detail: expect.stringContaining("cancelled"),
    });
    const died = send(LONG, { onProgress: () => workers.map((worker) => worker.terminate()) });
    await expect(died).rejects.toThrow("A worker thread ended");
    // Otherwise the next job could go to a spare thread that is still dying.
    await Promise.all(workers.map((worker) => worker.terminate()));
    expect(await api.rows()).toEqual(before);

    const endless = send(ENDLESS, { id: "odds" });
    await vi.waitFor(
      async () => expect((await (await request("work/odds")).json()).total).toBe(1_000_000),
      PATIENTLY,
    );
    for (const line of ["state", "roll d6", "verify"]) expect((await send(line)).status).toBe(200);
    await request("work/odds", { method: "DELETE" });
    expect((await endless).status).toBe(409);
    expect((await request("work/odds")).status).toBe(404);
  });

  test("while another program holds the lock, a dozen commands wait, and reads do not", async () => {
    const database = await newDatabase();
    const { api, send } = await pooled(database);
    const { db } = await connect(database);
    onTestFinished(() => db.destroy());
    const holder = await db.startTransaction().execute();
    await sql`update campaigns set owner = owner where name = 'Veil'`.execute(holder);

    const rolls = Array.from({ length: 12 }, () => send("roll d6"));
    expect((await send("state")).status).toBe(200);
    if (dialect === "postgres") expect((await send("roll d6", { campaign: "Other" })).status).toBe(200);
    expect((await api.run("rolls", { campaign: "Veil" })).count).toBe(0);

    await holder.commit().execute();
    for (const roll of rolls) expect((await roll).status).toBe(200);
    expect((await api.run("rolls", { campaign: "Veil" })).count).toBe(12);
  });

  test("a command is worked out without the lock, and again if another has landed meanwhile", async () => {
    const database = await newDatabase();
    const [api, other] = [openApi(database), openApi(database)];
    await api.run("init Veil");
    const [{ id }] = await api.runtime.run(selectCampaigns());
    const starts = [];
    const write = writing(id, { name: "DM", role: "owner" }, (writer) =>
      Effect.gen(function* () {
        starts.push(writer.nextPosition);
        yield* writer.record(MemberInvited.make({ name: "Pat", role: "player" }));
        if (starts.length === 1) yield* Effect.promise(() => other.run("note Meanwhile"));
      }),
    );
    await api.runtime.run(write);
    expect(starts).toEqual([starts[0], starts[0] + 2]);
    expect((await api.run("members")).members).toHaveLength(2);
    expect((await api.run("verify")).ok).toBe(true);
  });

  test("a preview counts its progress once from the start, though a command lands meanwhile", async () => {
    const api = openApi(await newDatabase());
    await api.play(["init Veil", "note First", "note Second", "note Third"]);
    let meanwhile: Promise<unknown> | undefined;
    const { answer, shares } = await followed(api, "undo 1 --preview", () => {
      meanwhile ??= api.run("note Meanwhile");
    });
    await meanwhile;
    expect(answer.report.unchanged).toBe(2);
    expect(shares[0]).toBeLessThan(0.5);
    expect(shares).toEqual(shares.toSorted((one, other) => one - other));
  });
});

test("progress only grows, and goes on through the parts of long work that write nothing", async () => {
  const api = openApi();
  await api.play(["init Veil --seed long", "ward add Crypt --spells 7", "branch before", "note First"]);
  const { seq } = (await api.run("log --type NoteWritten")).events[0];
  await api.run("advance 200d");
  await api.run("note Elsewhere", { timeline: "before" });
  const planning = [1 / 4, 1 / 2];
  const reporting = [5 / 9, 2 / 3];
  for (const [line, [from, to]] of [
    ["merge before --preview", planning],
    [`undo ${seq} --preview`, reporting],
    ["promote before --preview", [1 / 2, 1]],
    ["diff before main", [1 / 2, 1]],
    ["log --all", [0, 1 / 2]],
    ["log --all", [1 / 2, 1]],
    ["rolls --all", [1 / 2, 1]],
    ["rolls --csv", [1 / 3, 2 / 3]],
    ["rolls --csv", [2 / 3, 1]],
  ]) {
    const { shares } = await followed(api, line);
    expect(shares, line).toEqual(shares.toSorted((one, other) => one - other));
    expect(
      shares.some((share) => share > from && share < to),
      line,
    ).toBe(true);
  }
});

test("a search can be cancelled after it has stored a part of the index", async () => {
  const { api, request, send } = await pooled(join(scratchFolder(), "long.db"));
  await api.run("advance 300d");
  const cancel = () => void request("work/any", { method: "DELETE" });
  const answer = await send("search warp", { onProgress: cancel });
  expect((await answer.json()).detail).toBe(cancelled().message);
});

test.each(["SIGINT", "SIGTERM", "SIGHUP"])(
  "%s stops an export, and leaves no part of a file",
  async (signal) => {
    const stalling = createServer((_, response) => response.write("{}\n")).listen(0, "127.0.0.1");
    onTestFinished(() => void stalling.close().closeAllConnections());
    await once(stalling, "listening");
    const folder = scratchFolder();
    const server = `--server http://127.0.0.1:${stalling.address().port} --token any`;
    const { stop } = terminal().start(`export ${join(folder, "veil.jsonl")} ${server}`);
    await vi.waitFor(() => expect(readdirSync(folder)).toHaveLength(1), PATIENTLY);
    expect(await stop(signal)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("nothing was written"),
    });
    expect(readdirSync(folder)).toEqual([]);
  },
);

test("a merge from a file is worked out without SQLite's lock", async () => {
  const [database, path] = ["campaigns.db", "laptop.jsonl"].map((name) => join(scratchFolder(), name));
  const server = openApi(database);
  await server.run("init Veil");
  const laptop = await copyOf(server);
  await laptop.play(["note Offline", "advance 3d"]);
  writeFileSync(path, await exportOf(laptop));
  const other = new Database(database, { timeout: 0 });
  onTestFinished(() => void other.close());
  const takeLock = vi.fn(() => other.exec("begin immediate; rollback"));
  const request = bareRequest({ operator: true, memberships: [] });
  const job = { name: "merge", request, target: {}, upload: { path }, accept: "" };
  await server.runtime.run(carryOut(server.runtime.game, job, takeLock));
  expect(takeLock).toHaveBeenCalled();
  expect((await server.run("log --type NoteWritten")).events).toHaveLength(1);
});

test("a forecast gives the same answer however many threads play it", async () => {
  const { api, send } = await pooled(join(scratchFolder(), "campaigns.db"));
  await api.play(HERALDS);
  const forecast = `forecast --trials 40000 --seed 7 -- ${TO_ELYSIUM}`;
  const [helped, alone] = await Promise.all([send(forecast), api.run(forecast)]);
  expect(await helped.json()).toEqual(alone);
});

test("a preview holds up no command, and stops when its client leaves, as a command does not", async () => {
  const { api, request, send } = await pooled(join(scratchFolder(), "campaigns.db"));
  await api.play(["note First", "advance 400d"]);
  const { seq } = (await api.run("log --type NoteWritten")).events[0];
  const leaving = (line: string) => {
    const client = new AbortController();
    const { path, init } = requestFor(line, { campaign: "Veil", yes: true });
    return request(path, { ...init, signal: client.signal }, () => client.abort());
  };
  const preview = send(`insert --before ${seq} --preview -- advance 3650d`, { id: "preview" });
  const share = async () => (await (await request("work/preview")).json()).total;
  await vi.waitFor(async () => expect(await share()).toBeGreaterThan(0), PATIENTLY);
  expect((await send("roll d6")).status).toBe(200);
  await request("work/preview", { method: "DELETE" });
  expect((await preview).status).toBe(409);

  expect((await leaving(`undo ${seq} --preview`)).status).toBe(409);
  expect((await leaving("advance 400d")).status).toBe(200);
});

test("Ctrl-C says that nothing was written, and does not cut off the answer of a command that has been", async () => {
  const cli = terminal();
  await cli.prepare(["init Veil --seed long", "ward add Crypt --spells 7"]);
  const { url, token } = await cli.serve();
  for (const where of ["", `--server ${url} --token ${token}`]) {
    // The answer is larger than a pipe holds, so the program is still writing it.
    const { child, ended } = cli.start(`advance 365d --json ${where}`);
    child.stdout.once("data", () => child.kill("SIGINT"));
    const { status, stdout } = await ended;
    expect(status).toBe(0);
    expect(JSON.parse(stdout).events.at(-1).type).toBe("TimeAdvanced");
  }

  // Only a terminal is shown progress, which is the sign that the program is busy.
  const asTerminal =
    "--import=data:text/javascript,Object.assign(process.stderr,{isTTY:true,hasColors:Boolean})";
  const direct = terminal({ SILVERCORD_DB: cli.database, NODE_OPTIONS: asTerminal });
  const api = openApi(cli.database);
  await api.play(WARDS);
  const before = await api.rows();
  const { output, stop } = direct.start(LONG);
  await vi.waitFor(() => expect(output.stderr).toContain("Ctrl-C cancels"), { ...PATIENTLY, interval: 1 });
  expect(await stop("SIGINT")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("nothing was written"),
  });
  expect(await api.rows()).toEqual(before);
});

test("a stored answer is short, and is dropped after a week", async () => {
  const api = openApi();
  await api.play(["init Veil --seed long", "ward add Crypt --spells 7"]);
  const keyed = (key: string) => ({ headers: { "Idempotency-Key": key } });
  const first = await api.run("advance 365d", keyed("year"));
  expect(await api.run("advance 365d", keyed("year"))).toEqual({
    ...first,
    events: first.events.slice(-1000),
    eventsLeftOut: first.events.length - 1000,
  });

  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  for (const [days, kept] of [
    [6, 2],
    [2, 2],
    [8, 1],
  ]) {
    vi.setSystemTime(Date.now() + days * 86_400_000);
    await api.run("roll d6", keyed(`after ${days}`));
    expect(await api.runSql("select key from answers")).toHaveLength(kept);
  }
});

test("a client can ask for a short answer, which lists the last events of a long command", async () => {
  const api = openApi();
  await api.play(["init Veil --seed long", "ward add Crypt --spells 7"]);
  const headers = { Accept: DISPLAY_MEDIA_TYPE, Prefer: "return=minimal" };
  const before = (await api.rows()).length;
  const { answer } = await api.run("advance 365d", { headers });
  const written = (await api.rows()).slice(before);
  expect(answer.events.map(({ hash }) => hash)).toEqual(written.slice(-1000).map(({ hash }) => hash));
  expect(answer.eventsLeftOut).toBe(written.length - 1000);
});
