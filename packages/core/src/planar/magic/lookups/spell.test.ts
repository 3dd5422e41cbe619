import { describe, expect, test } from "vitest";
import { given, HERALDS } from "../../../testing/given.ts";
import { SPELLS } from "../spells/spells.ts";

const world = given(...HERALDS);
const spell = (name: string, plane = "Astral", flags = "") =>
  world.ask(`lookup spell "${name}" --plane "${plane}" ${flags}`);
const figures = (name: string, flags: string) =>
  spell(name, "Astral", flags).figures.map(({ value }) => value);

const ENHANCED = [{ shift: "enhanced" }];
const REDUCED = [{ shift: "reduced" }];

test.each([
  ["Prime", "normal", []],
  ["Astral", "normal", []],
  ["Air", "altered", REDUCED],
  ["Water", "no-effect", [{ failPercent: 100 }]],
  ["Fire", "altered", ENHANCED],
  ["Earth", "normal", []],
  ["Positive", "altered", ENHANCED],
  ["Negative", "altered", REDUCED],
  ["Ethereal", "altered", [{ backfirePercent: 40 }]],
  ["Elysium", "unknown", []],
])("Fireball on %s is %s", (plane, outcome, changes) => {
  expect(spell("Fireball", plane)).toMatchObject({ outcome, changes, retained: false });
});

test.each([
  ["Prime", "normal", []],
  ["Astral", "no-effect", []],
  ["Air", "altered", ENHANCED],
  ["Water", "altered", REDUCED],
  ["Fire", "altered", REDUCED],
  ["Earth", "altered", REDUCED],
  ["Positive", "altered", [{ backfirePercent: 70, damage: "6d6" }]],
  ["Negative", "altered", [{ backfirePercent: 40, damage: "3d12" }]],
  ["Ethereal", "altered", [{ backfirePercent: 45, damage: "6d8" }]],
  ["Hades", "unknown", []],
])("Teleport on %s is %s", (plane, outcome, changes) => {
  expect(spell("Teleport", plane)).toMatchObject({ outcome, changes, retained: plane === "Astral" });
});

describe("on the Astral", () => {
  test("only Fly, Jump and Teleport are kept when they fail", () => {
    const kept = world.ask("magic list --spells").entries.filter(({ retained }) => retained);
    expect(kept.map(({ name }) => name)).toEqual(["Fly", "Jump", "Teleport"]);
  });

  test.each([
    ["Hallucinatory Terrain", { druid: "altered", illusionist: "altered", "magic-user": "no-effect" }],
    ["Control Weather", { cleric: "no-effect", druid: "useless", "magic-user": "useless" }],
    ["Insect Plague", { cleric: "no-effect", druid: "useless" }],
    ["Symbol", { cleric: "normal", wizard: "altered" }],
  ])("%s differs by class", (name, outcomes) => {
    for (const [casterClass, outcome] of Object.entries(outcomes)) {
      expect(spell(name, "Astral", `--class ${casterClass}`)).toMatchObject({ outcome, otherVersions: [] });
    }
    expect(spell(name).otherVersions).toHaveLength(1);
  });

  test("a condition is named only for the spells that have one", () => {
    expect(spell("Divination")).toMatchObject({
      outcome: "no-effect",
      unless: expect.stringContaining("deity"),
    });
    expect(spell("Hold Plant").unless).toContain("brought along");
    expect(spell("Entangle")).toMatchObject({ outcome: "useless", unless: null });
  });

  test.each([
    ["Create Water", "--gallons 1000", [3.17]],
    ["Part Water", "--gallons 2000 --level 12", [12, 3.17]],
    ["Lower Water", "--int 12", [360]],
    ["Wall of Fire", "--class druid --level 12", [6]],
    ["Wall of Fire", "--character Ilsa", [5.5]],
    ["Forceful Hand", "--int 16 --target-int 4 --hp 30", [360, 30]],
    ["Forceful Hand", "--int 16 --target-int 16 --hp 30", [0, 30]],
    ["Forceful Hand", "--int 16 --target-int 18 --hp 30", [60, 30]],
    ["Grasping Hand", "--int 16 --target-int 4 --hp 30", [720, 30]],
    ["Grasping Hand", "--int 16 --target-int 18 --hp 30", [30, 30]],
    ["Interposing Hand", "--int 16 --target-int 16 --hp 30", [0, 30]],
    ["Interposing Hand", "--int 16 --target-int 18 --hp 30", [270, 30]],
    ["Repulsion", "--int 16 --target-int 7", [270, 1]],
    ["Repulsion", "--int 16 --target-int 6", [300, 2]],
    ["Repulsion", "--int 16 --target-int 8", [240]],
    ["Produce Fire", "--area 144", [8.39]],
    ["Wall of Force", "--area 144", [3.39]],
    ["Dig", "--volume 125", [39.08]],
    ["Dig", "--volume 1527", [90]],
    ["Fire Storm", "--volume 8000", [24.81]],
    ["Incendiary Cloud", "--volume 1", [20]],
    ["Incendiary Cloud", "--volume 80", [24.81]],
    ["Ice Storm", "--speed 30720", [17]],
    ["Sleet Storm", "--fire-dice 6", [6, 60]],
    ["Telekinesis", "--speed 1800 --target-int 10 --gallons 1 --range 360", [1500, 1, 8.35, 120]],
    ["Cone of Cold", "--level 10", [10, 2.5]],
    ["Freezing Sphere", "--level 12", [600]],
    ["Cloudkill", "--int 17", [170]],
    ["Gust of Wind", "--level 5", [150]],
    ["Levitate", "--level 1", [100]],
    ["Gate", "--xp 5000", [10_000]],
    ["True Sight", "--level 4", [60]],
    ["True Seeing", "--level 12", [0]],
    ["Freedom", "--years 0", [1, 1]],
    ["Freedom", "--years 98", [99, 79]],
    ["Freedom", "--years 500", [99, 79]],
  ])("%s %s works out to %j", (name, flags, values) => {
    expect(figures(name, flags)).toEqual(values);
  });

  test("a formula that lacks a number names the flag", () => {
    expect(spell("Repulsion", "Astral", "--int 16").figures[0]).toMatchObject({
      value: null,
      needs: ["--target-int"],
    });
  });

  test.each([
    ["Bless", "5″"],
    ["Haste", "4″"],
    ["Tongues", "6″"],
    ["Feeblemind", "30 feet"],
  ])("%s has the printed figure %s", (name, figure) => {
    expect(spell(name).text).toContain(figure);
  });

  test.each([
    ["Fireball", "Prime", false],
    ["Mordenkainen's Sword", "Hades", true],
    ["Contact Other Plane", "Prime", true],
    ["Contact Other Plane", "Fire", false],
    ["Vision", "Ethereal", false],
    ["Instant Summons", "Fire", true],
  ])("%s toward %s reaches: %s", (name, to, reaches) => {
    expect(spell(name, "Astral", `--to ${to}`).reaches).toBe(reaches);
  });
});

describe("on an Inner Plane", () => {
  test("a summons goes by where its creature comes from", () => {
    expect(spell("Aerial Servant", "Air").changes).toEqual(ENHANCED);
    expect(spell("Aerial Servant", "Earth", "--native").changes).toEqual(REDUCED);
    expect(spell("Conjure Elemental", "Earth", "--native").changes).toEqual(ENHANCED);
  });

  test("an enchantment goes by whom it is aimed at", () => {
    expect(spell("Charm Person", "Water").changes).toEqual([{ backfirePercent: 20 }]);
    expect(spell("Charm Person", "Water", "--native").changes).toEqual([{ failPercent: 75 }]);
  });

  test("a cell that names an alignment leaves the others alone", () => {
    expect(spell("Light", "Positive").changes).toHaveLength(2);
    expect(spell("Light", "Positive", "--alignment CE").changes).toEqual([{ only: "evil", failPercent: 90 }]);
    expect(spell("Light", "Positive", "--alignment LN").outcome).toBe("normal");
  });

  test("curing doubles on the Positive, but not the cure of poison", () => {
    expect(spell("Heal", "Positive").changes).toEqual([{ scale: { of: "healing", times: 2 } }]);
    expect(spell("Slow Poison", "Positive").outcome).toBe("normal");
  });

  test("where the prose disagrees with the chart, the answer says so", () => {
    expect(spell("Fireball", "Fire").notes.join()).toContain("useless");
    expect(spell("Passwall", "Earth").notes.join()).toContain("much longer");
  });

  test("the DM can name the row, for any spell", () => {
    expect(spell("Acid Arrow", "Water", "--row gas").outcome).toBe("no-effect");
    expect(spell("Teleport", "Water", "--row energy").outcome).toBe("normal");
  });
});

describe("names", () => {
  test.each([
    ["FIRE BALL", "Fireball"],
    ["firebal", "Fireball"],
    ["Teleprot", "Teleport"],
    ["Leomund’s tiny hut", "Leomund's Tiny Hut"],
    ["tiny hut", "Leomund's Tiny Hut"],
    ["Power Word, Kill", "Power Word Kill"],
    ["monster summoning 6", "Monster Summoning VI"],
    ["Mordenkainens Faithfull Hound", "Mordenkainen's Faithful Hound"],
  ])("%s is %s", (typed, name) => {
    expect(spell(typed).name).toBe(name);
  });

  test.each(["Fire Bolt", "Blight", "Monster Summoning VIII", "Eldritch Blast", "???"])(
    "%s is unknown everywhere",
    (name) => {
      for (const plane of ["Prime", "Astral", "Fire"]) {
        expect(spell(name, plane)).toMatchObject({ outcome: "unknown", retained: false });
      }
    },
  );

  test("every spell answers to its own name and to no other's", () => {
    for (const { name, aliases = [] } of SPELLS) {
      for (const each of [name, ...aliases]) expect(spell(each).name).toBe(name);
    }
  });
});

test("the list can be searched and narrowed", () => {
  const names = (flags: string) => world.ask(`magic list ${flags}`).entries.map(({ name }) => name);
  expect(names("telekin")).toEqual(["Ring of Telekinesis", "Telekinesis"]);
  expect(names("telekin --items")).toEqual(["Ring of Telekinesis"]);
  expect(names('"wall of" --class druid')).toEqual(["Wall of Fire", "Wall of Thorns"]);
  expect(names("wall --plane Water --outcome no-effect --class illusionist")).toEqual(["Wall of Fog"]);
});

test("a plane's column of the charts lists only what changes there", () => {
  const { spells, items } = world.ask("lookup magic Earth");
  expect(spells).toContainEqual({ row: "Illusion", text: "It fails 60% of the time." });
  expect(spells.map(({ row }) => row)).not.toContain("Evocation of fire");
  expect(items).toContainEqual({ row: "Flame swords", text: "It gains 1 plus." });
  expect(world.ask("lookup magic Astral")).toMatchObject({ spells: [], items: [] });
});
