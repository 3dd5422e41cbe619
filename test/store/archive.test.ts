import { verifyFile } from "@silvercord/server/archive/verify-file";
import * as Effect from "effect/Effect";
import { describe, expect, test } from "vitest";
import { type Api, openApi } from "../support/api.ts";
import { onEachDatabase } from "../support/databases.ts";
import { ENGINE } from "../support/service.ts";

async function demoCampaign(database?: string) {
  const api = openApi(database);
  await api.play(["demo", "dice reveal", "roll d20", "roll d20 --secret"]);
  return api;
}

const exportOf = async (api: Api, query = "", token?: string) =>
  (await api.request(`campaigns/-/export${query}`, { token })).text();
const importTo = async (api: Api, body: string, query = "") =>
  (await api.request(`import${query}`, {}, { method: "POST", body })).json();
const verify = (text: string, receipt?: string) =>
  Effect.runPromise(verifyFile(ENGINE, () => new Blob([text]).stream(), receipt));
const hashesIn = async (api: Api) => (await api.rows()).map(({ hash }) => hash);

onEachDatabase((newDatabase) => {
  test("a campaign goes out and comes back with the same hashes, and with new keys", async () => {
    const source = await demoCampaign();
    const copy = openApi(await newDatabase());
    const { events } = await importTo(copy, await exportOf(source));
    expect(events.map(({ type }) => type)).toEqual([
      "CampaignImported",
      "DiceKeyAnnounced",
      "DiceKeyAnnounced",
    ]);
    expect((await hashesIn(copy)).slice(0, -3)).toEqual(await hashesIn(source));
    for (const line of ["state", "timelines", "members"])
      expect(await copy.run(line)).toEqual(await source.run(line));

    await copy.play(["continue Wardens --auto", "dice reveal"]);
    expect(await copy.run("verify")).toMatchObject({
      ok: true,
      rollsUnderSecretKeys: 2,
      snapshots: (await source.run("verify")).snapshots,
    });
    expect((await importTo(openApi(), await exportOf(copy))).campaign).toBe("Greywatch");
  });

  test.each([
    [
      "a changed event",
      (lines) => lines.with(40, lines[40].replace('recordedAt\\":\\"2', 'recordedAt\\":\\"1')),
      "position 40 of the file has been changed",
    ],
    ["a missing line", (lines) => lines.toSpliced(40, 1), "position 40 of the file has been removed"],
    ["a repeated line", (lines) => lines.toSpliced(40, 0, lines[40]), "out of its place"],
    ["a missing end", (lines) => lines.slice(0, -5), "The file should hold"],
    [
      "a line cut short",
      (lines) => [...lines.slice(0, 300), lines[300].slice(0, 50)],
      "Line 301 of the file is damaged",
    ],
    [
      "a forged key",
      (lines) => lines.with(0, lines[0].replace(/"secret":"./, '"secret":"x')),
      "not the one that the log announced",
    ],
    [
      "a newer version",
      (lines) => lines.with(0, lines[0].replace('"version":1', '"version":2')),
      "newer Silvercord",
    ],
    ["no header", (lines) => lines.slice(1), "not a Silvercord export"],
    [
      "a damaged header",
      (lines) => lines.with(0, lines[0].replace('"backup"', "null")),
      "header, is damaged",
    ],
    ["its lines made into an array", (lines) => [`[${lines.filter(Boolean)}]`], "has been reformatted"],
    [
      "a NUL in its seed",
      (lines) => lines.with(0, lines[0].replace('"seed":"', '"seed":"\\u0000')),
      "cannot hold a NUL",
    ],
    [
      "a key of no event",
      (lines) => lines.with(0, lines[0].replace(/"id":\d+/, '"id":9999999999')),
      "not the one that the log announced",
    ],
    [
      "no timeline",
      (lines) => [lines[0].replace(/"events":.*/, '"events":1}'), lines[1]],
      "holds no campaign",
    ],
    ["nothing in it", () => ["", ""], "is empty"],
  ])("a file with %s lands not at all", async (_fault, damage, message) => {
    const lines = (await exportOf(await demoCampaign(), "?backup=true")).split("\n");
    const copy = openApi(await newDatabase());
    expect((await importTo(copy, damage(lines).join("\n"))).detail).toContain(message);
    expect([await copy.rows(), (await copy.run("campaign list")).campaigns]).toEqual([[], []]);
  });
});

test("only an owner's backup holds the secret keys, and nothing holds a token", async () => {
  const api = await demoCampaign();
  const { token } = await api.run('link "Second DM"');
  const { secret } = (await api.runSql("select secret from dice_keys order by id")).at(-1);
  const [{ hash }] = await api.runSql("select hash from tokens");
  const [plain, backup] = [await exportOf(api), await exportOf(api, "?backup=true")];
  expect([plain.includes(secret), plain.includes('"seed"'), backup.includes(secret)]).toEqual([
    false,
    false,
    true,
  ]);
  expect(backup).not.toMatch(new RegExp(`${token}|${hash}`));
  expect(JSON.parse(await exportOf(api, "?backup=true", token)).status).toBe(403);

  expect((await importTo(api, backup)).detail).toContain("--as NAME");
  await importTo(api, backup, "?as=Restored");
  await api.run("dice reveal");
  expect(await api.run("verify")).toMatchObject({ ok: true, rollsUnderSecretKeys: 0 });
});

test("a file that an editor has saved again is read the same", async () => {
  const text = await exportOf(await demoCampaign());
  expect(await verify(`\ufeff\r\n${text.trimEnd().replaceAll("\n", "\r\n\r\n")}`)).toEqual(
    await verify(text),
  );
  expect(await verify(text.replaceAll("\n", "\r"))).toEqual(await verify(text));
});

describe("a player's export", () => {
  async function playersExport() {
    const api = await demoCampaign();
    await api.play(["session start", "roll d20", "undo 9"], { yes: true });
    const { receipt } = await api.run("session end");
    const { token } = await api.run("invite Player --role player");
    return { api, receipt, text: await exportOf(api, "", token) };
  }

  test("is verified with no database, dice and receipt included, but cannot be imported", async () => {
    const { api, receipt, text } = await playersExport();
    const verified = await verify(text, receipt);
    expect(verified).toMatchObject({
      ok: true,
      events: (await api.rows()).length,
      receiptFor: expect.stringContaining("game session 5"),
    });
    for (const count of ["withheld", "rollsRecomputed", "rollsCarried"])
      expect(verified[count], count).toBeGreaterThan(0);
    expect((await importTo(openApi(), text)).detail).toContain("cannot be imported");
  });

  test("shows a changed digest", async () => {
    const { text } = await playersExport();
    expect((await verify(text.replace(/"digest":"./, '"digest":"x'))).fault?.message).toContain(
      "has been changed",
    );
  });
});

test("importing beside another campaign says that commands now act on the copy", async () => {
  const api = await demoCampaign();
  const { notices } = await importTo(api, await exportOf(api), "?as=Copy");
  expect(notices).toContainEqual(expect.stringContaining("Commands now act on Copy"));
  expect((await api.run("state")).campaign).toBe("Copy");
});
