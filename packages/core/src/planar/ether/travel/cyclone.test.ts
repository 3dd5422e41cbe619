import { expect, test } from "vitest";
import { DAY, MINUTE } from "../../../engine/time/game-time.ts";
import { stateOf } from "../../../testing/engine.ts";
import { given, HERALDS } from "../../../testing/given.ts";
import { TripCompleted } from "../../foundation/trips/events.ts";

const heralds = given(...HERALDS);
const TO_AIR = "travel ether Heralds --to Air --auto";
const rises = (effect, more = {}) => ({ "cyclone-check": 5, "cyclone-effect": effect, ...more });

test("the Cyclone does not rise on 6, unless the DM has raised its chance", () => {
  expect(heralds.when(TO_AIR, { "cyclone-check": 6 }).rolls("cyclone-effect")).toEqual([]);
  const stormy = heralds.when("option set cyclone-chance 6");
  expect(stormy.when(TO_AIR, { "cyclone-check": 6 }).rolls("cyclone-effect")).toHaveLength(1);
});

test.each([1, 10])("on %i it blows the party 120 feet a round, with one more check", (face) => {
  const trip = heralds.when(TO_AIR, rises(face, { "cyclone-rounds": 7, "cyclone-bearing": 2 }));
  expect(trip.party("Heralds")).toMatchObject({
    plane: "Elemental Air",
    clock: 7 * MINUTE,
    reckoning: { truth: "blown 840 feet north-east" },
  });
  expect(trip.rolls("encounter-check")).toHaveLength(4);
});

test("on a measured trip that check is at the ten-mile chance, and the leg starts late", () => {
  const line = "travel ether Heralds --miles 20 --speed 5280";
  const trip = heralds.when(line, rises(1, { "cyclone-rounds": 3, "encounter-check": [3, 2] }));
  expect(trip.party("Heralds")?.clock).toBe(13 * MINUTE);
  expect(trip.when("continue Heralds").party("Heralds")?.clock).toBe(23 * MINUTE);
});

test.each([11, 15])("on %i it diverts the party, with three checks on the new way", (face) => {
  const ends = [1, 2, 3, 4, 5].map((side) => {
    const trip = heralds.when(TO_AIR, rises(face, { "cyclone-destination": side }));
    expect(trip.rolls("encounter-check")).toHaveLength(3);
    expect(trip.all(TripCompleted)).toMatchObject([{ outcome: "off-course" }]);
    return trip.party("Heralds")?.plane;
  });
  expect(ends).toEqual([
    "Elemental Earth",
    "Elemental Fire",
    "Elemental Water",
    "Positive Material",
    "Negative Material",
  ]);
});

test("it does not lead to Water where there is none", () => {
  expect(heralds.when(`${TO_AIR} --dry`, rises(11)).rolls("cyclone-destination")).toMatchObject([
    { dice: "1d4" },
  ]);
});

test.each([16, 18])("on %i it loses the party for 5d12 days, with no checks", (face) => {
  const trip = heralds.when(TO_AIR, rises(face, { "lost-days": "1,2,3,4,12", "cyclone-destination": 2 }));
  expect(trip.party("Heralds")).toMatchObject({ plane: "Elemental Fire", clock: 22 * DAY });
  expect(trip.rolls("encounter-check")).toEqual([]);
});

test.each([19, 20])(
  "on %i a made save leaves the party lost for 10-20 days, and then on another plane",
  (face) => {
    const trip = heralds.when(
      TO_AIR,
      rises(face, { "cyclone-save": 8, "lost-days": 1, "cyclone-destination": 1 }),
    );
    expect(trip.party("Heralds")).toMatchObject({
      plane: "Elemental Earth",
      clock: 10 * DAY,
      stranded: false,
    });
  },
);

test("a failed save strands the party on the Astral, bodily and alive", () => {
  const trip = heralds.when(TO_AIR, rises(20, { "cyclone-save": 7, "lost-days": 11 }));
  expect(trip.party("Heralds")).toMatchObject({
    plane: "Astral",
    clock: 20 * DAY,
    stranded: true,
    cord: null,
  });
  expect(trip.character("Ilsa")?.status).toBe("alive");
  const home = trip.when("rescue Heralds").when("travel astral Heralds --to Prime --by plane-shift");
  expect(home.world.passages).toEqual([]);
});

test("a save that is not on the sheet is asked for by name", () => {
  const led = heralds.when("party set Heralds --leader Bram");
  expect(led.refusalOf(TO_AIR, rises(20)).message).toContain("Bram's save versus magic");
  expect(
    led.when(`${TO_AIR} --save-magic 12`, rises(20, { "cyclone-save": 11 })).party("Heralds")?.plane,
  ).toBe("Astral");
});

test("it can strike on the way out, after the miles are covered", () => {
  const line = "travel ether Heralds --to Prime --miles 20 --speed 5280";
  const trip = heralds.when(line, { "cyclone-check": [6, 1], "cyclone-effect": 16, "lost-days": 5 });
  expect(trip.party("Heralds")).toMatchObject({ plane: "Negative Material", clock: 5 * DAY + 20 * MINUTE });
});

test("the plane that it throws a party into is another chance of it, up to three times", () => {
  const trip = heralds.when("option set cyclone-chance 100").when(TO_AIR);
  expect(trip.rolls("lost-days")).toHaveLength(3);
  expect(new Set(trip.rolls("cyclone-check").map(({ address }) => address)).size).toBe(3);
});

test("a diverted party still thinks that it is on its way", () => {
  const line = "travel ether Heralds --to Air --through Earth --miles 20 --speed 100";
  const { world } = heralds.when(line, rises(12, { "cyclone-destination": 2 }));
  expect(stateOf(world, "dm").parties[0]?.trip?.endsOn).toBe("Elemental Fire");
  expect(JSON.stringify(stateOf(world, "player"))).not.toMatch(/Fire|Cyclone/);
});

test.each([12, 17, 20])(
  "a party that the Cyclone carries off on %i is so only until it arrives",
  (effect) => {
    const arrived = given(...HERALDS).when("travel ether Heralds --to Fire --auto", {
      "cyclone-check": 1,
      "cyclone-effect": effect,
    });
    expect(arrived.party("Heralds").reckoning).toBeUndefined();
    expect(arrived.when("return Heralds").party("Heralds").reckoning).toBeUndefined();
  },
);

test("a party that is paused in the Cyclone's grip is carried off", () => {
  const faces = { "cyclone-check": 1, "cyclone-effect": 12, "encounter-check": 20, "encounter-type": 1 };
  const paused = given(...HERALDS).when("travel ether Heralds --to Fire", faces);
  expect(paused.party("Heralds").reckoning.truth).toBe("carried off by the Ether Cyclone");
});
