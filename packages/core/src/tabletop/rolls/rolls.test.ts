import { expect, test } from "vitest";
import { readInput } from "../../engine/catalogue/entry.ts";
import { decide } from "../../engine/play/decide.ts";
import { upgradeRecorded } from "../../engine/play/recorded-input.ts";
import { throwawayRoller } from "../../engine/play/rollers.ts";
import { ENGINE } from "../../testing/engine.ts";
import { given } from "../../testing/given.ts";

const campaign = given();

test.each([
  ...["/r 1d20", "/roll d20", "!r d20", "/rd20", "[[1d20]]", "/r [[d20]]", "[[/r d20]]", "d20 adv dis"].map(
    (line) => [line, "1d20", "DM rolls"],
  ),
  ["/r 1d20+5 # Ilsa's stealth, with adv", "1d20+5", "DM rolls for Ilsa's stealth, with adv"],
  ["2d6[fire]+1d4 [cold #2]", "2d6+1d4", "DM rolls for fire, cold #2"],
  ["1d20+5 adv", "2d20kh1+5", "DM rolls"],
  ["!r 1d4+d20ro1 with Disadvantage #bless", "1d4+2d20ro1kl1", "DM rolls for bless"],
  ["2 d6", "2d6", "DM rolls"],
  ["d666", "1d666digits", "DM rolls"],
  ["1d666", "1d666digits", "DM rolls"],
  ["1-666", "1d666", "DM rolls (1-666 read as 1d666)"],
  ["6d10>=7", "6d10>=7", "DM rolls"],
  ["2+6d10>=7", "2+6d10>=7", "DM rolls (2+6d10>=7 read as counting the dice that show 7 or more)"],
  ["d20>=15", "1d20>=15", "DM rolls (d20>=15 read as counting the dice that show 15 or more)"],
  ["d4!<=2", "1d4!<=2", "DM rolls (d4!<=2 read as exploding on 2 or less)"],
  ["2d6ro<=2", "2d6ro<=2", "DM rolls"],
  [
    "2d6ro<2",
    "2d6ro<=1",
    "DM rolls (2d6ro<2 read as rerolling 1 or less as Avrae does; Roll20 also rerolls a 2)",
  ],
])("%s rolls %s, and is told as: %s", (line, dice, about) => {
  const rolls = campaign.when(`roll "${line}"`).rolls("roll");
  expect(rolls).toMatchObject([{ dice, about }]);
  expect(rolls[0]).not.toHaveProperty("target");
});

test.each([
  ["1d20+5>=15", "10", "1d20+5", "at-least", 15, true],
  ["1d20+5 >= 15 adv", "9,3", "2d20kh1+5", "at-least", 15, false],
  ["1d20+1d4>=15", "12,3", "1d20+1d4", "at-least", 15, true],
  ["3d6<=12", "13", "3d6", "at-most", 12, false],
  ["2d6 dc 5", "5", "2d6", "at-least", 5, true],
])("%s tests the total", (line, roll, dice, needs, value, met) => {
  const scene = campaign.when(`roll "${line}"`, { roll });
  expect(scene.rolls("roll")).toMatchObject([{ dice, target: { needs, value, met } }]);
  expect(scene.story.at(-1)).toBe(`DM ${met ? "makes" : "fails"} the roll`);
});

test.each(["3#1d20", "3 1d20", "!rr 3 1d20", "3 # d20"])(
  "%s is three rolls, each with its own dice",
  (line) => {
    const rolls = campaign.when(`roll "${line}" --for luck --secret`, { roll: [4, 9, 2] });
    expect(rolls.rolls("roll").map(({ about, total }) => [about, total])).toEqual([
      ["DM rolls for luck, 1 of 3", 4],
      ["DM rolls for luck, 2 of 3", 9],
      ["DM rolls for luck, 3 of 3", 2],
    ]);
    expect(new Set(rolls.rolls("roll").map(({ address }) => address)).size).toBe(3);
    expect(rolls.events.every(({ hidden }) => hidden)).toBe(true);
  },
);

test.each([
  ['"2d6 adv"', "need a single d20"],
  ['"d20+d20 dis"', "need a single d20"],
  ['"1d20+5 avd"', "Write 1d20+5 # avd"],
  ['"/gmroll d20"', "add --secret"],
  ["3d6x+1", "The nearest is 3d6!+1"],
  ["51#d6", "from 1 to 50 times"],
  ["0#d6", "from 1 to 50 times"],
  ["1d20+5>15", "Write 1d20+5>=15 or 1d20+5>=16"],
  ["5d10cs>=8", "The nearest is 5d10>=8"],
  ["1d20+5>=15 --vs 12", "Leave out --vs"],
  ['"/r # luck"', "No dice were given"],
])("roll %s is refused: %s", (words, message) => {
  expect(campaign.refusalOf(`roll ${words}`).message).toContain(message);
});

test("odds reads what roll does", () => {
  expect(campaign.ask('odds "/r 1d20+5>=16 adv"')).toMatchObject({
    dice: "2d20kh1+5",
    target: { chance: 0.75 },
  });
  expect(campaign.ask("odds 3d6+1<=2").target.chance).toBe(0);
  expect(campaign.ask("odds d666")).toMatchObject({ min: 111, max: 666, meanFraction: "777/2" });
  expect(campaign.ask("odds 2d6ro<2").reading).toContain("Roll20 also rerolls a 2");
});

test.each([
  ["d666", "1d666", 666],
  ["2d6ro<2", "2d6ro<=1", 12],
  ["2d6>=7", "2d6>=7", 0],
  ["2d6[fire]", "2d6", 12],
  ["2d6x-1", "2d6*-1", -12],
])("a roll of %s that the first version recorded is retold as it was", (typed, dice, total) => {
  const [command, world] = [ENGINE.commandNamed("roll"), ENGINE.initialWorld];
  const { input } = upgradeRecorded(command, { name: "roll", input: { dice: typed } });
  const order = {
    id: 1,
    name: "roll",
    input: readInput(command, input, world),
    actor: { name: "DM", role: "dm" },
  };
  const highest = throwawayRoller((sides) => sides);
  expect(decide(ENGINE, world, order, highest).drafts.slice(1)).toMatchObject([
    { data: { about: "DM rolls", dice, total } },
  ]);
});
