import { describe, expect, test } from "vitest";
import { given, HERALDS } from "../../../testing/given.ts";
import { KINDS } from "../items/identify.ts";
import { versionsOf } from "../spells/spells.ts";

const heralds = given(...HERALDS);
const item = (name: string, plane = "Astral", flags = "") =>
  heralds.ask(`lookup item "${name}" --plane ${plane} ${flags}`);

test.each([
  ["Prime", "normal", 1],
  ["Astral", "altered", 0],
  ["Air", "altered", 0],
  ["Water", "altered", 0],
  ["Fire", "altered", 0],
  ["Earth", "altered", 0],
  ["Positive", "normal", 1],
  ["Negative", "normal", 1],
  ["Ethereal", "altered", 0],
  ["Limbo", "unknown", null],
])("a +1 sword on %s is %s, at %s", (plane, outcome, plus) => {
  expect(item("+1 sword", plane)).toMatchObject({ outcome, plus, magical: plus !== 0 });
});

test.each([
  ["Longsword +2", "Astral", 1, true],
  ["Ring of Protection +3", "Astral", 2, true],
  ["Shield -1", "Astral", 0, false],
  ["Sword −2", "Astral", -1, true],
  ["Flame Tongue", "Astral", 0, true],
  ["Luck Blade", "Astral", 0, false],
  ["Bracers of Defense +4", "Astral", 4, true],
  ["Artifact +1", "Astral", 1, true],
  ["Ring of Protection +1", "Positive", 2, true],
  ["Ring of Protection +1", "Negative", 0, false],
  ["Chain mail +2", "Ethereal", 1, true],
  ["Holy Avenger", "Positive", 8, true],
  ["Holy Avenger", "Air", 5, true],
  ["Defender +2", "Air", 0, false],
  ["Flame Tongue +3", "Positive", 2, true],
  ["Sword -1", "Air", -2, true],
  ["Sword -1", "Positive", 0, false],
  ["Sword -1", "Ethereal", -1, true],
])("%s on %s is at %i", (name, plane, plus, magical) => {
  expect(item(name, plane)).toMatchObject({ plus, magical });
});

test.each([
  ["Potion of Climbing", "useless"],
  ["Potion of Flying", "no-effect"],
  ["Scroll of Rope Trick", "no-effect"],
  ["Wand of Magic Missiles", "normal"],
  ["Efreeti Bottle", "no-effect"],
  ["Shooting Stars", "no-effect"],
  ["Candle of Invocation", "no-effect"],
  ["Odo's old bag of holding", "altered"],
  ["Codex of the Infinite Planes", "normal"],
  ["Potion of Heroism", "unknown"],
  ["Deck of Many Things", "normal"],
  ["Orb of Zot", "unknown"],
])("%s on the Astral: %s", (name, outcome) => {
  expect(item(name).outcome).toBe(outcome);
});

test("a scroll keeps a spell that fails harmlessly, but a potion is gone", () => {
  expect([item("Scroll of Fly").retained, item("Potion of Flying").retained]).toEqual([true, false]);
});

test("an item goes by Chart J if it has a row there, and else by its spell", () => {
  expect(item("Ring of Telekinesis", "Air").outcome).toBe("no-effect");
  expect(item("Scroll of Telekinesis", "Air").outcome).toBe("normal");
  expect(item("Staff of the Magi", "Ethereal", "--spell Fireball").changes).toEqual([
    { backfirePercent: 40 },
  ]);
  expect(item("Horn of Fog", "Fire", "--row gas").changes).toEqual([{ backfirePercent: 90 }]);
});

test("a potion's duration changes on top of its own row", () => {
  expect(item("Potion of Undead Control", "Ethereal").changes).toEqual([
    { scale: { of: "duration", times: 0.5 } },
    { shift: "reduced" },
  ]);
  expect(item("Potion of Fire Resistance", "Fire")).toMatchObject({
    outcome: "no-effect",
    text: "It always fails.",
  });
});

test("every kind answers to its own names, and copies a spell that exists", () => {
  for (const { name, aliases = [], copies } of KINDS) {
    for (const each of [name, ...aliases]) expect(item(each).kind).toBe(name);
    if (copies) expect(versionsOf(copies)[0]?.name).toBe(copies);
  }
});

describe("a carried item", () => {
  const armed = [
    '"Long sword +1"',
    '"Shield -1"',
    '"Flame Tongue"',
    "Rope",
    'Fang --kind "Vorpal Sword"',
  ].reduce((scene, what) => scene.when(`item add Bram ${what}`), heralds);
  const shift = (scene, to: string) => scene.when(`travel astral Heralds --to ${to} --by plane-shift`);
  const here = (scene) => scene.character("Bram").items.map((each) => each.here);

  test("takes its qualities from its name or its kind", () => {
    expect(armed.character("Bram").items.map(({ qualities }) => qualities)).toEqual([
      "magical +1",
      "magical -1",
      "magical +1, at best +4",
      "not magical",
      "magical +3, Vorpal Sword",
    ]);
    expect(armed.refusalOf('item set Fang --kind "Vorple Sord"').message).toContain(
      'Did you mean "Vorpal Sword"',
    );
  });

  test("is shown as it stands on its plane", () => {
    expect(here(armed)).toEqual([null, null, null, null, null]);
    const astral = shift(armed, "Astral");
    expect(here(astral)).toEqual([
      expect.stringContaining("not magical here"),
      expect.stringContaining("curse is lifted"),
      expect.stringContaining("up to +3"),
      null,
      "Its +3 is +2 here.",
    ]);
    expect(astral.ask("item list").items.map((each) => each.here)).toEqual(here(astral));
    expect(astral.ask("lookup item Fang")).toMatchObject({ plane: "Astral", plus: 2 });
  });

  test("stays free of a curse that the Astral lifted until it is home", () => {
    const abroad = shift(shift(armed, "Astral"), "Elysium");
    expect(here(abroad)[1]).toContain("curse is lifted");
    expect(here(shift(armed, "Elysium"))[1]).toBeNull();
    expect(here(shift(shift(abroad, "Prime"), "Elysium"))[1]).toBeNull();
  });

  test("goes on to an Outer Plane with a projector while any bonus is left", () => {
    const { items } = armed.when("travel astral Heralds --to Elysium --by astral-spell").character("Bram");
    expect(items.filter(({ where }) => where === "carried").map(({ name }) => name)).toEqual([
      "Flame Tongue",
      "Fang",
    ]);
  });
});

describe("a blow across a plane line", () => {
  const reach = (weapon: string, flags: string) => heralds.ask(`lookup reach "${weapon}" ${flags}`);

  test("from a +3 weapon does 3 to something ethereal", () => {
    expect(reach("Mace +3", "--from Prime --to Ethereal")).toMatchObject({ reaches: true, damage: 3 });
    expect(reach("Mace +2", "--from Prime --to Ethereal")).toMatchObject({ reaches: false, damage: 0 });
  });

  test.each([
    ["Positive", [2, 3, 4]],
    ["Negative", [4, 3, 2]],
    ["Fire", [4, 4, 4]],
  ])("into %s needs %j of a good, an unaligned and an evil weapon", (to, needed) => {
    const answers = ["good", "unaligned", "evil"].map((leaning) =>
      reach("Sword +1", `--from Prime --to ${to} --leaning ${leaning}`),
    );
    expect(answers.map(({ plusNeeded }) => plusNeeded)).toEqual(needed);
  });

  test("counts the plus that the weapon has where its wielder is", () => {
    expect(reach("Sword +3", "--from Ethereal --to Prime").reaches).toBe(false);
    expect(reach("Sword +4", "--from Ethereal --to Prime")).toMatchObject({ reaches: true, damage: 3 });
  });

  test("cannot reach the Astral or a plane that does not touch, and takes a weapon", () => {
    expect(reach("Sword +5", "--from Prime --to Astral").reaches).toBe(false);
    expect(reach("Sword +5", "--from Positive --to Negative").reaches).toBe(false);
    expect(reach("Shield +5", "--from Prime --to Ethereal").reaches).toBe(false);
  });
});
