import { describe, expect, test } from "vitest";
import { DAY, HOUR } from "../../engine/time/game-time.ts";
import { EncounterMet } from "../../tabletop/encounters/encounters.ts";
import { given, HERALDS } from "../../testing/given.ts";

const heralds = given(...HERALDS, "item add Bram Rope --weight 8");
const INTO_ASTRAL = "travel astral Heralds --to Astral --by plane-shift";
const onAstral = heralds.when(INTO_ASTRAL);

describe.each(["plane-shift", "probability-travel", "device"])("travel by %s", (method) => {
  const jump = heralds.when(`travel astral Heralds --to Olympus --by ${method}`);

  test("reaches an Outer Plane at once, with all gear, no cord and no roll", () => {
    expect(jump.party("Heralds")).toMatchObject({ plane: "Olympus", clock: 0, cord: null });
    expect(jump.character("Bram")?.items).toMatchObject([{ where: "carried" }]);
    expect([...jump.rolls("encounter-check"), ...jump.rolls("wind-check")]).toEqual([]);
  });

  test("goes home the same way, and only once", () => {
    const home = jump.when("return Heralds");
    expect(home.party("Heralds")).toMatchObject({ plane: "Prime Material", clock: 0 });
    expect(home.refusalOf("return Heralds").message).toContain("nothing to return to");
  });
});

test("bodily travellers can enter another Prime, and still know their way home", () => {
  const abroad = heralds
    .when("plane add Oerth --family prime")
    .when("travel astral Heralds --to Oerth --by device");
  expect(abroad.party("Heralds")).toMatchObject({ plane: "Oerth", beside: null });
  const onward = abroad.when("travel astral Heralds --to Limbo --by device");
  expect(onward.when("return Heralds").party("Heralds")?.plane).toBe("Prime Material");
});

describe("on the Astral", () => {
  test("a party is checked on arriving, and told what is different", () => {
    expect(onAstral.rolls("encounter-check")).toHaveLength(1);
    expect(onAstral.story.join()).toContain("Missiles start at -6");
  });

  test("it is checked at every fourth hour, however the time is divided", () => {
    expect(onAstral.when("advance 1d").rolls("encounter-check")).toHaveLength(6);
    const early = onAstral.when("advance 3h");
    expect(early.rolls("encounter-check")).toEqual([]);
    expect(early.when("advance 1h").rolls("encounter-check")).toHaveLength(1);
  });

  test("it is not checked on leaving, or afterwards", () => {
    const home = onAstral.when("return Heralds");
    expect(home.rolls("encounter-check")).toEqual([]);
    expect(home.when("advance 1d").rolls("encounter-check")).toEqual([]);
  });

  test("death is ordinary, and can be undone", () => {
    const slain = onAstral.when("slay Bram");
    expect(slain.character("Bram")).toMatchObject({ status: "dead", party: "Heralds", conditions: [] });
    expect(slain.when("revive Bram").character("Bram")?.status).toBe("alive");
  });
});

describe("the Psychic Wind, on the way out of the Astral", () => {
  const leave = (faces) => onAstral.when("return Heralds", { "wind-check": 1, ...faces });

  test("slows a party by 3-6 hours, with one check", () => {
    const trip = leave({ "wind-effect": 12, "wind-delay": 1 });
    expect(trip.party("Heralds")).toMatchObject({ plane: "Prime Material", clock: 3 * HOUR });
    expect(trip.rolls("encounter-check")).toHaveLength(1);
  });

  test("loses it, until it is back where it began", () => {
    const trip = leave({ "wind-effect": 13, "lost-days": 2 });
    expect(trip.party("Heralds")).toMatchObject({ plane: "Astral", clock: 2 * DAY });
    expect(trip.rolls("encounter-check")).toHaveLength(12);
  });

  test("blows it to another plane at once", () => {
    const trip = leave({ "wind-effect": 17, "wind-destination": 1 });
    expect(trip.party("Heralds")).toMatchObject({ plane: "Seven Heavens", clock: 0 });
  });

  test("in a storm, asks no save and bars the way out for 4-40 days", () => {
    const lost = leave({ "wind-effect": 20, "lost-days": 4, "encounter-check": 1 });
    expect(lost.rolls("cord-save")).toEqual([]);
    expect(lost.refusalOf("travel astral Heralds --to Hades --by device").message).toContain(
      "already on a trip",
    );
    const calm = lost.when("continue Heralds");
    expect(calm.party("Heralds")).toMatchObject({ plane: "Astral", clock: 4 * DAY, trip: null });
    expect(calm.story.at(-1)).toBe("The Heralds are no longer lost, but still on the Astral");
    expect(calm.when("return Heralds").party("Heralds")?.plane).toBe("Prime Material");
  });
});

describe("by the Guide's rules", () => {
  const guided = heralds.when("option set astral-rules dmg");
  const TO_HADES = "travel astral Heralds --to Hades --by";
  const quiet = { "encounter-check": [1, 1, 1] };

  test.each(["astral-spell", "device"])(
    "a trip by %s makes three checks, and meets something on 20",
    (method) => {
      const trip = guided.when(`${TO_HADES} ${method} --auto`, {
        "encounter-check": [1, 19, 20],
        "encounter-type": 64,
      });
      expect(trip.rolls("encounter-check")).toHaveLength(3);
      expect(trip.all(EncounterMet)).toMatchObject([{ description: "4 night hags" }]);
    },
  );

  test("a starred monster is rolled again away from the Prime", () => {
    const met = (checks, types) =>
      guided
        .when(`${TO_HADES} astral-spell`, { "encounter-check": checks, "encounter-type": types })
        .all(EncounterMet);
    expect(met(20, 5)).toMatchObject([{ what: "Basilisk" }]);
    expect(met([1, 20], [5, 11, 40, 62, 1])).toMatchObject([{ what: "Aerial servant" }]);
  });

  test("a slowing Wind adds a check and no time", () => {
    const faces = { "trip-hours": 1, "wind-check": 1, "wind-effect": 1, "encounter-check": [1, 1, 1, 1] };
    expect(guided.when(`${TO_HADES} astral-spell`, faces).party("Heralds")).toMatchObject({
      plane: "Hades",
      clock: 7 * HOUR,
    });
  });

  test("a lost party makes no further checks, and turns back", () => {
    const faces = { ...quiet, "trip-hours": 2, "wind-check": 1, "wind-effect": 16, "lost-days": 20 };
    const trip = guided.when(`${TO_HADES} astral-spell`, faces);
    expect(trip.rolls("encounter-check")).toHaveLength(3);
    expect(trip.party("Heralds")).toMatchObject({ plane: "Prime Material", clock: 20 * DAY + 4 * HOUR });
  });

  test("a storm both loses and displaces a party with no cord", () => {
    const faces = { ...quiet, "wind-check": 1, "wind-effect": 20, "lost-days": 5, "wind-destination": 3 };
    expect(guided.when(`${TO_HADES} device`, faces).party("Heralds")).toMatchObject({
      plane: "Elysium",
      clock: 5 * DAY,
    });
  });

  test("a severed cord kills, but not beyond raising", () => {
    const faces = { "encounter-check": [1, 1], "wind-check": 1, "wind-effect": 20, "cord-save": 1 };
    expect(guided.when(`${TO_HADES} astral-spell`, faces).character("Ilsa")).toMatchObject({
      status: "dead",
      conditions: [],
    });
  });

  test("a party that stays is not checked", () => {
    expect(guided.when(INTO_ASTRAL, quiet).when("advance 1d").rolls("encounter-check")).toEqual([]);
  });
});

test.each([
  ["--to Fire --by plane-shift", 'takes "travel ether"'],
  ["--to Prime --by device", "on the Prime Material already"],
  ["--to Hades --by device --delays 1", "are for a projected trip"],
  ["--to Hades --by device --crossings 1", "passes the Astral by"],
  ["--to Hades --by broom", "--by must be"],
])("travel astral Heralds %s is refused", (flags, message) => {
  expect(heralds.refusalOf(`travel astral Heralds ${flags}`).message).toContain(message);
});
