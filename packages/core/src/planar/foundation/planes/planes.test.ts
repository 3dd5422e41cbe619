import { expect, test } from "vitest";
import { given, HERALDS } from "../../../testing/given.ts";

const heralds = given(...HERALDS);
const player = { name: "Player", role: "player" } as const;

test.each([
  ["mechanus", "Nirvana"],
  ["nine-hells", "Nine Hells"],
  ['"the Plane of Fire"', "Elemental Fire"],
  ['"GREY WASTE"', "Hades"],
])("%s names %s", (typed, name) => {
  expect(heralds.ask(`lookup plane ${typed}`)).toMatchObject({ name });
});

test.each([
  ["Prime Astral", ["Prime Material", "Astral"]],
  ["Earth Fire", ["Elemental Earth", "Elemental Fire"]],
  ["Fire Water", ["Elemental Fire", "Ethereal", "Elemental Water"]],
  ["Positive Air", ["Positive Material", "Ethereal", "Elemental Air"]],
  ["Ethereal Astral", ["Ethereal", "Prime Material", "Astral"]],
  ["Hades Elysium", ["Hades", "Astral", "Elysium"]],
  ["Hades Fire", ["Hades", "Astral", "Prime Material", "Elemental Fire"]],
])("the route %s is %o", (ends, route) => {
  expect(heralds.ask(`lookup route ${ends}`)).toMatchObject({ route, touches: route.length === 2 });
});

test("a DM's plane can be reached, and is described on arrival", () => {
  const trip = heralds
    .when('plane add "Glass Library" --family demiplane --alias Stacks --about "Shelves without end."')
    .when("travel astral Heralds --to stacks --by astral-spell");
  expect(trip.party("Heralds")?.plane).toBe("Glass Library");
  expect(trip.story.at(-1)).toBe("Shelves without end.");
});

test("a lower layer is out of the Astral's reach, and the refusal gives the way", () => {
  const layered = heralds.when("plane add Dis --touches Baator");
  expect(layered.refusalOf("travel astral Heralds --to Dis --by astral-spell").message).toContain(
    "The way lies through the Astral and the Nine Hells.",
  );
});

test("a plane can be given new words and another name, and keeps its old ones", () => {
  const changed = heralds.when('plane set Hades --about "Ash." --alias Underworld');
  expect(changed.ask("lookup plane underworld")).toMatchObject({
    about: "Ash.",
    aliases: ["Gray Waste", "Grey Waste", "Underworld"],
  });
});

test("what a DM gave a plane can be unset, and it keeps its built-in names and stays closed", () => {
  const closed = heralds.when("plane set Hades --closed");
  const restored = closed
    .when("plane set Hades --about Ash --alias Underworld --touches Limbo")
    .when("plane set Hades --unset about --unset alias --unset touches");
  expect(restored.world.planes).toEqual(closed.world.planes);
  expect(restored.story.map((line) => line.split("Taken away: ")[1])).toEqual([
    "added names and its own list of planes touched",
    "description",
  ]);
});

test("only a DM learns that a plane is closed, even after it is next changed", () => {
  const closed = heralds.when("plane set Hades --closed").when("plane set Hades --about Ash");
  expect(JSON.stringify(closed.events)).not.toContain("closed");
  expect(closed.ask("lookup plane Hades").rules.join()).toContain("closed");
  expect(closed.ask("lookup plane Hades", player).rules).toEqual([]);
});

test.each([
  ["plane add Baator", "already names the Nine Hells"],
  ["plane add Dis --touches Nowhere", 'no plane called "Nowhere"'],
  ["plane set Hades", "Say what to change"],
  ["plane set Hades --alias Limbo", "already names Limbo"],
  ["plane set Hades --alias Pit --unset alias", "not both"],
  ["plane set Hades --open --closed", "not both"],
  ["plane set Fire --closed", "for Outer Planes and demiplanes"],
])("%s is refused: %s", (line, message) => {
  expect(heralds.refusalOf(line).message).toContain(message);
});

test("a plane's other names can be replaced as a list", () => {
  const fen = given("plane add Fen --alias Mire --alias Slough");
  expect(fen.when("plane set Fen --aliases Mire --aliases Bog").world.planes.at(-1).aliases).toEqual([
    "Mire",
    "Bog",
  ]);
  expect(fen.refusalOf("plane set Fen --aliases Hades").message).toContain("already names");
});
