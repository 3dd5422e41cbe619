import { execFileSync } from "node:child_process";
import { chownSync, mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { heraldsCampaign } from "../../support/api.ts";
import { startCluster, UNPRIVILEGED } from "../../support/postgres.ts";
import { terminal } from "../../support/programs.ts";
import { POSTGRES_FOLDER } from "../../support/requirements.ts";
import { upgrade } from "../kills/later-version.ts";
import { connected, expectRefusal, expectServiceWith, postNote, served, smallDisk } from "./support.ts";

const NO_MOUNTS = "this user may not mount a file system";
const NO_ROOM = /disk is full.*nothing was written|nothing was written.*has room/s;

/** Writes until the server has no room. Then it must still answer, and take writes again once there is some. */
async function fillAndFree(host, fill: (serverPid: number) => void, free: (serverPid: number) => void) {
  await host.run("init Veil");
  const { server, remote } = await served(host);
  fill(server.child.pid);
  const acknowledged = [];
  for (let isFull = false; !isFull; ) {
    const text = `${acknowledged.length} ${"It was a long night. ".repeat(40)}`.trim();
    const answer = await postNote(server, text);
    isFull = !answer.events;
    if (isFull) expect(answer).toMatchObject({ kind: "storage", detail: expect.stringMatching(NO_ROOM) });
    else expect(acknowledged.push(text)).toBeLessThan(1000);
  }
  expect(acknowledged).not.toEqual([]);
  await remote.run("state");
  free(server.child.pid);
  await expectServiceWith(remote, acknowledged);
}

test("a server on SQLite outlasts a full disk", async ({ skip }) => {
  const disk = smallDisk(4) ?? skip(NO_MOUNTS);
  const host = terminal({ SILVERCORD_DB: join(disk.folder, "campaigns.db") });
  await fillAndFree(host, () => disk.fill(200_000), disk.free);
});

test("a server on SQLite outlasts a limit on a file's size", async ({ skip }) => {
  skip(process.platform !== "linux", "only Linux has prlimit");
  const host = terminal();
  const limit = (pid, bytes) => void execFileSync("prlimit", [`--pid=${pid}`, `--fsize=${bytes}:`]);
  await fillAndFree(
    host,
    (pid) => limit(pid, statSync(`${host.database}-wal`).size + 200_000),
    (pid) => limit(pid, "unlimited"),
  );
});

test.runIf(POSTGRES_FOLDER)("a server on PostgreSQL outlasts a full disk", async ({ skip }) => {
  const disk = smallDisk(24) ?? skip(NO_MOUNTS);
  const cluster = await startCluster();
  onTestFinished(cluster.remove);
  const space = join(disk.folder, "tables");
  mkdirSync(space);
  if (UNPRIVILEGED) chownSync(space, UNPRIVILEGED.uid, UNPRIVILEGED.gid);
  const admin = await connected(`${cluster.url}/postgres`);
  await admin.query(`create tablespace small location '${space}'`);
  await admin.query("create database cramped tablespace small");
  await fillAndFree(
    terminal({ SILVERCORD_DB: `${cluster.url}/cramped` }),
    () => disk.fill(200_000),
    disk.free,
  );
});

test("on a full disk the CLI writes nothing, and an export spares the one before it", async ({ skip }) => {
  const disk = smallDisk(4) ?? skip(NO_MOUNTS);
  const host = terminal({ SILVERCORD_DB: join(disk.folder, "campaigns.db") });
  const file = join(disk.folder, "veil.jsonl");
  for (const line of ["init Veil", "note earlier", `export ${file}`]) await host.run(line);
  const exported = readFileSync(file, "utf8");
  const elsewhere = terminal();
  await elsewhere.run("demo");

  disk.fill();
  await expectRefusal(host, "note meanwhile", NO_ROOM);
  await expectRefusal(host, `import ${file} --as Copy`, NO_ROOM);
  await expectRefusal(elsewhere, `export ${file} --yes`, /could not be written whole.*has room/s);
  await expectRefusal(elsewhere, `init Other --db ${join(disk.folder, "new.db")}`, NO_ROOM);
  disk.free();

  expect(readFileSync(file, "utf8")).toBe(exported);
  expect(readdirSync(disk.folder).filter((name) => name.endsWith(".partial"))).toEqual([]);
  await expectServiceWith(host, ["earlier"]);
  await elsewhere.run(`init Other --db ${join(disk.folder, "new.db")}`);
});

test("an upgrade with no room for its backup leaves the database as it was, and no part of a backup", async ({
  skip,
}) => {
  const disk = smallDisk(4) ?? skip(NO_MOUNTS);
  const database = join(disk.folder, "campaigns.db");
  const api = await heraldsCampaign(database);

  disk.fill(20_000);
  await expect(upgrade(database)).rejects.toThrow("disk is full");
  disk.free();

  expect(readdirSync(disk.folder).filter((name) => name.includes("backup"))).toEqual([]);
  expect((await api.run("verify")).ok).toBe(true);
  await upgrade(database);
});
