import { parseDice, readGiven, rollDice } from "@silvercord/core/dice";
import { formatDate, formatDuration, readDate, readDuration } from "@silvercord/core/engine";
import { cases } from "@silvercord/core/testing";
import { attempt } from "@silvercord/core/text";
import * as Result from "effect/Result";
import { expect, test } from "vitest";
import { heraldsCampaign } from "../../support/api.ts";
import { Awkward, GARBLED, TEXTS } from "./awkward.ts";
import { Verdicts } from "./verdicts.ts";

const DIGITS = ["0", "1", "2", "9", "00", "60", "1000", " ", ",", ".", "-"];

/** Reads damaged samples. What is read must pass `check`; the rest must be declined, or refused in plain words. */
function fuzz(meta, row: string, samples: string[], pieces: string[], read, check) {
  const [awkward, verdicts] = [new Awkward(row.length), new Verdicts()];
  for (let index = 0; index < cases(3000); index++) {
    const text = awkward.damaged(awkward.pick(samples), awkward.oneIn(5) ? TEXTS : [...DIGITS, ...pieces]);
    try {
      const outcome = attempt(() => read(text));
      const value = Result.getOrUndefined(outcome);
      verdicts.counts[value === undefined ? "refused" : "accepted"]++;
      if (value !== undefined) check(value, awkward);
      if (Result.isFailure(outcome)) expect(outcome.failure.message).not.toMatch(GARBLED);
    } catch (error) {
      verdicts.fault(String(error).replace(/\d+/g, "N").slice(0, 200), text);
    }
  }
  verdicts.conclude(meta, row);
}

test("dice that are read can be rolled, and spell themselves back", ({ task }) => {
  const samples = [
    "d20",
    "2d6+3",
    "4d6kh3",
    "(1d4+1)*10",
    "3d6!",
    "d%",
    "4dF",
    "2-8",
    "d66",
    "6d10>=8",
    "2d6r1",
    "max(1,d4-2)",
    "d6/2",
  ];
  fuzz(
    task.meta,
    "dice",
    samples,
    [..."d+*/x()!<>=%F", "kh", "dl", "r", "min("],
    parseDice,
    (dice, { die }) => {
      expect(parseDice(dice.text).text).toBe(dice.text);
      const rolled = attempt(() => rollDice(dice, die));
      if (Result.isSuccess(rolled)) expect(Number.isSafeInteger(rolled.success.total)).toBe(true);
    },
  );
});

test("real dice that are read give a total that the dice can show", ({ task }) => {
  const dice = parseDice("3d6+1");
  fuzz(
    task.meta,
    "real dice",
    ["1,2,3", "6 6 6", "12"],
    ["+", "3"],
    (text) => readGiven(dice, text),
    ({ total }) => expect(Number.isInteger(total) && total >= 4 && total <= 19).toBe(true),
  );
});

test("a duration that is read is whole seconds, and reads back from its own spelling", ({ task }) => {
  const samples = ["10d", "3h30m", "2 weeks", "1 day, 2 hours and 5 minutes", "1.5h", "1,000 s"];
  fuzz(
    task.meta,
    "durations",
    samples,
    ["d", "h", "ms", "e", "year", " and ", "constructor"],
    readDuration,
    (seconds) => {
      expect(Number.isInteger(seconds) && seconds >= 0).toBe(true);
      if (seconds > 0 && Number.isSafeInteger(seconds))
        expect(readDuration(formatDuration(seconds))).toBe(seconds);
    },
  );
});

test("a date that is read is whole seconds, and reads back from its own spelling", async ({ task }) => {
  const api = await heraldsCampaign();
  await api.run(
    'calendar set --months "Frost:30,Midwinter:1,Thaw:30,High Sun:31" --today "2 Frost 1492" --era DR',
  );
  const world = await api.world();
  const samples = [
    "Day 3, 09:00",
    "3 Thaw 1492 DR, 09:00",
    "Thaw 3rd",
    "the 1st of Frost at 9.30",
    "1493-3-30",
    "Midwinter 1500",
  ];
  const read = (text) => readDate(text, world);
  fuzz(task.meta, "dates", samples, [":", "th", "Day ", "Thaw", " DR"], read, (seconds) => {
    expect(Number.isSafeInteger(seconds) && seconds >= 0).toBe(true);
    expect(read(formatDate(seconds, world.calendar))).toBe(seconds);
  });
});
