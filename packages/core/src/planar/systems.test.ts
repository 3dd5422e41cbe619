import { describe, expect, inject, test } from "vitest";
import { createEngine } from "../engine/create-engine.ts";
import { bestiary } from "../tabletop/bestiary/system.ts";
import { calendars } from "../tabletop/calendar/system.ts";
import { conditions } from "../tabletop/conditions/system.ts";
import { encounters } from "../tabletop/encounters/system.ts";
import { fights } from "../tabletop/fights/system.ts";
import { healing } from "../tabletop/healing/system.ts";
import { items } from "../tabletop/items/system.ts";
import { notes } from "../tabletop/notes/system.ts";
import { freeRolls } from "../tabletop/rolls/system.ts";
import { roster } from "../tabletop/roster/system.ts";
import { dmTables } from "../tabletop/tables/system.ts";
import { waiting } from "../tabletop/waiting/system.ts";
import { ENGINE, stateOf } from "../testing/engine.ts";
import { given, givenOn, HERALDS } from "../testing/given.ts";
import { PLANAR_SYSTEMS } from "./systems.ts";

test("the engine under test lacks just the system that this run leaves out", () => {
  const missing = PLANAR_SYSTEMS.filter((system) => !ENGINE.systems.includes(system)).map(({ name }) => name);
  expect(missing).toEqual([inject("withoutSystem") ?? []].flat());
});

test.each([["astral", "magic"], ["ether"], ["breaches"], ["wards"], ["ley lines"]])(
  "the others play on without %s",
  (...names) => {
    const scene = givenOn(
      createEngine(PLANAR_SYSTEMS.filter(({ name }) => !names.includes(name))),
      ...HERALDS,
      "damage Bram 5",
      "party set Heralds --plane Fire",
      "advance 3d --stop",
    );
    expect(scene.character("Bram").hp).toBe(78);
  },
);

test("the tabletop plays with no planes at all", () => {
  const scene = givenOn(
    createEngine([
      roster,
      items,
      bestiary,
      conditions,
      encounters,
      fights,
      calendars,
      waiting,
      healing,
      notes,
      freeRolls,
      dmTables,
    ]),
    ...HERALDS,
    "item add Bram Rope",
    "damage Bram 5",
    "advance 3d",
    "encounter replace Heralds --description Wolves",
  );
  expect(scene.party("Heralds")).toMatchObject({
    plane: "World",
    date: "Day 4, 00:00",
    encounter: { what: "Wolves" },
  });
  expect(scene.character("Bram")).toMatchObject({ hp: 78, items: [{ name: "Rope" }] });
});

describe("a menu leaves out", () => {
  const leftOut = (scene, thing, role = "dm") =>
    stateOf(scene.world, role).inapplicable[(scene.party(thing) ?? scene.character(thing)).id] ?? [];
  const heralds = given(...HERALDS);
  const paused = heralds.when("travel astral Heralds --to Elysium --by astral-spell", {
    "encounter-check": 1,
  });

  test("what a party cannot do as it stands", () => {
    const onTrips = ["continue", "encounter end", "astral delay"];
    const betweenTrips = ["travel astral", "travel ether", "return"];
    expect(leftOut(heralds, "Heralds")).toEqual(
      expect.arrayContaining([...onTrips, "rescue", "breach enter", "hole enter"]),
    );
    expect(leftOut(paused, "Heralds")).toEqual(expect.arrayContaining(betweenTrips));
    for (const command of betweenTrips) expect(leftOut(heralds, "Heralds")).not.toContain(command);
    for (const command of onTrips) expect(leftOut(paused, "Heralds")).not.toContain(command);
  });

  test("what does not apply to a character, among the commands that the reader may give", () => {
    const slain = heralds.when("slay Bram");
    expect(leftOut(heralds, "Bram")).toContain("revive");
    expect(leftOut(slain, "Bram")).not.toContain("revive");
    expect(leftOut(slain, "Bram", "player")).toEqual([
      "attack",
      "damage",
      "heal",
      "save",
      "astral missile",
      "use",
    ]);
    const astral = ["astral missile", "magic recover", "check hazard"];
    expect(leftOut(heralds, "Bram")).toEqual(
      expect.arrayContaining([...astral, "ether eddy", "ether crystal", "party exchange"]),
    );
    for (const command of astral) expect(leftOut(paused, "Bram")).not.toContain(command);
  });
});
