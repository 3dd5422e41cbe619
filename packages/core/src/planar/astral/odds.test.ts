import { describe, expect, test } from "vitest";
import { HOUR } from "../../engine/time/game-time.ts";
import { given, HERALDS } from "../../testing/given.ts";
import { expectNear, run } from "../../testing/seeded-runs.ts";
import { CordSevered } from "./death-events.ts";
import { WindRose } from "./travel-events.ts";

const heralds = given(...HERALDS, "character set Ilsa --save-magic 11");
const TO_ELYSIUM = "travel astral Heralds --to Elysium --by astral-spell";

describe("a leader who needs 11 loses the cord on 0.125% of trips", () => {
  test("by counting the faces of each die", () => {
    const share = (sides, purpose, before, event) => {
      const faces = Array.from({ length: sides }, (_, index) => index + 1);
      const trips = faces.map((face) => heralds.when(TO_ELYSIUM, { ...before, [purpose]: face }));
      return trips.filter((trip) => trip.events.some(event)).length / sides;
    };
    const wind = share(100, "wind-check", {}, WindRose.is);
    const storm = share(20, "wind-effect", { "wind-check": 1 }, ({ data }) => data.purpose === "cord-save");
    const failure = share(20, "cord-save", { "wind-check": 1, "wind-effect": 20 }, CordSevered.is);
    expect(wind * storm * failure).toBeCloseTo(0.00125, 10);
  });

  test("and in a seeded run, whose other outcomes agree too", () => {
    const { trials, events, outcomes, time } = run(heralds, TO_ELYSIUM, 40_000);
    expectNear(events.CordSevered, 0.00125, trials);
    expectNear(events.WindRose, 0.05, trials);
    expectNear(events.TripDelayed, 0.05 * 0.6, trials);
    expectNear(events.PartyLost, 0.05 * (0.2 + 0.05 * 0.5), trials);
    expectNear(outcomes["Comes out on another plane"], 0.05 * 0.15, trials);
    expect([time.low / HOUR, time.high / HOUR]).toEqual([7, 12]);
  });
});

test("with no Wind, three checks meet something on 1 - 0.95³ of trips", () => {
  const { trials, events } = run(heralds.when("option set wind-chance 0"), TO_ELYSIUM, 5000);
  expectNear(events.EncounterMet, 1 - 0.95 ** 3, trials);
});

test("away from the Prime, its 15% is shared among the other types", () => {
  const deep = heralds.when("party set Heralds --plane Astral");
  const { trials, encounters } = run(deep, "encounter check Heralds --certain", 10_000);
  expect(encounters.Basilisk).toBeUndefined();
  expectNear(encounters.Shedu, (60 / 85) * 0.18, trials);
  expectNear(encounters["Travellers using a spell"], (5 / 85) * 0.7, trials);
});

test("a coma ends in death as often as system shock fails", () => {
  const { trials, outcomes } = run(heralds.when(TO_ELYSIUM).when("slay Ilsa"), "advance 5d", 4000);
  expectNear(outcomes["Ilsa dies in the coma"], 0.15, trials);
});
