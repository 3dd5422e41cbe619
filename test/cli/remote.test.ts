import { expect, test, vi } from "vitest";
import { TO_ELYSIUM } from "../support/api.ts";
import { heraldsTerminal, terminal } from "../support/programs.ts";
import { PATIENTLY } from "../support/streams.ts";

async function hosted() {
  const host = await heraldsTerminal();
  const server = await host.serve("--port 0 --log all");
  const member = async (line: string) => {
    const { token } = await host.json(line);
    return { token, ...terminal({ SILVERCORD_SERVER: server.url, SILVERCORD_TOKEN: token }) };
  };
  return { host, server, member };
}

/** Two runs may fall on either side of a minute. */
const timeless = (ended) => ({ ...ended, stdout: ended.stdout.replace(/\d{4}-\d\d-\d\d \d\d:\d\d/g, "NOW") });

test("commands print the same through a server as on a database", async () => {
  const local = await heraldsTerminal();
  await local.run("link");
  const remote = await (await hosted()).member("link");
  for (const line of [
    `${TO_ELYSIUM} --dice encounter-check=1 --dice wind-check=99`,
    "continue Heralds --auto",
    "roll d20 --dice roll=21",
    "state",
    "why 9",
    "branch other --at 7",
    "switch other",
    "roll 3d6",
    "diff main other",
    "undo",
    "timelines",
    "forecast --trials 200 --seed same roll d6",
    "odds 2d6",
    "state --at x",
  ])
    expect(timeless(await remote.attempt(line)), line).toEqual(timeless(await local.attempt(line)));
});

test("a member exports through a server, and the file verifies with no database", async () => {
  const player = await (await hosted()).member("invite Pat --role player");
  expect(await player.json("export mine.jsonl")).toMatchObject({ view: "player" });
  const stranger = terminal();
  expect((await stranger.json(`verify ${player.folder}/mine.jsonl`)).withheld).toBeGreaterThan(0);
});

test("log --follow prints what a CLI writes to the file, and stops when its member is revoked", async () => {
  const { host, member } = await hosted();
  const { output, ended } = (await member("invite Pat --role player")).start("log --follow");
  await vi.waitFor(() => expect(output.stdout).toContain("Heralds"), PATIENTLY);
  await host.run('note "The lantern is cursed" --secret');
  await host.run('note "The door opens"');
  await vi.waitFor(() => expect(output.stdout).toContain("The door opens"), PATIENTLY);
  await host.run("revoke Pat");
  expect(await ended).toMatchObject({ status: 1, stdout: expect.not.stringContaining("cursed") });
});

test("SIGTERM stops a server cleanly with a stream open, and its log is JSON with no token or user's text", async () => {
  const { server, member } = await hosted();
  const dm = await member("invite Second --role dm");
  const follower = dm.start("log --follow");
  await dm.run('note "The lantern is cursed" --secret');
  await vi.waitFor(() => expect(follower.output.stdout).toContain("cursed"), PATIENTLY);

  const { status, stderr } = await server.stop();
  expect(status).toBe(0);
  const entries = stderr
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(entries.at(-1).message).toBe("stopping");
  expect(stderr).toContain("commands/note");
  for (const secret of [server.token, dm.token, "cursed"]) expect(stderr).not.toContain(secret);
});

test("a server that is not there, and a wrong token, are each named", async () => {
  const { server } = await hosted();
  const { attempt } = terminal({ SILVERCORD_SERVER: server.url });
  expect(await attempt("state --token nonsense")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/token|link/),
  });
  await server.stop();
  expect(await attempt(`state --token ${server.token}`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(server.url),
  });
});
