import { describe, expect, test } from "vitest";
import { given, HERALDS } from "../../../testing/given.ts";
import { CrystalsExploded } from "./crystals.ts";

const heralds = given(...HERALDS);
const onPositive = heralds.when("travel ether Heralds --to Positive --miles 10 --speed 5280");
const TO_NEGATIVE = "travel ether Heralds --to Negative --auto";

describe("crystals", () => {
  const gather = (faces) => onPositive.when("ether crystal Bram --count 3", { "crystal-check": faces });
  const [plain, charged] = [gather([4, 4, 4]), gather([3, 4, 1])];

  test("look the same to the players, whether or not they hold Light", () => {
    const open = (scene) => scene.events.filter(({ hidden }) => !hidden);
    expect(open(charged)).toEqual(open(plain));
    expect(charged.character("Bram")).toEqual(plain.character("Bram"));
  });

  test("that hold Light explode on the Negative for 8d8 each, and the rest are kept", () => {
    const there = charged.when(TO_NEGATIVE, { "crystal-damage": 70 });
    expect(there.rolls("crystal-damage")).toMatchObject([{ dice: "16d8" }]);
    expect(there.character("Bram")).toMatchObject({ hp: 10, items: [{ name: "Positive crystal" }] });
    expect(plain.when(TO_NEGATIVE).character("Bram")).toMatchObject({
      hp: 80,
      items: [{ name: "Cluster of 3 Positive crystals" }],
    });
  });

  test("explode on whoever has them, however they get there", () => {
    const handed = charged
      .when('item give "Cluster of 3 Positive crystals" Ilsa')
      .when("party set Heralds --plane Negative");
    expect(handed.all(CrystalsExploded)).toMatchObject([{ character: { name: "Ilsa" } }]);
  });

  test("do no harm elsewhere, or once thrown away", () => {
    expect(charged.when("return Heralds --auto").character("Bram")?.hp).toBe(80);
    expect(
      charged.when('item remove "Cluster of 3 Positive crystals"').when(TO_NEGATIVE).all(CrystalsExploded),
    ).toEqual([]);
  });
});

describe("an eddy", () => {
  test("draws a character through to the Prime on 7, which ends a trip for them alone", () => {
    const drawn = onPositive.when("ether eddy Ilsa", { "eddy-check": 7 });
    expect([drawn.party("Ilsa's party")?.plane, drawn.party("Heralds")?.plane]).toEqual([
      "Prime Material",
      "Positive Material",
    ]);
    expect([drawn.character("Ilsa")?.sheet.etherTrips, drawn.character("Bram")?.sheet.etherTrips]).toEqual([
      1,
      undefined,
    ]);
  });

  test("otherwise does 2d6 to one who fails to save", () => {
    expect(
      onPositive.when("ether eddy Ilsa", { "eddy-check": 8, "eddy-save": 8 }).character("Ilsa")?.hp,
    ).toBe(41);
    expect(
      onPositive.when("ether eddy Ilsa", { "eddy-save": 7, "eddy-damage": "3,4" }).character("Ilsa")?.hp,
    ).toBe(34);
  });
});

test.each([
  [heralds, "ether crystal Bram", "only on the Positive Material"],
  [heralds, "ether eddy Ilsa", "only on the Positive Material"],
  [onPositive, "ether eddy Bram", "Bram's sheet has no save versus magic"],
])("refusal %#: $1", (scene, line, message) => {
  expect(scene.refusalOf(line).message).toContain(message);
});

test("a crystal's blast strikes the carrier's whole party, and no other", () => {
  const blast = given(
    ...HERALDS,
    "character add Tam --hp 9",
    "party add Riders Tam --plane Negative",
    "party set Heralds --plane Positive",
  )
    .when("ether crystal Bram", { "crystal-check": 1 })
    .when("party set Heralds --plane Negative", { "crystal-damage": 30 });
  expect(["Bram", "Ilsa", "Tam"].map((name) => blast.character(name).hp)).toEqual([50, 11, 9]);
});
