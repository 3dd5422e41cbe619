import { describe, expect, test } from "vitest";
import { given, HERALDS } from "../testing/given.ts";

const heralds = given(
  ...HERALDS,
  "character set Ilsa --focus 0 --planar-viewing 1",
  "site add Vent",
  "ley add Road --km 9",
);
const flungTo = (plane, faces = {}) =>
  heralds.when(`ley set Road --joins ${plane}`).when("travel ley Heralds --line Road --km 1", {
    "ley-mishap": [2, 20],
    "ley-transit": 1,
    ...faces,
  });
const throughBreach = (plane) =>
  heralds
    .when(`breach open Vent --severity complete --from ${plane}`)
    .when("breach enter Heralds Vent --cross");

describe("coming onto the Astral by accident", () => {
  test("through a breach is one encounter check, and onto Hades none", () => {
    expect(throughBreach("Astral").rolls("encounter-check")).toHaveLength(1);
    expect(throughBreach("Hades").rolls("encounter-check")).toEqual([]);
  });

  test("off a ley line is a check for those who were flung", () => {
    const flung = flungTo("Astral", { "encounter-check": 1, "encounter-type": 1 });
    expect(flung.world.encounters.map(({ party }) => party.name)).toEqual(["Bram's party"]);
  });
});

describe("return", () => {
  test.each(["Fire", "Hades"])("from %s does not stand in for a ley-line rescue", (plane) => {
    expect(flungTo(plane).refusalOf("return Bram").message).toContain(`silvercord ley rescue "Bram's party"`);
  });

  test("offers a way to a party that came through a breach", () => {
    const abroad = throughBreach("Hades");
    const [, offer] = abroad.refusalOf("return Heralds").message.split("silvercord ");
    expect(abroad.when(offer).party("Heralds").plane).toBe("Prime Material");
  });
});

describe("bodies that were left at the site where the party stood", () => {
  const projected = heralds
    .when("site visit Heralds Vent")
    .when("travel astral Heralds --to Elysium --by astral-spell");
  const atVent = ({ world }) =>
    world.parties.filter(({ id }) => world.partySites[id] === world.sites[0].id).map(({ name }) => name);

  test.each([
    ["return Heralds", ["Heralds"]],
    ["slay Bram", ["Bram's party"]],
    ["party set Heralds --plane Prime", ["Heralds"]],
    ["advance 1d", []],
  ])("after %s, put %j there", (line, parties) => expect(atVent(projected.when(line))).toEqual(parties));
});

test("a party that is free does not join the stranded, but takes them along", () => {
  const left = heralds.when("travel astral Heralds --to Hades --by device").when("strand Bram");
  const [, offer] = left.refusalOf("party merge Heralds Bram").message.split("silvercord ");
  expect(left.when(offer).when("return Heralds").party("Heralds").members).toEqual(["Ilsa", "Bram"]);
});

test.each(["site visit Heralds Vent", "travel ley Heralds --line Road --km 1"])(
  "%s ends any doubt of where the ether left a party",
  (line) => {
    const astray = heralds.when("travel ether Heralds --miles 30 --speed 600 --to Prime", {
      "distance-check": 1,
    });
    const doubts = ({ world }) => Object.keys(world.reckonings).length;
    expect([doubts(astray), doubts(astray.when(line))]).toEqual([1, 0]);
  },
);

describe("between parties on different dates", () => {
  const apart = heralds
    .when("item add Ilsa Wand")
    .when("item add Bram Rope")
    .when("party split Heralds Scouts Bram")
    .when("advance 3d --party Scouts");

  test.each(["item give Rope Ilsa", "cast Ilsa Feeblemind --target Bram"])(
    "%s would change the past",
    (line) => {
      const [cause, offer] = apart.refusalOf(line).message.split("silvercord ");
      expect(cause).toContain("The Scouts have reached Day 4, 00:00, and cannot go back to Day 1");
      expect(apart.when(offer).when(line).events.length).toBeGreaterThan(1);
    },
  );

  test("an item can be left for those who come later", () => {
    expect(apart.when("item give Wand Bram").character("Bram").items).toHaveLength(2);
  });
});

describe("a viewer in a minor breach of their own element", () => {
  const within = (trait) =>
    heralds
      .when('character set Ilsa --focus 15 --planar-viewing 10 --field "Subtype: Fire"')
      .when("site visit Heralds Vent")
      .when(`breach open Vent --severity minor --trait ${trait} --duration 2d`);
  const [hot, damp] = [within("fire-dominant"), within("water-dominant")];

  test("has a point on every control roll of a ride, and in its odds", () => {
    const kept = (scene) =>
      scene
        .when("travel ley Heralds --line Road --km 2", { "ley-control": [2, 3] })
        .rolls("ley-control")
        .map(({ target }) => target.met);
    expect([kept(hot), kept(damp)]).toEqual([
      [true, true],
      [true, false],
    ]);
    expect([hot, damp].map((scene) => scene.ask("ley odds Heralds --line Road --km 2").bonus)).toEqual([
      26, 25,
    ]);
  });
});
