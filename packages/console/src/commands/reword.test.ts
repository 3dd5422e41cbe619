import { createEngine, flagFor } from "@silvercord/core/engine";
import { PLANAR_SYSTEMS } from "@silvercord/core/planar";
import { expect, test } from "vitest";
import { labelOf, titleOf } from "./labels.ts";
import { reworded } from "./reword.ts";

const KNOWN = createEngine(PLANAR_SYSTEMS).commands.map(({ name, positionals = [], fields }) => ({
  name,
  positionals,
  fields,
}));

test.for([
  ["Give --roll-column, or --die d12.", "Give “Roll column”, or “Die” d12."],
  ["Give one with --as NAME.", "Give one with “Call it”.", "table import"],
  [
    '"advance" needs a DURATION such as 10d, or else --to DATE.',
    "“Advance” needs a “Duration” such as 10d, or else “To”.",
    "advance",
  ],
  ['It can go along ("item set --aura").', "It can go along (“Edit item” with “Aura”)."],
  ["Stop that (--no-candidate)", "Stop that (“May breach” unticked)", "site set"],
  ["Only this member; repeat it for others", "Only this member"],
  ['"silvercord --help" lists them.', "“All commands” lists them."],
  [
    "In the middle of a command (travel astral Heralds --by astral-spell).",
    "In the middle of a command (travel astral Heralds by astral spell).",
  ],
  ['2 commands (#7 site add "The Vent"; #9 session end).', "2 commands (site add The Vent; session end)."],
])("%s", ([message = "", worded, command]) => {
  expect(reworded(message, KNOWN, command)).toBe(worded);
});

test.for([
  "A well-worn door -- and -4 to hit",
  'There is no party called "ley add". Did you mean "slay"?',
  'It must be a number, not "AMOUNT".',
  'The DM says "roll for it".',
])("%s stays as it is", (message) => {
  expect(reworded(message, KNOWN, "damage")).toBe(message);
});

test("every command is called by its title, and every field by its label", () => {
  for (const { name, positionals, fields } of KNOWN)
    for (const key of Object.keys(fields)) {
      const typed = positionals.includes(key) ? key.toUpperCase() : flagFor(key);
      expect(reworded(`"${name}" needs ${typed}: more.`, KNOWN, name)).toBe(
        `“${titleOf(name)}” needs “${labelOf(key, name)}”: more.`,
      );
    }
});

test("a refused option is named as its row labels it", () => {
  expect(reworded("wind-chance must be a whole number.", KNOWN, "option set")).toBe(
    "“Wind chance” must be a whole number.",
  );
});
