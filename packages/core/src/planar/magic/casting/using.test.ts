import { describe, expect, test } from "vitest";
import { upgradeRecorded } from "../../../engine/play/recorded-input.ts";
import { ENGINE } from "../../../testing/engine.ts";
import { given, HERALDS } from "../../../testing/given.ts";

const PAT = { name: "Pat", role: "player" } as const;
const HEALING = '"Potion of Healing"';
const wounded = given(...HERALDS, "character set Bram --player Pat", "damage Bram 20");
const stocked = wounded.when(`item add Bram ${HEALING} --quantity 2`);
const quantities = (scene) => scene.ask("item list").items.map(({ quantity }) => quantity);

describe("using things up", () => {
  test("a potion heals, and the last one leaves the sheet", () => {
    const once = stocked.when(`use Bram ${HEALING} --amount 2d4+2`, { healing: "1,2" }, PAT);
    expect(once.character("Bram").hp).toBe(65);
    expect(once.story.at(-1)).toBe("Potion of Healing is used up. Bram has 1 left");
    expect(quantities(once.when(`use Bram ${HEALING} --amount 1`))).toEqual([]);
  });

  test.each([
    ['"Potion of Heroism"', "", []],
    ['"Potion of Heroism"', "--keep", [1]],
    ['"Scroll of Fly"', "", []],
    ['"Wand of Fire"', "", [1]],
  ])("a single %s, used with %j, leaves %j", (name, flags, left) => {
    expect(quantities(wounded.when(`item add Bram ${name}`).when(`use Bram ${name} ${flags}`))).toEqual(left);
  });

  test("a use that was recorded before anything was used up is retold as one that keeps its item", () => {
    const [{ data }] = stocked.when(`use Bram ${HEALING}`).events;
    const use = ENGINE.commands.find(({ name }) => name === "use");
    expect(upgradeRecorded(use, { ...data, version: 1 }).input.keep).toBe(true);
    expect(upgradeRecorded(use, data).input.keep).toBeFalsy();
  });

  test("a scroll that keeps its spell is kept", () => {
    const astral = wounded.when('item add Ilsa "Scroll of Fly"').when("party set Heralds --plane Astral");
    expect(quantities(astral.when('use Ilsa "Scroll of Fly"'))).toEqual([1]);
  });

  test("a plain thing is taken from the pack, and has no magic to fail", () => {
    const scene = wounded.when("item add Heralds Torch --quantity 6").when("use Bram Torch");
    expect(scene.story).toEqual(["Bram uses Torch", "Torch is used up. The Heralds have 5 left"]);
  });
});

describe("the pack of a party that projects", () => {
  const packed = stocked.when('item add Heralds "Wand of Fire"');
  const away = packed.when("travel astral Heralds --to Elysium --by astral-spell");

  test.each([
    'use Ilsa "Wand of Fire"',
    'item give "Wand of Fire" Ilsa',
    'item remove "Wand of Fire"',
    `item give ${HEALING} Heralds`,
    "item add Heralds Rope",
  ])("is out of reach for %s", (line) => {
    expect(away.refusalOf(line).message).toContain("the pack lies with the bodies");
  });

  test("is there again when they come home", () => {
    expect(away.party("Heralds").pack).toMatchObject([{ where: "in the pack, out of reach", atHand: false }]);
    expect(away.when("return Heralds").party("Heralds").pack).toEqual(packed.party("Heralds").pack);
  });

  test("stands in for an item that was lost on the way", () => {
    const home = stocked
      .when(`item add Heralds ${HEALING}`)
      .when("character set Bram --save-magic 10")
      .when("travel astral Heralds --to Elysium --by astral-spell")
      .when("slay Bram", { "item-save": 1 })
      .when("return Heralds")
      .when("revive Bram")
      .when("party merge Bram Heralds --wait");
    expect(home.when(`use Bram ${HEALING} --amount 1`).party("Heralds").pack).toEqual([]);
  });

  test("is left behind by one who lives on with no body to go back to", () => {
    const cutOff = away.when("astral slay-body Bram").when("astral slay-body Ilsa");
    expect(cutOff.party("Heralds").pack).toMatchObject([{ where: "lost on the Prime Material" }]);
  });
});

describe("a player's use", () => {
  const disguised = stocked.when(`item set ${HEALING} --kind "Potion of Flying" --secret`);
  const openly = ({ events }) => events.map((event) => (event.hidden ? "hidden" : event));

  test("goes the same with a secret as without, and tells the DM the truth", () => {
    const [honest, secret] = [stocked.when(`item set ${HEALING} --magical`), disguised].map((scene) =>
      scene.when(`use Bram ${HEALING} --amount 2d4+2`, {}, PAT),
    );
    expect(openly(secret)).toEqual(openly(honest));
    expect(secret.story).toEqual([
      "Potion of Healing is in truth magical, Potion of Flying. It is played as what it seems; the rest is for the DM",
      ...honest.story,
    ]);
  });

  test("is refused alike with a secret and without", () => {
    const line = `use Bram ${HEALING} --amount lots`;
    expect(disguised.refusalOf(line, {}, PAT).message).toBe(stocked.refusalOf(line, {}, PAT).message);
  });

  test("of what seems plain neither works nor fails", () => {
    const scene = wounded
      .when('item add Bram Flask --kind "Potion of Flying" --secret')
      .when("use Bram Flask", {}, PAT);
    expect(scene.story.at(-1)).toBe("Bram uses Flask");
    expect(quantities(scene)).toEqual([1]);
  });

  test.each([
    [`${HEALING} --works`, "Only a DM can give --works."],
    [`${HEALING} --kind "Flame Tongue"`, "Only a DM can give --kind."],
    [`${HEALING} --spell Feeblemind --target Ilsa`, "Only a DM can play what Potion of Healing does."],
    ['"Potion of Healin"', 'Bram has no item called "Potion of Healin". Did you mean "Potion of Healing"?'],
  ])("of %s is refused", (words, message) => {
    expect(stocked.refusalOf(`use Bram ${words}`, {}, PAT).message).toBe(message);
  });
});
