import { join } from "node:path";
import {
  attributesOf,
  createEngine,
  defineCommand,
  defineEvent,
  defineSlice,
  integer,
  on,
  upgradeFrom,
} from "@silvercord/core/engine";
import { notes, roster } from "@silvercord/core/tabletop";
import { DISPLAY_MEDIA_TYPE, refuse } from "@silvercord/core/text";
import { createGame } from "@silvercord/server/operations/game";
import * as Schema from "effect/Schema";
import { describe, expect, test } from "vitest";
import { openApi } from "../support/api.ts";
import { onEachDatabase } from "../support/databases.ts";
import { scratchFolder } from "../support/programs.ts";

// Several releases of one small game, which open the same database in turn.

const Purse = Schema.Struct({ coppers: Schema.Int });
const PaidInGold = Schema.Struct({ gold: Schema.Int });
const PaidInCoppers = Schema.Struct({ coins: Schema.Struct({ coppers: Schema.Int }) });

function release({ event, coppersIn, command }) {
  const pay = defineCommand({ name: "pay", summary: "Pay the party", role: "dm", ...command });
  const slice = defineSlice(Purse, { version: 1, initial: { coppers: 0 } });
  const evolve = [on(event, ({ coppers }, data) => ({ coppers: coppers + coppersIn(data) }))];
  const attributes = ({ coppers }) =>
    attributesOf({ id: "purse", name: "The purse" }, { coppers: String(coppers) });
  return createGame(
    createEngine([
      { name: "purse", slice, events: [event], evolve, commands: [pay], attributes },
      roster,
      notes,
    ]),
  );
}

const FirstPaid = defineEvent("Paid", PaidInGold, { tell: ({ gold }) => `${gold} gold is paid` });
const FIRST = release({
  event: FirstPaid,
  coppersIn: ({ gold }) => 100 * gold,
  command: {
    fields: { amount: integer("Gold", 1, 99) },
    run: (play, { amount }) => play.emit(FirstPaid.make({ gold: amount })),
  },
});

const Paid = defineEvent("Paid", PaidInCoppers, {
  upgrades: [upgradeFrom(PaidInGold, ({ gold }) => ({ coins: { coppers: 100 * gold } }))],
  tell: ({ coins }) => `${coins.coppers} coppers are paid`,
});
const RENAMED = [upgradeFrom(Schema.Struct({ amount: Schema.Int }), ({ amount }) => ({ gold: amount }))];

/** It renames the command's field and reshapes the event. */
function secondRelease({ upgrades = RENAMED, coppersFor = (gold) => 100 * gold } = {}) {
  const run = (play, { gold }) => play.emit(Paid.make({ coins: { coppers: coppersFor(gold) } }));
  const command = { fields: { gold: integer("Gold", 1, 99) }, upgrades, run };
  return release({ event: Paid, coppersIn: ({ coins }) => coins.coppers, command });
}

/** The commands are #1, #3, #5 and #7. */
async function playedOnTheFirst(database = join(scratchFolder(), "campaign.db")) {
  const api = openApi(database, FIRST);
  await api.play(["init Old", "note Hello", "pay --amount 2", "pay --amount 30", "pay --amount 4"]);
  return { database, rows: await api.rows() };
}

onEachDatabase((newDatabase) => {
  test("old history opens, verifies and retells, and is not rewritten", async () => {
    const { database, rows } = await playedOnTheFirst(await newDatabase());
    const api = openApi(database, secondRelease());
    expect((await api.run("log")).story.at(-1).text).toBe("400 coppers are paid");
    await api.run("pay --gold 1");
    expect((await api.world()).coppers).toBe(3700);

    expect((await api.run("undo 1")).report).toMatchObject({
      noLongerApplies: [],
      changed: [],
      unchanged: 4,
      correctedRules: null,
    });
    expect((await api.run("amend 1 -- --gold 9")).report.changed).toMatchObject([
      { after: ["900 coppers are paid"] },
    ]);
    expect((await api.world()).coppers).toBe(4400);
    expect(await api.run("verify")).toMatchObject({ ok: true });
    expect((await api.rows()).slice(0, rows.length)).toEqual(rows);
  });
});

test("an old export imports, and a changed one is caught before anything is upgraded", async () => {
  const { database } = await playedOnTheFirst();
  const body = await (await openApi(database, FIRST).request("campaigns/Old/export")).text();
  const api = openApi(":memory:", secondRelease());
  const changed = await api.request(
    "import",
    {},
    { method: "POST", body: body.replace('gold\\":30', 'gold\\":31') },
  );
  expect((await changed.json()).detail).toContain("does not match its hash");
  await api.request("import", {}, { method: "POST", body });
  expect((await api.world()).coppers).toBe(3600);
});

test("an event from a later release is not called damaged", async () => {
  const { database } = await playedOnTheFirst();
  await openApi(database, secondRelease()).run("pay --gold 1");
  const api = openApi(database, FIRST);
  expect((await api.refusal("log")).detail).toContain("Upgrade Silvercord");
  expect((await api.run("verify")).fault.message).toContain(
    "is of a kind that this Silvercord does not know",
  );
});

test("a command that cannot be read stops a retelling, until it is taken out itself", async () => {
  const { database } = await playedOnTheFirst();
  const api = openApi(database, secondRelease({ upgrades: [] }));
  for (const line of ["undo 1", "undo 1 --preview"])
    expect((await api.refusal(line)).detail).toMatch(
      /#3 \(pay --amount 2\) cannot be read.*takes no "amount"/,
    );
  await api.run("undo 7");
  expect((await api.world()).coppers).toBe(3200);
});

describe("after a rule is corrected", () => {
  const coppersFor = (gold) => (gold === 4 ? refuse("Four is unlucky.") : gold > 10 ? 90 * gold : 100 * gold);
  const corrected = async () => openApi((await playedOnTheFirst()).database, secondRelease({ coppersFor }));

  test("history stands as it was played", async () => {
    expect((await (await corrected()).world()).coppers).toBe(3600);
  });

  test("a preview tells what the rule changes apart from the DM's own change", async () => {
    const api = await corrected();
    const { report } = await api.run("amend 3 --preview -- --gold 3");
    expect(report).toMatchObject({
      changed: [{ seq: 3, before: ["200 coppers are paid"], after: ["300 coppers are paid"] }],
      noLongerApplies: [],
      unchanged: 0,
      differences: [{ a: "3600", b: "3000" }],
      correctedRules: {
        changed: [{ seq: 5, before: ["3000 coppers are paid"], after: ["2700 coppers are paid"] }],
        noLongerApplies: [{ seq: 7, reason: "Four is unlucky." }],
      },
    });
  });

  test("a change in the world that only the rule brings is shown once, under the rule", async () => {
    const api = await corrected();
    const { answer, blocks } = await api.run("undo 1 --preview", { headers: { Accept: DISPLAY_MEDIA_TYPE } });
    expect(answer.report.correctedRules.differences).toMatchObject([{ a: "3600", b: "2900" }]);
    expect(blocks.filter(({ kind }) => kind === "heading").map(({ text }) => text)).toEqual([
      "Taken out",
      "Apart from your change",
      "Came out differently",
      "No longer applies",
      "The world",
    ]);
  });

  test("another DM's command that the rule alters needs confirming", async () => {
    const api = await corrected();
    const { token } = await api.run("invite Second --role dm");
    expect((await api.refusal("undo 1", { token })).detail).toContain("3 commands by DM");
  });
});
