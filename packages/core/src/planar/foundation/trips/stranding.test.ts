import { expect, test } from "vitest";
import { DAY } from "../../../engine/time/game-time.ts";
import { given, HERALDS } from "../../../testing/given.ts";

const heralds = given(...HERALDS, "character add Odo", "party add Wardens Odo");
const onHades = heralds.when("travel astral Heralds --to Hades --by plane-shift");
const left = onHades.when("strand Bram");
const projecting = heralds.when("travel astral Heralds --to Astral --by astral-spell").when("strand Bram");

test("the stranded stay when the others leave, until they find a way of their own", () => {
  const alone = left.when("return Heralds");
  expect(alone.party("Bram's party")).toMatchObject({ plane: "Hades", stranded: true });
  expect(alone.when("rescue Bram").when("return Bram").party("Bram's party")?.plane).toBe("Prime Material");
});

test("they wait for a party that comes later, and join it", () => {
  const found = left.when("advance 2d --party Heralds").when("rescue Bram --by Heralds");
  expect(found.party("Heralds")).toMatchObject({
    members: ["Ilsa", "Bram"],
    clock: 2 * DAY,
    stranded: false,
  });
  expect(found.party("Bram's party")).toBeUndefined();
});

test("a stranded projector keeps the cord, and goes home by rejoining the caster or by being slain", () => {
  expect(projecting.party("Bram's party")?.cord).toMatchObject({ bodiesOn: "Prime Material" });
  const home = projecting.when("rescue Bram --by Heralds").when("return Heralds");
  expect(home.party("Heralds")).toMatchObject({ members: ["Ilsa", "Bram"], cord: null });
  expect(projecting.when("slay Bram").party("Bram's party")).toMatchObject({
    plane: "Prime Material",
    stranded: false,
    cord: null,
  });
});

test.each([
  ["return Bram", "When help comes", left],
  ["travel astral Bram --to Limbo --by device", "stranded", left],
  ["strand Bram", "stranded already", left],
  ["strand Ilsa", "cannot be left behind", onHades],
  ["strand Bram Odo", "in one party", onHades],
  ["rescue Heralds", "not stranded", onHades],
  ["rescue Bram --by Wardens", "cannot be reached from the Prime Material", left],
  ["rescue Bram --by Heralds", "cannot go back", left.when("advance 1d --party Bram")],
  [
    "rescue Bram --by Wardens",
    "same silver cord",
    projecting.when("travel astral Odo --to Astral --by device"),
  ],
])("%s is refused: %s", (line, message, scene) => {
  expect(scene.refusalOf(line).message).toContain(message);
});
