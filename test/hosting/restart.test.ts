import { expect, onTestFinished, test, vi } from "vitest";
import { createDatabase, startCluster } from "../support/postgres.ts";
import { heraldsTerminal, terminal } from "../support/programs.ts";
import { POSTGRES_FOLDER } from "../support/requirements.ts";
import { PATIENTLY } from "../support/streams.ts";

const timesIn = (text: string, words: string) => text.split(words).length - 1;

test.skipIf(!POSTGRES_FOLDER)("servers and their followers outlast a restart of PostgreSQL", async () => {
  const cluster = await startCluster();
  onTestFinished(cluster.remove);
  const host = await heraldsTerminal({ SILVERCORD_DB: await createDatabase(cluster.url) });
  const servers = [await host.serve(), await host.serve()];
  const [one, other] = servers.map(({ url, token }) =>
    terminal({ SILVERCORD_SERVER: url, SILVERCORD_TOKEN: token }),
  );
  const { output } = other.start("log --follow");
  await one.run("note earlier");
  await vi.waitFor(() => expect(output.stdout).toContain("earlier"), PATIENTLY);

  cluster.halt();
  const refused = await one.attempt("note meanwhile");
  const health = await fetch(`${servers[0].url}/healthz`);
  cluster.start();
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringMatching(/database|PostgreSQL/) });
  expect(health.status).toBe(503);

  await one.run("note later");
  await vi.waitFor(() => expect(output.stdout).toContain("later"), PATIENTLY);
  expect(["earlier", "meanwhile", "later"].map((note) => timesIn(output.stdout, note))).toEqual([1, 0, 1]);
  await other.run("verify");
});

test("a follower misses nothing and sees nothing twice when its server restarts", async () => {
  const host = await heraldsTerminal();
  const server = await host.serve();
  const { output } = host.start(`log --follow --server ${server.url} --token ${server.token}`);
  await host.run("note earlier");
  await vi.waitFor(() => expect(output.stdout).toContain("earlier"), PATIENTLY);

  await server.stop("SIGKILL");
  await host.run("note meanwhile");
  await host.serve(`--port ${new URL(server.url).port}`);
  await host.run("note later");
  await vi.waitFor(() => expect(output.stdout).toContain("later"), PATIENTLY);
  expect(["earlier", "meanwhile", "later"].map((note) => timesIn(output.stdout, note))).toEqual([1, 1, 1]);
});
