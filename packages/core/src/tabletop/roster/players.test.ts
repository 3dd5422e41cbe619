import { expect, test } from "vitest";
import { given, HERALDS } from "../../testing/given.ts";

const player = { name: "Player", role: "player" } as const;
const otherDm = { name: "Second DM", role: "dm" } as const;
const table = given(...HERALDS, "character set Ilsa --player player");

test("a player keeps their own character's sheet", () => {
  const kept = table.when("character set Ilsa --level 19", {}, player).when("damage Ilsa 5", {}, player);
  expect(kept.character("Ilsa")).toMatchObject({ hp: 36, sheet: { level: 19 } });
});

test.each([
  "character set Bram --level 1",
  "damage Bram 5",
  "heal Bram",
  "character set Ilsa --player Other",
  "character set Ilsa --unset player",
])("a player cannot %s", (line) => {
  expect(table.refusalOf(line, {}, player).kind).toBe("forbidden");
});

test("a player can blank a field of their sheet, until a DM takes the character from them", () => {
  const line = "character set Ilsa --unset class";
  expect(table.when(line, {}, player).character("Ilsa").sheet).not.toHaveProperty("class");
  expect(table.when("character set Ilsa --unset player").refusalOf(line, {}, player).kind).toBe("forbidden");
});

test("a player's commands belong to the game session of their party's DM", () => {
  const evening = table.when("session start", {}, otherDm).when("session start");
  expect(evening.when("roll d6", {}, player).events[0]?.gameSession).toBe(2);
  const handedOver = evening.when('party set Heralds --dm "Second DM"');
  expect(handedOver.when("roll d6", {}, player).events[0]?.gameSession).toBe(1);
});
