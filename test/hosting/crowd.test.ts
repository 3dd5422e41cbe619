import { fileURLToPath } from "node:url";
import { IS_LONG } from "@silvercord/core/testing";
import { expect, test, vi } from "vitest";
import { onEachDatabase } from "../support/databases.ts";
import { terminal } from "../support/programs.ts";
import { PATIENTLY } from "../support/streams.ts";

const CLIENT = fileURLToPath(new URL("client.js", import.meta.url));
const ROLES = ["dm", "dm", "dm", "dm", "player", "player", "player", "player"];
const COMMANDS_EACH = IS_LONG ? 250 : 30;
const COMMANDS = ROLES.length * COMMANDS_EACH;

const linesOf = (text: string) =>
  text
    .split("\n")
    .slice(0, -1)
    .map((line) => JSON.parse(line));
const marksIn = (events) =>
  events
    .filter(({ type }) => type !== "CommandGiven")
    .flatMap(({ data }) => /(?:open|secret) (Member\d-\d+)/.exec(JSON.stringify(data))?.[1] ?? []);

onEachDatabase((newDatabase) => {
  test(`eight clients send ${COMMANDS} commands through two servers, and all agree`, async () => {
    const host = terminal({ SILVERCORD_DB: await newDatabase() });
    await host.run("init Veil");
    await host.run("note begin");
    const servers = [await host.serve(), await host.serve()];
    const members = [];
    for (const [index, role] of ROLES.entries()) {
      const { token } = await host.json(`invite Member${index} --role ${role}`);
      const { url } = servers[index % 2];
      const { output } = host.start(`log --follow --json --server ${url} --token ${token}`);
      await vi.waitFor(() => expect(output.stdout).toContain("begin"), PATIENTLY);
      members.push({ role, output, words: [url, token, `Member${index}`, String(COMMANDS_EACH), role] });
    }

    const sent = (await Promise.all(members.map(({ words }) => terminal({}, CLIENT).run(words)))).map(
      linesOf,
    );
    await host.run("note finis");

    const acknowledged = sent.flat();
    expect(acknowledged).toHaveLength(COMMANDS);
    for (const { answers } of acknowledged) expect(new Set(answers).size).toBe(1);
    const { events } = await host.json("log --all");
    expect(marksIn(events).sort()).toEqual(acknowledged.map(({ mark }) => mark).sort());
    expect(events.filter(({ type }) => type === "CommandGiven")).toHaveLength(COMMANDS + 2);

    for (const [index, { role, output }] of members.entries()) {
      const expected = events.filter(({ hidden }) => role === "dm" || !hidden).map(({ hash }) => hash);
      await vi.waitFor(() => expect(output.stdout).toContain(expected.at(-1)), PATIENTLY);
      const followed = linesOf(output.stdout).filter(({ line }) => line !== 0);
      expect(followed.map(({ hash }) => hash)).toEqual(expected);
      const received = output.stdout + JSON.stringify(sent[index]);
      expect(received.includes("secret Member")).toBe(role === "dm");
    }
    await host.run("verify");
  });
});
