import { expect, test } from "vitest";
import { asSentence, remedyIn, withoutFlags } from "./wording.ts";

test.for([
  ["Give --roll-column, or --die d12.", "Give “Roll column”, or “Die” d12."],
  ["1d6 worked out from the rows (--die changes that)", "1d6 worked out from the rows (“Die” changes that)"],
  [
    "In the middle of a command (travel astral Heralds --by astral-spell).",
    "In the middle of a command (travel astral Heralds by astral spell).",
  ],
  ['2 commands (#7 site add "The Vent"; #9 session end).', "2 commands (site add The Vent; session end)."],
  ["A well-worn door -- and -4 to hit", "A well-worn door -- and -4 to hit"],
])("%s", ([message, worded]) => {
  expect(withoutFlags(message)).toBe(worded);
});

test("a command reads as a sentence", () => {
  expect(asSentence('party add Heralds --plane "Nine Hells"')).toBe("Party add Heralds plane Nine Hells");
});

test("only a closing command is a remedy", () => {
  expect(remedyIn("It has no Focus. Set it with: silvercord character set Tam --focus N.")).toEqual({
    reason: "It has no Focus.",
    command: "character set Tam --focus N",
  });
  expect(remedyIn("It is dormant. Wake it first.")).toEqual({
    reason: "It is dormant. Wake it first.",
    command: undefined,
  });
});
