import { describe, expect, test } from "vitest";
import { DAY, HOUR } from "../../engine/time/game-time.ts";
import { EncounterMet } from "../../tabletop/encounters/encounters.ts";
import { given, HERALDS } from "../../testing/given.ts";
import { TripCompleted } from "../foundation/trips/events.ts";
import { CordSevered } from "./death-events.ts";

const TO_ELYSIUM = "travel astral Heralds --to Elysium --by astral-spell";
const heralds = given(...HERALDS);

describe("a quiet trip", () => {
  const trip = heralds.when(`${TO_ELYSIUM} --from Greywatch`, { "trip-hours": 4 });

  test("takes 1d6+6 hours, with three encounter checks and one for the Wind", () => {
    expect(trip.party("Heralds")).toMatchObject({ plane: "Elysium", clock: 10 * HOUR, trip: null });
    expect(trip.rolls("encounter-check")).toHaveLength(3);
    expect(trip.rolls("wind-check")).toHaveLength(1);
  });

  test("leaves the bodies at home for the whole stay, until the party returns", () => {
    const stay = trip.when("advance 3d");
    expect(stay.party("Heralds")?.cord).toMatchObject({ bodiesOn: "Prime Material", site: "Greywatch" });
    expect(stay.when("return Heralds").party("Heralds")).toMatchObject({
      plane: "Prime Material",
      cord: null,
    });
  });
});

describe("an encounter", () => {
  test("pauses the trip on the Astral, until the DM takes it on", () => {
    const paused = heralds.when(TO_ELYSIUM, { "encounter-check": [20, 1] });
    expect(paused.party("Heralds")).toMatchObject({
      plane: "Astral",
      clock: 6 * HOUR,
      trip: { paused: true },
    });
    expect(paused.when("continue Heralds").party("Heralds")).toMatchObject({
      plane: "Elysium",
      encounter: null,
    });
  });

  test("is rolled through with --auto", () => {
    const trip = heralds.when(`${TO_ELYSIUM} --auto`, { "encounter-check": [1, 1, 1] });
    expect(trip.all(EncounterMet)).toHaveLength(3);
    expect(trip.party("Heralds")?.plane).toBe("Elysium");
  });
});

describe("the Psychic Wind", () => {
  const blows = { "trip-hours": 4, "wind-check": 5 };

  test("does not rise on 6, unless the DM has raised its chance", () => {
    expect(heralds.when(TO_ELYSIUM, { "wind-check": 6 }).rolls("wind-effect")).toEqual([]);
    const stormy = heralds.when("option set wind-chance 6");
    expect(stormy.when(TO_ELYSIUM, { "wind-check": 6 }).rolls("wind-effect")).toHaveLength(1);
  });

  test.each([1, 12])("slows the party on %i, with one more check", (face) => {
    const trip = heralds.when(TO_ELYSIUM, { ...blows, "wind-effect": face, "wind-delay": 3 });
    expect(trip.party("Heralds")).toMatchObject({ plane: "Elysium", clock: 15 * HOUR });
    expect(trip.rolls("encounter-check")).toHaveLength(4);
  });

  test.each([13, 16])("loses the party on %i, which checks every four hours and wakes at home", (face) => {
    const trip = heralds.when(TO_ELYSIUM, { ...blows, "wind-effect": face, "lost-days": "1,2" });
    expect(trip.party("Heralds")).toMatchObject({
      plane: "Prime Material",
      clock: 3 * DAY + 5 * HOUR,
      cord: null,
    });
    expect(trip.rolls("encounter-check")).toHaveLength(2 + 18);
    expect(trip.all(TripCompleted)).toMatchObject([{ outcome: "turned-back" }]);
  });

  test.each([17, 19])("sends the party to another plane on %i, on time", (face) => {
    const trip = heralds.when(TO_ELYSIUM, { ...blows, "wind-effect": face });
    expect(["Elysium", "Prime Material", "Astral"]).not.toContain(trip.party("Heralds")?.plane);
    expect(trip.party("Heralds")?.clock).toBe(10 * HOUR);
    expect(trip.all(TripCompleted)).toMatchObject([{ outcome: "off-course" }]);
  });

  test("severs the cord when the leader fails to save in a storm", () => {
    const trip = heralds.when(TO_ELYSIUM, { ...blows, "wind-effect": 20, "cord-save": 7 });
    expect(trip.all(CordSevered)).toHaveLength(1);
    expect([trip.character("Ilsa")?.status, trip.character("Bram")?.status]).toEqual(["dead", "dead"]);
  });

  test("only loses the party, for 4d10 days, when the save is made", () => {
    const trip = heralds.when(TO_ELYSIUM, { ...blows, "wind-effect": 20, "cord-save": 8, "lost-days": 4 });
    expect(trip.rolls("lost-days")).toMatchObject([{ dice: "4d10" }]);
    expect(trip.character("Bram")?.status).toBe("alive");
  });
});

test.each([
  [heralds, "travel astral Heralds --to Elisium --by astral-spell", 'Did you mean "Elysium"?'],
  [heralds, "travel astral Wardens --to Hades --by astral-spell", 'no party called "Wardens"'],
  [heralds, "travel astral Heralds --to Hades --by projection", "carries one traveller"],
  [heralds, "return Heralds", "nothing to return to"],
  [heralds, "continue Heralds", "not on a trip"],
  [heralds.when("slay Ilsa"), TO_ELYSIUM, "Ilsa, who leads the Heralds, is dead"],
  [heralds.when(TO_ELYSIUM, { "encounter-check": 1 }), TO_ELYSIUM, "already on a trip"],
])("refusal %#: $1", (scene, line, message) => {
  expect(scene.refusalOf(line).message).toContain(message);
});
