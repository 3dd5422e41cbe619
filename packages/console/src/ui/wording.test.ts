import { expect, test } from "vitest";
import { asSentence, remedyIn, storedRemedyIn } from "./wording.ts";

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

test("the story's own remedy is split off, and a note that quotes a command stays whole", () => {
  const reason = "Tam's sheet has no alignment, so it counts as N.";
  const command = "character set Tam --alignment ALIGNMENT";
  expect(storedRemedyIn(`${reason} Set it with: silvercord ${command}`)).toEqual({ reason, command });
  const twice = `${reason} Set it with: silvercord ${command}\n`.repeat(2);
  expect(storedRemedyIn(twice).reason).toBe(`${reason}\n`.repeat(2));
  const note = "Remember this. Type: silvercord damage Bram 3";
  expect(storedRemedyIn(note)).toEqual({ reason: note, command: undefined });
});
