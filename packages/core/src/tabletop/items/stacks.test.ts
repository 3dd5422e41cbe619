import { describe, expect, test } from "vitest";
import { given, HERALDS } from "../../testing/given.ts";

const PAT = { name: "Pat", role: "player" } as const;
const heralds = given(...HERALDS, "character set Bram --player Pat");
const archer = heralds.when("item add Bram Arrow --quantity 20");
const listed = (scene, actor?) =>
  scene
    .ask("item list", actor)
    .items.map(({ character, name, quantity }) => `${character}: ${quantity} ${name}`);

describe("a stack", () => {
  test.each([
    ["item add Bram arrow --quantity 5", "Bram has Arrow ×25, 5 more", ["Bram: 25 Arrow"]],
    ["item remove Arrow --quantity 3", "Bram has Arrow ×17, 3 fewer", ["Bram: 17 Arrow"]],
    ["item remove Arrow", "Arrow is gone", []],
    ["item set Arrow --quantity 2", "Bram has Arrow ×2, 18 fewer", ["Bram: 2 Arrow"]],
    ["item set Arrow --unset quantity", "Bram has one Arrow, no longer as a stack", ["Bram: 1 Arrow"]],
    ["item give Arrow Ilsa --quantity 5", "Ilsa takes Arrow ×5", ["Bram: 15 Arrow", "Ilsa: 5 Arrow"]],
    ["item give Arrow Heralds", "The Heralds pack Arrow", ["Heralds: 20 Arrow"]],
  ])("%s", (line, told, after) => {
    const scene = archer.when(line);
    expect(scene.story).toEqual([told]);
    expect(listed(scene)).toEqual(after);
  });

  test.each(["Heralds' Arrow", "Heralds's Arrow"])("is joined again by %s", (name) => {
    const parted = archer.when("item give Arrow Heralds --quantity 5");
    expect(parted.refusalOf("item remove Arrow").message).toBe(
      `Say whose: "Bram's Arrow" or "Heralds' Arrow".`,
    );
    expect(parted.when(`item give "${name}" Bram`).world.items).toEqual(archer.world.items);
  });

  test.each([
    ["item give Arrow Ilsa --quantity 21", "There are only 20 of Arrow, not 21."],
    ["item remove Arrow --quantity 21", "There are only 20 of Arrow, not 21."],
    ["item add Bram Arrow --quantity 1000000", "A stack holds at most 1,000,000."],
    ["item add Bram Arrow --plus 1", 'Bram already has an item called "Arrow". Two need different names.'],
  ])("refuses %s", (line, message) => {
    expect(archer.refusalOf(line).message).toBe(message);
  });

  test("keeps the secret of each part, and looks all of a kind to the players", () => {
    const mixed = archer
      .when("item add Ilsa Arrow --quantity 2 --plus -1 --secret")
      .when(`item give "Ilsa's Arrow" Bram`);
    expect(mixed.ask("item list", PAT)).toEqual(
      archer.when("item add Bram Arrow --quantity 2").ask("item list", PAT),
    );
    expect(mixed.when("item remove Arrow --quantity 20").character("Bram").items).toMatchObject([
      { quantity: 2, qualities: "magical -1; the players think it not magical" },
    ]);
  });
});

describe("a player", () => {
  test("adds to and gives from their own character and the pack", () => {
    const scene = heralds
      .when("item add Heralds Torch --quantity 6", {}, PAT)
      .when("item give Torch Bram --quantity 2", {}, PAT)
      .when(`item give "Bram's Torch" Ilsa --quantity 1`, {}, PAT);
    expect(listed(scene, PAT)).toEqual(["Heralds: 4 Torch", "Bram: 1 Torch", "Ilsa: 1 Torch"]);
  });

  test.each([
    "item add Ilsa Rope",
    "item add Bram Rope --secret",
    "item give Staff Bram",
    "item remove Staff",
    "use Ilsa Staff",
  ])("may not %s", (line) => {
    expect(heralds.when("item add Ilsa Staff").refusalOf(line, {}, PAT).kind).toBe("forbidden");
  });
});
