import { chainHash, GENESIS_HASH } from "@silvercord/core/engine";
import { cases } from "@silvercord/core/testing";
import { verifyFile } from "@silvercord/server/archive/verify-file";
import { sha256 } from "@silvercord/server/crypto";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import { expect, test } from "vitest";
import { heraldsCampaign, openApi } from "../../support/api.ts";
import { onEachDatabase } from "../../support/databases.ts";
import { ENGINE } from "../../support/service.ts";
import { Awkward, GARBLED } from "./awkward.ts";
import { Verdicts } from "./verdicts.ts";

/** A small backup with a fork, a carried roll and a revealed key. */
async function sampleLines() {
  const api = await heraldsCampaign();
  await api.play([
    "note First",
    "roll 2d6",
    "undo 7",
    "dice reveal",
    "invite Player --role player",
    "roll d20",
  ]);
  return (await (await api.request("campaigns/-/export?backup=true")).text()).trimEnd().split("\n");
}

function damagedFile(lines: string[], awkward: Awkward) {
  const [at, other] = [awkward.die(lines.length) - 1, awkward.die(lines.length) - 1];
  const spoiled = (line) => JSON.stringify(awkward.spoiled(JSON.parse(line)));
  const damage = awkward.pick([
    () => lines.with(0, spoiled(lines[0])),
    () => lines.with(0, spoiled(lines[0])),
    () => lines.with(at, spoiled(lines[at])),
    () => lines.with(at, awkward.damaged(lines[at])),
    () => lines.with(at, lines[other]).with(other, lines[at]),
    () => lines.toSpliced(at, awkward.die(2) - 1, ...(awkward.oneIn(2) ? [lines[other]] : [])),
    () => [...lines.slice(0, at), lines[at].slice(0, other)],
    () => endingWithEdit(lines, Math.max(at, 1), spoiled),
  ]);
  return damage().join("\n");
}

/** The file up to an event that was edited and given a hash that fits, as another program's export might be. */
function endingWithEdit(lines: string[], at: number, edit: (text: string) => string) {
  const [header, ...events] = lines.slice(0, at + 1).map((line) => JSON.parse(line));
  const last = events.pop();
  const before = [{ hash: GENESIS_HASH }, ...events].find(
    ({ hash }) => chainHash(sha256, hash, sha256(last.text)) === last.hash,
  );
  const text = edit(last.text);
  const edited = { ...last, text, hash: chainHash(sha256, before.hash, sha256(text)) };
  return [{ ...header, events: at, keys: [] }, ...events, edited].map((line) => JSON.stringify(line));
}

onEachDatabase((newDatabase, dialect) => {
  test("a damaged export is refused clearly, or makes a campaign that verifies", async ({ task }) => {
    const [lines, api] = [await sampleLines(), openApi(await newDatabase())];
    const [awkward, verdicts] = [new Awkward(dialect.length), new Verdicts()];
    for (let index = 0; index < cases(40); index++) {
      const body = damagedFile(lines, awkward);
      const example = body
        .split("\n")
        .filter((line) => !lines.includes(line))
        .map((line) => line.match(/.{1,300}/gs)?.slice(0, 3));
      const campaign = `Copy ${index}`;
      const isImported = await verdicts.judge("import", example, () =>
        api.request(`import?as=${campaign}`, {}, { method: "POST", body }),
      );
      for (const line of isImported ? ["state", "log --all", "roll d6"] : [])
        await verdicts.check(line, example, () => api.sendLine(line, { campaign }));
      if (isImported && !(await api.run("verify", { campaign })).ok) verdicts.fault("verify", example);
    }
    verdicts.conclude(task.meta, `imports, ${dialect}`);
    expect((await api.run("campaign list")).campaigns).toHaveLength(verdicts.counts.accepted);
  });
});

test("verifying a damaged export passes it or says what is wrong", async ({ task }) => {
  const lines = await sampleLines();
  const [awkward, verdicts] = [new Awkward(0), new Verdicts()];
  for (let index = 0; index < cases(80); index++) {
    const file = new Blob([damagedFile(lines, awkward)]);
    const verified = await Effect.runPromise(
      Effect.result(verifyFile(ENGINE, () => file.stream(), undefined)),
    );
    const fault = Result.isFailure(verified) ? verified.failure : verified.success.fault;
    verdicts.counts[fault ? "refused" : "accepted"]++;
    if (fault && GARBLED.test(fault.message)) verdicts.fault(fault.message, index);
  }
  verdicts.conclude(task.meta, "verify FILE");
});
