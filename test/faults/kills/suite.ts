import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { SEED } from "@silvercord/core/testing";
import { connect } from "@silvercord/server/store/open";
import { expect, test } from "vitest";
import { type Api, openApi, requestFor, TO_ELYSIUM, WARDENS } from "../../support/api.ts";
import { copyOf, exportOf, mergeRequest } from "../../support/copies.ts";
import { HERALDS } from "../../support/heralds.ts";
import { scratchFolder } from "../../support/programs.ts";
import { contentsOf, OBSERVERS, type Observer } from "./databases.ts";
import { killRepeatedly, type Trial } from "./killing.ts";
import { LATER, upgrade } from "./later-version.ts";
import { laterVersion, processes, server } from "./victims.ts";

const CAMPAIGN = [
  `init Veil --seed ${SEED}`,
  ...HERALDS,
  ...WARDENS,
  "note First",
  "roll d20",
  "option set wind-chance 0",
  "travel ether Wardens --miles 1500 --speed 120 --auto",
];

const TRIP = "return Wardens --auto";

/** Events 11 and 14 of the campaign are its note and its roll. */
const WORK = {
  commands: {
    server: ["roll 3d6", "character add Wren", `${TO_ELYSIUM} --auto`, "note Second", TRIP, "branch other"],
    CLI: ["roll 3d6", TRIP],
  },
  retellings: {
    server: ["whatif 14 --faces 20", "amend 14 --faces 2", "undo 11"],
    CLI: ["undo 11"],
  },
};

const VICTIMS = {
  server: server((line) => {
    const [words, file] = line.split('"');
    if (words === "merge --file ") return mergeRequest(readFileSync(file));
    return words === "import "
      ? { path: "import?as=Copy", init: { method: "POST", body: readFileSync(file) } }
      : requestFor(line);
  }),
  CLI: processes(),
};

export function killTests(dialect: keyof typeof OBSERVERS) {
  let tests = 0;
  const kill = (kind: string, who: string, plan: (observer: Observer) => Promise<Partial<Trial>>) => {
    const salt = 100 * tests++ + dialect.length;
    test(`killing the ${who} during ${kind} loses nothing and leaves no half`, async ({ task }) => {
      const observer = await OBSERVERS[dialect]();
      const trial = { observer, victim: VICTIMS[who], recover, ...(await plan(observer)) };
      const counts = await killRepeatedly(trial, salt);
      task.meta.tally = { table: "Kills", row: `${dialect}, ${kind}, ${who}`, counts };
    });
  };

  for (const who of ["server", "CLI"]) {
    for (const [kind, lines] of Object.entries(WORK)) {
      kill(kind, who, async (observer) => ({ template: await playedIn(observer), lines: lines[who] }));
    }
    kill("imports", who, async (observer) => {
      const file = join(scratchFolder(), "veil.jsonl");
      const template = await playedIn(observer, async (api) =>
        writeFileSync(file, await (await api.request("campaigns/-/export?backup=true")).text()),
      );
      return { template, lines: [`import "${file}" --as Copy`] };
    });
    kill("merges", who, async (observer) => {
      const file = join(scratchFolder(), "laptop.jsonl");
      const template = await playedIn(observer, async (api) => {
        const laptop = await copyOf(api);
        await laptop.play([
          "amend 14 --faces 2",
          "character add Wren",
          `${TO_ELYSIUM} --auto`,
          TRIP,
          "dice reveal",
        ]);
        writeFileSync(file, await exportOf(laptop));
      });
      return { template, lines: [`merge --file "${file}"`] };
    });
    kill("creation", who, async () => ({
      victim: processes(),
      lines: [who === "CLI" ? CAMPAIGN[0] : "serve --port 0"],
    }));
  }

  kill("an upgrade", "later version", async (observer) => {
    const template = await playedIn(observer);
    const original = await contentsOf(await observer.create(template));
    return {
      template,
      victim: await laterVersion(),
      lines: ["upgrade"],
      async recover(database) {
        await upgrade(database);
        for (const backup of dialect === "sqlite" ? backupsBeside(database) : [])
          expect(await contentsOf(backup), "A file that is named as a backup must be whole").toEqual(
            original,
          );
        // The later migration only adds tables, so without its record this version can check the log.
        const { db } = await connect(database);
        await db.deleteFrom("silvercord_migrations").where("name", "=", LATER).execute();
        await db.destroy();
        await recover(database);
      },
    };
  });
}

async function playedIn(observer: Observer, then?: (api: Api) => Promise<void>) {
  const database = await observer.create();
  const api = openApi(database);
  await api.play(CAMPAIGN);
  await then?.(api);
  await api.runtime.close();
  await observer.settled(database);
  return database;
}

async function recover(database: string) {
  const api = openApi(database);
  const { campaigns } = await api.run("campaign list");
  if (campaigns.length === 0) campaigns.push({ name: (await api.run("init Veil")).campaign });
  for (const { name: campaign } of campaigns) {
    await api.run("roll d20", { campaign });
    expect(await api.run("verify", { campaign })).toMatchObject({ ok: true });
  }
  await api.runtime.close();
}

function backupsBeside(file: string) {
  const names = readdirSync(dirname(file)).filter((name) => name.endsWith(".backup"));
  expect(names).not.toEqual([]);
  return names.map((name) => join(dirname(file), name));
}
