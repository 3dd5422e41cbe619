import { describe, expect, test } from "vitest";
import { HOUR } from "../../engine/time/game-time.ts";
import { stateOf } from "../../testing/engine.ts";
import { given, HERALDS } from "../../testing/given.ts";
import { EncounterMet, EncounterSetAside } from "./encounters.ts";

const heralds = given(...HERALDS);
const HAGS = {
  "encounter-type": 1,
  "encounter-creature": 54,
  "encounter-number": 3,
  "encounter-distance": 14,
};
const met = heralds.when("travel astral Heralds --to Elysium --by astral-spell", {
  "encounter-check": 1,
  surprise: [6, 1],
  ...HAGS,
});
const seenByPlayers = ({ world }) => stateOf(world, "player").parties[0]?.encounter;
const openEvents = ({ events }) => events.filter(({ hidden }) => !hidden).map(({ type }) => type);

describe("an encounter", () => {
  test("arrives ready to run", () => {
    expect(met.party("Heralds")?.encounter?.summary).toBe(
      "3 night hags, 140 yards off; the other side is surprised; no evading",
    );
  });

  test("is hidden until it is shown, as it is or in disguise", () => {
    expect(seenByPlayers(met)).toBeNull();
    expect(seenByPlayers(met.when("encounter show Heralds"))?.description).toBe(
      "3 night hags, 140 yards off",
    );
    const disguised = met.when('encounter show Heralds --as "Some old women"');
    expect(seenByPlayers(disguised)?.description).toBe("Some old women");
    expect(JSON.stringify(seenByPlayers(disguised))).not.toMatch(/hag|3/i);
  });

  test("ends on the record, which players read only if they saw it", () => {
    const END = 'encounter end Heralds parleyed --note "A larva changes hands"';
    const ended = met.when(END);
    expect(ended.story).toEqual(["The encounter ends in talk: A larva changes hands"]);
    expect(ended.party("Heralds")).toMatchObject({
      encounter: null,
      next: { text: "Paused. To travel on:" },
    });
    expect(openEvents(ended)).toEqual([]);
    expect(openEvents(met.when("encounter show Heralds").when(END))).toEqual(["EncounterEnded"]);
  });

  test.each([
    ["encounter reroll Heralds", { "encounter-type": 76 }, "2 medusae"],
    ["encounter replace Heralds --creature shedu --number 2d4", { "encounter-number": 5 }, "5 shedu"],
    ["encounter replace Heralds --table astral-deities", { "encounter-type": 1 }, "Demigod"],
    ['encounter replace Heralds --description "A talking door"', {}, "A talking door"],
    ["encounter check Heralds --certain", { "encounter-type": 61 }, "3 rakshasas"],
  ])("gives way to %s, in secret but on the record", (line, faces, description) => {
    const anew = met.when(line, faces);
    expect(anew.all(EncounterSetAside)).toMatchObject([{ description: "3 night hags" }]);
    expect(anew.party("Heralds")).toMatchObject({ encounter: { description }, trip: { paused: true } });
    expect(openEvents(anew)).toEqual([]);
  });
});

describe("a called check", () => {
  test("uses the plane's own odds, and says when it comes to nothing", () => {
    const onAstral = heralds.when("party set Heralds --plane Astral");
    expect(onAstral.when("encounter check Heralds", { "encounter-check": 1 }).all(EncounterMet)).toHaveLength(
      1,
    );
    expect(onAstral.when("encounter check Heralds", { "encounter-check": 2 }).story).toEqual([
      "The Heralds meet nothing",
    ]);
  });

  test("can have a chance and a table of its own, on any plane", () => {
    const check = (face) =>
      heralds.when("encounter check Heralds --chance 30 --table astral-wanderers", {
        "encounter-check": face,
      });
    expect(check(30).all(EncounterMet)).toMatchObject([{ what: "Rakshasa", distanceYards: 240 }]);
    expect(check(31).all(EncounterMet)).toEqual([]);
  });
});

describe("a prepared encounter", () => {
  const ready = heralds.when(
    'encounter prepare Ambush --creature "night hags" --number 2 --note "They want Bram"',
  );

  test("is secret, and is used up when it is met", () => {
    expect(openEvents(ready)).toEqual([]);
    const used = ready.when("encounter use Heralds ambush");
    expect(used.party("Heralds")?.encounter).toMatchObject({
      description: "2 night hags",
      details: expect.arrayContaining(["They want Bram"]),
    });
    expect(used.ask("encounter list")).toMatchObject({ prepared: [] });
  });

  test("can be kept for another time, or discarded", () => {
    const kept = ready.when("encounter use Heralds Ambush --keep");
    expect(kept.ask("encounter list")).toMatchObject({ prepared: [{ name: "Ambush" }] });
    expect(kept.when("encounter discard Ambush").ask("encounter list")).toMatchObject({ prepared: [] });
  });

  test("needs a name of its own", () => {
    expect(ready.refusalOf("encounter prepare AMBUSH --creature lich").kind).toBe("conflict");
  });
});

describe("evasion on foot", () => {
  const chased = heralds
    .when("character set Ilsa --move 120")
    .when('encounter replace Heralds --creature "night hag"');

  test.each([
    [91, true],
    [90, false],
  ])("by a party whose slowest makes %i, against 90, is %s", (move, possible) => {
    expect(chased.when(`character set Bram --move ${move}`).ask("lookup evasion Heralds")).toMatchObject({
      possible,
    });
  });

  test("asks for a missing movement rate, and leaves an unknown creature to the DM", () => {
    expect(chased.refusalOf("encounter evade Heralds").message).toContain("character set Bram --move N");
    const unknown = heralds.when("encounter replace Heralds --description Fog");
    expect(unknown.refusalOf("encounter evade Heralds").message).toContain("not in the bestiary");
  });
});

describe("a plane with a table of its own", () => {
  const SET = "plane encounters Hades --table astral-outer-creatures --chance 20 --every 8h";
  const onHades = heralds.when("party set Heralds --plane Hades");
  const checked = onHades.when(SET);

  test.each(["chance", "every"])("keeps its table but makes no checks once %s is unset", (field) => {
    const unchecked = checked.when(`plane encounters Hades --unset ${field}`);
    expect(unchecked.story).toEqual([
      "Encounters on Hades: Outer Planes creatures. Taken away: checks as time passes",
    ]);
    expect(unchecked.when("advance 1d").rolls("encounter-check")).toEqual([]);
  });

  test("checks a party at its interval and chance", () => {
    const day = checked.when("advance 1d", { "encounter-check": [21, 20, 21] });
    expect(day.all(EncounterMet)).toMatchObject([{ what: "Major titan", metAt: 16 * HOUR }]);
  });

  test("can stop the clock at the first encounter", () => {
    const stopped = checked.when("advance 9d --stop", { "encounter-check": [100, 1] });
    expect(stopped.party("Heralds")).toMatchObject({ clock: 16 * HOUR, encounter: { what: "Major titan" } });
  });

  test("makes no checks for earlier days, for other planes, or once it is cleared", () => {
    const checksInADay = (scene) => scene.when("advance 1d").rolls("encounter-check").length;
    expect(checksInADay(onHades.when("advance 241h").when(SET))).toBe(3);
    expect(checksInADay(heralds.when(SET))).toBe(0);
    expect(checksInADay(checked.when("plane encounters Hades --clear"))).toBe(0);
  });
});

test.each([
  ["encounter show Heralds", "no encounter in hand"],
  ["encounter reroll Heralds", "no encounter in hand"],
  ["encounter check Heralds", "no encounter table for the Prime Material"],
  ["encounter check Heralds --certain --chance 5", "not both"],
  ["encounter replace Heralds", "Say what is met"],
  ["encounter replace Heralds --creature lich --number 0", "--number must be"],
  ["encounter replace Heralds --creature lich --table astral-deities", "not both"],
  ["encounter replace Heralds --creature lych", 'Did you mean "Lich"?'],
  ["encounter use Heralds Ambush", "no prepared encounter"],
  ["plane encounters Hades --chance 5 --every 1d", "--table"],
  ["plane encounters Hades --table astral-deities --chance 5", "both --chance and --every"],
  ["plane encounters Hades --table astral-deities --chance 5 --every 1m", "at least 10 minutes"],
])("%s is refused: %s", (line, message) => {
  expect(heralds.refusalOf(line).message).toContain(message);
});
