import { describe, expect, test } from "vitest";
import { stateOf } from "../../../testing/engine.ts";
import { given, HERALDS } from "../../../testing/given.ts";

test("a trip from a site that is recorded on another plane goes ahead, and the DM is told", () => {
  const { story } = given(...HERALDS, "site add Greywatch --plane Hades").when(
    "travel astral Heralds --to Elysium --by astral-spell --from Greywatch",
  );
  expect(story).toContainEqual(
    expect.stringContaining("Greywatch is recorded on Hades, yet this trip starts from the Prime Material"),
  );
  expect(story).toContain("The Heralds arrive on Elysium");
});

describe("a site that the DM renames", () => {
  const RENAME = "site set Greywatch --name Lichgate";
  const PROJECT = "travel astral Heralds --to Elysium --by astral-spell";
  const OPEN = "--severity severe --from Fire --duration 9d";
  const there = given(...HERALDS, "site add Greywatch", "site visit Heralds Greywatch");
  const partyFor = (role, scene) => stateOf(scene.world, role).parties[0];

  test("keeps its old name for the players, until they are told that a party comes to it", () => {
    const renamed = there.when(RENAME);
    expect([partyFor("player", renamed).site, partyFor("dm", renamed).site]).toEqual([
      "Greywatch",
      "Lichgate",
    ]);
    const left = renamed.when("site leave Heralds");
    expect(left.story).toEqual(["The Heralds leave Greywatch"]);
    expect(partyFor("player", left.when("site visit Heralds Lichgate")).site).toBe("Lichgate");
  });

  test.each([
    ["before the trip", there.when(RENAME).when(PROJECT)],
    ["after the trip", there.when(PROJECT).when(RENAME)],
    ["after the trip that first named it", given(...HERALDS, `${PROJECT} --from Greywatch`, RENAME)],
  ])("keeps its old name where bodies lie, if renamed %s, and the projectors come back to it", (_, away) => {
    expect([partyFor("player", away).cord.site, partyFor("dm", away).cord.site]).toEqual([
      "Greywatch",
      "Lichgate",
    ]);
    const home = away.when("return Heralds");
    expect(partyFor("player", home).site).toBe("Greywatch");
    expect(JSON.stringify(home.events.filter(({ hidden }) => !hidden))).not.toContain("Lichgate");
  });

  test("is known by its new name once a trip is said to start from it", () => {
    expect(partyFor("player", there.when(RENAME).when(`${PROJECT} --from Lichgate`)).cord.site).toBe(
      "Lichgate",
    );
  });

  test("has its breach, and the bodies there, under whichever name the players last heard", () => {
    const seen = there.when(RENAME).when(`breach open Lichgate ${OPEN}`).when("breach show Heralds Lichgate");
    expect(seen.story[0]).toContain("Greywatch has");
    expect(stateOf(seen.world, "player").breaches).toMatchObject([{ site: "Greywatch" }]);
    const told = seen
      .when(PROJECT)
      .when("character add Odo")
      .when("party add Wardens Odo")
      .when("site visit Wardens Lichgate");
    expect(stateOf(told.world, "player").breaches).toMatchObject([{ site: "Lichgate" }]);
    expect(partyFor("player", told).cord.site).toBe("Lichgate");
  });
});
