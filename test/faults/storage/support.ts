import { spawnSync } from "node:child_process";
import { mkdtempSync, rmdirSync, rmSync, statfsSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { expect, onTestFinished } from "vitest";
import { terminal } from "../../support/programs.ts";

type Terminal = ReturnType<typeof terminal>;

/** Starts a server, and returns it with a terminal that works through it. */
export async function served(host: Terminal) {
  const server = await host.serve();
  return { server, remote: terminal({ SILVERCORD_SERVER: server.url, SILVERCORD_TOKEN: server.token }) };
}

/** Posts a note as a client of the API does. */
export async function postNote({ url, token }, text: string, headers = {}) {
  const response = await fetch(`${url}/api/campaigns/-/timelines/-/commands/note`, {
    method: "POST",
    headers: { Authorization: `Bearer ${token}`, ...headers },
    body: JSON.stringify({ input: { text } }),
  });
  return response.json();
}

/** One line on standard error, and no stack trace. */
export async function expectRefusal(user: Terminal, line: string, message: RegExp) {
  const { status, stdout, stderr } = await user.attempt(line);
  expect({ status, stdout, stderr: stderr.trim() }).toEqual({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
  expect(stderr).not.toMatch(/^\s+at /m);
}

/** The campaign takes another note, holds just these before it, and verifies. */
export async function expectServiceWith(user: Terminal, notes: string[]) {
  await user.run("note resumed");
  const { events } = await user.json("log --all --type NoteWritten");
  expect(events.map(({ data }) => data.text)).toEqual([...notes, "resumed"]);
  await user.run("verify");
}

/** CI may skip nothing, so there an ordinary user goes through sudo, as it did to install PostgreSQL. */
function asRoot(...words: string[]) {
  const [program, ...rest] = process.env.CI && process.getuid?.() !== 0 ? ["sudo", "-n", ...words] : words;
  return spawnSync(program, rest).status;
}

/** A file system of its own, or undefined where this user may not mount one. */
export function smallDisk(megabytes: number) {
  const folder = mkdtempSync(join(tmpdir(), "silvercord-disk-"));
  onTestFinished(() => rmdirSync(folder));
  if (asRoot("mount", "-t", "tmpfs", "-o", `size=${megabytes}m`, "tmpfs", folder) !== 0) return undefined;
  onTestFinished(() => expect(asRoot("umount", "--lazy", folder)).toBe(0));
  const ballast = join(folder, "ballast");
  return {
    folder,
    fill(spareBytes = 0) {
      const { bavail, bsize } = statfsSync(folder);
      writeFileSync(ballast, Buffer.alloc(bavail * bsize - spareBytes));
    },
    free: () => rmSync(ballast),
  };
}

/** A connection of the test's own, which may be cut. */
export async function connected(url: string) {
  const client = new pg.Client(url).on("error", () => {});
  await client.connect();
  onTestFinished(() => client.end());
  return client;
}
