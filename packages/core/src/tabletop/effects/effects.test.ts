import { describe, expect, test } from "vitest";
import { rollsJustBefore } from "../../engine/audit/causes.ts";
import { findTable } from "../../engine/tables/tables.ts";
import { viewOf } from "../../engine/views/view.ts";
import { EFFECT_EXAMPLES } from "../../tables/effect-words.ts";
import { readTables } from "../../tables/files/read/read-tables.ts";
import { tableAsCsv } from "../../tables/files/write/csv.ts";
import { tableAsMarkdown } from "../../tables/files/write/markdown.ts";
import { ENGINE } from "../../testing/engine.ts";
import { given, HERALDS } from "../../testing/given.ts";
import { putTables } from "../../testing/table-files.ts";
import { CharacterDamaged } from "../roster/events.ts";
import { fitted } from "../tables/importing.ts";

const TO_ELYSIUM = "travel astral Heralds --to Elysium --by astral-spell";

const heralds = given(...HERALDS, 'character set Bram --save "breath 12"');
const perils = putTables(heralds, "d2 Perils\n1 Calm\n2 Peril\n\nd2 Loot\n1 Dust\n2 Gems");
const withEffect = (effect, scene = perils) => scene.when(`table edit perils --row 2 --effect '${effect}'`);
const struck = (effect, faces = {}, scene = perils) =>
  withEffect(effect, scene).when("table roll perils --party Heralds", faces);
const hitPoints = (scene) => ["Ilsa", "Bram"].map((name) => scene.character(name).hp);
const effectsOf = (scene, id = "perils") => findTable(scene.world, id).rows.map(({ effects }) => effects);

describe("an effect", () => {
  test("is only told where there is no party", () => {
    const told = withEffect("damage 2d6; move Fire").when("table roll perils");
    expect(told.story).toEqual(["Perils: Peril (effect: damage 2d6; move Fire)"]);
    expect(hitPoints(told)).toEqual([41, 80]);
  });

  test("hurts and moves a party, with one roll for all", () => {
    expect(struck("damage 2d6; move Fire", { damage: "3,4" }).story.slice(0, 4)).toEqual([
      "Perils: Peril",
      "Ilsa takes 7 damage, and is down to 34 hit points",
      "Bram takes 7 damage, and is down to 73 hit points",
      "The Heralds are now on Elemental Fire",
    ]);
  });

  test.each([
    ["save; damage 9", [20, 1], [41, 71]],
    ["save half; damage 9", [20, 1], [37, 71]],
    ["damage 1; save vs. breath weapon for half; damage 10", [8, 11], [35, 69]],
    ["save 18 +2; damage 5", [16, 15], [41, 75]],
    ["save; damage 1; save; damage 10", [20, 1, 1, 20], [31, 79]],
    ["save poison; damage 1", [7, 15], [40, 80]],
    ["10 damage; heal 4", [], [35, 74]],
  ])("%s, with saves of %j, leaves %j", (effect, save, left) => {
    expect(hitPoints(struck(effect, { save }))).toEqual(left);
  });

  test("spares the dead, and tells the damage of one who has no hit points", () => {
    const scene = perils.when("slay Ilsa").when("character set Bram --unset hp");
    expect(struck("damage 4", {}, scene).story).toEqual(["Perils: Peril", "Bram takes 4 damage"]);
  });

  test("leaves whoever it brings to 0 hit points down, until they are healed", () => {
    const felled = struck("damage 41; damage 1");
    expect(felled.story.filter((line) => line.includes("helpless"))).toEqual(["Ilsa is down and helpless"]);
    expect(felled.refusalOf("cast Ilsa Fireball").message).toContain("Ilsa is down");
    expect(felled.when("advance 1d").character("Ilsa").conditions).toEqual(["down"]);
    expect(felled.when("advance 2d").character("Ilsa").conditions).toEqual([]);
    expect(struck("heal 2", {}, felled).character("Ilsa").conditions).toEqual([]);
  });

  test("does not keep a projector down who has woken from the coma", () => {
    const slain = struck("damage 41", {}, perils.when(TO_ELYSIUM)).when("slay Ilsa");
    const woken = slain.when("advance 5d", { "system-shock": 1 }).character("Ilsa");
    expect([woken.hp, woken.addedConditions]).toEqual([1, []]);
  });

  test("leaves a condition that acts and ends, and does not cut a longer one short", () => {
    const stunned = struck("save half; condition stunned 1d4 rounds", { save: [1, 20], "effect-time": 3 });
    expect(stunned.story.at(-1)).toBe("Ilsa is stunned and helpless, for 3 rounds");
    expect(stunned.character("Bram").conditions).toEqual([]);
    expect(stunned.refusalOf(TO_ELYSIUM).message).toContain("Ilsa is stunned");
    const again = struck("condition stunned 1r", {}, stunned).when("advance 2m");
    expect([again.character("Ilsa").conditions, again.character("Bram").conditions]).toEqual([
      ["stunned"],
      [],
    ]);
    expect(again.when("advance 1m").character("Ilsa").conditions).toEqual([]);
  });

  test("leaves conditions that state names once each, with their time", () => {
    const { world } = struck("condition deaf; condition stunned 2r");
    expect(JSON.stringify(viewOf(ENGINE, world, "dm"))).toContain('"alive, deaf, stunned (2 rounds left)');
  });

  test.each([
    ["delay 3h30m", "Day 1, 03:30"],
    ["delay 1d4h; delay 2 turns", "Day 1, 04:20"],
    ["delay 2d", "Day 3, 00:00"],
    ["lost 1d4", "Day 5, 00:00"],
  ])("%s brings the party to %s", (effect, date) => {
    expect(struck(effect).party("Heralds")).toMatchObject({ date });
  });

  test("leaves time to be lost after an encounter, and the party goes nowhere until then", () => {
    const lost = struck("lost 2 days; encounter 2 night hags");
    expect(lost.party("Heralds")).toMatchObject({
      heldUp: { description: "lost, with 2 days to go" },
      encounter: { description: "2 night hags" },
    });
    expect(lost.refusalOf(TO_ELYSIUM).remedy.words).toEqual([
      "advance",
      "--party",
      "Heralds",
      "--to",
      "Day 3, 00:00",
    ]);
    const found = lost.when("advance 3d");
    expect(found.story).toContain("The Heralds find the way again");
    expect(found.party("Heralds").heldUp).toBeUndefined();
    expect(lost.when("party set Heralds --plane Fire").party("Heralds").heldUp).toBeUndefined();
  });

  test("moves only those who fail, and what follows goes with them", () => {
    const parted = struck("save; move Fire; coins 5 gp", { save: [20, 1] });
    expect(parted.party("Heralds")).toMatchObject({ plane: "Prime Material", members: ["Ilsa"], coins: {} });
    expect(parted.party("Bram's party")).toMatchObject({ plane: "Elemental Fire", coins: { gp: 5 } });
  });

  test("moves projectors together, as their leader goes", () => {
    const abroad = perils.when(TO_ELYSIUM);
    const planeAfter = (save) => struck("save; move Hades", { save }, abroad).party("Heralds");
    expect(planeAfter([1, 20])).toMatchObject({ plane: "Hades", members: ["Ilsa", "Bram"] });
    expect(planeAfter([20, 1])).toMatchObject({ plane: "Elysium", members: ["Ilsa", "Bram"] });
  });

  test("moves a party at random, and not to where it is", () => {
    expect(struck("move random", { "effect-plane": 2 }).party("Heralds").plane).toBe("Ethereal");
    expect(struck("move Prime").story.at(-1)).toBe("The Heralds are on the Prime Material already");
  });

  test.each([
    ["encounter 1d4 night hags", "4 night hags"],
    ['encounter "a talking door"', "a talking door"],
    ["encounter loot", "Gems"],
    ["move Ethereal; encounter", expect.any(String)],
  ])("%s brings an encounter", (effect, description) => {
    expect(struck(effect).party("Heralds").encounter).toMatchObject({ description });
  });

  test("gives items and coins, however often it comes up", () => {
    const effect = "item Fire opal x1d4; item Rope; coins 2d6x10 gp, 1,000 cp";
    const twice = struck(effect).when("table roll perils --party Heralds");
    expect(twice.party("Heralds")).toMatchObject({
      coins: { gp: 240, cp: 2000 },
      pack: [{ name: "Fire opal", quantity: 8 }, { name: "Rope" }, { name: "Rope-2" }],
    });
  });

  test("rolls on another table, for those who failed", () => {
    const scene = perils.when('table edit loot --row 2 --effect "damage 3"');
    const rolled = struck("save; roll Loot +1", { table: [2, 1], save: [20, 1] }, scene);
    expect(rolled.story).toContain("Loot: Gems");
    expect(hitPoints(rolled)).toEqual([41, 77]);
  });

  test.each([
    ["damage 1; roll perils", 10],
    ["damage 1; encounter perils", 10],
    ["damage 1; roll perils; roll perils; roll perils", 100],
  ])("%s ends after %i rows", (effect, rows) => {
    const scene = struck(effect);
    expect(scene.character("Bram").hp).toBe(80 - rows);
    expect(scene.story.filter((line) => line.includes("the rest are not played"))).toHaveLength(1);
    const addresses = scene.events.flatMap(({ data }) => data.address ?? []);
    expect(new Set(addresses).size).toBe(addresses.length);
  });

  test("is traced to its row, its own save and its dice", () => {
    const events = struck("save half; damage 2d6").events.map((event, seq) => ({ ...event, seq }));
    const rolls = rollsJustBefore(events.findLast(CharacterDamaged.is), events);
    expect(rolls.map(({ data }) => data.about)).toEqual([
      "Perils",
      "Bram's save, which is not on the sheet",
      "Damage",
    ]);
  });
});

test.each([
  ["--plus 1", 1, "Peril"],
  ["--plus 9", 2, "Peril"],
  ["--plus -5", 2, "Calm"],
])("table roll %s, on a %i, gives %s", (plus, table, text) => {
  expect(perils.when(`table roll perils ${plus}`, { table }).story).toEqual([`Perils: ${text}`]);
});

describe("writing effects", () => {
  test.each([
    ["damge 2d6", 'There is no effect called "damge". Did you mean "damage"?'],
    ["explode", "An effect starts with damage, heal, save"],
    ["stun 2 rounds", 'Did you mean "condition stunned 2 rounds"?'],
    ["move Fier", 'Did you mean "Fire"?'],
    ["roll lot", 'Did you mean "loot"?'],
    ["encounter 2 nihgt hags", 'Did you mean "night hags"?'],
    ["condition stuned 1r", 'Did you mean "stunned"?'],
    ["condition stun 1r", 'Did you mean "stunned"?'],
    ["condition sleep 1h", 'Did you mean "asleep"?'],
    ["paralysis 2 turns", 'Did you mean "condition paralysed 2 turns"?'],
    ["condition poisoned for a day", 'Write it like "condition stunned 1d4 rounds"'],
    ["condition stunned until dawn", 'Write it like "condition stunned 1d4 rounds"'],
    ["condition dead", "No effect kills"],
    ["delay 1d4 huors", 'Did you mean "hours"?'],
    ["take 2d6 fire damage", 'Did you mean "damage 2d6"?'],
    ["save poisn; damage 1", 'Did you mean "poison"?'],
    ["item Fire opal x1d4, coins 3d6 gp", 'Put a semicolon before "coins"'],
    ["item Rope and damage 1", 'Put a semicolon before "damage"'],
    ["save hlaf; damage 1", 'Did you mean "half"?'],
    ["damage 2d6 move Fire", 'Put a semicolon before "move"'],
    ["save half damage 2d6; move Fire", 'Put a semicolon before "damage"'],
    ["damage 2d6; save half", 'Nothing follows "save half"'],
    ["damage", 'Write it like "damage 2d6"'],
    ["damage 2d6 fire", 'Write it like "damage 2d6"'],
    ["damage -4", "must be able to give 1"],
    ["delay 1d4", 'Write it like "delay 1d6 hours"'],
    ["condition stunned 3", "cannot be read"],
    ["lost 1d1000 days", "a year at the most"],
    ["coins 5 zorkmids", 'no coin called "zorkmids"'],
    ["item", "cannot be read"],
    ["heal 1;".repeat(21), "at most 20 effects"],
  ])("%s is refused with its row", (effect, reason) => {
    const { message } = perils.refusalOf(`table edit perils --row 2 --effect "${effect}"`);
    expect(message).toMatch(/^Row 2 of perils, "Peril": /);
    expect(message).toContain(reason);
  });

  test.each([
    "save poisons; damage 1",
    "condition held breath",
    "item Bell, book and candle",
    "save dragon breath; condition marked for death",
  ])("%s is no slip of the pen", (effect) => {
    expect(effectsOf(withEffect(effect))[1]).toBe(effect);
  });

  test("the examples that a refusal offers are accepted", () => {
    const all = Object.values(EFFECT_EXAMPLES).join("; ");
    expect(effectsOf(withEffect(all, putTables(perils, "1 Rain\n2 Sun", "my-hazards")))[1]).toBe(all);
  });

  test("they outlast other edits, and can be taken away", () => {
    const edited = withEffect("damage 1").when("table edit perils --row 2 --text Doom");
    expect(effectsOf(edited)).toEqual([undefined, "damage 1"]);
    expect(effectsOf(edited.when("table edit perils --row 2 --unset effect"))).toEqual([
      undefined,
      undefined,
    ]);
  });

  test.each([tableAsCsv, tableAsMarkdown])("they survive an export and an import", (write) => {
    const scene = withEffect('save -2 half; coins 2d6*10 gp; encounter "a [door]"; roll perils');
    const table = findTable(scene.world, "perils");
    expect(fitted(perils.world, readTables(write(table)).tables, { as: "perils" })[0].rows).toEqual(
      table.rows,
    );
  });

  test("an import is checked, and its tables may name each other", () => {
    const file = (effect) =>
      `# Pit\n|d2|Result|Effect|\n|-|-|-|\n|1-2|Fall|${effect}|\n\n# Floor\n|d2|Result|\n|-|-|\n|1-2|Mud|`;
    expect(effectsOf(putTables(heralds, file("roll Floor")), "pit")).toEqual(["roll Floor"]);
    expect(effectsOf(putTables(heralds, file("none")), "pit")).toEqual([undefined]);
    expect(() => putTables(heralds, file("move Fyre"))).toThrow(/Row 1-2 of pit.*Did you mean "Fire"/);
  });

  test("a lone column headed Effect acts if it is in the notation", () => {
    const put = (rows) => effectsOf(putTables(heralds, `# Pit\n|d2|Effect|\n|-|-|\n${rows}`), "pit");
    expect(put("|1|damage 2d6|\n|2|All is calm|")).toEqual(["damage 2d6", undefined]);
    expect(effectsOf(putTables(heralds, "# Pit\n|d2|Effects|\n|-|-|\n|1-2|heal 1|"), "pit")).toEqual([
      "heal 1",
    ]);
    expect(put("|1|Lost in the mists|\n|2|Save or die|")).toEqual([undefined, undefined]);
  });

  test("what they name cannot be removed, and is followed when it is renamed", () => {
    const named = withEffect(
      "move Vault; encounter 2 Grues; roll Loot",
      perils
        .when("plane add Vault --family demiplane")
        .when("creature add Grue --size small --int 5 --speed 90"),
    );
    for (const removal of ["plane remove Vault", "creature remove Grue", "table remove loot"])
      expect(named.refusalOf(removal).message).toContain("The effect in row 2 of Perils names it");
    const renamed = named
      .when("plane set Vault --name Crypt")
      .when("creature set Grue --name Gnoll --plural Gnolls");
    expect(effectsOf(renamed)[1]).toBe("move Crypt; encounter 2 Gnoll; roll Loot");
    const byTitle = withEffect("roll Hoard", perils.when("table edit loot --title Hoard"));
    expect(effectsOf(byTitle.when("table edit loot --title Junk"))[1]).toBe("roll loot");
  });
});

describe("a row that is met", () => {
  const CHECK = "encounter check Heralds --certain --table perils";

  test("is no encounter if it has effects and nobody in it", () => {
    const met = withEffect("damage 2d6; move Fire")
      .when('table edit perils --row 2 --text "2d6 burns"')
      .when(CHECK);
    expect(met.story[0]).toBe("2d6 burns");
    expect(met.party("Heralds")).toMatchObject({ plane: "Elemental Fire", encounter: null });
  });

  test("is an encounter as well if it has a creature, and the rows on the way to it act too", () => {
    const met = withEffect("damage 1")
      .when("table edit perils --row 2 --leads-to loot")
      .when('table edit loot --row 2 --text "2 night hags" --effect "damage 10"')
      .when(CHECK);
    expect(met.party("Heralds").encounter.description).toBe("2 night hags");
    expect(hitPoints(met)).toEqual([30, 69]);
  });

  test("keeps its effects while it is prepared", () => {
    const prepared = withEffect("damage 5").when("encounter prepare Trap --table perils");
    expect(hitPoints(prepared)).toEqual([41, 80]);
    expect(hitPoints(prepared.when("encounter use Heralds Trap"))).toEqual([36, 75]);
  });

  test("plays a rule borrowed from a built-in table, or the rule is refused", () => {
    const lost = perils.when("table edit perils --row 2 --rule lost --rule-dice 1d4").when(CHECK);
    expect(lost.story).toContain("The Heralds are lost for 4 days");
    expect(lost.party("Heralds").date).toBe("Day 5, 00:00");
    expect(perils.refusalOf("table edit perils --row 2 --rule cleric").message).toContain(
      "means something only in a table such as astral-spell-users",
    );
  });
});

describe("on a built-in table", () => {
  const WIND = { "wind-check": 1, "wind-effect": 1 };

  test("effects follow the row's rule", () => {
    const blown = heralds.when('table edit psychic-wind --row 1 --effect "damage 3"').when(TO_ELYSIUM, WIND);
    expect(blown.story.join("\n")).toMatch(/The trip will take .* longer.*\nIlsa takes 3 damage/);
    expect(blown.party("Heralds").plane).toBe("Elysium");
  });

  test("a row can have effects in place of a rule, and a move ends the trip", () => {
    const wind = heralds.when('table edit psychic-wind --range 1 --text Gale --effect "move Limbo"');
    expect(wind.when(TO_ELYSIUM, WIND).party("Heralds")).toMatchObject({ plane: "Limbo", trip: null });
    const cyclone = heralds.when('table edit ether-cyclone --range 1 --text Gale --effect "damage 2"');
    const arrived = cyclone.when("travel ether Heralds --to Fire --auto", {
      "cyclone-check": 1,
      "cyclone-effect": 1,
    });
    expect([arrived.party("Heralds").plane, ...hitPoints(arrived)]).toEqual(["Elemental Fire", 39, 78]);
  });

  test("time that is lost on a trip makes it longer by just that", () => {
    const wind = heralds.when('table edit psychic-wind --range 1 --text Fog --effect "lost 2 days"');
    const [calm, foggy] = [{}, WIND].map((faces) => wind.when(TO_ELYSIUM, faces).party("Heralds"));
    expect([foggy.clock - calm.clock, foggy.plane]).toEqual([2 * 86_400, "Elysium"]);
  });

  test("they befall whoever comes into a breach, whether or not its row has a rule", () => {
    const scene = heralds
      .when('table edit breach-traits --range 1 --text Glass --effect "damage 2"')
      .when('table edit breach-severity --row 1 --effect "damage 10"')
      .when("site add Well")
      .when("breach open Well --severity minor", { "breach-trait": 1 });
    expect(hitPoints(scene.when("breach enter Heralds Well --who Bram"))).toEqual([41, 68]);
  });

  test("they befall whoever meets the closer of a Warp", () => {
    const scene = heralds
      .when('table edit positive-warp-closers --row 1 --effect "damage 2"')
      .when("ward add Temple --spells 5")
      .when("site visit Heralds Temple")
      .when("hole open Temple warp --to Positive", { "warp-visit": 1, "warp-closer": 1 });
    expect(hitPoints(scene.when("advance 1h"))).toEqual([39, 78]);
  });

  test("they follow the tables that say more of what is met", () => {
    const scene = heralds.when('table edit elemental-hit-dice --row 100 --effect "damage 2"');
    const elemental = putTables(scene, "d2,Result,Rule\n1-2,Elemental,elemental", "own");
    expect(hitPoints(elemental.when("encounter check Heralds --certain --table own"))).toEqual([39, 78]);
  });

  test("the row's rule is played as effects when the DM rolls it for a party", () => {
    expect(heralds.when("table roll psychic-wind --party Heralds", { table: 13 }).story).toContain(
      "The Heralds are lost for 20 days",
    );
  });
});
