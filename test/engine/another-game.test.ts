import { join } from "node:path";
import {
  attributesOf,
  changed,
  createEngine,
  defineCommand,
  defineEvent,
  defineQuery,
  defineSlice,
  nameOf,
  newName,
  on,
  rollsUnder,
  SNAPSHOT_INTERVAL,
  THINGS,
  text,
} from "@silvercord/core/engine";
import { findNamed, grid, heading, Ref, refTo, refuse } from "@silvercord/core/text";
import { createProgram } from "@silvercord/server/cli/program";
import { createGame } from "@silvercord/server/operations/game";
import * as Schema from "effect/Schema";
import { expect, onTestFinished, test, vi } from "vitest";
import { openApi, rollsIn } from "../support/api.ts";
import { copyOf, mergeInto } from "../support/copies.ts";
import { onEachDatabase } from "../support/databases.ts";
import { scratchFolder } from "../support/programs.ts";

// A game that has nothing to do with planes or parties: thieves crack safes, and only the DM knows what is inside.

const Safe = Schema.Struct({
  ...Ref.fields,
  loot: Schema.optionalKey(Schema.String),
  cracked: Schema.Boolean,
});
const Safes = Schema.Struct({ safes: Schema.Array(Safe) });

const SafeSet = defineEvent("SafeSet", Ref, { tell: ({ name }) => `There is a safe called ${name}` });
const LootHidden = defineEvent("LootHidden", Schema.Struct({ safe: Ref, loot: Schema.String }), {
  hidden: true,
  tell: ({ safe, loot }) => `${safe.name} holds ${loot}`,
});
const SafeCracked = defineEvent("SafeCracked", Schema.Struct({ safe: Ref, loot: Schema.String }), {
  tell: ({ safe, loot }) => `${safe.name} swings open on ${loot}`,
  outcome: () => "Cracked",
  landmark: "peril",
});

const LOCK = { name: "lock", about: "Picking the lock", open: true };
const findSafe = ({ safes }, name) => findNamed("safe", safes, name);

const addSafe = defineCommand({
  name: "safe add",
  summary: "Set a safe, with something in it",
  role: "dm",
  positionals: ["name"],
  fields: { name: newName("What it is called"), loot: text("What it holds") },
  run(play, { name, loot }) {
    const safe = { id: play.newId("safe"), name };
    play.emit(SafeSet.make(safe));
    play.emit(LootHidden.make({ safe, loot }));
  },
});

const crack = defineCommand({
  name: "crack",
  summary: "Try a safe's lock",
  role: "player",
  positionals: ["safe"],
  fields: { safe: nameOf("safe", findSafe, "Which safe") },
  applies: (world, id) => !findSafe(world, id).cracked,
  run(play, input) {
    const safe = findSafe(play.world, input.safe);
    if (safe.cracked) refuse(`${safe.name} is open already.`);
    if (rollsUnder(play, { subject: { id: play.newId("try") }, purpose: LOCK }, 25)) {
      play.emit(SafeCracked.make({ safe: refTo(safe), loot: safe.loot }));
    }
  },
});

// It is careless, and tells whatever it is handed.
const listSafes = defineQuery({
  name: "safe list",
  summary: "List the safes",
  role: "observer",
  fields: {},
  answer: Safes,
  run: ({ safes }) => ({ safes }),
  display: ({ safes }) => [
    grid(
      [],
      safes.map(({ name, loot = "?" }) => [name, loot]),
    ),
  ],
});

const heist = {
  name: "heist",
  slice: defineSlice(Safes, {
    version: 1,
    initial: { safes: [] },
    forPlayers: ({ safes }) => ({
      safes: safes.map(({ id, name, cracked, loot }) => ({ id, name, cracked, ...(cracked && { loot }) })),
    }),
  }),
  events: [SafeSet, LootHidden, SafeCracked],
  evolve: [
    on(SafeSet, ({ safes }, safe) => ({ safes: [...safes, { ...safe, cracked: false }] })),
    on(LootHidden, ({ safes }, { safe, loot }) => ({ safes: changed(safes, safe.id, () => ({ loot })) })),
    on(SafeCracked, ({ safes }, { safe }) => ({ safes: changed(safes, safe.id, () => ({ cracked: true })) })),
  ],
  commands: [addSafe, crack],
  queries: [listSafes],
  purposes: [LOCK],
  hooks: [THINGS.provide({ kind: "safe", all: ({ safes }) => safes })],
  view: {
    fields: Safes.fields,
    show: ({ safes }) => ({ state: { safes }, blocks: { cast: safes.map(({ name }) => heading(name)) } }),
  },
  attributes: ({ safes }) =>
    safes.flatMap((safe) => attributesOf(safe, { door: safe.cracked ? "open" : "shut" })),
};

const HEIST = createGame(createEngine([heist]));

async function bank(database?: string) {
  const api = openApi(database, HEIST);
  await api.play(["init Bank --seed tests", "safe add Vault --loot XYZZY-diamonds"]);
  const { token } = await api.run("invite Thief --role player");
  return { ...api, thief: { token } };
}

test("it has a command line", async () => {
  const database = join(scratchFolder(), "bank.db");
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  onTestFinished(() => write.mockRestore());
  const run = async (line: string) => {
    write.mockClear();
    await createProgram(HEIST).parseAsync([...line.split(" "), "--db", database], { from: "user" });
    return write.mock.calls.map(([printed]) => printed).join("");
  };
  await run("init Bank");
  await run("safe add Vault --loot gold");
  expect(await run("safe list --as-player")).toMatch(/Vault +\?/);
  expect(await run("crack Vault --dice lock=25")).toMatch(
    /Vault swings open on gold.*d100 → 25, against 25%/s,
  );
  expect(await run("state")).toContain("Vault");
  const help = createProgram(HEIST).helpInformation();
  expect(help).toContain("Try a safe's lock");
  expect(help).not.toMatch(/astral|ether|ley|breach|character/i);
});

test("it has routes, and a description of them", async () => {
  const api = await bank();
  const { paths } = await (await api.request("openapi.json")).json();
  const base = "/api/campaigns/{campaign}/timelines/{timeline}";
  expect(paths).toHaveProperty([`${base}/commands/crack`]);
  expect(JSON.stringify(paths[`${base}/queries/state`])).toContain("cracked");
  const init = { method: "POST", body: JSON.stringify({ input: { safe: "vault" }, dice: ["lock=1"] }) };
  const answer = await api.request("campaigns/Bank/timelines/main/commands/crack", api.thief, init);
  expect((await answer.json()).story).toMatchObject([{ text: "Vault swings open on XYZZY-diamonds" }]);
  expect((await api.run("landmarks")).landmarks).toMatchObject([{ kind: "peril" }]);
  expect(Object.values((await api.run("state")).inapplicable)).toEqual([["crack"]]);
});

onEachDatabase((newDatabase) => {
  test("it has what-if, undo, snapshots and verify", async () => {
    const api = await bank(await newDatabase());
    const [roll] = rollsIn((await api.run("crack Vault", { dice: ["lock=90"] })).events);
    const { report } = await api.run(`whatif ${roll.seq} --faces 5 --as lucky`);
    expect(report.differences).toEqual([{ subject: "Vault", aspect: "door", a: "shut", b: "open" }]);

    for (let tries = 0; tries < SNAPSHOT_INTERVAL / 2; tries++)
      await api.run("crack Vault", { dice: ["lock=99"] });
    const undone = await api.run("undo 1", { timeline: "lucky" });
    expect(undone.report.noLongerApplies).toMatchObject([{ said: "crack Vault" }]);
    expect((await api.run("state", { timeline: "lucky" })).safes).toEqual([]);
    expect(await api.run("verify")).toMatchObject({ ok: true, snapshots: 1 });
  });
});

test("it merges a copy, and knows a conflict", async () => {
  const api = await bank();
  const copy = await copyOf(api, {}, openApi(undefined, HEIST));
  await api.play(["safe add Till --loot coins"]);
  await api.run("crack Vault", { dice: ["lock=1"] });
  await copy.play(["safe add Strongbox --loot deeds"]);
  for (const safe of ["Strongbox", "Vault"]) await copy.run(`crack ${safe}`, { dice: ["lock=2"] });
  expect((await mergeInto(api, copy, "--preview")).conflicts).toMatchObject([
    { theirs: [{ said: "crack Vault" }] },
  ]);
  await mergeInto(api, copy, "--ours all");
  const { safes } = await api.run("state");
  expect(safes.map(({ name, cracked }) => `${name} ${cracked}`)).toEqual([
    "Vault true",
    "Till false",
    "Strongbox true",
  ]);
  expect(await api.run("verify")).toMatchObject({ ok: true, rollsMerged: 1 });
});

test("it has forecasts", async () => {
  const { outcomes } = await (await bank()).run("forecast --trials 4000 --seed 1 -- crack Vault");
  expect(outcomes.Cracked.low).toBeLessThan(0.25);
  expect(outcomes.Cracked.high).toBeGreaterThan(0.25);
});

test("its secret is kept from the players, until play gives it away", async () => {
  const api = await bank();
  const looks = ["state", "safe list", "log --all", "story", "recap", "diff 0 3"];
  const thoseThatTell = async (extras?) => {
    const answers = await Promise.all(looks.map((line) => api.run(line, extras)));
    return looks.filter((_line, index) => JSON.stringify(answers[index]).includes("XYZZY"));
  };
  expect(await thoseThatTell()).toEqual(looks);
  expect(await thoseThatTell(api.thief)).toEqual([]);
  expect(await (await api.request("campaigns/Bank/export", api.thief)).text()).not.toContain("XYZZY");
  await api.run("crack Vault", { ...api.thief, dice: ["lock=1"] });
  expect(await thoseThatTell(api.thief)).toContain("safe list");
});
