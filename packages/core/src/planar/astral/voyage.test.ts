import { describe, expect, test } from "vitest";
import { HOUR } from "../../engine/time/game-time.ts";
import { given, HERALDS } from "../../testing/given.ts";

const TO_ELYSIUM = "travel astral Heralds --to Elysium --by astral-spell";
const heralds = given(...HERALDS);
const TEN_HOURS = { "trip-hours": 4 };
const pausedAt = (...checks) => heralds.when(TO_ELYSIUM, { ...TEN_HOURS, "encounter-check": checks });

describe("hastening and drawing out", () => {
  test.each([
    ["--delays 1", { "delay-hours": 1 }, 13, 3],
    ["--delays 1", { "delay-hours": 2 }, 14, 4],
    ["--delays 2", { "delay-hours": [1, 1] }, 16, 4],
    ["--delays 2", { "delay-hours": [4, 4] }, 22, 6],
    ["--find-path", { "path-check": 50 }, 6, 1],
    ["--find-path", { "path-check": 51 }, 6, 2],
    ["--lose-path", {}, 14, 4],
  ])("%s with %o takes %i hours and %i checks", (flags, faces, hours, checks) => {
    const trip = heralds.when(`${TO_ELYSIUM} ${flags}`, { ...TEN_HOURS, ...faces });
    expect(trip.party("Heralds")).toMatchObject({ plane: "Elysium", clock: hours * HOUR });
    expect(trip.rolls("encounter-check")).toHaveLength(checks);
  });

  test.each([
    ["astral delay Heralds", 16, 3],
    ["astral find-path Heralds", 6, 1],
    ["astral lose-path Heralds", 14, 3],
  ])("%s changes a paused trip", (line, hours, checksLeft) => {
    const rest = pausedAt(1).when(line).when("continue Heralds");
    expect(rest.party("Heralds")?.clock).toBe(hours * HOUR);
    expect(rest.rolls("encounter-check")).toHaveLength(checksLeft);
  });

  test("the way home starts afresh", () => {
    const back = heralds.when(`${TO_ELYSIUM} --find-path`).when("return Heralds");
    expect(back.rolls("encounter-check")).toHaveLength(3);
  });

  test("each further crossing is another chance of the Wind, until the party is lost", () => {
    const far = `${TO_ELYSIUM} --crossings 2`;
    expect(heralds.when(far).rolls("wind-check")).toHaveLength(3);
    const lost = heralds.when(far, { "wind-check": [100, 1], "wind-effect": 13, "lost-days": 2 });
    expect(lost.rolls("wind-check")).toHaveLength(2);
  });
});

test("psionic projection carries one traveller, on a cord", () => {
  const trip = heralds.when("party leave Bram").when("travel astral Ilsa --to Hades --by projection");
  expect(trip.party("Heralds")).toMatchObject({ plane: "Hades", cord: { bodiesOn: "Prime Material" } });
});

test("the dead stay behind when a party projects", () => {
  const trip = heralds.when("slay Bram").when(TO_ELYSIUM);
  expect(trip.party("Heralds")?.members).toEqual(["Ilsa"]);
  expect(trip.party("Bram's party")).toMatchObject({ plane: "Prime Material", cord: null });
});

describe("beside a plane", () => {
  const looking = heralds.when(`${TO_ELYSIUM} --look`);

  test("projectors can look before they enter", () => {
    expect(looking.party("Heralds")).toMatchObject({ plane: "Astral", beside: "Elysium" });
    expect(looking.when("astral enter Heralds").party("Heralds")).toMatchObject({
      plane: "Elysium",
      beside: null,
    });
    expect(looking.when("return Heralds").party("Heralds")).toMatchObject({
      plane: "Prime Material",
      beside: null,
    });
  });

  test("they can only look into another Prime, whose gazers can reach them", () => {
    const trip = heralds
      .when("plane add Oerth --family prime")
      .when("travel astral Heralds --to Oerth --by astral-spell");
    expect(trip.party("Heralds")).toMatchObject({ plane: "Astral", beside: "Oerth" });
    expect(trip.refusalOf("astral enter Heralds").message).toContain("cannot enter it");
    const met = trip.when("advance 4h", { "encounter-check": 1, "encounter-type": 76 });
    expect(met.party("Heralds")?.encounter?.what).toBe("Medusa");
  });

  test("a deity can shut them out, and relent", () => {
    const barred = heralds.when("plane set Elysium --closed").when(TO_ELYSIUM);
    expect(barred.story.at(-1)).toContain("Elysium is opaque");
    expect(barred.refusalOf("astral enter Heralds").message).toContain("A deity has closed Elysium");
    const admitted = barred.when("plane set Elysium --open").when("astral enter Heralds");
    expect(admitted.party("Heralds")?.plane).toBe("Elysium");
  });

  test.each([
    [30, "The Heralds are noticed from Elysium"],
    [31, "The Heralds are not noticed from Elysium"],
  ])("a watcher with a chance of 30 rolls %i", (face, told) => {
    expect(looking.when("astral detect Heralds --chance 30", { "astral-detection": face }).story).toEqual([
      told,
    ]);
  });
});

describe("a storm, when the leader's save is not on the sheet", () => {
  const led = heralds.when("party set Heralds --leader Bram");
  const storm = { "wind-check": 1, "wind-effect": 20, "cord-save": 11, "lost-days": 4 };

  test("asks for it by name, and takes it on the same command", () => {
    expect(led.refusalOf(TO_ELYSIUM, storm).message).toContain("Bram's save versus magic");
    const held = led.when(`${TO_ELYSIUM} --save-magic 11`, storm);
    expect(held.character("Bram")).toMatchObject({ status: "alive", sheet: { saveMagic: 11 } });
  });
});

const away = heralds.when(TO_ELYSIUM);
const lost = heralds.when(TO_ELYSIUM, { "wind-check": 1, "wind-effect": 13, "encounter-check": [20, 20, 1] });

test.each([
  ["astral delay Heralds", "not on a trip", heralds],
  ["astral delay Heralds", "lost", lost],
  ["astral lose-path Heralds", "end of the trip", pausedAt(20, 20, 1)],
  ["astral find-path Heralds", "on first entering", pausedAt(20, 1)],
  ["astral find-path Heralds", "already done all", pausedAt(1).when("astral find-path Heralds")],
  ["astral enter Heralds", "not beside any plane", heralds],
  ["astral detect Heralds --chance 5", "not beside any plane", away],
  ["travel astral Heralds --to Hades --by device", "only along the silver cord", away],
  ["party leave Bram", "one silver cord", away],
  [TO_ELYSIUM, "starts from the Prime Material", heralds.when("party set Heralds --plane Limbo")],
])("%s is refused: %s", (line, message, scene) => {
  expect(scene.refusalOf(line).message).toContain(message);
});
