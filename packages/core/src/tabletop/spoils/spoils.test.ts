import { describe, expect, test } from "vitest";
import { given, HERALDS } from "../../testing/given.ts";

const PAT = { name: "Pat", role: "player" } as const;
const heralds = given(...HERALDS, "character set Bram --player Pat --xp 100");
const rich = heralds.when('award Heralds --coins "100 gp, 5 sp"');
const xpOf = (scene) => ["Ilsa", "Bram"].map((name) => scene.character(name).xp);
const packOf = (scene, party) => scene.party(party).pack.map(({ name, quantity }) => `${quantity} ${name}`);

describe("experience", () => {
  test("is shared equally, rounded down, and added to what each has", () => {
    const scene = heralds.when("award Heralds --xp 1001");
    expect(xpOf(scene)).toEqual([500, 600]);
    expect(scene.story).toEqual(["Ilsa and Bram share 1,001 xp: 500 each, rounded down"]);
  });

  test("passes over the dead, and those who are not named", () => {
    expect(xpOf(heralds.when("slay Ilsa").when("award Heralds --xp 1000"))).toEqual([0, 1100]);
    expect(xpOf(heralds.when("award Heralds --xp 1000 --who Ilsa"))).toEqual([1000, 100]);
  });

  test.each([
    [[], "", "Say what is awarded: --xp or --coins."],
    [[], "--coins 5 --who Ilsa", "Give --xp for those members to share. Coins go to the purse."],
    [[], "--xp 1000000000 --who Bram", "Bram can have at most 1,000,000,000 xp."],
    [["slay Ilsa"], "--xp 5 --who Ilsa", "Ilsa is dead, and earns no experience."],
    [["slay Ilsa", "slay Bram"], "--xp 5", "Everyone in the Heralds is dead, and earns no experience."],
  ])("after %j, an award of %j is refused", (before, flags, message) => {
    const scene = before.reduce((each, line) => each.when(line), heralds);
    expect(scene.refusalOf(`award Heralds ${flags}`).message).toBe(message);
  });

  test("of a caster is not taken for that of a gated creature", () => {
    const astral = heralds.when("party set Heralds --plane Astral");
    const seasoned = astral.when("character set Ilsa --xp 50000");
    const lookup = "lookup spell Gate --plane Astral --character Ilsa";
    expect(seasoned.when("cast Ilsa Gate").story).toEqual(astral.when("cast Ilsa Gate").story);
    expect(seasoned.when("cast Ilsa Gate --xp 50000").story).not.toEqual(astral.when("cast Ilsa Gate").story);
    expect(seasoned.ask(lookup)).toEqual(astral.ask(lookup));
  });
});

describe("the purse", () => {
  test.each([
    ["700 pp", { pp: 700 }],
    ["1,200 gp, 30 SP", { gp: 1200, sp: 30 }],
    ["5cp 1,200gp", { gp: 1200, cp: 5 }],
    ["30 gold pieces and 2 silver", { gp: 30, sp: 2 }],
    ["3 e.p. + 4 ep", { ep: 7 }],
    ["1,000,000", { gp: 1_000_000 }],
  ])("reads %s", (typed, coins) => {
    expect(heralds.when(`award Heralds --coins "${typed}"`).party("Heralds").coins).toEqual(coins);
  });

  test.each([
    ["gold", 'must be coins, such as "700 pp"'],
    ["-5 gp", "whole numbers from 1"],
    ["1.5 gp", "whole numbers from 1"],
    ["5 gp, 3", 'Say which coin "3" is'],
    ["5 gp, silver", "needs a number before it"],
    ["5 ducats", 'There is no coin called "ducats"'],
    ["99999999999999999999 gp", "At most 1,000,000,000"],
  ])("refuses %s", (typed, message) => {
    expect(heralds.refusalOf(`award Heralds --coins "${typed}"`).message).toContain(message);
  });

  test("pays what it holds, and makes no change", () => {
    const scene = rich.when('spend Heralds "30 gp, 5 sp" --for rooms', {}, PAT);
    expect(scene.story).toEqual(["The Heralds spend 30 gp and 5 sp for rooms"]);
    expect(scene.party("Heralds").coins).toEqual({ gp: 70 });
    expect(scene.refusalOf("spend Heralds 1sp").message).toBe(
      "The purse of the Heralds cannot pay 1 sp: it holds 70 gp.",
    );
  });

  test("is shut to a player with no character in the party", () => {
    expect(rich.refusalOf("spend Heralds 1", {}, { name: "Sam", role: "player" }).kind).toBe("forbidden");
  });
});

describe("when parties regroup", () => {
  const laden = rich.when("item add Heralds Torch --quantity 6").when("item add Heralds Rope");
  const apart = laden.when("party split Heralds Scouts Bram");

  test("those who split off take nothing", () => {
    expect(apart.party("Scouts")).toMatchObject({ coins: {}, pack: [] });
    expect(apart.party("Heralds").coins).toEqual({ gp: 100, sp: 5 });
  });

  test("a merge joins purses and like stacks, and numbers other namesakes", () => {
    const merged = apart
      .when('award Scouts --coins "1 gp, 2 pp"')
      .when("item add Scouts Torch --quantity 2")
      .when("item add Scouts Rope --weight 5")
      .when("party merge Heralds Scouts");
    expect(merged.party("Scouts").coins).toEqual({ pp: 2, gp: 101, sp: 5 });
    expect(packOf(merged, "Scouts")).toEqual(["8 Torch", "1 Rope", "1 Rope-2"]);
    expect(Object.keys(merged.world.purses)).toHaveLength(1);
  });

  test.each(["party retire Heralds", "party leave Ilsa", "party join Scouts Ilsa", "character remove Ilsa"])(
    "%s waits until nothing would be lost",
    (line) => {
      expect(apart.refusalOf(line).message).toContain(
        "The Heralds would end with 100 gp and 5 sp in the purse and 2 items in the pack.",
      );
      const bare = apart
        .when('spend Heralds "100 gp 5 sp"')
        .when("item remove Torch")
        .when("item give Rope Bram");
      expect(bare.when(line).party("Heralds")).toBeUndefined();
    },
  );
});
