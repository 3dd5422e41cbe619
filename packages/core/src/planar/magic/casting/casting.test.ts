import * as Result from "effect/Result";
import { describe, expect, test } from "vitest";
import { fastFaces } from "../../../dice/fast-faces.ts";
import { decide } from "../../../engine/play/decide.ts";
import { throwawayRoller } from "../../../engine/play/rollers.ts";
import { ENGINE } from "../../../testing/engine.ts";
import { given, HERALDS } from "../../../testing/given.ts";
import { attempt } from "../../../text/refusal.ts";
import { MagicResolved } from "../events.ts";
import { KINDS } from "../items/identify.ts";
import { SPELLS } from "../spells/spells.ts";

const heralds = given(...HERALDS);
const on = (plane: string) => heralds.when(`party set Heralds --plane ${plane}`);
const astral = heralds.when("travel astral Heralds --to Astral --by plane-shift");
const resolved = (scene) => scene.all(MagicResolved)[0];

describe("on an Inner Plane", () => {
  test("a spell fails at or under its chance, and a certain failure is not rolled", () => {
    expect(resolved(on("Water").when("cast Ilsa Invisibility", { "magic-failure": 80 })).result).toBe(
      "fails",
    );
    expect(resolved(on("Water").when("cast Ilsa Invisibility", { "magic-failure": 81 })).result).toBe(
      "works",
    );
    const drowned = on("Water").when("cast Ilsa Fireball");
    expect([resolved(drowned).result, drowned.rolls("magic-failure")]).toEqual(["fails", []]);
  });

  test("a backfire hurts the caster only where the chart gives dice", () => {
    const burned = on("Positive").when("cast Ilsa Teleport", { backfire: 70, "backfire-damage": 20 });
    expect([resolved(burned).result, burned.character("Ilsa").hp]).toEqual(["backfires", 21]);
    expect(resolved(on("Positive").when("cast Ilsa Teleport", { backfire: 71 })).result).toBe("works");
    expect(on("Ethereal").when("cast Ilsa Fireball", { backfire: 1 }).character("Ilsa").hp).toBe(41);
  });

  test.each([
    ["Fire", 1, 1, "Enhanced. It has 25% more range."],
    ["Fire", 2, 2, "Enhanced. It has 50% more area."],
    ["Air", 2, 3, "Reduced. It has 50% less duration."],
  ])("Fireball on %s shifts by the dice %i and %i", (plane, size, aspect, told) => {
    expect(
      on(plane).when("cast Ilsa Fireball", { "shift-size": size, "shift-aspect": aspect }).story,
    ).toContain(told);
  });

  test("an evil summons on the Positive backfires, or else is reduced", () => {
    const gate = (alignment: string, faces = {}) =>
      resolved(on("Positive").when(`cast Ilsa Gate --alignment ${alignment}`, faces)).result;
    expect([gate("LE", { backfire: 65 }), gate("LE", { backfire: 66 }), gate("LG")]).toEqual([
      "backfires",
      "reduced",
      "works",
    ]);
    expect(on("Positive").refusalOf("cast Ilsa Gate").message).toContain("--alignment");
  });

  test("healing and harm are doubled or halved", () => {
    const hpAfter = (plane: string, line: string) =>
      on(plane).when("damage Bram 40").when(`${line} --target Bram --amount 9`).character("Bram").hp;
    expect(hpAfter("Positive", 'cast Ilsa "Cure Light Wounds"')).toBe(58);
    expect(hpAfter("Negative", 'cast Ilsa "Cause Light Wounds"')).toBe(22);
    expect(hpAfter("Negative", 'use Ilsa "Potion of Healing"')).toBe(44);
    expect(hpAfter("Air", 'use Ilsa "Potion of Healing"')).toBe(49);
  });

  test("a cure that fails heals nothing", () => {
    const failed = on("Negative")
      .when("damage Ilsa 9")
      .when("cast Ilsa Heal --amount 9", { "magic-failure": 30 });
    expect(failed.character("Ilsa").hp).toBe(32);
  });

  test("a djinni ring may bring a noble", () => {
    const lines = (face: number) =>
      resolved(on("Air").when('use Ilsa "Djinni Ring"', { "noble-check": face })).lines;
    expect([lines(25), lines(26)]).toEqual([["A noble djinni answers."], []]);
  });

  test("a Rod of Resurrection moves the survival roll", () => {
    const statusOn = (plane: string, face: number) =>
      on(plane)
        .when("slay Bram")
        .when('use Ilsa "Rod of Resurrection" --target Bram --chance 70', { "resurrection-survival": face })
        .character("Bram").status;
    expect([statusOn("Positive", 80), statusOn("Positive", 81)]).toEqual(["alive", "dead"]);
    expect([statusOn("Negative", 50), statusOn("Negative", 51)]).toEqual(["alive", "dead"]);
  });

  test("a spell that is not in the lists needs its row", () => {
    expect(on("Fire").when("cast Ilsa Frostbite").story[1]).toContain("--row");
    expect(resolved(on("Fire").when("cast Ilsa Frostbite --row cold")).result).toBe("fails");
  });
});

describe("on the Astral", () => {
  test("a failed spell is spent, unless it is one that is kept", () => {
    expect(astral.when("cast Ilsa Vanish").story[1]).toContain("spent");
    expect(resolved(astral.when("cast Ilsa Fly")).result).toBe("retained");
  });

  test("--works meets a condition, and overrules nothing else", () => {
    expect(resolved(astral.when("cast Ilsa Commune")).result).toBe("fails");
    expect(resolved(astral.when("cast Ilsa Commune --works")).result).toBe("works");
    expect(astral.refusalOf("cast Ilsa Fly --works").kind).toBe("usage");
  });

  test("formulas and versions go by the sheets", () => {
    expect(astral.when('cast Ilsa "Forceful Hand" --target Bram').story[1]).toContain("240 feet a round");
    expect(astral.when('cast Ilsa "Wall of Fire"').story[1]).toContain("5.5″");
    expect(astral.refusalOf('cast Bram "Wall of Fire"').message).toContain("--class druid or magic-user");
  });

  test("Detect Magic is learned at 5% for each failure, and helps from the next casting", () => {
    const once = astral.when('cast Ilsa "Detect Magic"', { "detect-learning": 6 });
    const twice = once.when('cast Ilsa "Detect Magic"', { "detect-learning": 10 });
    expect([once, twice].map((scene) => resolved(scene).result)).toEqual(["fails", "fails"]);
    expect(resolved(twice.when('cast Ilsa "Detect Magic"')).result).toBe("works");
    expect(resolved(twice.when('cast Bram "Detect Magic"')).result).toBe("fails");
    expect(twice.ask('lookup spell "Detect Magic" --plane Astral --character Ilsa').outcome).toBe("normal");
  });

  test("True Seeing overwhelms by the viewer's level", () => {
    const seeing = (face: number) =>
      astral
        .when("character set Bram --level 4")
        .when('cast Ilsa "True Seeing" --target Bram', { "overwhelm-check": face }).story[2];
    expect([seeing(60), seeing(61)]).toEqual([
      expect.stringContaining("is overwhelmed"),
      "Bram bears the sight",
    ]);
  });

  test("Cacodemon and Ice Storm roll what comes", () => {
    const demons = astral.when("cast Ilsa Cacodemon", {
      "demon-number": 3,
      "demon-type": 2,
      "demon-rounds": 1,
    });
    expect(demons.story.slice(2).join(" ")).toMatch(/3 demons.*Type V,.*1 round/);
    expect(demons.events.at(-1).hidden).toBe(true);
    expect(astral.when('cast Ilsa "Ice Storm"', { hailstones: 6 }).story).toContain("60 hailstones appear.");
  });

  test("magic does not cross to another plane, but for the named spells", () => {
    const apart = astral.when("character add Odo");
    expect(apart.refusalOf("cast Ilsa Sleep --target Odo").message).toContain("does not cross");
    expect(apart.refusalOf("cast Ilsa Vision --to Fire").message).toContain("cannot reach");
    expect(resolved(apart.when(`cast Ilsa "Mordenkainen's Sword" --target Odo`)).result).toBe("altered");
  });

  test("spells are recovered once a visit, and a cleric's only to level 2", () => {
    const prayed = astral.when("magic recover Ilsa --class cleric");
    expect(prayed.story[0]).toContain("levels 1 to 2");
    expect(astral.when("magic recover Ilsa --class cleric --resident-deity").story[0]).not.toContain(
      "levels",
    );
    expect(prayed.refusalOf("magic recover Ilsa").message).toContain("once on this visit");
    const again = prayed.when("return Heralds").when("travel astral Heralds --to Astral --by plane-shift");
    expect(again.when("magic recover Ilsa").story[0]).toBe(
      "Ilsa recovers spells, for the only time on this visit",
    );
  });

  test("a +1 luck blade has no wish to give, and a thing left at home cannot be used", () => {
    expect(resolved(astral.when('use Bram "Luck Blade"')).result).toBe("fails");
    const projected = heralds
      .when("item add Ilsa Tome")
      .when("travel astral Heralds --to Astral --by astral-spell");
    expect(projected.refusalOf("use Ilsa Tome").message).toContain("with the body");
  });

  test("an amulet reaches no Inner Plane, though a Cubic Gate does", () => {
    expect(astral.refusalOf('use Ilsa "Amulet of the Planes" --to Fire').message).toContain("cannot reach");
    expect(astral.when('use Ilsa "Cubic Gate" --to Fire').party("Heralds").plane).toBe("Elemental Fire");
    const freed = astral.when("strand Ilsa Bram").when('use Ilsa "Amulet of the Planes" --to Hades');
    expect(freed.party("Heralds")).toMatchObject({ plane: "Hades", stranded: false });
  });
});

describe("hazards", () => {
  test.each([
    ["water-sphere Bram --save 9", { "hazard-save": 9 }, ["Bram can fly clear"]],
    [
      "water-sphere Bram --save 9",
      { "hazard-save": 8, hazard: 3 },
      ["Bram chokes", "dead 4 rounds later", "is engulfed"],
    ],
    ["mudball --save 9", { "hazard-save": 8, hazard: 1 }, ["It chokes", "dead 2 rounds later"]],
    ["dust Bram --save 9 --save 12", { "hazard-save": [9, 11] }, ["can see", "chokes", "is choking"]],
    ["stinking-cloud Bram --save 9", { "hazard-save": 2 }, ["can only move", "is nauseated"]],
    ["web Ilsa", { "hazard-save": 7 }, ["wrapped up", "is webbed"]],
    ["illusion --int 8", {}, ["sees through the illusion, as anyone of Intelligence 8 or more does"]],
    ["illusion --int 7 --save 15", { "hazard-save": 14 }, ["believes the illusion"]],
    ["illusion Ilsa --bonus 4", { "hazard-save": 4 }, ["sees through the illusion"]],
    ["split-sphere", { hazard: 4 }, ["5 equal spheres"]],
    ["hailstone --bonus -2", { hazard: 1 }, ["does 0 damage"]],
    ["mist", { hazard: 1 }, ["2 rounds"]],
    ["spell-turning", { hazard: 98 }, ["at 81-97"]],
    ["spell-turning", { hazard: 97 }, ["at 97"]],
  ])("check hazard %s with %j", (line, faces, told) => {
    expect(astral.when(`check hazard ${line}`, faces).story).toEqual(
      told.map((each) => expect.stringContaining(each)),
    );
  });

  test("whoever believes an illusion is deceived, until the DM ends that", () => {
    const saving = (face) => astral.when("check hazard illusion Ilsa --bonus 4", { "hazard-save": face });
    const scenes = [saving(4), saving(3), saving(3).when("condition remove Ilsa deceived")];
    expect(scenes.map((scene) => scene.character("Ilsa").conditions)).toEqual([[], ["deceived"], []]);
  });

  test("an illusion deceives a foe of Intelligence 7, and none of 8", () => {
    const fight = astral.when("fight start Heralds --creature medusa");
    const check = "check hazard illusion foes --save 15 --int";
    const scenes = [fight.when(`${check} 7`, { "hazard-save": 14 }), fight.when(`${check} 8`)];
    expect(scenes.map(({ world }) => world.conditions.map(({ name }) => name))).toEqual([["deceived"], []]);
  });

  test("a save that no sheet holds is asked for", () => {
    expect(astral.refusalOf("check hazard dust Ilsa").message).toContain("wands and breath weapon");
  });
});

test("where no rule covers the plane, nothing happens until the DM lets it", () => {
  const hurt = on("Elysium").when("damage Ilsa 5");
  const unruled = hurt.when("cast Ilsa Heal --amount 5");
  expect([resolved(unruled).result, unruled.character("Ilsa").hp]).toEqual(["unruled", 36]);
  expect(hurt.when("cast Ilsa Heal --amount 5 --works").character("Ilsa").hp).toBe(41);
});

test("the dead, the comatose and the weak cannot cast", () => {
  const comatose = heralds.when("travel astral Heralds --to Astral --by astral-spell").when("slay Ilsa");
  expect(heralds.when("slay Ilsa").refusalOf("cast Ilsa Light").message).toBe("Ilsa is dead.");
  expect(comatose.refusalOf("cast Ilsa Light").message).toBe("Ilsa is comatose.");
  const woken = comatose.when("advance 5d --party Ilsa", { "system-shock": 1 });
  expect(woken.refusalOf("cast Ilsa Light").message).toContain("too weak");
});

test("every spell and item can be played on the Astral, and only a few need more than a target", () => {
  const projected = heralds.when("travel astral Heralds --to Astral --by astral-spell");
  const orders = [
    ...SPELLS.map(({ name }) => ["cast", "spell", name]),
    ...KINDS.map(({ name }) => ["use", "name", name]),
  ];
  const refused = orders.filter(([name, field, what]) => {
    const order = { id: 99, name, input: { character: "Ilsa", target: "Bram", [field]: what } };
    const actor = { name: "DM", role: "owner" };
    return Result.isFailure(
      attempt(() => decide(ENGINE, projected.world, { ...order, actor }, throwawayRoller(fastFaces(1)))),
    );
  });
  expect([...new Set(refused.map(([, , what]) => what))].sort()).toEqual([
    "Dispel Evil",
    "Dispel Good",
    "Find the Path",
    "Freedom",
    "Insect Plague",
    "Lose the Path",
    "Raise Dead",
    "Resurrection",
    "Rod of Resurrection",
  ]);
});
