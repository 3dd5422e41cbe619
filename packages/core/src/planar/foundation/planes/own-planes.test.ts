import { describe, expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../../../engine/time/game-time.ts";
import { viewOf } from "../../../engine/views/view.ts";
import { ENGINE, stateOf } from "../../../testing/engine.ts";
import { given, HERALDS } from "../../../testing/given.ts";
import { putTables } from "../../../testing/table-files.ts";
import { PlaneDescribed } from "./events.ts";

const heralds = given(...HERALDS);
const player = { name: "Player", role: "player" } as const;

/** The players' whole world, and the open events of the last command. */
const seenOf = (scene) =>
  JSON.stringify([
    { ...ENGINE.worldFor(scene.world, "player"), rules: null, tables: null },
    stateOf(scene.world, "player"),
    scene.events.filter(({ hidden }) => !hidden),
  ]);

describe("a description", () => {
  const added = heralds.when("plane add Fen --family demiplane --about Xyzzy");

  test.each([
    ["a new plane", added],
    ["a changed plane", added.when("plane set Fen --alias Mire")],
    ["a built-in plane", heralds.when("plane set Hades --about Xyzzy --alias Underworld")],
  ])("of %s is kept from the players", (_, scene) => {
    expect(seenOf(scene)).not.toContain("Xyzzy");
    expect(JSON.stringify(scene.world.planes)).toContain("Xyzzy");
  });

  test.each([
    ["a trip", ["travel astral Heralds --to Fen --by plane-shift"]],
    ["being put there", ["party set Heralds --plane Fen"]],
    ["forming there", ["character add Tam", "party add Riders Tam --plane Fen"]],
  ])("is told once, and can then be looked up, after %s", (_, lines) => {
    const there = lines.reduce((scene, line) => scene.when(line), added);
    expect(added.ask("lookup plane Fen", player).about).toBeNull();
    expect(there.all(PlaneDescribed)).toHaveLength(1);
    expect(there.ask("lookup plane Fen", player).about).toBe("Xyzzy");
  });

  test("that is rewritten reaches only a party that is there", () => {
    const there = added.when("party set Heralds --plane Fen");
    expect(there.when("plane set Fen --about Dry").ask("lookup plane Fen", player).about).toBe("Dry");
    const left = there.when("party set Heralds --plane Prime").when("plane set Fen --about Dry");
    expect(left.ask("lookup plane Fen", player).about).toBe("Xyzzy");
  });
});

describe("a secret plane", () => {
  const added = heralds.when("plane add Xyzzy --secret --alias Xyzzies --about Xyzzy-like --day 2d");

  test.each([
    ["plane set Xyzzy --name Xyzzy2 --alias Xyzzy3 --touches Hades --closed"],
    ["plane add Dis --touches Xyzzy"],
    ["plane remove Xyzzy"],
    ["portal add Gate --from Prime --to Xyzzy --known"],
    ["travel astral Heralds --to Xyzzy --by astral-spell", { "encounter-check": 1 }],
  ])("is not given away by %s", (line, faces = {}) => {
    expect(seenOf(added)).not.toContain("Xyzz");
    expect(seenOf(added.when(line, faces))).not.toContain("Xyzz");
  });

  test("is not named by magic that reaches toward it", () => {
    const cast = added
      .when("party set Heralds --plane Astral")
      .when('cast Ilsa "Contact Other Plane" --to Xyzzy');
    expect(cast.story.join(" ")).toMatch(/an unknown plane/i);
    expect(seenOf(cast)).not.toContain("Xyzz");
  });

  test("is, to a player's lookups, like one that does not exist", () => {
    for (const line of ["lookup plane Xyzzy", "lookup plane Xyzzi", "lookup route Prime Xyzzy"])
      expect(() => added.ask(line, player)).toThrow(/There is no plane called "Xyzz."\.$/);
    expect(added.ask("lookup plane Astral", player)).toEqual(heralds.ask("lookup plane Astral", player));
    expect(added.ask("planes").planes.at(-1)).toMatchObject({ name: "Xyzzy", secret: true });
  });

  test("is known once reached, and stays so", () => {
    const back = added.when("travel astral Heralds --to Xyzzy --by plane-shift").when("return Heralds");
    expect(back.ask("lookup plane Xyzzies", player)).toMatchObject({ about: "Xyzzy-like", rules: [] });
    expect(back.when("plane set Xyzzy --name Plugh").ask("planes", player).planes.at(-1).name).toBe("Xyzzy");
  });

  test("is known only to the table that reached it", () => {
    const scene = added.when("character add Tam").when("party add Riders Tam --plane Xyzzy");
    const seenBy = (...names) => {
      const ids = [...scene.world.characters, ...scene.world.parties].flatMap(({ id, name }) =>
        names.includes(name) ? id : [],
      );
      const scope = { knowsIn: () => (id) => ids.includes(id), includes: () => true };
      return JSON.stringify([
        ENGINE.worldFor(scene.world, "player", scope).planes,
        viewOf(ENGINE, scene.world, "player", scope).state,
      ]);
    };
    expect(seenBy("Ilsa", "Bram", "Heralds")).not.toContain("Xyzz");
    expect(seenBy("Tam", "Riders")).toContain("Xyzzy-like");
  });

  test("can be made known, though its description still waits", () => {
    expect(added.when("plane set Xyzzy --no-secret").ask("lookup plane Xyzzy", player).about).toBeNull();
  });
});

describe("the name that is shown", () => {
  const renamed = heralds.when("plane set Nirvana --name mechanus");

  test("changes places with the old one, which still finds the plane", () => {
    expect(renamed.when("party set Heralds --plane Nirvana").party("Heralds").plane).toBe("Mechanus");
    expect(renamed.when("plane set Nirvana --unset alias").ask("lookup plane Nirvana", player)).toMatchObject(
      {
        name: "Mechanus",
        aliases: ["Nirvana"],
      },
    );
    expect(renamed.when("plane set Mechanus --name Nirvana").world.planes).toEqual(heralds.world.planes);
  });

  test("can be one that is given with it, and takes its article", () => {
    const scene = heralds.when("plane set Hades --alias Underworld --name Underworld");
    expect(scene.ask("lookup plane Hades").name).toBe("Underworld");
    expect(
      heralds.when("plane set Outlands --name Outlands").ask("lookup route Astral Outlands").description,
    ).toBe("The Astral touches the Outlands.");
  });

  test("leaves a breach its plane's traits", () => {
    const vent = renamed.when("site add Vent");
    const [named, rolled] = ["--from Mechanus", "--trait strongly-law-aligned"].map(
      (flag) => stateOf(vent.when(`breach open Vent --severity severe ${flag}`).world, "dm").breaches[0],
    );
    expect([named.trait, rolled.from]).toEqual(["Strongly law-aligned", "Mechanus"]);
  });
});

describe("a plane's own rates", () => {
  const on = (flags) =>
    heralds.when(`plane add Fen ${flags}`).when("damage Bram 50").when("party set Heralds --plane Fen");

  test.each([
    [0, 30],
    [50, 32],
    [300, 42],
  ])("of healing at %i%% leaves %i hit points after four days", (percent, hp) => {
    expect(on(`--healing ${percent}`).when("advance 4d").character("Bram").hp).toBe(hp);
  });

  test.each([
    ["7d", 14 * DAY],
    ["1h", 2 * HOUR],
  ])("of time at %s a day take two days' rest and checks to the right date", (day, clock) => {
    const there = on(`--day ${day}`).when(
      "plane encounters Fen --table astral-encounters --chance 1 --every 8h",
    );
    const later = there.when("advance 2d --party Heralds");
    expect([later.party("Heralds").clock, later.character("Bram").hp]).toEqual([clock, 32]);
    expect(later.rolls("encounter-check")).toHaveLength(6);
    expect(there.when(`advance ${clock}s`).character("Bram").hp).toBe(32);
  });

  test("of time govern rounds, and what is left of a condition goes with its bearer", () => {
    const stunned = on("--day 10d").when("condition add Bram stunned --for 3r");
    const fought = stunned.when("fight start Heralds --creature xorn").when("fight next Heralds");
    expect(fought.party("Heralds").clock).toBe(10 * MINUTE);
    expect(fought.character("Bram").addedConditions).toMatchObject([{ left: "2 rounds" }]);
    const home = fought.when("fight end Heralds").when("party set Heralds --plane Prime");
    expect(["1m", "2m"].map((span) => home.when(`advance ${span}`).character("Bram").conditions)).toEqual([
      ["stunned"],
      [],
    ]);
    expect(
      ["29m", "30m"].map((span) => stunned.when(`advance ${span}`).character("Bram").conditions),
    ).toEqual([["stunned"], []]);
  });

  test("of time govern its hazards, and the time that one costs", () => {
    const mired = putTables(
      on("--day 7d"),
      "# Bog\n\n| d2 | Hazard | Effect |\n| - | - | - |\n| 1-2 | Mud | delay 1h |\n",
    ).when("plane hazard Fen --table bog --chance 5 --every 4h");
    expect(mired.when("advance 1d --party Heralds").rolls("hazard-check")).toHaveLength(6);
    expect(mired.when("table roll bog --party Heralds").party("Heralds").clock).toBe(7 * HOUR);
  });

  test("outlast a change of outline, and can be unset", () => {
    const changed = on("--day 2d --healing 0").when("plane set Fen --alias Mire");
    expect(changed.ask("lookup plane Fen").rules).toEqual([
      "Rest heals nothing.",
      "A day there is 2 days outside.",
    ]);
    expect(changed.when("plane set Fen --unset day --unset healing").ask("lookup plane Fen").rules).toEqual(
      [],
    );
  });
});

test.each([
  ["plane set Hades --secret", "built in"],
  ["plane set Nirvana --name Clockwork", "It can be shown as Mechanus"],
  ["plane set Fire --day 2d", "keeps the campaign's own time"],
  ["plane add Fen --day 1m", "from 1 hour to 1 year"],
  ["plane set Astral --healing 200", "heals nothing"],
])("%s is refused: %s", (line, cause) => expect(heralds.refusalOf(line).message).toContain(cause));
