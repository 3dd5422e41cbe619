import { describe, expect, test } from "vitest";
import { DAY, HOUR, MINUTE, YEAR } from "../../engine/time/game-time.ts";
import { stateOf } from "../../testing/engine.ts";
import { given, HERALDS } from "../../testing/given.ts";
import { expectNear, run } from "../../testing/seeded-runs.ts";
import { BreachClosed, BreachOpened, PartyCaught, SiteMarked } from "./events.ts";

const quiet = given(...HERALDS, "site add Vent");
const marked = quiet.when("site set Vent --candidate");
const rolled = (faces) => marked.when("advance 1d", { "breach-check": 4, ...faces }).all(BreachOpened)[0];
const forced = (flags) => quiet.when(`breach open Vent --duration 2d ${flags}`);
const effectsOf = (scene) => stateOf(scene.world, "dm").breaches[0].effects.join(" ");
const planesOf = (scene) =>
  stateOf(scene.world, "dm").parties.map(({ members, plane }) => `${members} ${plane}`);

describe("a candidate", () => {
  test("stays one when its terms are unset, and no other site is made one by that", () => {
    const plain = marked
      .when("site set Vent --cause eruption --chance 50 --recurring")
      .when("site set Vent --unset cause --unset chance --unset recurring");
    expect(plain.world.candidates).toEqual(marked.world.candidates);
    expect(plain.story[0]).toContain("Taken away: cause, its own chance and recurrence");
    expect(quiet.refusalOf("site set Vent --unset cause").message).toContain("is no candidate");
  });

  test("is checked from the first midnight after it is marked, and no other site is", () => {
    expect(quiet.when("advance 3d").rolls("breach-check")).toEqual([]);
    const late = quiet.when("advance 2d").when("site set Vent --cause eruption");
    expect(late.when("advance 23h").rolls("breach-check")).toEqual([]);
    expect(late.when("advance 2d").rolls("breach-check")).toHaveLength(2);
    expect(marked.when("site set Vent --no-candidate").when("advance 2d").rolls("breach-check")).toEqual([]);
  });

  test("goes by its own chance, or else the campaign's", () => {
    const target = (scene) => scene.when("advance 1d").rolls("breach-check")[0].target.value;
    const raised = marked.when("option set breach-chance 9");
    expect([marked, raised, raised.when("site set Vent --chance 50")].map(target)).toEqual([4, 9, 50]);
  });

  test("is relieved by a breach, unless it recurs", () => {
    const faces = { "breach-check": 1, "breach-severity": 1, "breach-trait": 1, "breach-days": 2 };
    expect(marked.when("advance 9d", faces).rolls("breach-check")).toHaveLength(1);
    // It is not checked on the one midnight that its breach is open for.
    expect(
      marked.when("site set Vent --recurring").when("advance 9d", faces).rolls("breach-check"),
    ).toHaveLength(8);
  });

  test("breaches within 30 days 70.6% of the time, and by the printed shares of severity", () => {
    const { trials, events, outcomes } = run(given("site add Vent --candidate"), "advance 30d", 2000);
    expect(1 - 0.96 ** 30).toBeCloseTo(0.706, 3);
    expectNear(events.BreachOpened, 0.706, trials);
    expectNear(outcomes["A minor breach"], 0.706 * 0.75, trials);
    expectNear(outcomes["A complete breach"], 0.706 * 0.07, trials);
  });

  test.each([
    ["off-prime", [0, 1]],
    ["all", [1, 1]],
    ["none", [0, 0]],
  ])("is made by a trip where trips-mark-sites is %s", (option, marks) => {
    const out = quiet
      .when(`option set trips-mark-sites ${option}`)
      .when("travel astral Heralds --to Hades --by plane-shift --from Vent");
    const on = out.when("travel astral Heralds --to Limbo --by plane-shift --from Cairn");
    expect([out, on].map((trip) => trip.all(SiteMarked).length)).toEqual(marks);
  });
});

describe("a rolled breach", () => {
  test.each([
    [75, "minor", [12, 36, 60, 84, 108, 132].map((hours) => hours * HOUR)],
    [76, "severe", [1, 1, 24, 48, 72, 96].map((hours) => hours * HOUR)],
    [94, "complete", [10 * MINUTE, 10 * MINUTE, 10 * MINUTE, DAY, 2 * DAY, 3 * DAY]],
  ])("on %i is %s, and lasts by that severity's floor", (face, severity, durations) => {
    const breaches = [1, 2, 3, 4, 5, 6].map((days) =>
      rolled({ "breach-severity": face, "breach-trait": 1, "breach-days": days }),
    );
    expect(breaches).toMatchObject(durations.map((durationSeconds) => ({ severity, durationSeconds })));
  });

  test("if minor, rerolls physical traits and needs no plane", () => {
    const breach = rolled({ "breach-severity": 1, "breach-trait": [100, 4, 13] });
    expect(breach.traits).toEqual([{ name: "Dead magic", key: "dead-magic" }]);
    expect(breach.from).toBeUndefined();
  });

  test("if complete, has every known trait of its plane", () => {
    const { from, traits } = rolled({ "breach-severity": 100, "breach-trait": 43 });
    expect([from, ...traits.map(({ key }) => key)]).toEqual([
      "Limbo",
      "highly-morphic",
      "strongly-chaos-aligned",
      "wild-magic",
    ]);
  });

  test("never comes from the plane that it is on, and if complete has that plane's traits too", () => {
    const faces = { "breach-trait": [26, 38] };
    const [breach] = given("site add Cairn --plane Hades").when("breach open Cairn", faces).all(BreachOpened);
    expect([breach.from, ...breach.traits.map(({ key }) => key)]).toEqual([
      "Elysium",
      "strongly-good-aligned",
      "strongly-evil-aligned",
    ]);
  });

  test("recedes for as long as its onset took", () => {
    const faces = { "breach-check": 1, "breach-onset": 3, "breach-radius": 37, "breach-days": 4 };
    const week = marked.when("advance 7d", faces);
    expect(week.all(BreachOpened)).toMatchObject([{ radiusFeet: 37, onsetSeconds: 18 }]);
    expect(week.events.find(BreachClosed.is).gameTime).toBe(2 * DAY + 36);
  });
});

describe("a forced breach", () => {
  test("rolls nothing that is fixed", () => {
    const scene = forced("--severity severe --trait timeless --from Hades --radius 25 --onset 2");
    expect(scene.events).toHaveLength(2);
    expect(scene.all(BreachOpened)).toMatchObject([
      { from: "Hades", radiusFeet: 25, durationSeconds: 2 * DAY },
    ]);
  });

  test("takes a trait of the plane named, and a severity that suits the trait named", () => {
    expect(forced("--severity minor --from Limbo").all(BreachOpened)[0].traits[0].key).toBe(
      "strongly-chaos-aligned",
    );
    const heavy = quiet.when("breach open Vent --trait heavy-gravity", { "breach-severity": [5, 80] });
    expect(heavy.all(BreachOpened)[0].severity).toBe("severe");
  });

  test("can be arranged ahead, called off, and closed early", () => {
    const planned = forced('--date "Day 4"');
    expect(planned.when("advance 9d").events.find(BreachOpened.is).gameTime).toBe(3 * DAY);
    expect(planned.when("breach close Vent").when("advance 9d").all(BreachOpened)).toEqual([]);
    const cut = forced("").when("advance 1h").when("breach close Vent");
    expect(stateOf(cut.world, "dm").breaches).toMatchObject([{ open: false, endsAt: HOUR }]);
    expect(cut.when("advance 9d").all(BreachClosed)).toEqual([]);
  });

  test.each([
    ["--severity minor --trait fire-dominant", /hotter.*fire subtype have \+1.*\+1 to their save DC\.$/],
    ["--severity minor --trait major-negative-dominant", /darker.*heal half as fast/],
    ["--severity minor --trait dead-magic", /^The planar trait dead magic holds throughout it\.$/],
    [
      "--severity severe --trait fire-dominant",
      /^Every creature and object in it takes 3d10 damage a round.*20%/,
    ],
    ["--severity severe --trait sentient", /haunted.*ends with it/],
    ["--severity complete --trait air-dominant", /on both planes.*10 feet in radius.*thinner side/],
  ])("with %s says what it does", (flags, effects) => expect(effectsOf(forced(flags))).toMatch(effects));
});

describe("entering", () => {
  const fire = forced("--severity severe --trait fire-dominant");

  test("a severe breach burns each round, and one who slips is parted from the rest", () => {
    const entered = fire.when("breach enter Heralds Vent --rounds 2", {
      "breach-damage": [5, 6, 7, 8],
      "breach-slip": [21, 20],
    });
    expect(["Ilsa", "Bram"].map((name) => entered.character(name).hp)).toEqual([30, 65]);
    expect(planesOf(entered)).toEqual(["Ilsa Prime Material", "Bram Elemental Fire"]);
    expect(entered.when("breach enter Bram Vent", { "breach-slip": 1 }).party("Bram's party")).toMatchObject({
      plane: "Prime Material",
      site: "Vent",
    });
    expect(entered.when("breach enter Heralds Vent --stay").rolls("breach-slip")).toEqual([]);
  });

  test("a Knowledge check of 15 crosses for certain, and a failed one leaves the usual chance", () => {
    const tried = fire.when("breach enter Heralds Vent --cross --knowledge 6", {
      "breach-knowledge": [9, 8],
      "breach-slip": 21,
    });
    expect(planesOf(tried)).toEqual(["Bram Prime Material", "Ilsa Elemental Fire"]);
  });

  test("a complete breach takes only those who choose, both ways", () => {
    const hole = forced("--severity complete --from Hades");
    expect(hole.when("breach enter Heralds Vent").rolls("breach-slip")).toEqual([]);
    const across = hole.when("breach enter Heralds Vent --cross");
    expect(planesOf(across)).toEqual(["Ilsa,Bram Hades"]);
    expect(planesOf(across.when("breach enter Heralds Vent --cross"))).toEqual(["Ilsa,Bram Prime Material"]);
  });

  test("a minor breach of fire does no harm", () => {
    expect(
      forced("--severity minor --trait fire-dominant").when("breach enter Heralds Vent").character("Ilsa").hp,
    ).toBe(41);
  });

  test("a demiplane ends with its breach, and leaves its visitors at the site", () => {
    const inside = forced("--severity complete --trait dead-magic").when("breach enter Heralds Vent --cross");
    expect(inside.when("advance 1d").party("Heralds").plane).toBe("Dead-magic demiplane at Vent");
    expect(inside.when("advance 3d").party("Heralds")).toMatchObject({
      plane: "Prime Material",
      site: "Vent",
    });
  });

  test("flowing time brings only those inside to the breach's end, unhealed", () => {
    const slow = forced("--severity severe --trait flowing-time --onset 0").when("damage Bram 9");
    const out = slow.when("breach enter Heralds Vent --who Bram");
    expect([out.party("Heralds").clock, out.party("Bram's party").clock]).toEqual([0, 2 * DAY]);
    expect(out.character("Bram").hp).toBe(71);
  });

  test.each([
    [1, YEAR],
    [3, 3 * YEAR],
    [9, 3000 * DAY],
  ])("%i rounds of flowing time are a year each, until the breach ends", (rounds, clock) => {
    const out = quiet
      .when("breach open Vent --severity severe --trait flowing-time --onset 0 --duration 3000d")

      .when(`breach enter Heralds Vent --rounds ${rounds} --who Ilsa`);
    expect(out.party("Ilsa's party").clock).toBe(clock);
    expect(out.when("damage Ilsa 2").when("advance 1d --party Ilsa").character("Ilsa").hp).toBe(40);
  });

  test("flowing time is said to be over at once only if a round outlasts it", () => {
    const flowing = "--severity severe --trait flowing-time";
    expect(effectsOf(forced(flowing))).toContain("over at once");
    expect(effectsOf(quiet.when(`breach open Vent ${flowing} --duration 3000d`))).not.toContain(
      "over at once",
    );
  });

  test("is what shows it to the players, though not its end or its far side", () => {
    expect(stateOf(fire.world, "player")).toMatchObject({ sites: [], breaches: [] });
    const seen = fire.when("breach show Heralds Vent");
    expect(stateOf(seen.world, "player").breaches).toMatchObject([
      { site: "Vent", open: true, from: null, endsAt: null },
    ]);
    expect(stateOf(seen.when("advance 3d").world, "player").breaches).toMatchObject([{ open: false }]);
  });
});

describe("a party at the site", () => {
  const there = quiet.when("site visit Heralds Vent");
  const FIRE = "breach open Vent --severity severe --trait fire-dominant --duration 2d";
  const faces = { "breach-damage": [5, 6], "breach-slip": [21, 20] };
  const outcomeOf = (scene) => [
    ...planesOf(scene),
    ...["Ilsa", "Bram"].map((name) => scene.character(name).hp),
  ];
  const CAUGHT = ["Ilsa Prime Material", "Bram Elemental Fire", 36, 74];

  test("is burned for a round as a breach opens, may slip through, and is then left alone", () => {
    const caught = there.when(FIRE, faces);
    expect(outcomeOf(caught)).toEqual(CAUGHT);
    expect(caught.story.at(-1)).toBe("The Heralds are at the edge of the breach, outside it");
    expect(caught.when("advance 2d").all(PartyCaught)).toEqual([]);
  });

  test("goes on with the campaign, and so does whoever slips through", () => {
    const later = there.when(`${FIRE} --date "Day 2"`).when("advance 5d", faces);
    expect(Object.values(later.world.clocks)).toEqual([5 * DAY, 5 * DAY]);
  });

  test("is caught when its own clock comes to the opening, however far behind that is", () => {
    const planned = there.when(`${FIRE} --date "Day 2, 12:00"`);
    expect(outcomeOf(planned.when("advance 37h", faces))).toEqual(CAUGHT);
    const lagging = planned.when("character add Tam").when('party add Riders Tam --date "Day 9"');
    expect(lagging.all(PartyCaught)).toEqual([]);
    expect(lagging.when("advance 8d --party Heralds").events.find(PartyCaught.is).gameTime).toBe(36 * HOUR);
  });

  test("is caught once by each of two breaches that overlap", () => {
    const both = there
      .when("character add Tam")
      .when('party add Riders Tam --date "Day 9"')
      .when(`${FIRE} --date "Day 3"`)
      .when(`${FIRE} --date "Day 2"`);
    expect(both.when("advance 8d --party Heralds").all(PartyCaught)).toHaveLength(2);
  });

  test("is caught by a rolled breach, and by no minor one", () => {
    const waiting = there.when("site set Vent --candidate");
    expect(waiting.when("advance 1d", { "breach-check": 1 }).all(PartyCaught)).toHaveLength(1);
    expect(there.when("breach open Vent --severity minor --trait fire-dominant").all(PartyCaught)).toEqual(
      [],
    );
  });

  test("is not caught if it has left, or came after the opening", () => {
    expect(there.when("site leave Heralds").when(FIRE).all(PartyCaught)).toEqual([]);
    expect(quiet.when(FIRE).when("site visit Heralds Vent").when("advance 1d").all(PartyCaught)).toEqual([]);
  });

  test("in flowing time loses the rest of the breach, even in a shorter wait", () => {
    const slow = there.when(
      'breach open Vent --severity severe --trait flowing-time --onset 0 --duration 5d --date "Day 2"',
    );
    expect(slow.when("advance 2d --party Heralds").party("Heralds").clock).toBe(6 * DAY);
  });

  test("heals by a minor breach only while it is inside", () => {
    const bright = there
      .when("damage Bram 9")
      .when("breach open Vent --severity minor --trait positive-dominant --duration 9d");
    const edge = bright.when("breach show Heralds Vent");
    const healed = [bright, edge, edge.when("breach enter Heralds Vent")].map(
      (scene) => scene.when("advance 1d").character("Bram").hp,
    );
    expect(healed).toEqual([73, 72, 73]);
  });
});

test.each([
  ["breach open Vent --severity minor --trait wild-magic", "physical trait", quiet],
  ["breach open Vent --from Prime", "into itself", quiet],
  ["breach open Vent", "has a breach already", forced("")],
  ["breach enter Heralds Vent", "No breach is open at Vent on Day 1", quiet],
  ["breach enter Heralds Vent --cross", "too slight", forced("--severity minor --trait dead-magic")],
  [
    "breach enter Heralds Vent",
    "and Vent is on the Prime",
    forced("").when("party set Heralds --plane Hades"),
  ],
  ["site add vent", "already a site", quiet],
])("%s is refused: %s", (line, cause, scene) => expect(scene.refusalOf(line).message).toContain(cause));
