import { expect, test } from "vitest";
import { AttackMade, AttackWorked, FightEnded } from "../tabletop/fights/events.ts";
import { describeModifier } from "../tabletop/fights/modifiers.ts";
import { attacksOf } from "../tabletop/roster/prowess.ts";
import { given, HERALDS } from "../testing/given.ts";
import { PLANAR_CREATURES } from "./foundation/creatures/creatures.ts";
import { PLANAR_ESTIMATES } from "./foundation/creatures/estimates.ts";

const ARMED = [
  ...HERALDS,
  "character set Ilsa --ac 5 --alignment NG",
  'character set Bram --ac 0 --thac0 10 --save 11 --attack "sword 1d8" --attack "bow 1d6"',
  'item add Bram "Long sword +3"',
  'creature add Raider --hit-dice 4d8 --ac 0 --thac0 15 --attack "blade 1d10" --save 15',
];
const START = "fight start Heralds --creature Raider --hp 50";
const on = (plane, more = "") => given(...ARMED, `party set Heralds --plane ${plane}`, START + more);

const needs = (scene) => scene.all(AttackWorked)[0].needs;
const working = (scene) => scene.all(AttackMade)[0].modifiers.map(describeModifier);
const hp = (scene) => scene.party("Heralds").fight.foes[0].hp;

test("missiles on the Astral start at -6, and ease with each shot", () => {
  const first = on("Astral").when("attack Bram Raider --with bow");
  expect([needs(first), working(first)]).toEqual([16, ["Shot 1 on the Astral: -6 to hit"]]);
  expect(needs(first.when("attack Bram Raider --with bow"))).toBe(15);
  expect(needs(on("Prime").when("attack Bram Raider --with bow"))).toBe(10);
});

test.each(["Fire Seeds", "Produce Flame"])(
  "%s is thrown at the missile penalty, and counts as a shot",
  (spell) => {
    const line = `cast Bram "${spell}" --target Raider --amount 6`;
    const [missed, struck] = [15, 16].map((attack) => on("Astral").when(line, { attack }));
    expect([needs(missed), hp(missed), hp(struck), needs(missed.when(line))]).toEqual([16, 50, 44, 15]);
    for (const unrolled of [on("Prime").when(line), on("Astral").when(`${line} --result works`)])
      expect([unrolled.rolls("attack"), hp(unrolled)]).toEqual([[], 44]);
  },
);

test("a thrown spell hits, and is still counted, if its caster has no THAC0", () => {
  const thrown = on("Astral").when('cast Ilsa "Fire Seeds" --target Raider --amount 6');
  expect([hp(thrown), thrown.ask("lookup missile --character Ilsa").toHit]).toEqual([44, -5]);
});

test("a sword loses a plus on the Astral", () => {
  const blow = on("Astral").when("attack Bram Raider", { "attack-damage": 4 });
  expect([needs(blow), hp(blow)]).toEqual([8, 44]);
  expect(working(blow)).toEqual([
    "Long sword +3: +3 to hit and +3 to damage",
    "On the Astral Long sword +3 is +2: -1 to hit and -1 to damage",
  ]);
});

test("a weapon's plus against a chosen foe loses one too", () => {
  expect(needs(on("Astral").when("attack Bram Raider --plus 5"))).toBe(6);
});

test.each([
  ["Prime", 15],
  ["Astral", 12],
  ["Negative", 13],
  ["Positive", 16],
])("on %s, the pluses that armour loses or gains make a foe need %i", (plane, needed) => {
  const items = [
    "Plate mail +3",
    "Chain mail +1",
    "Shield +1",
    "Ring of Protection +2",
    "Bracers of Defense +4",
  ];
  const scene = items.reduce((each, name) => each.when(`item add Bram "${name}"`), on(plane));
  expect(needs(scene.when("attack Raider Bram"))).toBe(needed);
});

test("a secret plus of the target's is not told", () => {
  const scene = on("Astral")
    .when("item add Ilsa Mail --plus 2 --secret")
    .when("attack Bram Ilsa --with sword");
  expect([needs(scene), working(scene).join()]).toEqual([2, expect.not.stringContaining("Mail")]);
});

test("anyone can grapple or pummel on the Astral, and overbear only elsewhere", () => {
  const conditions = (scene) => scene.party("Heralds").fight.foes[0].conditions.map(({ name }) => name);
  expect(conditions(on("Prime").when("attack Bram Raider --with overbear"))).toEqual(["held"]);
  expect(on("Astral").refusalOf("attack Bram Raider --with overbear").message).toContain("overborne");
  expect(conditions(on("Astral").when("attack Bram Raider --with grapple"))).toEqual(["grappled"]);
  expect(hp(on("Astral").when("attack Bram Raider --with pummel"))).toBe(48);
});

test("the blinded are at -4, and in a fight that plays itself the hasted and the slowed strike more and less", () => {
  expect(needs(on("Prime").when("condition add Bram blinded").when("attack Bram Raider --with bow"))).toBe(
    14,
  );
  const rounds = (condition) =>
    on("Prime")
      .when("condition add Raider asleep")
      .when(`condition add Bram ${condition}`)
      .when("fight auto Heralds")
      .all(FightEnded)[0].round;
  expect(["hasted", "blessed", "slowed"].map(rounds)).toEqual([3, 5, 10]);
});

test("a gaze reaches from the Prime, and from the Astral alone it can be answered", () => {
  const facing = (plane, creature = "Medusa") =>
    given(
      ...ARMED,
      `party set Heralds --plane ${plane}`,
      `fight start Heralds --creature ${creature} --hp 50`,
    );
  for (const plane of ["Astral", "Ethereal"]) {
    expect(facing(plane).when("attack Medusa Bram", { save: 10 }).character("Bram").conditions).toEqual([
      "petrified",
    ]);
    expect(facing(plane).when("attack Medusa Ilsa", { save: 8 }).character("Ilsa").conditions).toEqual([]);
    expect(facing(plane).refusalOf("attack Medusa Bram --with snakes").kind).toBe("rule");
  }
  expect(hp(facing("Astral").when("attack Bram Medusa"))).toBe(40);
  expect(facing("Ethereal").refusalOf("attack Bram Medusa").message).toContain("does not reach");
  expect(
    facing("Astral", "Catoblepas").when("attack Catoblepas Bram", { save: 1 }).character("Bram").status,
  ).toBe("dead");
});

test("undead on the Negative regenerate until they touch the living, and silver does not harm them", () => {
  const facing = (plane) =>
    given(
      ...ARMED,
      'character set Bram --attack "silver dagger 1d4"',
      `party set Heralds --plane ${plane}`,
      "fight start Heralds --creature Wraith --hp 50",
      "damage Wraith 10",
    );
  const next = (scene) => hp(scene.when("fight next Heralds"));
  expect([
    next(facing("Negative")),
    next(facing("Negative").when("attack Wraith Bram")),
    next(facing("Prime")),
  ]).toEqual([43, 40, 40]);
  expect(
    ["Negative", "Prime"].map((plane) => hp(facing(plane).when("attack Bram Wraith --with silver"))),
  ).toEqual([40, 36]);
});

test("a blow across a plane line takes enough of a plus, and does only that", () => {
  const blow = on("Prime", " --plane Ethereal").when("attack Bram Raider");
  expect([needs(blow), hp(blow), blow.rolls("attack-damage")]).toEqual([7, 47, []]);
  const beyond = on("Prime", " --plane Fire");
  expect(beyond.refusalOf("attack Bram Raider").message).toMatch(/takes \+4. It does not reach/);
  expect(hp(beyond.when("attack Bram Raider --hit --damage 2"))).toBe(48);
  const player = { name: "Sam", role: "player" };
  expect(
    beyond.when("character set Bram --player Sam").refusalOf("attack Bram Raider", {}, player).message,
  ).toBe("Raider 1 is out of Bram's reach.");
});

test("a damaging spell that fails on a plane does no damage, and calls for no save", () => {
  const blast = "save Raider --spell Fireball --caster Ilsa --damage 10 --half";
  const doused = on("Water").when(blast);
  expect([hp(doused), doused.rolls("save")]).toEqual([50, []]);
  expect(hp(on("Astral").when(blast))).toBe(45);
  expect(hp(on("Hades").when(blast))).toBe(45);
});

test("the Negative doubles the harm of a spell, however it is given", () => {
  const scene = on("Negative");
  expect(hp(scene.when('damage Raider 6 --spell "Cause Light Wounds"'))).toBe(38);
  expect(hp(scene.when('cast Ilsa "Cause Light Wounds" --target Raider --amount 6'))).toBe(38);
  expect(hp(on("Prime").when('cast Ilsa "Magic Missile" --target Raider --amount 6'))).toBe(44);
});

test("an amount that is given with other magic never wounds a character", () => {
  expect(on("Prime").when("cast Ilsa Regenerate --target Bram --amount 6").character("Bram").hp).toBe(80);
});

test("a projector who falls goes home in a coma, and wakes weak", () => {
  const afield = given(...ARMED)
    .when("travel astral Heralds --to Astral --by astral-spell")
    .when(START);
  const fallen = afield.when("attack Raider Bram --hit --damage 80");
  expect(fallen.character("Bram")).toMatchObject({ status: "comatose", party: "Bram's party" });
  expect(fallen.party("Heralds").fight.round).toBe(1);

  const woken = fallen
    .when("advance 6d --party Bram", { "system-shock": 1 })
    .when("fight start Bram --creature Raider");
  expect(working(woken.when("attack Bram Raider --with bow"))).toEqual(["Weak from the coma: -4 to hit"]);
});

test("the rest fight on, stranded, when their leader falls", () => {
  const left = given(...ARMED)
    .when("travel astral Heralds --to Astral --by astral-spell")
    .when(START)
    .when("damage Ilsa 41");
  expect(left.party("Heralds")).toMatchObject({ members: ["Bram"], stranded: true, fight: { round: 1 } });
});

test("a fight is lost, and over, once its last projector has gone home", () => {
  const lost = given(...ARMED)
    .when("travel astral Heralds --to Astral --by astral-spell")
    .when(START)
    .when("save Bram Ilsa --vs 21 --damage 99");
  expect(lost.story.filter((line) => /defeated|is lost in/.test(line))).toHaveLength(2);
  expect(lost.world.fights).toEqual([]);
});

test("an elemental has the hit dice that were rolled for it", () => {
  const met = given(...ARMED, "party set Heralds --plane Fire").when("encounter check Heralds --certain", {
    "encounter-type": 43,
    "hit-dice": 60,
  });
  expect(met.when("fight start Heralds").rolls("foe-hp")).toMatchObject([{ dice: "16d8" }]);
});

test("every built-in creature but a deity has estimates that can be read", () => {
  const mortals = PLANAR_CREATURES.filter(({ traits }) => !traits.includes("deity"));
  expect(Object.keys(PLANAR_ESTIMATES)).toEqual(mortals.map(({ id }) => id));
  for (const figures of Object.values(PLANAR_ESTIMATES))
    expect(attacksOf(figures)).toHaveLength(figures.attack?.length ?? 0);
});
