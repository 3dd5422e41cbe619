import { describe, expect, test } from "vitest";
import { ENGINE } from "../../../testing/engine.ts";
import { given, HERALDS } from "../../../testing/given.ts";
import { commandLine } from "../../../text/words.ts";
import { MagicResolved } from "../events.ts";
import { WELL_KNOWN } from "../items/well-known.ts";
import { SPELLS } from "../spells/spells.ts";
import { WORKINGS_BY_NAME } from "../spells/workings.ts";

const on = (plane: string, ...more: string[]) =>
  given(...HERALDS, `party set Heralds --plane ${plane}`, ...more);
const astral = on("Astral");
const conditions = (scene, name = "Bram") => scene.character(name).conditions;
const speed = (scene, more = "") => scene.ask(`lookup astral-speed --character Bram ${more}`).feetPerRound;
const foes = (scene) => scene.party("Heralds").fight.foes;

test("every spell that is given workings is in the lists", () => {
  expect([...WORKINGS_BY_NAME.keys()].filter((key) => !SPELLS.some(({ name }) => name === key))).toEqual([]);
});

describe("conditions", () => {
  test.each([
    ["Sleep", "asleep", 0],
    ['"Power Word Stun"', "stunned", 0],
    ['"Color Spray"', "stunned", 0],
    ["Maze", "in a maze", 0],
    ["Web", "webbed", 0],
    ["Paralyzation", "paralysed", 270],
    ["Slow", "slowed", 270],
    ["Haste", "hasted", 270],
    ["Fumble", "fumbling", 270],
    ['"Stinking Cloud"', "nauseated", 270],
    ['"Ice Storm"', "among hailstones", 60],
    ['"Grasping Hand"', "held", 0],
    ['"Clenched Fist"', "stunned", 0],
  ])("%s leaves its target %s, at %i feet a round, for its time", (spell, name, feet) => {
    const scene = astral.when(`cast Ilsa ${spell} --target Bram --for 3r`);
    expect([conditions(scene), conditions(scene, "Ilsa"), speed(scene)]).toEqual([[name], [], feet]);
    expect(conditions(scene.when("advance 3m"))).toEqual([]);
  });

  test("a spell that fails leaves nothing, and a Grasping Hand holds nobody cleverer", () => {
    expect(conditions(on("Fire").when("cast Ilsa Sleep --target Bram", { backfire: 1 }))).toEqual([]);
    expect(conditions(astral.when('cast Bram "Grasping Hand" --target Ilsa'), "Ilsa")).toEqual([]);
  });

  test("a Clenched Fist stuns only a target, and only for a time that is given", () => {
    const struck = astral.when('cast Ilsa "Clenched Fist" --target Bram --amount 7');
    expect([conditions(struck), struck.character("Bram").hp]).toEqual([[], 73]);
    expect(conditions(astral.when('cast Ilsa "Clenched Fist" --for 9r'), "Ilsa")).toEqual([
      "under Bigby's Clenched Fist",
    ]);
  });

  test("Sleet Storm leaves its target blinded and in sleet, at full speed, for its time", () => {
    const scene = astral.when('cast Ilsa "Sleet Storm" --target Bram --for 3r');
    expect([conditions(scene), conditions(scene, "Ilsa"), speed(scene)]).toEqual([
      ["blinded", "in sleet"],
      [],
      270,
    ]);
    expect(conditions(scene.when("advance 3m"))).toEqual([]);
  });

  test("a maze shields, until it is disintegrated", () => {
    const shut = astral.when("cast Ilsa Maze --target Bram");
    expect(shut.refusalOf("cast Ilsa Fireball --target Bram --amount 9").message).toContain("out of reach");
    expect(shut.when("save Heralds --vs 21 --damage 5").character("Bram").hp).toBe(80);
    expect(conditions(shut.when("cast Ilsa Disintegrate --target Bram"))).toEqual([]);
  });

  test.each(["Prime", "Astral"])(
    "on %s, Dispel Magic ends what magic left, if its chance is made",
    (plane) => {
      const asleep = on(plane, "condition add Bram cursed", "cast Ilsa Sleep --target Bram");
      const after = (face) =>
        conditions(
          asleep.when('cast Ilsa "Dispel Magic" --target Bram --chance 50', { "dispel-check": face }),
        );
      expect([after(50), after(51)]).toEqual([["cursed"], ["cursed", "asleep"]]);
    },
  );

  test("a player's item leaves a condition on its user, and on nobody else", () => {
    const pat = { name: "Pat", role: "player" } as const;
    const scene = on(
      "Prime",
      "character set Bram --player Pat",
      'item add Bram "Potion of Speed"',
      'item add Bram "Wand of Sleep"',
    );
    expect(conditions(scene.when('use Bram "Potion of Speed"', {}, pat))).toEqual(["hasted"]);
    expect(scene.refusalOf('use Bram "Wand of Sleep" --target Ilsa', {}, pat).kind).toBe("forbidden");
  });

  test("a Chime of Hunger stuns for one round", () => {
    expect(
      astral.when('magic inflict "Chime of Hunger" Bram').character("Bram").addedConditions,
    ).toMatchObject([{ name: "stunned", left: "1 round" }]);
  });

  test.each([
    ["Air", 'use Bram "Potion of Heroism"', {}, "30 rounds"],
    ["Water", 'use Bram "Potion of Speed"', {}, "10 rounds"],
    ["Fire", "cast Bram Sanctuary", {}, "10 rounds"],
    ["Air", "cast Bram Strength", { "shift-size": 1, "shift-aspect": 3 }, "25 rounds"],
    ["Air", "cast Bram Strength", { "shift-aspect": 1 }, "20 rounds"],
  ])("on %s, %s for 20 rounds lasts as the chart says", (plane, line, faces, left) => {
    expect(on(plane).when(`${line} --for 20r`, faces).character("Bram").addedConditions).toMatchObject([
      { left },
    ]);
  });

  test("a range that is given is shifted", () => {
    const scene = on("Fire").when("cast Ilsa Fireball --range 100", { "shift-size": 1, "shift-aspect": 1 });
    expect(scene.story).toContain("Enhanced. It has 25% more range: 125 feet.");
  });
});

describe("drowning", () => {
  const wet = (scene, who = "Bram") =>
    scene.when(`check hazard water-sphere ${who} --save 15`, { "hazard-save": 1, hazard: 2 });

  test("knocks out after a round, and kills when the rolled rounds are up", () => {
    const under = wet(astral).when("advance 3m");
    expect(under.character("Bram")).toMatchObject({
      status: "alive",
      addedConditions: [{ name: "drowning", helpless: true }],
    });
    expect(under.when("advance 1m").character("Bram")).toMatchObject({ status: "dead", conditions: [] });
    expect(under.refusalOf("travel astral Heralds --to Hades --by device").message).toContain("would die");
  });

  test("is ended by moving the water, and never begins for one who breathes it", () => {
    const saved = wet(astral).when("advance 2m").when('cast Ilsa "Part Water" --target Bram');
    expect(saved.when("advance 1h").character("Bram")).toMatchObject({ status: "alive", conditions: [] });
    const gilled = astral.when('cast Ilsa "Water Breathing" --target Bram');
    expect(gilled.when("check hazard water-sphere Bram").story).toEqual(["Bram breathes the water"]);
  });

  test("sends a projector home in a coma, and kills a foe", () => {
    const projected = given(...HERALDS, "travel astral Heralds --to Astral --by astral-spell");
    expect(wet(projected).when("advance 10m --party Heralds").character("Bram").status).toBe("comatose");
    let fight = wet(astral.when("fight start Heralds --creature Xorn"), "Xorn");
    for (let round = 0; round < 4; round++) fight = fight.when("fight next Heralds");
    expect(foes(fight)[0].health).toBe("down");
  });

  test("in mud threatens only the helpless", () => {
    expect(astral.when("check hazard mudball Bram").rolls("hazard-save")).toEqual([]);
    const stuck = astral
      .when("condition add Bram asleep")
      .when("check hazard mudball Bram --save 15", { "hazard-save": 1 });
    expect(conditions(stuck)).toEqual(["asleep", "engulfed"]);
  });
});

describe("speed on the Astral", () => {
  const laden = astral.when("item add Bram Anvil --weight 200");

  test.each(["Bag of Holding", "Portable Hole"])("counts what a %s holds", (name) => {
    expect(speed(astral.when(`item add Bram "${name}" --weight 250`))).toBe(20);
  });

  test("is eased by Levitate and Feather Fall while they last", () => {
    const lifted = laden.when("cast Ilsa Levitate --target Bram --level 3 --for 1h");
    expect([
      speed(laden),
      speed(lifted),
      speed(lifted, "--load 150"),
      speed(lifted.when("advance 1h")),
    ]).toEqual([70, 270, 220, 70]);
    expect(speed(laden.when('cast Ilsa "Feather Fall" --target Bram'))).toBe(220);
    expect(speed(laden.when('cast Ilsa "Feather Fall" --target Bram --weight 180'))).toBe(250);
  });

  test.each(['"Wind Walk"', '"Chariot of Sustarre"'])("is the caster's, for a passenger of %s", (spell) => {
    const borne = laden.when(`cast Ilsa ${spell} --target Bram`);
    expect(speed(borne)).toBe(510);
    expect(speed(borne.when("slay Ilsa"))).toBe(70);
  });

  test("does not matter to a misty party that is not surprised", () => {
    const misty = astral.when('cast Ilsa "Wind Walk" --target Bram');
    const evades = (surprise) =>
      misty.when("encounter replace Heralds --creature Lich", { surprise }).ask("lookup evasion Heralds")
        .possible;
    expect([evades([6, 6]), evades([1, 6])]).toEqual([true, false]);
    expect(astral.ask("lookup sighting medium --misty").yardsEach).toBe(1);
  });
});

describe("items", () => {
  test.each([
    ["Brazier Commanding Fire Elementals", "Fire"],
    ["Efreeti Bottle", "Fire"],
    ["Bowl Commanding Water Elementals", "Water"],
    ["Censer Controlling Air Elementals", "Air"],
    ["Stone of Controlling Earth Elementals", "Earth"],
  ])("the %s is enhanced on %s, and reduced on another element", (name, plane) => {
    const result = (where) => on(where).when(`use Ilsa "${name}"`).all(MagicResolved)[0].result;
    expect([result(plane), result(plane === "Air" ? "Fire" : "Air")]).toEqual(["enhanced", "reduced"]);
  });

  test.each([
    ["Negative", '"Staff of Withering" --amount 5', 31],
    ["Astral", '"Staff of Withering"', 36],
    ["Prime", '"Wand of Fire" --amount 7', 34],
  ])("on %s, %s wounds a character", (plane, words, hp) => {
    expect(on(plane).when(`use Bram ${words} --target Ilsa`).character("Ilsa").hp).toBe(hp);
  });

  test("a healing potion has its usual dice, and is told as one deed", () => {
    const hurt = on("Prime", "damage Bram 40");
    expect(hurt.when('use Bram "Potion of Healing"').story).toEqual([
      "On the Prime Material, Bram uses Potion of Healing (it works)",
      "Bram heals 10, and has 50 hit points",
    ]);
    expect(hurt.when('use Bram "Potion of Extra-Healing"').character("Bram").hp).toBe(67);
  });

  test("the well-known are magical by name, and go with a projector", () => {
    expect(
      WELL_KNOWN.filter(({ name }) => astral.ask(`lookup item "${name}" --plane Air`).kind !== name),
    ).toEqual([]);
    const names = ["Staff of Power", "Cloak of Elvenkind", "boots of speed"];
    const away = given(
      ...HERALDS,
      ...names.map((name) => `item add Ilsa "${name}"`),
      "travel astral Heralds --to Astral --by astral-spell",
    );
    expect(away.character("Ilsa").items.map(({ where }) => where)).toEqual(names.map(() => "carried"));
  });

  test.each([
    ["Orb of Zot", true],
    ["wand of sparks", true],
    ["Bag of Flour", false],
    ["Ring of keys", false],
    ["Bag of Bricks", false],
    ["Ointment", false],
  ])("%s is plain; that it may be magical is said: %s", (name, isSaid) => {
    const scene = astral.when(`item add Bram "${name}"`);
    const gained = scene.events.at(-1);
    const { text, next } = ENGINE.typeOf(gained).tell(gained, scene.world);
    expect([text.includes("not magical"), next !== undefined]).toEqual([true, isSaid]);
    if (next)
      expect(scene.when(commandLine(next.words)).character("Bram").items[0].qualities).toBe("magical");
  });

  test.each([
    ["Prime", 6],
    ["Astral", 6],
    ["Positive", 9],
    ["Negative", 3],
  ])("on %s, a Ring of Regeneration restores %i in an hour, however that is divided", (plane, healed) => {
    const hurt = on(
      plane,
      'item add Bram "Ring of Regeneration"',
      'item add Ilsa "Ring of Regeneration"',
      "damage Bram 20",
      "damage Ilsa 20",
    );
    for (const after of [hurt.when("advance 1h"), hurt.when("advance 7m").when("advance 53m")])
      expect([after.character("Bram").hp, after.character("Ilsa").hp]).toEqual([60 + healed, 21 + healed]);
    expect(hurt.when("advance 10h").story).toContain("Bram has regenerated fully, to 80 hit points");
  });
});

describe("Cacodemon's demons", () => {
  const draw = (scene) =>
    scene.when("cast Ilsa Cacodemon", { "demon-number": 3, "demon-type": 2, "demon-rounds": 2 });

  test("are an encounter when their rounds are up, at 8 hit points a die", () => {
    const met = draw(astral).when("advance 1h --stop");
    expect(met.party("Heralds")).toMatchObject({
      date: "Day 1, 00:02",
      encounter: { description: "3 Type V demons" },
    });
    expect(foes(met.when("fight start Heralds")).map(({ hp }) => hp)).toEqual([63, 63, 63]);
  });

  test("join a fight", () => {
    const first = draw(astral.when("fight start Heralds --creature Xorn")).when("fight next Heralds");
    expect([foes(first).length, foes(first.when("fight next Heralds")).length]).toEqual([1, 4]);
  });

  test("pause a trip, and miss a party that has left", () => {
    expect(draw(astral).when("party set Heralds --plane Hades").when("advance 1h").world.encounters).toEqual(
      [],
    );
    const paused = given(...HERALDS).when("travel astral Heralds --to Hades --by astral-spell", {
      "encounter-check": 1,
    });
    expect(draw(paused).when("continue Heralds").party("Heralds")).toMatchObject({
      plane: "Astral",
      encounter: { number: 3 },
    });
  });
});

describe("on foes", () => {
  const fight = astral
    .when("fight start Heralds --creature Vampire")
    .when('fight join Heralds --creature "Astral searcher"')
    .when('fight join Heralds --creature "Invisible stalker"');
  const left = (line, faces = {}) =>
    foes(fight.when(line, faces)).map(({ health }) => health !== "down" && health !== "fled");

  test.each([
    ['cast Ilsa "Holy Word" --target foes', {}, [false, true, false]],
    ['cast Ilsa "Dispel Evil" --target foes', { "neutral-check": 2 }, [false, true, true]],
    ['cast Ilsa "Dispel Good" --target foes', { "neutral-check": 3 }, [true, true, false]],
    ['cast Ilsa "Death Spell" --target foes', {}, [true, true, false]],
    ['use Ilsa "Iron Flask" --target foes', {}, [false, true, false]],
    ['use Ilsa "Arrow of Slaying" --target Vampire', {}, [false, true, true]],
    ["cast Ilsa Imprisonment --target Vampire", {}, [false, true, true]],
  ])("%s leaves standing those whom it should", (line, faces, standing) => {
    expect(left(line, faces)).toEqual(standing);
  });

  test("sleep stops a foe's attack, and astral hail does no damage", () => {
    expect(fight.when("cast Ilsa Sleep --target Vampire").refusalOf("attack Vampire Bram").message).toContain(
      "asleep",
    );
    expect(foes(fight.when('damage Vampire 9 --spell "Ice Storm"'))[0].health).toBe("unhurt");
  });

  test("an enchantment of natives goes by their row of Chart H", () => {
    const scene = on("Fire", "fight start Heralds --creature Efreeti").when(
      "cast Ilsa Sleep --target Efreeti",
    );
    expect(scene.rolls("magic-failure")).toMatchObject([{ target: { value: 75 } }]);
  });
});
