import { describe, expect, test } from "vitest";
import { HOUR } from "../../../engine/time/game-time.ts";
import { given, HERALDS } from "../../../testing/given.ts";

const heralds = given(
  ...HERALDS,
  "character add Odo --class cleric --level 16 --hp 60 --int 11 --alignment LG",
  "party join Heralds Odo",
  "character set Ilsa --alignment NG",
  "character set Bram --alignment N",
  "item add Bram Rope",
  'item add Bram "Sword +2"',
);
const travel = (how: string, faces = {}) => heralds.when(`travel astral Heralds ${how}`, faces);
const projected = travel("--to Astral --by astral-spell");
const paused = travel("--to Elysium --by astral-spell", { "trip-hours": 4, "encounter-check": 1 });
const bodily = travel("--to Astral --by plane-shift");

const partyOf = (scene, name: string) => scene.party(scene.character(name).party);
const atHome = (scene) =>
  ["Ilsa", "Bram", "Odo"].filter((name) => partyOf(scene, name).plane === "Prime Material");
const itemsOf = (scene, name: string) => scene.character(name).items.map(({ where }) => where);

describe("the path spells", () => {
  test("move a paused trip's arrival by four hours", () => {
    expect(paused.when('cast Odo "Find the Path" --target Ilsa').party("Heralds").trip.arrivesAt).toBe(
      6 * HOUR,
    );
    expect(paused.when('magic inflict "Lose the Path" Bram').party("Heralds").trip.arrivesAt).toBe(14 * HOUR);
  });

  test("Find the Path must be cast on the leader", () => {
    expect(paused.refusalOf('cast Odo "Find the Path" --target Bram').message).toContain("the leader, Ilsa");
  });
});

describe("being thrown home", () => {
  test("Dispel Magic takes one projector, awake and with their things, while the trip goes on", () => {
    const dispelled = paused.when('magic inflict "Dispel Magic" Bram');
    expect(atHome(dispelled)).toEqual(["Bram"]);
    expect(dispelled.character("Bram").status).toBe("alive");
    expect(partyOf(dispelled, "Bram").cord).toBeNull();
    expect(itemsOf(dispelled, "Bram")).toEqual(["carried", "carried"]);
    expect(dispelled.when("continue Heralds").party("Heralds").plane).toBe("Elysium");
  });

  test("on the leader it takes everyone on the cord, and ends the trip", () => {
    const dispelled = paused.when("strand Odo").when('magic inflict "Dispel Magic" Ilsa');
    expect(atHome(dispelled)).toEqual(["Ilsa", "Bram", "Odo"]);
    expect(dispelled.party("Heralds")).toMatchObject({ trip: null, cord: null, encounter: null });
  });

  test("on the first of the stranded it takes nobody else", () => {
    expect(atHome(projected.when("strand Bram Odo").when('magic inflict "Dispel Magic" Bram'))).toEqual([
      "Bram",
    ]);
  });

  test("it can miss, and it does nothing to other travellers", () => {
    const dispel = (face: number) =>
      atHome(projected.when('magic inflict "Dispel Magic" Bram --chance 40', { "dispel-check": face }));
    expect([dispel(40), dispel(41)]).toEqual([["Bram"], []]);
    expect(atHome(bodily.when('magic inflict "Dispel Magic" Ilsa'))).toEqual([]);
    const psionic = given(
      "character add Ilsa",
      "party add Lone Ilsa",
      "travel astral Lone --to Astral --by projection",
    );
    expect(psionic.when('magic inflict "Dispel Magic" Ilsa').party("Lone").plane).toBe("Astral");
  });

  test("Holy Word takes all but its caster, however they came", () => {
    expect(atHome(bodily.when('cast Odo "Holy Word"'))).toEqual(["Ilsa", "Bram"]);
    expect(atHome(bodily.when('cast Odo "Holy Word" --target Bram'))).toEqual(["Bram"]);
    expect(atHome(projected.when('cast Odo "Holy Word"'))).toEqual(["Ilsa", "Bram", "Odo"]);
  });

  test("Dispel Good takes the good, and a neutral only if most of the party is good", () => {
    expect(atHome(bodily.when('magic inflict "Dispel Good" Bram Odo'))).toEqual(["Bram", "Odo"]);
    expect(atHome(bodily.when('magic inflict "Dispel Evil" Bram Odo'))).toEqual([]);
    const mixed = bodily.when("character set Ilsa --alignment CN");
    expect(atHome(mixed.when('magic inflict "Dispel Good" Bram Odo'))).toEqual(["Odo"]);
  });

  test("a summoned neutral is spared on 1 or 2", () => {
    const told = (face: number) =>
      bodily.when('cast Odo "Dispel Evil" --summoned', { "neutral-check": face }).story.at(-1);
    expect([told(2), told(3)]).toEqual([
      expect.stringContaining("not affected"),
      expect.stringContaining("sent home"),
    ]);
  });

  test("Protection from Magic takes its own reader, and a Rod of Absorption works only on the leader", () => {
    expect(atHome(projected.when('use Bram "Protection from Magic"'))).toEqual(["Bram"]);
    expect(atHome(bodily.when('use Bram "Protection from Magic"'))).toEqual([]);
    expect(atHome(projected.when('magic inflict "Rod of Absorption" Bram'))).toEqual([]);
    expect(atHome(projected.when('magic inflict "Rod of Absorption" Ilsa'))).toHaveLength(3);
  });
});

describe("an astral searcher", () => {
  const bereaved = bodily.when("slay Bram");
  const POSSESSED = ["possessed by an astral searcher"];

  test.each([
    ["Raise Dead", 15, 1],
    ["Resurrection", 5, 80],
  ])("takes the body after %s %i%% of the time", (spell, percent, hp) => {
    const raised = (face: number) =>
      bereaved.when(`cast Odo "${spell}" --target Bram`, { "searcher-check": face }).character("Bram");
    expect(raised(percent).conditions).toEqual(POSSESSED);
    expect(raised(percent + 1)).toMatchObject({ status: "alive", hp, conditions: [] });
  });

  test("leaves blank an alignment that was blank before it came", () => {
    const exorcised = bereaved
      .when("character set Bram --unset alignment")
      .when('cast Odo "Raise Dead" --target Bram', { "searcher-check": 1 })
      .when("cast Odo Exorcise --target Bram");
    expect(exorcised.character("Bram").sheet).not.toHaveProperty("alignment");
  });

  test("changes the alignment, and leaves a corpse that can be raised again when it is exorcised", () => {
    const taken = bereaved.when('cast Odo "Raise Dead" --target Bram', {
      "searcher-check": 1,
      "searcher-alignment": 9,
    });
    expect(taken.character("Bram").sheet.alignment).toBe("CE");
    const exorcised = taken.when("cast Odo Exorcise --target Bram");
    expect(exorcised.character("Bram")).toMatchObject({
      status: "dead",
      conditions: [],
      sheet: { alignment: "N" },
    });
    expect(exorcised.when('cast Odo "Raise Dead" --target Bram').character("Bram").status).toBe("alive");
  });

  test("has a chance at a jarred body each turn, and leaves it alive", () => {
    const jar = (faces: number[]) =>
      bodily.when('cast Ilsa "Magic Jar" --turns 3', { "searcher-check": faces });
    expect(jar([11, 11, 11]).character("Ilsa").conditions).toEqual([]);
    expect(jar([11, 10]).character("Ilsa").conditions).toEqual(POSSESSED);
    expect(jar([10]).when("magic end Ilsa").character("Ilsa")).toMatchObject({
      status: "alive",
      conditions: [],
    });
  });

  test("is no danger on the Prime", () => {
    expect(
      heralds.when("slay Bram").when('cast Odo "Raise Dead" --target Bram').rolls("searcher-check"),
    ).toEqual([]);
  });
});

test("only a wish undoes a death in a coma, and nothing undoes a slain body", () => {
  const home = (scene) =>
    scene.when("character set Bram --save-magic 9").when("slay Bram").when("return Heralds");
  const dead = home(projected).when("advance 5d", { "system-shock": 100 });
  expect(dead.refusalOf('cast Odo "Raise Dead" --target Bram').message).toContain("Only a wish");
  expect(dead.when("cast Ilsa Wish --target Bram").character("Bram").status).toBe("alive");
  expect(home(projected).when("cast Ilsa Wish --target Bram").character("Bram").status).toBe("alive");
  const gone = projected.when("astral slay-body Bram").when("return Heralds");
  expect(gone.refusalOf("cast Ilsa Wish --target Bram").message).toContain("Not even a wish");
});

test("Feeblemind slows its victim to 30 feet and stops their spells, until it is ended", () => {
  const witless = projected.when("magic inflict Feeblemind Ilsa").when("magic inflict Feeblemind Ilsa");
  expect(witless.ask("lookup astral-speed --party Heralds").feetPerRound).toBe(30);
  expect(witless.refusalOf("cast Ilsa Light").message).toContain("feebleminded");
  expect(witless.when("magic end Ilsa").character("Ilsa")).toMatchObject({
    sheet: { int: 17 },
    conditions: [],
  });
});

test("the end of Feeblemind puts back the Intelligence from before it, even a blank", () => {
  const [UNSET, INFLICT] = ["character set Ilsa --unset int", "magic inflict Feeblemind Ilsa"];
  const afterwards = (scene) => scene.when("magic end Ilsa").character("Ilsa").sheet.int;
  expect(afterwards(projected.when(UNSET).when(INFLICT))).toBeUndefined();
  expect(afterwards(projected.when(INFLICT).when(UNSET))).toBe(17);
});

describe("Imprisonment", () => {
  const jailed = projected.when("magic inflict Imprisonment Bram");

  test("puts its victim beyond rescue", () => {
    expect(partyOf(jailed, "Bram")).toMatchObject({ members: ["Bram"], stranded: true });
    for (const line of [
      "rescue Bram",
      "rescue Bram --by Heralds",
      "party set Bram --plane Prime",
      "cast Bram Light",
    ]) {
      expect(jailed.refusalOf(line).message).toContain("imprisoned");
    }
    expect(atHome(jailed.when('magic inflict "Dispel Magic" Ilsa'))).toEqual(["Ilsa", "Odo"]);
  });

  test("leaves its victim where nothing is met, until it ends", () => {
    const waited = jailed.when("advance 25h --party Bram");
    expect(waited.rolls("encounter-check")).toEqual([]);
    const checks = waited.when("magic end Bram").when("advance 1d --party Bram").rolls("encounter-check");
    expect(checks).toHaveLength(6);
  });

  test("of a projection's leader strands the rest", () => {
    expect(paused.when("magic inflict Imprisonment Ilsa").party("Heralds")).toMatchObject({
      stranded: true,
      trip: null,
    });
  });

  test.each([
    ["", 1],
    ["--years 30", 31],
    ["--years 30 --wish", 11],
  ])("Freedom %s fails up to %i", (flags, percent) => {
    const party = (face: number) =>
      jailed.when(`cast Ilsa Freedom --target Bram ${flags}`, { "freedom-check": face }).character("Bram")
        .party;
    expect([party(percent), party(percent + 1)]).toEqual(["Bram's party", "Heralds"]);
  });

  test("Freedom counts the years from the record", () => {
    const later = jailed
      .when("return Heralds")
      .when("advance 730d --party Heralds")
      .when("travel astral Heralds --to Astral --by plane-shift")
      .when("cast Ilsa Freedom --target Bram");
    expect(later.rolls("freedom-check")[0].target.value).toBe(3);
    expect(later.character("Bram").conditions).toEqual([]);
  });

  test("ends with the cord", () => {
    const cut = jailed.when("astral cut-cord Heralds --resistance 100 --to-hit 2", { "cord-save": 1 });
    expect(cut.character("Bram")).toMatchObject({ status: "dead", conditions: ["beyond raising"] });
  });
});

describe("a trapped soul", () => {
  const trapped = projected.when('magic inflict "Trap the Soul" Bram');

  test("perishes on the Astral, if it was projecting", () => {
    expect(trapped.when("magic end Bram").character("Bram").status).toBe("dead");
    expect(
      bodily.when('magic inflict "Trap the Soul" Bram').when("magic end Bram").character("Bram").status,
    ).toBe("alive");
  });

  test("forms a new body elsewhere, with no cord and no belongings", () => {
    const reborn = trapped.when("magic end Bram --plane Elysium");
    expect(reborn.character("Bram")).toMatchObject({ status: "alive", conditions: [] });
    expect(partyOf(reborn, "Bram")).toMatchObject({ plane: "Elysium", cord: null });
    expect(itemsOf(reborn, "Bram")).toEqual(["lost on the Prime Material", "lost on the Astral"]);
  });
});

test("a talisman's victim is beyond Freedom and a wish, and a flask's can be let out anywhere", () => {
  const doomed = bodily.when('magic inflict "Talisman of Ultimate Evil" Odo');
  expect(doomed.refusalOf("cast Ilsa Wish --target Odo").message).toContain("for ever");
  expect(doomed.refusalOf("cast Ilsa Freedom --target Odo").message).toContain("not imprisoned");
  const bottled = bodily.when('use Ilsa "Iron Flask" --target Odo');
  expect(bottled.character("Odo").conditions).toEqual(["shut in an Iron Flask"]);
  expect(atHome(bottled.when("magic end Odo --plane Prime"))).toEqual(["Odo"]);
});
