import { describe, expect, test } from "vitest";
import { DAY, HOUR } from "../../engine/time/game-time.ts";
import { given, HERALDS } from "../../testing/given.ts";
import { MissileLoosed } from "./travel-events.ts";

const heralds = given(...HERALDS);
const INTO_ASTRAL = "travel astral Heralds --to Astral --by device";
const onAstral = heralds.when(INTO_ASTRAL);

describe("speed", () => {
  test.each([
    ["--int 12", 360],
    ["--int 1", 30],
    ["--int 12 --load 9", 360],
    ["--int 12 --load 10", 350],
    ["--int 12 --load 100", 260],
    ["--int 1 --load 500", 0],
    ["--character Ilsa --load 180", 330],
    ["--party Heralds", 270],
  ])("%s is %i feet a round", (flags, feetPerRound) => {
    expect(heralds.ask(`lookup astral-speed ${flags}`)).toMatchObject({ feetPerRound });
  });

  test.each([
    ["", 230],
    ["--plus 1", 230],
    ["--plus 2", 270],
    ["--aura 1d", 270],
  ])("under 45 pounds of armour '%s' is %i", (magic, feetPerRound) => {
    const laden = heralds.when(`item add Bram Armour --weight 45 ${magic}`);
    expect(laden.ask("lookup astral-speed --character Bram")).toMatchObject({ feetPerRound });
  });

  test("distance is a straight line over 30-foot squares, flat or not", () => {
    expect(heralds.ask("lookup astral-distance 3 4")).toMatchObject({ feet: 150, rounds: null });
    expect(heralds.ask("lookup astral-distance 3 4 12 --int 9")).toMatchObject({ feet: 390, rounds: 2 });
  });
});

describe("evasion", () => {
  const chasedBy = (int) =>
    onAstral
      .when(`creature add Hunter --size M --int ${int} --speed 900`)
      .when("encounter replace Heralds --creature Hunter");

  test("is certain when the dullest traveller outthinks the pursuer, whatever the load", () => {
    const laden = chasedBy(8).when("item add Bram Anvil --weight 200");
    expect(laden.when("encounter evade Heralds").party("Heralds")?.encounter).toBeNull();
  });

  test("fails on a tie, but the quick can leave the slow behind", () => {
    const chased = chasedBy(9);
    expect(chased.refusalOf("encounter evade Heralds").message).toContain("Ilsa could get away");
    expect(chased.when("strand Bram").ask("lookup evasion Heralds")).toMatchObject({ possible: true });
  });

  test("asks for a missing Intelligence by name", () => {
    const chased = chasedBy(8).when("character add Odo").when("party join Heralds Odo");
    expect(chased.refusalOf("encounter evade Heralds").message).toContain("character set Odo --int N");
  });
});

test.each([
  ["large", 5, 50],
  ["large", 50, 500],
  ["medium", 3, 30],
  ["small", 30, 300],
  ["large --surprised", 50, 50],
])("something %s is sighted on %i at %i yards", (size, sum, yards) => {
  expect(heralds.when(`check sighting ${size}`, { "encounter-distance": sum }).story).toEqual([
    `It is seen ${yards} yards off`,
  ]);
});

describe("missiles", () => {
  test("start at -6 and reach 0 on the seventh shot, for each character apart", () => {
    let scene = onAstral;
    const penalties = Array.from({ length: 8 }, () => {
      scene = scene.when("astral missile Bram");
      return scene.all(MissileLoosed)[0]?.toHit;
    });
    expect(penalties).toEqual([-6, -5, -4, -3, -2, -1, 0, 0]);
    expect(scene.ask("lookup missile --character Ilsa")).toMatchObject({ toHit: -6 });
  });

  test("must be learned again on each visit", () => {
    const shot = onAstral.when("astral missile Bram");
    expect(shot.ask("lookup missile --character Bram")).toMatchObject({ toHit: -5 });
    const again = shot.when("return Heralds").when(INTO_ASTRAL);
    expect(again.ask("lookup missile --character Bram")).toMatchObject({ toHit: -6 });
  });

  test("from a longbow reach 42 in place of 21", () => {
    expect(heralds.ask("lookup missile --range 21")).toMatchObject({ longestRange: 42 });
  });
});

describe("time", () => {
  test.each(["--years 1000", "365000d", "1000y"])(
    "%s ages a body one day, and heals one hit point",
    (span) => {
      expect(heralds.ask(`lookup astral-time ${span}`)).toMatchObject({ bodySeconds: DAY, hitPoints: 1 });
    },
  );

  test("on the Astral is counted for each character, and time elsewhere is not", () => {
    const back = onAstral.when("advance 3h").when("return Heralds").when("advance 2d");
    expect(back.ask("lookup astral-time --character Bram")).toMatchObject({ astralSeconds: 3 * HOUR });
  });

  test("heals nothing by rest there, though magic works", () => {
    const hurt = onAstral.when("damage Bram 10");
    expect(hurt.refusalOf("heal Bram 1 --rest").message).toContain("Rest heals nothing");
    expect(hurt.when("heal Bram 4").character("Bram")?.hp).toBe(74);
    expect(hurt.when("return Heralds").when("heal Bram 1 --rest").character("Bram")?.hp).toBe(71);
  });
});

test.each([
  ["lookup astral-speed", "Give one of"],
  ["lookup astral-speed --int 9 --party Heralds", "Give one of"],
  ["lookup astral-time", "Give one of"],
  ["lookup sighting huge", "small, medium or large"],
])("%s is refused", (line, message) => {
  expect(() => heralds.ask(line)).toThrow(message);
});

test("a missile is counted only on the Astral", () => {
  expect(heralds.refusalOf("astral missile Bram").message).toContain("not on the Astral");
});

test.each([
  ["medusa", true, "270 feet a round, against 90 on the Prime"],
  ["rakshasa", false, "270 feet a round, against 360"],
])(
  "a party that is duller than a %s evades it only if it stays on the Prime",
  (creature, possible, speeds) => {
    const met = given(
      ...HERALDS,
      "party set Heralds --plane Astral",
      `encounter replace Heralds --creature ${creature}`,
    );
    expect(met.ask("lookup evasion Heralds")).toEqual({ possible, reason: expect.stringContaining(speeds) });
  },
);

test("a load can leave a party slower than a monster on the Prime, as can a DM's own that sees across", () => {
  const astral = given(...HERALDS, "party set Heralds --plane Astral");
  const laden = astral
    .when("item add Bram Anvil --weight 180")
    .when("encounter replace Heralds --creature medusa");
  expect(laden.ask("lookup evasion Heralds")).toMatchObject({
    possible: false,
    reason: expect.stringContaining("Ilsa could"),
  });
  const own = astral
    .when("creature add Eye --size small --int 20 --speed 30 --notices 50")
    .when("encounter replace Heralds --creature Eye");
  expect(own.when("encounter evade Heralds").party("Heralds").encounter).toBeNull();
});
