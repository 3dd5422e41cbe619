import { expect, test } from "vitest";
import { given, HERALDS } from "../../testing/given.ts";

const armed = given(...HERALDS, "item add Bram Sword --plus 2 --weight 6");
const twoSwords = armed.when("item add Ilsa Sword");
const qualities = (scene, name) => scene.character(name).items.map((item) => item.qualities);

test.each([
  ["--weight 7", "magical +2, 7 lb"],
  ["--plus -1", "magical -1, 6 lb"],
  ["--unset plus", "magical, 6 lb"],
  ["--unset weight", "magical +2"],
  ["--plain", "not magical, 6 lb"],
  ["--plain --aura 1d", "not magical, 6 lb, with an aura until Day 2, 00:00"],
])("item set %s makes it %s", (flags, described) => {
  expect(qualities(armed.when(`item set sword ${flags}`), "Bram")).toEqual([described]);
});

test("qualities that are unset are gone, and the story says which", () => {
  const bare = armed
    .when('item set Sword --special-plus 4 --kind "Flame Tongue" --aura 1d')
    .when("item set Sword --unset special-plus --unset kind --unset aura");
  expect(bare.world.items).toEqual(armed.world.items);
  expect(bare.story).toEqual(["Sword is now magical +2, 6 lb. Taken away: special plus, kind and aura"]);
});

test("what is unset of an item with a secret is a secret too, until it is known", () => {
  const drained = armed.when("item set Sword --unset plus --secret").when("item set Sword --unset weight");
  const asPlayer = (scene) => scene.ask("item list", { name: "Player", role: "player" }).items[0].qualities;
  expect(drained.events.every(({ hidden }) => hidden)).toBe(true);
  expect(asPlayer(drained)).toBe("magical +2");
  expect(asPlayer(drained.when("item set Sword --known"))).toBe("magical");
});

test("an item changes hands, and can be struck off", () => {
  const handed = armed.when("item give Sword Ilsa");
  expect(handed.ask("item list")).toMatchObject({
    items: [{ name: "Sword", character: "Ilsa", where: "carried" }],
  });
  expect(handed.when("item remove Sword").ask("item list")).toEqual({ items: [] });
});

test("namesakes are told apart by their owners", () => {
  const fewer = twoSwords.when(`item remove "Ilsa's sword"`);
  expect([qualities(fewer, "Ilsa"), qualities(fewer, "Bram")]).toEqual([[], ["magical +2, 6 lb"]]);
});

const apart = armed.when("party leave Bram").when("party add Exiles Bram --plane Limbo");

test.each([
  ["item add Bram SWORD", "already has an item", armed],
  ["item add Bram Anvil --weight -1", "from 0 to 100,000", armed],
  ["item set Sword", "Say what to change", armed],
  ["item set Sword --plain --plus 1", "no magic and no plus", armed],
  ["item set Sword --aura 1d --unset aura", "not both", armed],
  ["item give Sword Bram", "carries Sword already", armed],
  ["item give Sword Ilsa", "is on Limbo, but Ilsa is on the Prime Material", apart],
  ["item remove Sward", 'Did you mean "Sword"?', armed],
  ["item remove Sword", `"Bram's Sword" or "Ilsa's Sword"`, twoSwords],
  [`item give "Bram's Sword" Ilsa`, "already has an item", twoSwords],
])("%s is refused: %s", (line, message, scene) => {
  expect(scene.refusalOf(line).message).toContain(message);
});
