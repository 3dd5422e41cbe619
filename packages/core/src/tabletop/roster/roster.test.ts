import { describe, expect, test } from "vitest";
import { DAY } from "../../engine/time/game-time.ts";
import { given, HERALDS } from "../../testing/given.ts";

const heralds = given(...HERALDS);
const twoParties = heralds.when("character add Odo").when("party add Wardens Odo");

describe("a character", () => {
  test("keeps their wounds when the sheet is corrected", () => {
    const fixed = heralds
      .when("damage Bram 2d6", { damage: "3,4" })
      .when("character set bram --hp 90 --name Brand");
    expect(fixed.character("Brand")).toMatchObject({
      hp: 83,
      maxHp: 90,
      party: "Heralds",
      sheet: { level: 12 },
    });
  });

  test("is healed no further than full hit points", () => {
    const hurt = heralds.when("damage Bram 10");
    const healed = ["4", "99", ""].map((amount) => hurt.when(`heal Bram ${amount}`).character("Bram")?.hp);
    expect(healed).toEqual([74, 80, 80]);
    expect(heralds.when("heal Bram 4").story).toEqual(["Bram heals nothing, and has 80 hit points"]);
  });

  test("dies only when the DM says so, and is revived with at least 1 hit point", () => {
    const felled = heralds.when("damage Ilsa 50");
    expect(felled.character("Ilsa")).toMatchObject({ hp: -9, status: "alive" });
    const slain = felled.when("slay Ilsa");
    expect(slain.when("revive Ilsa").character("Ilsa")).toMatchObject({ hp: 1, status: "alive" });
    expect(slain.when("revive Ilsa --hp 20").character("Ilsa")?.hp).toBe(20);
  });
});

describe("a party", () => {
  test("has a clock of its own, which a plain advance brings up to now", () => {
    const apart = twoParties.when("advance 3d --party Heralds");
    expect([apart.party("Heralds")?.clock, apart.party("Wardens")?.clock]).toEqual([3 * DAY, 0]);
    const together = apart.when("advance 1d");
    expect([together.party("Heralds")?.clock, together.party("Wardens")?.clock]).toEqual([4 * DAY, 4 * DAY]);
  });

  test("starts at now, unless it is given a date", () => {
    const later = heralds.when("advance 5d").when("character add Odo");
    expect(later.when("party add Wardens Odo").party("Wardens")?.clock).toBe(5 * DAY);
    expect(later.when('party add Wardens Odo --date "Day 2"').party("Wardens")?.clock).toBe(DAY);
  });

  test("can be moved, led and named anew", () => {
    const changed = heralds.when(
      'party set Heralds --plane Limbo --date "Day 2" --leader Bram --name Exiles',
    );
    expect(changed.party("Exiles")).toMatchObject({ plane: "Limbo", clock: DAY, members: ["Bram", "Ilsa"] });
  });

  test("drops its trip when the DM moves it", () => {
    const paused = heralds.when("travel astral Heralds --to Hades --by astral-spell", {
      "encounter-check": 1,
    });
    expect(paused.when("party set Heralds --plane Prime").party("Heralds")).toMatchObject({
      trip: null,
      cord: null,
      encounter: null,
    });
  });

  test("ends when its last member joins another", () => {
    const joined = twoParties.when("party join Heralds Odo");
    expect(joined.party("Heralds")?.members).toEqual(["Ilsa", "Bram", "Odo"]);
    expect(joined.party("Wardens")).toBeUndefined();
  });

  test.each([
    ["Heralds", "The Heralds reach"],
    ["Iron Company", "Iron Company reaches"],
    ["Knights of the Rose", "The Knights of the Rose reach"],
  ])("called %s is spoken of as: %s", (name, words) => {
    const named = heralds.when(`party set Heralds --name "${name}"`);
    expect(named.when(`advance 1d --party "${name}"`).story).toEqual([`${words} Day 2, 00:00`]);
  });
});

test.each([
  ["character add ILSA", 'already a character called "Ilsa"', heralds],
  ["character add Odo --alignment grumpy", "--alignment must be", heralds],
  ["character set Ilsa", "Say what to change", heralds],
  ["damage Bram -3", "AMOUNT must be", heralds],
  ["damage Odo 3", "character set Odo --hp N", twoParties],
  ["heal Bram", "Bram is dead", heralds.when("slay Bram")],
  ["revive Bram", "alive already", heralds],
  ["party add Wardens Bram", "party leave Bram", heralds],
  ["party set Heralds --leader Odo", "not in the Heralds", twoParties],
  ['party set Heralds --date "Day 1"', "cannot go back", heralds.when("advance 1d")],
  ["party join Heralds Odo", "Odo is on Limbo", twoParties.when("party set Wardens --plane Limbo")],
  [
    "party join Heralds Odo",
    "Day 3, 00:00, and cannot go back to Day 1",
    twoParties.when("advance 2d --party Odo"),
  ],
  ["advance 3651d", "at most 3,650 days", heralds],
])("%s is refused: %s", (line, message, scene) => {
  expect(scene.refusalOf(line).message).toContain(message);
});

describe("unsetting a field of a sheet", () => {
  test("leaves it blank, keeps the rest, and is told", () => {
    const edited = heralds.when("character set Bram --level 13 --unset class --unset int");
    expect(edited.character("Bram").sheet).toEqual({ level: 13, hp: 80, systemShock: 95 });
    expect(edited.story).toEqual(["Bram's sheet now has level 13. Taken away: class and Intelligence"]);
  });

  test.each(["save-magic", "saveMagic", "SAVE-MAGIC", "savemagic --unset save-magic"])(
    "takes it as %s",
    (typed) => {
      const edited = heralds.when(`character set Ilsa --unset ${typed}`);
      expect(edited.character("Ilsa").sheet).not.toHaveProperty("saveMagic");
      expect(edited.story).toEqual(["Ilsa's sheet is changed. Taken away: save versus magic"]);
    },
  );

  test("reaches the figures that rule systems add", () => {
    const edited = heralds
      .when("character set Ilsa --ether-trips 3")
      .when("character set Ilsa --unset ether-trips");
    expect(edited.character("Ilsa").sheet).toEqual(heralds.character("Ilsa").sheet);
  });

  test("takes the wounds away with the hit points", () => {
    const uncounted = heralds.when("damage Bram 30").when("character set Bram --unset hp");
    expect(uncounted.character("Bram")).toMatchObject({ hp: null, maxHp: null });
    expect(uncounted.when("character set Bram --hp 20").character("Bram").hp).toBe(20);
  });

  test.each([
    ["--save-magic 9 --unset saveMagic", "Give --save-magic or --unset save-magic, but not both."],
    [
      "--unset name",
      "--unset must be player, class, level, xp, hp, int, alignment, save-magic, system-shock, move",
    ],
  ])("is refused with %s", (flags, message) => {
    expect(heralds.refusalOf(`character set Ilsa ${flags}`)).toMatchObject({
      kind: "usage",
      message: expect.stringContaining(message),
    });
  });
});
