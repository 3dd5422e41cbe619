import { flagFor } from "@silvercord/core/engine";
import { IS_LONG, RandomCommands, SEED } from "@silvercord/core/testing";
import { DISPLAY_MEDIA_TYPE } from "@silvercord/core/text";
import { expect, test } from "vitest";
import { type Api, openApi, TO_ELYSIUM, WARDENS } from "../../support/api.ts";
import { onEachDatabase } from "../../support/databases.ts";
import { HERALDS } from "../../support/heralds.ts";
import { CATALOGUE, ENGINE } from "../../support/service.ts";
import { Awkward, NUMBERS, TEXTS } from "./awkward.ts";
import { Verdicts } from "./verdicts.ts";

/** Each round goes through the whole catalogue in a new campaign, where what was accepted stays in play. */
const ROUNDS = IS_LONG ? 5 : 1;

/** Every field that takes text gets one of these in each round, in turn, as well as a value by chance. */
const SHARPEST = ["a\0b", "constructor", "\ud83c", "__proto__", "a ".repeat(4999)];

/** Whatever got in, these must still answer. */
const AFTERWARDS = [
  "state",
  "log --all",
  "story",
  "landmarks",
  "rolls",
  "timelines",
  "members",
  "dice reveal",
];

const headers = { Accept: DISPLAY_MEDIA_TYPE };

onEachDatabase((newDatabase, dialect) => {
  test("every entry of the catalogue answers awkward input, or refuses it clearly", async ({ task }) => {
    const verdicts = new Verdicts();
    for (let round = 0; round < ROUNDS; round++) {
      const api = openApi(await newDatabase());
      await playRound(api, round + (dialect === "sqlite" ? 101 : 0), verdicts);
      await api.runtime.close();
    }
    verdicts.conclude(task.meta, `catalogue, ${dialect}`);
  });
});

async function playRound(api: Api, salt: number, verdicts: Verdicts) {
  const [awkward, random] = [new Awkward(1000 * salt), new RandomCommands(SEED + 1000 * salt)];
  await api.play([`init Veil --seed ${salt}`, ...HERALDS, ...WARDENS, "session start", "branch Greywatch"]);
  await api.run(TO_ELYSIUM, { dice: ["encounter-check=1"] });
  const { token } = await api.run("invite Player --role player");

  // Entries that start another campaign come last.
  const order = CATALOGUE.map((entry) => ({
    entry,
    rank: entry.scope === "server" ? 2e6 : awkward.die(1e6),
  })).sort((a, b) => a.rank - b.rank);
  for (const { entry } of order) {
    for (const input of spoiledInputs(
      entry,
      await api.world(),
      SHARPEST[salt % SHARPEST.length],
      awkward,
      random,
    )) {
      const dice = awkward.oneIn(6)
        ? [`${awkward.pick(ENGINE.rules.purposes).name}=${awkward.pick(TEXTS)}`]
        : [];
      const extras = { campaign: "Veil", dice, headers, yes: true, ...(awkward.oneIn(10) && { token }) };
      await verdicts.judge(entry.name, { input, dice, salt }, () => api.send(entry.name, input, extras));
    }
  }

  for (const { name: campaign } of (await api.run("campaign list")).campaigns) {
    for (const line of AFTERWARDS)
      await verdicts.check(line, { salt }, () => api.sendLine(line, { campaign, headers }));
    expect((await api.run("verify", { campaign })).fault, `Round ${salt}`).toBeNull();
  }
}

/** A fair input with each field spoiled in turn, so that the case gets past the checks on the others. */
function spoiledInputs(entry, world, sharp: string, awkward: Awkward, random: RandomCommands) {
  const rule = [...ENGINE.commands, ...ENGINE.queries].find(({ name }) => name === entry.name);
  const fair =
    (ENGINE.commands.includes(rule) && random.acceptedInputFor(rule, world)) ||
    random.inputFor(rule ?? entry, world);
  const changes = Object.entries(entry.fields).flatMap(([key, { form }]) => [
    ...(form.kind === "text" ? [{ [key]: sharp }] : []),
    { [key]: awkwardFor(form, fair[key], awkward) },
  ]);
  changes.push({ [awkward.pick(TEXTS)]: awkward.value() }, {});
  if (entry.takesWords) {
    const inner = awkward.pick(ENGINE.commands);
    for (const input of spoiledInputs(inner, world, sharp, awkward, random)) {
      const flags = Object.entries(input).flatMap(([key, value]) =>
        inner.positionals?.includes(key) ? [asWord(value)] : [flagFor(key), asWord(value)],
      );
      changes.push({ words: entry.writes ? flags : [...inner.name.split(" "), ...flags] });
    }
  }
  // A million trials are allowed, and take minutes.
  return changes.map((change) => ({ ...fair, ...change, ...("trials" in entry.fields && { trials: 2 }) }));
}

function awkwardFor({ kind, min, max, list }, fair, awkward: Awkward) {
  if (awkward.oneIn(4)) return awkward.value();
  if (list && awkward.oneIn(2)) return [fair ?? "", awkward.oneIn(2) ? fair : awkward.pick(TEXTS)];
  if (kind === "integer") return awkward.pick([min, max, min, max, min - 1, max + 1]);
  if (kind === "duration" || kind === "date") return awkward.pick(NUMBERS);
  return awkward.oneIn(3) ? awkward.damaged(String(fair ?? "")) : awkward.pick(TEXTS);
}

/** An object's own text, "[object Object]", would look like garbling when a refusal quotes it. */
function asWord(value: unknown) {
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}
