import { expect, test } from "vitest";
import { excerpt, holdsWords, searchWords } from "./search-words.ts";

test.each([
  ["Zoë's CAFÉ, the café", ["zoe", "s", "cafe", "the"]],
  ["Zoe\u0308", ["zoe"]],
  ["Straße Ærø Łódź İzmir ılık", ["strasse", "aero", "lodz", "izmir", "ilik"]],
  ["ΟΔΥΣΣΕΎΣ Ёлка", ["οδυσσευσ", "елка"]],
  ["ﬁre-dominant 2d6+3", ["fire", "dominant", "2d6", "3"]],
  ["赤い竜", ["赤", "い", "竜"]],
  ['a_b "c"* d:* & | ! \0 \ud83d 🐉', ["a", "b", "c", "d"]],
])("the words of %j", (text, words) => {
  expect(searchWords(text)).toEqual(words);
});

test("every word that is sought must start a word, in any order", () => {
  const holds = (sought) => holdsWords("We met the Githyanki", searchWords(sought));
  expect(["gith", "GÍTH met", "yanki", "gith ghoul"].map(holds)).toEqual([true, true, false, false]);
});

test("a long text is cut down to the part that was found", () => {
  const text = `${"before ".repeat(100)}the Githyanki\nknight ${"after ".repeat(100)}`;
  expect(excerpt(text, ["gith"])).toMatch(/^…(before ){5}the Githyanki knight (after ?){20,30}\w*…$/);
});
