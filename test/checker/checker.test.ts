import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { heraldsCampaign, TO_ELYSIUM } from "../support/api.ts";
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
