import { describe, expect, test } from "vitest";
import { given } from "../../testing/given.ts";
import { FightEnded, PartyDefeated, SpoilsOffered } from "./events.ts";

const SAM = { name: "Sam", role: "player" };

const heralds = given(
  'character add Ilsa --hp 20 --int 17 --move 120 --save-magic 8 --ac 6 --thac0 19 --attack "dagger 1d4" --player Sam',
  'character add Bram --hp 30 --int 9 --move 120 --ac 2 --thac0 15 --attack "sword 1d8+2" --attack "bow 1d6" --save "poison 7"',
  "party add Heralds Ilsa Bram",
  'creature add Ghoul --speed 90 --hit-dice 2 --ac 6 --thac0 16 --attack "claws 1d3 x2" --save 16 --xp 65',
  "encounter prepare Ambush --creature Ghoul --number 3",
);
const fight = heralds.when("fight start Heralds --creature Ghoul --number 2", {
  "foe-hp": [12, 7],
  initiative: [5, 2],
});

const foes = (scene, party = "Heralds") =>
  scene.party(party).fight.foes.map(({ name, hp }) => `${name}: ${hp}`);

describe("a fight", () => {
  test("gives each foe hit points, and rolls initiative by side", () => {
    expect(foes(fight)).toEqual(["Ghoul 1: 12", "Ghoul 2: 7"]);
    expect(fight.story).toEqual([
      "The Heralds are in a fight",
      "The Heralds face 2 Ghouls (12 and 7 hit points)",
      "Round 1: the Heralds (5), then the foes (2)",
    ]);
  });

  test("takes its foes, surprise and distance from the encounter in hand", () => {
    const met = heralds.when("encounter use Heralds Ambush", { surprise: [1, 6] });
    const begun = met.when("fight start Heralds");
    expect(begun.party("Heralds").encounter).toBeNull();
    expect(foes(begun)).toHaveLength(3);
    expect(begun.story[0]).toBe("The Heralds are in a fight, at 240 yards; the party is surprised");
    expect(begun.story.at(-1)).toBe("Round 1: the foes alone");
  });

  test("moves the party's clock by a round", () => {
    const next = fight.when("fight next Heralds", { initiative: [1, 4] });
    expect(next.story).toEqual(["Round 2: the foes (4), then the Heralds (1)"]);
    expect(next.party("Heralds").clock).toBe(60);
    expect(fight.when("option set round-seconds 6").when("fight next Heralds").party("Heralds").clock).toBe(
      6,
    );
  });

  test("with individual initiative keeps its order, and passes over whoever is down", () => {
    const begun = heralds.when("fight start Heralds --creature Ghoul --number 2 --initiative individual", {
      initiative: [3, 18, 9],
    });
    expect(begun.story.at(-1)).toBe("Round 1: Bram (18), then the Ghouls (9), then Ilsa (3)");
    const second = begun.when("fight next Heralds");
    expect(second.story).toEqual(["Up next: the Ghouls"]);
    const again = second.when("damage Ilsa 20").when("fight next Heralds");
    expect(again.story).toEqual(["Round 2: Bram (18), then the Ghouls (9)"]);
    expect(again.rolls("initiative")).toEqual([]);
  });

  test("numbers the foes that join on from those that are there", () => {
    const joined = fight.when("fight join Heralds --creature Ghoul --hp 5");
    expect(foes(joined)).toEqual(["Ghoul 1: 12", "Ghoul 2: 7", "Ghoul 3: 5"]);
  });

  test("knows a foe by the last word of its name", () => {
    const joined = fight.when('fight join Heralds --creature "Invisible stalker" --hp 9');
    expect(foes(joined.when("damage stalker 1").when('damage "stalker 1" 2')).at(-1)).toBe(
      "Invisible stalker 1: 6",
    );
  });

  test("offers the experience of the fallen, and not of those that fled", () => {
    const ended = fight.when('slay "Ghoul 1"').when("fight flee Ghouls").when("fight end Heralds");
    expect(ended.all(FightEnded)).toMatchObject([{ result: "won" }]);
    expect(ended.all(SpoilsOffered)).toMatchObject([{ xp: 65 }]);
    expect(ended.party("Heralds").fight).toBeNull();
  });

  test("that is ended early says who is still standing", () => {
    expect(fight.when("fight end Heralds").story).toEqual([
      "The fight ends in round 1, with Ghoul 1 and Ghoul 2 still standing",
    ]);
  });

  test.each([
    "advance 1h --party Heralds",
    "travel astral Heralds --to Elysium --by astral-spell",
    "party split Heralds Scouts Bram",
  ])("holds the party back from %s", (line) => {
    expect(fight.refusalOf(line).message).toMatch(/The Heralds are in a fight/);
  });

  test("of one party leaves another's alone, though their foes share names", () => {
    const both = ['character add Odo --hp 9 --thac0 20 --attack "mace 1d6"', "party add Wardens Odo"]
      .reduce((scene, line) => scene.when(line), fight)
      .when("fight start Wardens --creature Ghoul --hp 9");
    const struck = both.when('attack Odo "Ghoul 1"', { "attack-damage": 4 });
    expect([foes(struck), foes(struck, "Wardens")]).toEqual([["Ghoul 1: 12", "Ghoul 2: 7"], ["Ghoul 1: 5"]]);
    expect(both.refusalOf('damage "Ghoul 1" 3').message).toMatch(
      /Say "Heralds\/Ghoul 1" or "Wardens\/Ghoul 1"/,
    );
    expect(foes(both.when('damage "Wardens/Ghoul 1" 3'), "Wardens")).toEqual(["Ghoul 1: 6"]);
    expect(both.refusalOf('attack Odo "Ghoul 2"').message).toBe("Odo and Ghoul 2 are not in the same fight.");
  });

  test.each([
    ["attack Bram Goul", /no character or foe called "Goul".*Ghoul/],
    ["fight join Heralds --creature Ghoul --number 1000", /at most 100 foes/],
    ["fight start Heralds --creature Ghoul", /in a fight already/],
    ['attack Bram "Ghoul 1" --with axe', /axe/],
    ["attack Bram Bram", /Bram twice/],
    ["creature remove Ghoul", /fighting Ghoul 1/],
    ["fight join Heralds --creature Ghoul --hp 0", /at least 1/],
    ["save Ghouls --half", /--damage/],
  ])("refuses %s", (line, cause) => {
    expect(fight.refusalOf(line).message).toMatch(cause);
  });

  test("asks by name for a figure that is missing", () => {
    const bare = heralds.when("creature add Ooze");
    expect(bare.refusalOf("fight start Heralds --creature Ooze").message).toMatch(
      /Ooze has no hit dice.*creature set Ooze --hit-dice/,
    );
    const begun = bare.when("fight start Heralds --creature Ooze --hp 5");
    expect(begun.refusalOf("attack Bram Ooze").message).toMatch(/Ooze has no armour class/);
    expect(begun.refusalOf("attack Ilsa Ooze", {}, SAM).message).toBe(
      "The DM has yet to give Ooze 1 its armour class.",
    );
  });
});

describe("an attack", () => {
  test("hits on THAC0 less armour class, and deals its damage", () => {
    expect(fight.when('attack Bram "Ghoul 1"', { attack: 8 }).story).toEqual([
      "Bram misses Ghoul 1 with sword (needs 9)",
    ]);
    expect(fight.when('attack Bram "Ghoul 1"', { attack: 9, "attack-damage": 5 }).story).toEqual([
      "Bram hits Ghoul 1 with sword (needs 9)",
      "Ghoul 1 takes 7 damage, and is badly wounded (5 of 12 hit points)",
    ]);
  });

  test("with ascending armour class hits on that less the bonus", () => {
    const ascending = [
      "option set armour-class ascending",
      "character set Bram --to-hit 4",
      "creature set Ghoul --ac 15",
    ].reduce((scene, line) => scene.when(line), fight);
    expect(ascending.when("attack Bram Ghoul", { attack: 10 }).story).toEqual([
      "Bram misses Ghoul 1 with sword (needs 11)",
    ]);
    expect(ascending.character("Bram").sheet).not.toHaveProperty("thac0");
  });

  test("always misses on a 1 and hits on a 20", () => {
    expect(fight.when("attack Bram Ghoul --bonus 30", { attack: 1 }).story[0]).toMatch(/misses/);
    expect(fight.when("attack Bram Ghoul --bonus -30", { attack: 20 }).story[0]).toMatch(/hits/);
  });

  test("adds the plus of the item that it is named for", () => {
    const armed = fight.when('item add Bram "Long sword +2"');
    expect(foes(armed.when("attack Bram Ghoul", { attack: 7, "attack-damage": 1 }))[0]).toBe("Ghoul 1: 7");
  });

  test("is made with the best weapon of its name, or with the one that is named", () => {
    const armed = fight.when('item add Bram "Short sword"').when('item add Bram "Long sword +3"');
    expect(armed.when("attack Bram Ghoul").story[0]).toMatch(/with sword, at \+3/);
    expect(armed.when('attack Bram Ghoul --with "short sword"').story[0]).toMatch(
      /with Short sword \(needs 9\)/,
    );
  });

  test("with a weapon that has a secret tells the DM what it truly did", () => {
    const cursed = fight.when('item add Bram "Old sword" --plus -2 --secret');
    expect(cursed.when("attack Bram Ghoul", { "attack-damage": 3 }).story.at(-1)).toBe(
      "Ghoul 1 takes 5 damage, and is wounded (in truth 3; 9 of 12 hit points)",
    );
  });

  test("can be overruled by a DM, and by no player", () => {
    const ruled = fight.when("attack Bram Ghoul --hit --damage 4");
    expect([foes(ruled)[0], ruled.rolls("attack")]).toEqual(["Ghoul 1: 8", []]);
    for (const line of [
      "attack Ilsa Ghoul --hit",
      "attack Ilsa Bram",
      "attack Bram Ghoul",
      "attack Ghoul Ilsa",
      "damage Ghoul 3",
      "save Ghouls",
    ])
      expect(fight.refusalOf(line, {}, SAM).kind).toBe("forbidden");
  });

  test("belongs to its character", () => {
    expect(fight.when("attack Ilsa Ghoul", {}, SAM).rolls("attack")).toMatchObject([
      { character: { name: "Ilsa" }, party: { name: "Heralds" } },
    ]);
  });

  test("is refused at a foe that is down, and by whoever is", () => {
    const slain = fight.when('slay "Ghoul 1"');
    expect(slain.refusalOf('attack Bram "Ghoul 1"').message).toBe("Ghoul 1 is already down.");
    expect(slain.refusalOf('attack "Ghoul 1" Bram').message).toBe("Ghoul 1 is down, and cannot attack.");
    expect(slain.when("slay Bram").refusalOf("attack Bram Ghoul").message).toBe(
      "Bram is dead, and cannot attack.",
    );
    expect(slain.when("attack Bram Ghoul").story[0]).toMatch(/hits Ghoul 2/);
  });
});

describe("wounds in a fight", () => {
  test("fell a character at 0 hit points, and kill at -10", () => {
    const down = fight.when("damage Ilsa 29");
    expect([down.story.at(-1), down.character("Ilsa").status]).toEqual(["Ilsa falls", "alive"]);
    expect(down.when("damage Ilsa 1").character("Ilsa").status).toBe("dead");
    expect(down.when("heal Ilsa 12").when("attack Ilsa Ghoul").story[0]).toMatch(/Ilsa hits/);
  });

  test("defeat the party once, when the last of it is down", () => {
    const one = fight.when("damage Ilsa 20");
    expect(one.all(PartyDefeated)).toEqual([]);
    expect(one.when("damage Bram 50").all(PartyDefeated)).toHaveLength(1);
    expect(one.when("slay Bram").all(PartyDefeated)).toHaveLength(1);
  });

  test("leave the fallen helpless after it, until they are healed", () => {
    const after = fight.when("damage Ilsa 22").when("fight end Heralds");
    expect(after.refusalOf("cast Ilsa Fireball").message).toMatch(/Ilsa is down, and cannot cast/);
    expect(after.when("heal Ilsa 2").character("Ilsa").conditions).toEqual(["down"]);
    expect(after.when("heal Ilsa 3").character("Ilsa").conditions).toEqual([]);
    expect(after.when("advance 3d --party Heralds").character("Ilsa").conditions).toEqual([]);
  });

  test("of a foe heal up to what it had", () => {
    expect(foes(fight.when('damage "Ghoul 1" 99').when('heal "Ghoul 1" 5'))[0]).toBe("Ghoul 1: 5");
    expect(foes(fight.when('damage "Ghoul 1" 3').when('heal "Ghoul 1" 50'))[0]).toBe("Ghoul 1: 12");
  });
});

describe("a save", () => {
  test("is rolled for each, with one roll of damage, halved downward", () => {
    const blast = fight.when("save Ghouls Ilsa --damage 1d6 --half", { save: [16, 15, 8], damage: 5 });
    expect([...foes(blast), blast.character("Ilsa").hp]).toEqual(["Ghoul 1: 10", "Ghoul 2: 2", 18]);
  });

  test("can name a whole party", () => {
    expect(heralds.when("save Heralds --vs 10", { save: [9, 10] }).story).toEqual([
      "Ilsa fails to save",
      "Bram saves",
    ]);
  });

  test("goes by its name on the sheet, or by the number that is given", () => {
    expect(heralds.when("save Bram --against Poison", { save: 7 }).story).toEqual([
      "Bram saves versus Poison",
    ]);
    expect(heralds.when("save Bram --vs 12 --damage 6", { save: 11 }).character("Bram").hp).toBe(24);
    expect(heralds.when("save Bram --vs 12 --damage 6", { save: 12 }).character("Bram").hp).toBe(30);
    expect(heralds.refusalOf("save Bram --against breath").message).toMatch(/no save versus breath/);
  });
});

describe("a check", () => {
  test("has an owner and a number to beat", () => {
    const climb = heralds.when("roll d20 --character Bram --vs 12 --for climbing", { roll: 11 });
    expect(climb.story).toEqual(["Bram fails the roll for climbing"]);
    expect(climb.rolls("roll")).toMatchObject([
      { character: { name: "Bram" }, target: { needs: "at-least", value: 12, met: false } },
    ]);
    expect(heralds.when("roll d% --under 40", { roll: 40 }).story).toEqual(["DM makes the roll"]);
  });

  test("of a player belongs to their character, unless they have several", () => {
    expect(heralds.when("roll d20", {}, SAM).rolls("roll")[0].character.name).toBe("Ilsa");
    expect(
      heralds.when("character set Bram --player Sam").when("roll d20", {}, SAM).rolls("roll")[0].character,
    ).toBeUndefined();
    expect(heralds.refusalOf("roll d20 --character Bram", {}, SAM).kind).toBe("forbidden");
  });
});

describe("a condition", () => {
  const held = fight.when('condition add Bram paralysed --for "2 rounds"');

  test("ends after its rounds", () => {
    const later = held.when("fight next Heralds");
    expect(later.character("Bram").addedConditions).toEqual([
      { name: "paralysed", helpless: true, left: "1 round" },
    ]);
    expect(later.when("fight next Heralds").story[0]).toBe("Bram is no longer paralysed");
  });

  test("ends in game time, or when it is removed", () => {
    const blessed = heralds.when("condition add Bram blessed --for 1h");
    expect(blessed.when("advance 59m --party Heralds").character("Bram").conditions).toEqual(["blessed"]);
    expect(blessed.when("advance 1h --party Heralds").character("Bram").conditions).toEqual([]);
    expect(blessed.when("condition remove Bram Blessed").character("Bram").conditions).toEqual([]);
  });

  test("that is helpless stops attacking, casting, evading and leading", () => {
    expect(held.refusalOf("attack Bram Ghoul").message).toMatch(/Bram is paralysed, and cannot attack/);
    const asleep = heralds.when("condition add Ilsa asleep");
    expect(asleep.refusalOf("cast Ilsa Fireball").message).toMatch(/cannot cast/);
    expect(asleep.refusalOf("travel astral Heralds --to Elysium --by astral-spell").message).toMatch(
      /cannot lead/,
    );
    expect(asleep.when("encounter use Heralds Ambush").refusalOf("encounter evade Heralds").message).toMatch(
      /Ilsa is asleep/,
    );
  });

  test("of a foe goes with its fight", () => {
    const webbed = fight.when("condition add Ghouls webbed --helpless");
    expect(webbed.refusalOf("attack Ghoul Bram").message).toMatch(/Ghoul 1 is webbed/);
    expect(webbed.when("fight end Heralds").world.conditions).toEqual([]);
  });
});

describe("a fight that plays itself", () => {
  test("has the party bring foes down in turn, while they spread their blows", () => {
    const blows = fight.when("fight auto Heralds").story.filter((line) => / hits /.test(line));
    expect(blows.map((line) => line.replace(/ (with|\().*/, ""))).toEqual([
      "Ilsa hits Ghoul 1",
      "Bram hits Ghoul 1",
      "Ghoul 2 hits Ilsa",
      "Ghoul 2 hits Ilsa",
      "Ilsa hits Ghoul 2",
      "Bram hits Ghoul 2",
    ]);
  });

  test("leaves nobody alive after a wipe", () => {
    const lost = heralds.when("fight auto Heralds --creature Ghoul --number 30");
    expect(lost.all(PartyDefeated)).toHaveLength(1);
    expect(["Ilsa", "Bram"].map((name) => lost.character(name).status)).toEqual(["dead", "dead"]);
  });
});

describe("a sheet", () => {
  test("replaces an attack by its name, and keeps the others", () => {
    const { sheet } = heralds
      .when('character set Bram --attack "Sword 2d4" --field "Deity: Ptah"')
      .character("Bram");
    expect(sheet).toMatchObject({ attack: ["Sword 2d4", "bow 1d6"], field: ["Deity: Ptah"] });
    expect(
      heralds.when('character set Bram --unset attack --attack "axe 1d8"').character("Bram").attacks,
    ).toEqual(["axe"]);
  });

  test.each(["sword", "1d8", "sword 1d"])("refuses the attack %s", (attack) => {
    expect(heralds.refusalOf(`character set Bram --attack "${attack}"`).kind).toBe("usage");
  });
});

test("the bestiary says which figures are estimates, until the DM gives their own", () => {
  const entry = (scene) => scene.ask("creature list Wraith").creatures[0];
  expect(entry(heralds)).toMatchObject({
    ac: 4,
    estimated: ["hitDice", "ac", "thac0", "attack", "save", "xp"],
  });
  expect(entry(heralds.when("creature set Wraith --ac 3 --to-hit 5")).estimated).toEqual([
    "hitDice",
    "attack",
    "save",
    "xp",
  ]);
  expect(entry(heralds.when("option set armour-class ascending"))).toMatchObject({ ac: 16, toHit: 5 });
});
