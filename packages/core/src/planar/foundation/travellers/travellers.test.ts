import { describe, expect, test } from "vitest";
import { EncounterPrepared } from "../../../tabletop/encounters/prepared.ts";
import { given } from "../../../testing/given.ts";

const band = (table, face, faces) =>
  given()
    .when(`encounter prepare Group --table ${table}`, { "encounter-type": face, ...faces })
    .all(EncounterPrepared)[0].band;
const roster = ({ members }) => members.map((member) => `${member.role} ${member.class} ${member.level}`);

describe("spell-users", () => {
  const group = (faces) => band("astral-travel-methods", 70, faces);
  const CLERIC = { "caster-check": 85, "traveller-class": 50 };

  test.each([
    ["cleric", 85, 50, 11, 20],
    ["cleric", 86, 50, 9, 12],
    ["magic-user", 85, 95, 18, 23],
    ["magic-user", 86, 51, 11, 18],
    ["illusionist", 85, 96, 14, 19],
    ["illusionist", 86, 96, 10, 15],
  ])(
    "a %s, on a caster check of %i and class roll of %i, has level %i to %i",
    (calling, check, face, low, high) => {
      const faces = { "caster-check": check, "traveller-class": face };
      expect(roster(group({ ...faces, "traveller-level": 1 }))).toEqual([`leader ${calling} ${low}`]);
      expect(roster(group(faces))).toEqual([`leader ${calling} ${high}`]);
    },
  );

  test.each([
    [{ "traveller-level": 5 }, "Plane Shift"],
    [{ "traveller-level": 6 }, "Astral Spell"],
    [{ "caster-check": 86, "scroll-spell": 75 }, "a scroll of Plane Shift"],
    [{ "caster-check": 86, "scroll-spell": 76 }, "a scroll of Astral Spell"],
  ])("a cleric with %o uses %s", (faces, spell) => {
    expect(group({ ...CLERIC, ...faces }).description).toBe(`A lone traveller using ${spell}`);
  });

  test.each([
    ["Plane Shift", 5, 95, 7],
    ["Astral Spell", 6, 90, 5],
  ])("%s (level roll %i) has company up to %i, of 2 to %i", (_, level, chance, most) => {
    const companions = (faces) => group({ ...CLERIC, "traveller-level": level, ...faces }).number - 1;
    expect(companions({ "company-check": chance + 1 })).toBe(0);
    expect(companions({ "company-check": chance, "group-size": 1 })).toBe(2);
    expect(companions({ "company-check": chance })).toBe(most);
  });

  test("a cleric of level 15 has two henchmen, and allies of levels 13 to 16", () => {
    const faces = { "company-check": 1, "group-size": 3, "traveller-level": [5, 1, 4] };
    expect(roster(group({ ...CLERIC, ...faces, "traveller-class": [1, 21, 89, 18, 63] }))).toEqual([
      "leader cleric 15",
      "henchman fighter 5",
      "henchman thief 5",
      "ally druid 13",
      "ally ranger 16",
    ]);
  });
});

describe("device-users", () => {
  const group = (faces) => band("astral-travel-methods", 71, faces);

  test("are of levels 7 to 18", () => {
    const faces = {
      "group-size": 2,
      "traveller-class": [61, 100],
      "monk-or-bard": 1,
      "traveller-level": [1, 12],
    };
    expect(roster(group({ "traveller-device": 3, ...faces }))).toEqual([
      "leader paladin 7",
      "companion monk 18",
    ]);
  });

  test.each([
    [1, 15],
    [4, 18],
  ])("who go alone roll %i for level %i", (face, level) => {
    expect(roster(group({ "traveller-device": 1, "traveller-level": face }))).toEqual([
      `leader bard ${level}`,
    ]);
  });

  test("have an artifact one time in a hundred", () => {
    expect(group({ "artifact-check": 1 }).description).toContain("an artifact");
    expect(group({ "artifact-check": 2 }).description).not.toContain("an artifact");
  });
});

describe("psionic travellers", () => {
  const group = (faces) => band("astral-travel-methods", 96, faces);

  test("project alone half of the time", () => {
    expect(group({ "projector-check": 50, "traveller-race": 91 })).toMatchObject({
      description: "A lone traveller using psionic projection",
      notes: [expect.stringMatching(/^Elf, with at least 40 points/)],
    });
  });

  test.each([1, 2])("otherwise use probability travel, with %i of the company henchmen", (henchmen) => {
    const { description, members } = group({ "projector-check": 51, "group-size": henchmen });
    expect(description).toContain("probability travel");
    expect(members.filter(({ role }) => role === "henchman")).toHaveLength(henchmen);
  });
});

test("a stranded traveller has a cause, and cannot leave unaided", () => {
  expect(band("astral-travel-methods", 100, { stranding: 6 }).notes[0]).toMatch(
    /Ether Cyclone.*cannot leave unaided/,
  );
});

describe("the Guide's human party", () => {
  const party = (faces) => band("astral-encounters", 42, faces);

  test("always has a cleric, and a magic-user if there are two", () => {
    expect(roster(party({ "group-size": 1, "traveller-level": 1 }))).toEqual(["leader cleric 9"]);
    expect(roster(party({ "group-size": 2 }))).toEqual(["leader cleric 18", "companion magic-user 20"]);
    expect(party({}).number).toBe(6);
  });

  test.each([
    ["cleric", { "traveller-class": 17 }, 9, 18],
    ["druid", { "traveller-class": 20 }, 7, 14],
    ["fighter", { "traveller-class": 60 }, 8, 15],
    ["paladin", { "traveller-class": 62 }, 7, 16],
    ["ranger", { "traveller-class": 65 }, 7, 16],
    ["magic-user", { "traveller-class": 86 }, 11, 20],
    ["illusionist", { "traveller-class": 88 }, 10, 17],
    ["thief", { "traveller-class": 98 }, 9, 16],
    ["assassin", { "traveller-class": 99 }, 10, 15],
    ["monk", { "monk-or-bard": 1 }, 8, 17],
    ["bard", { "monk-or-bard": 2 }, 11, 18],
  ])("gives a %s (%o) level %i to %i", (calling, faces, low, high) => {
    const third = (more) => roster(party({ "group-size": 3, ...faces, ...more }))[2];
    expect(third({ "traveller-level": [1, 1, 1] })).toBe(`companion ${calling} ${low}`);
    expect(third({})).toBe(`companion ${calling} ${high}`);
  });

  test("gives a bard a past as fighter and thief", () => {
    expect(party({ "group-size": 3, "bard-past": [1, 1] }).notes[0]).toContain("fighter 7 and thief 6");
    expect(party({ "group-size": 3 }).notes[0]).toContain("fighter 8 and thief 9");
  });
});
