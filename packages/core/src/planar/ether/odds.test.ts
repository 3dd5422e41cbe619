import { expect, test } from "vitest";
import { given, HERALDS } from "../../testing/given.ts";
import { expectNear, run } from "../../testing/seeded-runs.ts";

const heralds = given(...HERALDS, "character set Ilsa --save-magic 11 --alignment CN");
const calm = heralds.when("option set cyclone-chance 0");

test("a trip to an element enters two planes, and meets the Cyclone 1 - 0.95² of the time", () => {
  const { trials, events, outcomes } = run(heralds, "travel ether Heralds --to Air", 10_000);
  expectNear(events.CycloneRose, 1 - 0.95 ** 2, trials);
  // Half of its results carry a party off.
  expectNear(outcomes.Arrives, 0.975 ** 2, trials);
});

test("one Cyclone in 20 strands a leader who needs 11, and each plane that it leads to is another chance", () => {
  const { trials, outcomes } = run(
    heralds.when("option set cyclone-chance 50"),
    "travel ether Heralds",
    4000,
  );
  const [stranded, carriedElsewhere] = [0.5 * 0.1 * 0.5, 0.5 * (0.25 + 0.15 + 0.1 * 0.5)];
  expectNear(outcomes.Stranded, stranded * (1 + carriedElsewhere + carriedElsewhere ** 2), trials);
});

test("three checks meet something on 1 - 0.95³ of trips", () => {
  const { trials, events } = run(calm, "travel ether Heralds --to Air", 4000);
  expectNear(events.EncounterMet, 1 - 0.95 ** 3, trials);
});

test("twenty miles through an element at a walk are 19, 20 or 21, and so one check or two", () => {
  const { trials, events, outcomes } = run(
    calm,
    "travel ether Heralds --through Earth --miles 20 --speed 100",
    4000,
  );
  expectNear(outcomes["Falls short"], 0.25, trials);
  expectNear(outcomes.Overshoots, 0.25, trials);
  expectNear(events.EncounterMet, 0.25 * 0.15 + 0.75 * (1 - 0.85 ** 2), trials);
});

test("bodily in Air, the gazers' 8% is shared among the rest", () => {
  const { trials, encounters } = run(
    heralds.when("party set Heralds --plane Air"),
    "encounter check Heralds --certain",
    4000,
  );
  expect(encounters.Basilisk).toBeUndefined();
  expectNear(encounters["Aerial servant"], 28 / 92, trials);
});

test("CN meeting NG is hostile 12% of the time, and helpful 33%", () => {
  const { trials, outcomes } = run(heralds, "check reaction CN NG", 4000);
  expectNear(outcomes.Hostile, 0.12, trials);
  expectNear(outcomes.Helpful, 0.33, trials);
});
