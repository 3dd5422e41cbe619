import { describe, expect, test } from "vitest";
import { DAY } from "../../engine/time/game-time.ts";
import { stateOf } from "../../testing/engine.ts";
import { given, HERALDS } from "../../testing/given.ts";

const heralds = given(...HERALDS, "site add Well", "site add Tower", "site add Cairn --plane Hades");
const player = { name: "Player", role: "player" } as const;
const GO = "travel portal Heralds --through Gate";

const gate = (flags) => heralds.when(`portal add Gate ${flags}`);
const placeOf = (scene, party = "Heralds") => [scene.party(party).plane, scene.party(party).site];
const known = (scene) => stateOf(scene.world, "player").portals;

describe("passing through", () => {
  test("leads both ways between planes, in no time", () => {
    const there = gate("--from Prime --to Limbo").when(GO);
    expect(there.party("Heralds")).toMatchObject({ plane: "Limbo", clock: 0 });
    expect(there.story[0]).toBe("Ilsa and Bram step through Gate to Limbo");
    expect(placeOf(there.when(GO))).toEqual(["Prime Material", null]);
  });

  test("leads from site to site, on one plane or two", () => {
    expect(placeOf(gate("--from Well --to Cairn").when(GO))).toEqual(["Hades", "Cairn"]);
    const across = gate("--from Well --to Tower").when(GO);
    expect([placeOf(across), placeOf(across.when(GO))]).toEqual([
      ["Prime Material", "Tower"],
      ["Prime Material", "Well"],
    ]);
  });

  test.each([
    ["Cairn", "Hades"],
    ["Tower", "Prime Material"],
  ])("to %s parts those who go from those who stay", (site, plane) => {
    const parted = gate(`--from Well --to ${site}`).when(`${GO} --who Bram`);
    expect([placeOf(parted), placeOf(parted, "Bram's party")]).toEqual([
      ["Prime Material", "Well"],
      [plane, site],
    ]);
  });

  test.each(["Bram", "Heralds"])("takes a key, which %s can have", (owner) => {
    const locked = gate('--from Prime --to Limbo --key "Silver key"');
    expect(locked.refusalOf(GO).message).toContain('only with an item called "Silver key"');
    expect(locked.when(`item add ${owner} "silver key"`).when(GO).party("Heralds").plane).toBe("Limbo");
  });

  test("goes by the party's own date, and a wait can stop at the opening", () => {
    const timed = gate('--from Prime --to Limbo --date "Day 3" --for 1h --every 7d');
    expect(timed.refusalOf(GO).message).toContain("It opens on Day 3, 00:00");
    const open = timed.when("advance 30d --stop");
    expect(open.when(GO).party("Heralds")).toMatchObject({ plane: "Limbo", clock: 2 * DAY });
    expect(open.when("advance 1h").refusalOf(GO).message).toContain("It opens on Day 10, 00:00");
    const lagging = timed.when("character add Tam").when('party add Riders Tam --date "Day 3"');
    expect(lagging.refusalOf(GO).message).toContain("is shut on Day 1");
  });

  test("frees the stranded, and makes a check on the Astral", () => {
    const out = gate("--from Prime --to Astral").when("strand Ilsa Bram").when(GO);
    expect([out.party("Heralds").stranded, out.rolls("encounter-check").length]).toEqual([false, 1]);
  });

  test("is retraced by return, a portal at a time", () => {
    const far = gate("--from Well --to Limbo")
      .when("portal add Arch --from Limbo --to Hades")
      .when(GO)
      .when("travel portal Heralds --through Arch");
    const halfway = far.when("return Heralds");
    expect([placeOf(halfway), placeOf(halfway.when("return Heralds"))]).toEqual([
      ["Limbo", null],
      ["Prime Material", "Well"],
    ]);
    expect(gate("--from Prime --to Limbo --one-way").when(GO).refusalOf("return Heralds").message).toContain(
      "no way that leads back",
    );
  });
});

describe("the players", () => {
  const hidden = gate("--from Well --to Cairn --for 9d");

  test("know nothing of one, then where it is, then where it leads, and never its times", () => {
    expect([known(hidden), hidden.events.filter(({ hidden }) => !hidden)]).toEqual([[], []]);
    const shown = hidden.when("portal show Heralds Gate");
    expect(known(shown)).toMatchObject([{ name: "Gate", fromSite: "Well", to: null }]);
    expect(JSON.stringify([known(shown), shown.events.filter(({ hidden }) => !hidden)])).not.toMatch(
      /hades|cairn/i,
    );
    expect(shown.when(GO).ask("portal list", player).portals).toMatchObject([
      { description: "between Well on the Prime Material and Cairn on Hades", open: null },
    ]);
  });

  test("are told of one that is common knowledge, and not of a secret change to another", () => {
    expect(known(hidden.when("portal set Gate --known"))).toMatchObject([{ to: "Hades" }]);
    expect(known(hidden.when("portal set Gate --known").when("portal set Gate --no-known"))).toEqual([]);
    expect(known(hidden.when(GO).when("portal set Gate --to Limbo --name Arch"))).toMatchObject([
      { name: "Gate", to: "Hades" },
    ]);
    expect(known(hidden.when(GO).when("portal remove Gate"))).toEqual([]);
  });

  test("come to know a secret plane by stepping into it", () => {
    const there = heralds
      .when("plane add Fen --secret --about Wet.")
      .when("portal add Gate --from Prime --to Fen")
      .when(GO);
    expect(known(there)).toMatchObject([{ to: "Fen" }]);
    expect(there.story.at(-1)).toBe("Wet.");
  });
});

describe("a route", () => {
  const keyed = gate("--from Well --to Fire --key Ember --one-way").when(
    "portal add Arch --from Fire --to Hades",
  );

  test("takes the portals that shorten it, the right way round", () => {
    expect(keyed.ask("lookup route Prime Hades")).toMatchObject({
      touches: false,
      portals: ["Gate", "Arch"],
      description:
        "The Prime Material does not touch Hades. The way lies through the Astral. Or go through the portal Gate at Well to Elemental Fire (with the key Ember); then through the portal Arch to Hades.",
    });
    expect(keyed.ask("lookup route Hades Water")).toMatchObject({ portals: ["Arch"] });
    expect(keyed.ask("lookup route Fire Prime").portals).toEqual([]);
  });

  test("has only found portals for a player, and none that has shut for good", () => {
    expect(keyed.ask("lookup route Fire Hades", player)).toEqual(
      heralds.ask("lookup route Fire Hades", player),
    );
    expect(keyed.when("portal set Arch --known").ask("lookup route Fire Hades", player).portals).toEqual([
      "Arch",
    ]);
    expect(
      keyed.when("portal set Arch --for 1d").when("advance 1d").ask("lookup route Fire Hades").portals,
    ).toEqual([]);
  });
});

test("a portal's terms can be changed one by one, and unset", () => {
  const set = gate("--from Prime --to Limbo --key Ring --for 1h --every 1d").when("portal set Gate --for 2h");
  expect(set.world.portals[0]).toMatchObject({
    key: "Ring",
    period: { cycle: { activeSeconds: 7200, everySeconds: DAY } },
  });
  expect(set.when("portal set Gate --unset key --unset date").world.portals).toEqual(
    gate("--from Prime --to Limbo").world.portals,
  );
});

test.each([
  ["portal add Gate --from Limbo --to Hades", "already a portal", gate("--from Prime --to Limbo")],
  ["portal add Gate --from Well --to Prime", "Both ends are on", heralds],
  ["portal add Gate --from Wel --to Hades", 'Did you mean "Well"', heralds],
  ["portal add Gate --from Well --to Hades --every 1d", "needs a shorter --for", heralds],
  [GO, "leads one way from Limbo to the Prime", gate("--from Limbo --to Prime --one-way")],
  [GO, "leads between Limbo and Hades", gate("--from Limbo --to Hades")],
  [GO, "will not open again", gate("--from Prime --to Hades --for 1h").when("advance 1h")],
  [
    GO,
    "silver cord",
    gate("--from Hades --to Limbo").when("travel astral Heralds --to Hades --by astral-spell"),
  ],
  [GO, "in a fight", gate("--from Prime --to Limbo").when("fight start Heralds --creature xorn")],
  ["site remove Well", "The portal Gate has an end there", gate("--from Well --to Limbo")],
])("%s is refused: %s", (line, cause, scene) => expect(scene.refusalOf(line).message).toContain(cause));
