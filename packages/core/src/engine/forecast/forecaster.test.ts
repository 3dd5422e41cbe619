import * as Schema from "effect/Schema";
import { expect, test } from "vitest";
import { ENGINE } from "../../testing/engine.ts";
import { given, HERALDS } from "../../testing/given.ts";
import { wordsOfLine } from "../../text/words.ts";
import { defineCommand } from "../catalogue/commands.ts";
import { createEngine } from "../create-engine.ts";
import { defineEvent } from "../log/fact.ts";
import { DiceRolled } from "../play/dice-rolled.ts";
import { upon } from "../play/play.ts";
import { rollsUnder } from "../play/rolls.ts";
import { Forecaster } from "./forecaster.ts";

const planFor = (engine, world, line, dice = []) => {
  const actor = { name: "DM", role: "owner" };
  return { engine, world, words: wordsOfLine(line), dice, actor, trials: 200, seed: 1 };
};

/** A new forecaster knows no path, so it plays its trial through. */
function withEveryTrialPlayed(plan) {
  const all = new Forecaster(plan);
  for (let trial = 0; trial < plan.trials; trial++) {
    const one = new Forecaster(plan);
    one.runTrial(trial);
    all.include(one.played);
  }
  return all.forecast();
}

test.each([
  ["travel astral Heralds --to Elysium --by astral-spell", []],
  ["travel astral Heralds --to Elysium --by astral-spell", ["encounter-check=9", "wind-check=1"]],
  ["travel ether Heralds --miles 50 --speed 120", []],
  ["damage Ilsa 3d20!", []],
  ["note Quiet", []],
])("the trials that are spared change nothing in a forecast of %s %j", (line, dice) => {
  const plan = planFor(ENGINE, given(...HERALDS).world, line, dice);
  expect(new Forecaster(plan).forecast()).toEqual(withEveryTrialPlayed(plan));
});

const TOSS = { name: "toss", about: "A toss" };
const Edge = defineEvent("Edge", Schema.Struct({}));

function coin(react = []) {
  const counts = { played: 0 };
  const toss = defineCommand({
    name: "toss",
    summary: "Toss a coin",
    role: "dm",
    fields: {},
    run(play) {
      counts.played++;
      rollsUnder(play, { subject: { id: "coin" }, purpose: TOSS }, 50);
    },
  });
  const engine = createEngine([{ name: "coin", events: [Edge], commands: [toss], purposes: [TOSS], react }]);
  return { counts, plan: planFor(engine, engine.initialWorld, "toss") };
}

test("a check is played once to find it, and once for each of its answers", () => {
  const { counts, plan } = coin();
  new Forecaster(plan).forecast();
  expect(counts.played).toBe(3);
});

test("no trial is spared where a rule system reads the rolls themselves", () => {
  const { plan } = coin([upon(DiceRolled, (play, { total }) => total > 90 && play.emit(Edge.make({})))]);
  const forecast = new Forecaster(plan).forecast();
  expect(forecast.events.Edge.chance).toBeCloseTo(0.1, 1);
  expect(forecast).toEqual(withEveryTrialPlayed(plan));
});
