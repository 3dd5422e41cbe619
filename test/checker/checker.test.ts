import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { heraldsCampaign, openApi, TO_ELYSIUM } from "../support/api.ts";
import { copyOf, exportOf, mergeInto } from "../support/copies.ts";
import { terminal } from "../support/programs.ts";

const CHECKER = fileURLToPath(new URL("check.js", import.meta.url));

const NOTATIONS = [
  "d20",
  "30d1000000",
  "4d6kh3+2d20kl1-3d8dh1*5d4dl2",
  "20d3!kh4",
  "12d4ro1+12d4rr<=2+9d6ro>=5!",
  "10d10>=7-10d10<=3",
  "8dF+4dFkh2+8dF>=0",
  "3d66kh1",
  "-(2d6-9)/2*d4",
  "ceil(9d6/2/4)+floor(3d6/-4)",
  "max(d6,d8,min(d20,d12))",
  "10-60",
  "3d666kh2",
  "1-666",
  "20d3!!kh4+20d4ro1!!>=3>=6",
  "20d10!>=8+20d4e4>=3+9d6e1",
  "20d6mi2max5dl3+max(9d6min3,8dFmin0)",
  "{d8!,d6!}kh1*1.5",
];

async function playedCampaign() {
  const api = await heraldsCampaign();
  const { token } = await api.run("invite Pat --role player");
  await api.play(["session start", ...NOTATIONS.map((dice) => `roll ${dice}`)]);
  await api.run(`${TO_ELYSIUM} --auto`, { dice: ["wind-check=99"] });
  const { receipt } = await api.run("session end");
  const [first] = (await api.run("log --all --type DiceRolled")).events;
  await api.play([`whatif ${first.seq} --faces ${(first.data.total % 20) + 1} --as other`, "dice reveal"]);
  const exported = async (extras = {}) =>
    (await (await api.request("campaigns/-/export", extras)).text()).trim().split("\n");
  return { api, receipt, lines: await exported(), playersLines: await exported({ token }) };
}

function check(lines: string[]) {
  const { folder, attempt } = terminal({}, CHECKER);
  writeFileSync(join(folder, "export.jsonl"), lines.join("\n"));
  return attempt("export.jsonl");
}

test("the checker imports nothing but Node and itself", () => {
  const sources = ["check.js", "dice.js"].map((name) => readFileSync(new URL(name, import.meta.url), "utf8"));
  const imports = [...sources.join("").matchAll(/from "([^"]+)"/g)].map(([, from]) => from);
  expect(imports.filter((from) => !from?.startsWith("node:"))).toEqual(["./dice.js"]);
});

test("it agrees with verify on the chain, every engine roll and the receipt", async () => {
  const { api, receipt, lines, playersLines } = await playedCampaign();
  const { events, rollsRecomputed } = await api.run("verify");
  expect(rollsRecomputed).toBeGreaterThan(NOTATIONS.length);
  const [dms, players] = [await check(lines), await check(playersLines)];
  expect(dms.stderr + players.stderr).toBe("");
  const checked = JSON.parse(dms.stdout);
  expect(checked).toMatchObject({ events, recomputed: rollsRecomputed });
  expect(checked.receipts[0]).toBe(receipt);
  expect(JSON.parse(players.stdout)).toMatchObject({ events, receipts: [receipt] });
});

test("it names a changed event, a removed one, and a forged face under a mended hash", async () => {
  const { lines } = await playedCampaign();
  const at = lines.findIndex((line) => JSON.parse(line).type === "DiceRolled");
  const row = JSON.parse(lines[at] ?? "");
  const event = JSON.parse(row.text);
  const face = (event.data.total % 20) + 1;
  const text = JSON.stringify({ ...event, data: { ...event.data, faces: [face], total: face } });
  const sha256 = (of: string) => createHash("sha256").update(of).digest("hex");
  const hash = sha256(JSON.parse(lines[at - 1] ?? "").hash + sha256(text));

  const faultIn = async (changed: string[]) => (await check(changed)).stderr.trim();
  expect(await faultIn(lines.with(at, JSON.stringify({ ...row, text })))).toBe(
    `Position ${at}: the hash is wrong`,
  );
  expect(await faultIn(lines.toSpliced(at, 1))).toBe(`Position ${at}: an event is missing or out of order`);
  expect(await faultIn(lines.with(at, JSON.stringify({ ...row, text, hash })))).toBe(
    `Position ${at}: the key gives other faces`,
  );
});

async function mergedCampaign() {
  const api = await heraldsCampaign();
  const laptop = await copyOf(api);
  const receipts = [];
  for (const evening of [
    ["roll d20", `${TO_ELYSIUM} --auto`],
    ["roll 4d6kh3", "roll d8 --secret"],
  ]) {
    await laptop.play(["session start", ...evening]);
    receipts.push((await laptop.run("session end")).receipt);
    await api.run("roll d12");
    await mergeInto(api, laptop);
  }
  await laptop.run("dice reveal");
  await mergeInto(api, laptop);
  return { api, receipts, lines: (await exportOf(api)).trim().split("\n") };
}

test("it follows a copy through two evenings, and recomputes its rolls and receipts, from a player's export too", async () => {
  const { api, receipts, lines } = await mergedCampaign();
  const { rollsMerged } = await api.run("verify");
  const [dms, players] = [await check(lines), await check([await exportOf(api, { asPlayer: true })])];
  expect(dms.stderr + players.stderr).toBe("");
  expect(rollsMerged).toBeGreaterThan(4);
  expect(JSON.parse(dms.stdout)).toMatchObject({ mergedRecomputed: rollsMerged, copiesReceipts: receipts });
  expect(JSON.parse(players.stdout)).toMatchObject({ copiesReceipts: receipts });
  expect(JSON.parse(players.stdout).mergedRecomputed).toBeGreaterThan(1);
});

test("it and verify both name a merged roll that is passed off as the server's, or is not the copy's", async () => {
  const { lines } = await mergedCampaign();
  const rows = lines.map((line) => JSON.parse(line));
  const sha256 = (of: string) => createHash("sha256").update(of).digest("hex");
  /** The export up to one event, which is altered under a mended hash. */
  const forged = (isIt, alter) => {
    const at = rows.findIndex(({ text }) => text && isIt(JSON.parse(text)));
    const event = JSON.parse(rows[at].text);
    alter(event.data);
    const text = JSON.stringify(event);
    const row = { ...rows[at], text, hash: sha256(rows[at - 1].hash + sha256(text)) };
    return [{ ...rows[0], events: at }, ...rows.slice(1, at), row].map((each) => JSON.stringify(each));
  };
  const isMerged = ({ type, data }) => type === "DiceRolled" && data.merged;
  for (const [file, fault, refusal] of [
    [forged(isMerged, (data) => delete data.merged), "not its original", "differs from its original"],
    [
      forged(isMerged, (data) => Object.assign(data, { faces: [21], total: 21 })),
      "not its original",
      "differs from its original",
    ],
    [
      forged(
        ({ type }) => type === "CopyChainKept",
        ({ links }) => links.splice(3, 1),
      ),
      "missing or out of order",
      "has been removed",
    ],
  ]) {
    expect((await check(file)).stderr).toContain(fault);
    const imported = await openApi().request("import", {}, { method: "POST", body: file.join("\n") });
    expect((await imported.json()).detail).toContain(refusal);
  }
});
