import { expect, test } from "vitest";
import { given, HERALDS } from "../../testing/given.ts";

const onAstral = given(...HERALDS, "party set Heralds --plane Astral");
const entry = (scene, name) => scene.ask(`creature list ${name}`).creatures[0];

test("a DM's creature is met with its own plural, size, figures and note", () => {
  const met = onAstral
    .when('creature add Dreadnought --size L --int 5 --speed 150 --alignment "chaotic evil" --note "One eye"')
    .when("encounter replace Heralds --creature dreadnoughts --number 2");
  expect(met.rolls("encounter-distance")).toMatchObject([{ dice: "5d10" }]);
  expect(met.party("Heralds")?.encounter).toMatchObject({
    summary: "2 Dreadnoughts, 500 yards off; the party can evade",
    details: expect.arrayContaining(["Dreadnought: large, Int 5, CE, 150 feet a round.", "One eye"]),
  });
});

test("a correction keeps the other figures, and counts for an encounter in hand", () => {
  const met = onAstral.when("encounter replace Heralds --creature rakshasa");
  expect(met.ask("lookup evasion Heralds")).toMatchObject({ possible: false });
  const dulled = met.when("creature set Rakshasa --int 8");
  expect(entry(dulled, "rakshasa")).toEqual({ ...entry(met, "rakshasa"), int: 8 });
  expect(dulled.ask("lookup evasion Heralds")).toMatchObject({ possible: true });
});

test.each([
  ['"Night Hags" --number 2', "2 night hags", false],
  ['"Smoke wolf" --number 2', "2 × Smoke wolf", null],
])(
  "what is met in words alone, as %s, has figures only if the bestiary knows it",
  (words, description, possible) => {
    const met = onAstral.when(`encounter replace Heralds --description ${words}`);
    expect(met.party("Heralds")?.encounter?.description).toBe(description);
    expect(met.ask("lookup evasion Heralds")).toMatchObject({ possible });
  },
);

test("a figure that is unset is as if it had never been given", () => {
  const ADD = "creature add Ooze --size S --int 1 --speed 10";
  const bare = onAstral
    .when(`${ADD} --alignment CE --plural Slime --traits undead --native Limbo --notices 5 --note Wet`)
    .when(
      "creature set Ooze --unset alignment --unset plural --unset traits --unset native --unset notices --unset note",
    );
  expect(entry(bare, "Ooze")).toEqual(entry(onAstral.when(ADD), "Ooze"));
  expect(bare.story[0]).toContain(
    "Taken away: alignment, plural, traits, native plane, chance to notice and note",
  );
});

test("traits can be given and cleared", () => {
  expect(entry(onAstral.when("creature set Lich --traits deity"), "lich").traits).toEqual(["deity"]);
  expect(entry(onAstral.when("creature set Lich --traits none"), "lich").traits).toEqual([]);
});

test.each([
  ["creature add lich --size M --int 1 --speed 1", 'already a creature called "Lich"'],
  ["creature add Blob --thac0 12 --to-hit 3", "not both"],
  ["creature add Blob --size vast --int 1 --speed 1", "small, medium or large"],
  ["creature set Lich", "Say what to change"],
  [
    "creature set Lich --unset size",
    "must be alignment, plural, traits, native, notices, note, hit-dice, ac, thac0, to-hit, attack, save or xp",
  ],
  ["creature set Lich --note Old --unset note", "not both"],
  ["creature set Lich --int 99", "from 0 to 50"],
])("%s is refused: %s", (line, message) => {
  expect(onAstral.refusalOf(line).message).toContain(message);
});
