import { once } from "node:events";
import { connect, createServer } from "node:net";
import { describe, expect, inject, onTestFinished, test, vi } from "vitest";
import { openApi } from "../../support/api.ts";
import { createDatabase, startCluster } from "../../support/postgres.ts";
import { terminal } from "../../support/programs.ts";
import { POSTGRES_FOLDER } from "../../support/requirements.ts";
import { PATIENTLY } from "../../support/streams.ts";
import { connected, expectRefusal, expectServiceWith, postNote, served } from "./support.ts";

const UNKNOWN = /may have been written, whole, or not at all/;

/** Stands between a client and one of the test's servers, and can drop the line at a message. */
async function relayTo(address: string) {
  const target = new URL(address);
  let cut: { at: RegExp; isDelivered: boolean } | undefined;
  const silences = [];
  const relay = createServer((client) => {
    const server = connect(Number(target.port), target.hostname);
    const drop = () => [client, server].map((socket) => socket.destroy());
    for (const socket of [client, server]) socket.setNoDelay().on("error", drop).on("close", drop);
    server.pipe(client);
    silences.push(() => server.unpipe());
    client.on("data", (bytes) => {
      if (!cut?.at.test(bytes.toString("latin1"))) return server.write(bytes);
      if (cut.isDelivered) server.unpipe().once("data", drop).resume().write(bytes);
      else drop();
      cut = undefined;
    });
  }).listen(0, "127.0.0.1");
  await once(relay, "listening");
  onTestFinished(() => void relay.close());
  return {
    url: address.replace(target.host, `127.0.0.1:${relay.address().port}`),
    /** The connections that are open stay so, and nothing more comes back on them. */
    goSilent: () => silences.splice(0).map((silence) => silence()),
    cutAt(at: RegExp, isDelivered: boolean) {
      cut = { at, isDelivered };
    },
  };
}

describe.runIf(POSTGRES_FOLDER)("on PostgreSQL", () => {
  test("a server outlasts a crash of the database in the middle of a write", async () => {
    const cluster = await startCluster();
    onTestFinished(cluster.remove);
    const host = terminal({ SILVERCORD_DB: await createDatabase(cluster.url) });
    await host.run("init Veil");
    const { server, remote } = await served(host);
    await postNote(server, "earlier");

    // This lets a command take its lock, and stops it when it comes to move the campaign's position.
    const admin = await connected(host.database);
    await admin.query("begin; lock table campaigns in share mode");
    const answer = postNote(server, "meanwhile");
    const waiting = () => admin.query("select from pg_locks where not granted");
    await vi.waitFor(async () => expect((await waiting()).rowCount).toBe(1), PATIENTLY);
    cluster.halt("immediate");
    try {
      expect(await answer).toMatchObject({
        kind: "storage",
        detail: expect.stringContaining("cannot be reached"),
      });
      await expectRefusal(host, "note meanwhile", /database server cannot be reached/);
    } finally {
      cluster.start();
    }

    await expectServiceWith(remote, ["earlier"]);
  });

  test("a connection that goes silent is replaced, and a statement that is only slow is left to run", async () => {
    const database = await createDatabase(inject("clusterUrl"));
    const relay = await relayTo(database);
    const [api, direct] = [openApi(relay.url), openApi(database)];
    await api.run("init Veil");
    const slow = direct.runSql("select pg_sleep(3.5)");
    relay.goSilent();
    await expect(api.run("state")).rejects.toThrow("cannot be reached");
    await api.run("note afterwards");
    expect(await slow).toHaveLength(1);
  });

  test.each([
    ["after", true],
    ["before", false],
  ])("a line that drops just %s COMMIT arrives leaves the outcome open", async (_, isDelivered) => {
    const relay = await relayTo(await createDatabase(inject("clusterUrl")));
    const api = openApi(relay.url);
    await api.run("init Veil");
    const notes = async () => (await api.run("log --type NoteWritten")).events;
    const key = { headers: { "Idempotency-Key": "one" } };

    relay.cutAt(/commit\0/i, isDelivered);
    const problem = await (await api.sendLine("note once", key)).json();
    expect(problem).toMatchObject({
      status: 503,
      kind: "unconfirmed",
      detail: expect.stringMatching(UNKNOWN),
    });
    expect(await notes()).toHaveLength(isDelivered ? 1 : 0);

    await api.run("note once", key);
    expect(await notes()).toHaveLength(1);
    expect((await api.run("verify")).ok).toBe(true);
  });
});

test("the CLI tells a lost answer from a server that it never reached", async () => {
  const host = terminal();
  await host.run("init Veil");
  const server = await host.serve();
  const relay = await relayTo(server.url);
  const remote = terminal({ SILVERCORD_SERVER: relay.url, SILVERCORD_TOKEN: server.token });

  relay.cutAt(/unanswered/, true);
  await expectRefusal(remote, "note unanswered", UNKNOWN);
  await server.stop();
  await expectRefusal(remote, `note unsent --server ${server.url}`, /cannot be reached/);

  await expectServiceWith(host, ["unanswered"]);
});
