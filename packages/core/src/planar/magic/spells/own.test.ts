import { describe, expect, test } from "vitest";
import { ENGINE } from "../../../testing/engine.ts";
import { given, HERALDS } from "../../../testing/given.ts";
import { MagicResolved } from "../events.ts";

const PAT = { name: "Pat", role: "player" } as const;
const on = (plane: string, ...more: string[]) =>
  given(...HERALDS, `party set Heralds --plane ${plane}`, ...more);
const result = (scene) => scene.all(MagicResolved)[0].result;

describe("a spell that is in no list", () => {
  test.each([
    ["Prime", "works"],
    ["Astral", "unruled"],
    ["Fire", "unruled"],
    ["Hades", "unruled"],
  ])("is not refused on %s, however it is cast", (plane, expected) => {
    const scene = on(plane, 'item add Ilsa "Staff of Power"');
    expect(result(scene.when("cast Ilsa Hex"))).toBe(expected);
    expect(result(scene.when("magic inflict Hex Bram"))).toBe(expected);
    expect(result(scene.when('use Ilsa "Staff of Power" --spell Hex'))).toBe(expected);
    expect(scene.when("damage Bram 5 --spell Hex").character("Bram").hp).toBe(75);
  });

  test.each(["works", "enhanced", "reduced", "fails", "backfires"])("can be ruled: %s", (ruled) => {
    expect(result(on("Astral").when(`cast Ilsa Hex --result ${ruled}`))).toBe(ruled);
  });

  test("does what the DM says of it, unless it fails", () => {
    const line = "cast Ilsa Hex --target Bram --does harm --amount 6 --condition stunned --for 2r --result";
    expect(on("Astral").when(`${line} works`).character("Bram")).toMatchObject({
      hp: 74,
      addedConditions: [{ name: "stunned", helpless: true, left: "2 rounds" }],
    });
    expect(on("Astral").when(`${line} fails`).character("Bram")).toMatchObject({ hp: 80, conditions: [] });
    expect(on("Astral").when(`${line} backfires`).character("Ilsa").hp).toBe(35);
  });

  test("can be played as another, once", () => {
    expect(result(on("Water").when('cast Ilsa "Fire Bolt" --like Fireball'))).toBe("fails");
    expect(on("Water").refusalOf("cast Ilsa Hex --like Firebolt").message).toContain(
      'Did you mean "Fireball"',
    );
  });
});

test("a ruling overrules the chart, and the Astral", () => {
  expect(result(on("Water").when("cast Ilsa Fireball --result works"))).toBe("works");
  expect(result(on("Astral").when("cast Ilsa Fly --result works"))).toBe("works");
  expect(on("Astral").refusalOf("cast Ilsa Fly --result works --works").kind).toBe("usage");
});

describe("a DM's own spell", () => {
  const added = on("Astral", 'spell add "Misty Step" --like Teleport --about "A short hop"');
  const outcome = (scene, name, plane) => scene.ask(`lookup spell "${name}" --plane ${plane}`, PAT).outcome;

  test("plays as its model on every plane, for a player's lookup too", () => {
    for (const plane of ["Astral", "Air", "Positive", "Prime"])
      expect(outcome(added, "misty step", plane)).toBe(outcome(added, "Teleport", plane));
    expect(result(added.when('cast Ilsa "Misty Stepp"'))).toBe("retained");
    expect(added.ask("magic list --own").entries).toMatchObject([{ name: "Misty Step", own: true }]);
    expect(added.ask('lookup spell "Misty Step" --plane Air').notes).toContain("A short hop");
  });

  test("keeps its model's differences by class", () => {
    const scene = added.when('spell add Bugs --like "Insect Plague"');
    expect(scene.ask("lookup spell Bugs --plane Astral").otherVersions).toHaveLength(1);
  });

  test("is corrected, renamed and removed", () => {
    const set = added.when('spell set "Misty Step" --name Hop --astral normal');
    expect(outcome(set, "Hop", "Astral")).toBe("normal");
    expect(outcome(set.when("spell set Hop --unset astral"), "Hop", "Astral")).toBe("no-effect");
    expect(outcome(set.when("spell remove Hop"), "Hop", "Astral")).toBe("unknown");
  });

  test("may be like another of the DM's, and outlasts it", () => {
    const scene = added.when('spell add Hop --like "Misty Step"').when('spell remove "Misty Step"');
    expect(outcome(scene, "Hop", "Astral")).toBe("no-effect");
  });

  test("has its own dice, condition and duration, on which Chart H works", () => {
    const scene = on("Negative", "spell add Rot --row cause --amount 1d6 --condition rotting --for 10m");
    expect(scene.when("cast Ilsa Rot --target Bram", { damage: 4 }).character("Bram")).toMatchObject({
      hp: 72,
      addedConditions: [{ name: "rotting", left: "10 rounds" }],
    });
  });

  test("can be on a scroll", () => {
    const scene = added
      .when('spell set "Misty Step" --astral normal')
      .when('item add Ilsa "Scroll of Misty Step"');
    const used = scene.when('use Ilsa "Scroll of Misty Step"');
    expect([result(used), used.character("Ilsa").items]).toEqual(["works", []]);
  });

  test.each([
    ["spell add fireball", "already a spell"],
    ['spell add "misty-step"', "already a spell"],
    ["spell add Hex --like Nothing", "--like needs"],
    ["spell add Hex --amount 1d6", "--does"],
    ["spell add Hex --does harm --amount -3", "--amount"],
    ["spell set Fireball --row cold", "built in"],
    ['spell set "Misty Step"', "Say what to change"],
  ])("%s is refused", (line, words) => {
    expect(added.refusalOf(line).message).toContain(words);
  });
});

describe("a flag that would come to nothing is doubted", () => {
  const doubts = (scene, line: string) => {
    const [{ data }] = scene.when(line).events;
    return ENGINE.commands
      .find(({ name }) => name === data.name)
      .doubts(scene.world, data.input, { name: "DM", role: "dm" });
  };

  test.each([
    ["Astral", "cast Ilsa Fireball --turns 3 --gallons 2", "--turns and --gallons make no difference"],
    ["Astral", "cast Ilsa Bless --target Bram --amount 4", "Say --does"],
    ["Astral", "cast Ilsa Fireball --amount 4", "Name a --target"],
    ["Astral", "cast Ilsa Sleep --for 3r", "--for makes"],
    ["Astral", "cast Ilsa Fireball --row cold", "--row makes"],
    ["Earth", "cast Ilsa Fireball --native", "--native makes"],
    ["Ethereal", "cast Ilsa Fireball --works", "--result works"],
    ["Fire", 'use Ilsa "Efreeti Bottle" --native', "--native makes"],
    ["Prime", "use Ilsa Torch --amount 3", "not magical"],
    ["Prime", "magic inflict Sleep Bram --chance 5", "--chance makes"],
    ["Prime", 'cast Ilsa "Fire Bolt"', 'Did you mean "Fireball"'],
    ["Astral", "check hazard mist --int 3", "no use for --int"],
  ])("on %s: %s", (plane, line, words) => {
    expect(doubts(on(plane, "item add Ilsa Torch --quantity 2"), line)).toEqual([
      expect.stringContaining(words),
    ]);
  });

  test.each([
    ["Astral", 'cast Ilsa "Create Water" --gallons 8'],
    ["Astral", 'cast Ilsa "Magic Jar" --turns 2'],
    ["Astral", "cast Ilsa Levitate --level 3 --for 1h"],
    ["Astral", "cast Ilsa Fireball --target Bram --amount 4"],
    ["Astral", "cast Ilsa Earthquake --works"],
    ["Fire", "cast Ilsa Fireball --range 100"],
    ["Positive", "cast Ilsa Gate --alignment LG --native"],
    ["Negative", 'use Bram "Staff of Withering" --target Ilsa --amount 5'],
    ["Prime", 'use Bram "Potion of Healing" --amount 5'],
    ["Prime", "cast Ilsa Hex"],
  ])("and on %s, %s is not", (plane, line) => {
    expect(doubts(on(plane), line)).toEqual([]);
  });
});
