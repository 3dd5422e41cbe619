import { expect, test } from "vitest";
import { escaped } from "./markdown.ts";
import { inMessages } from "./posts.ts";

test("messages break between lines, and none is empty", () => {
  expect(inMessages("\none\ntwo\n\nthree four\n", 10)).toEqual(["one\ntwo", "three four"]);
  expect(inMessages("", 10)).toEqual([]);
});

test("a long line breaks between words, and what follows cannot start a list", () => {
  expect(inMessages("one two three - four", 14)).toEqual(["one two three", "… - four"]);
});

test.each(["*", "\\", "🐉", "a*🐉", "word "])(
  "a run of %j is cut without harm, and nothing is lost",
  (unit) => {
    const line = escaped(`x${unit.repeat(3000)}x`);
    const messages = inMessages(line, 2000);
    for (const message of messages) {
      expect(message.length).toBeLessThanOrEqual(2000);
      expect(message.replace(/\\./g, "")).not.toMatch(/[*\\\p{Cs}]/u);
    }
    expect(messages.join("").replace(/[… ]/g, "")).toBe(line.replaceAll(" ", ""));
  },
);

test("half of a character is replaced", () => {
  expect(inMessages("a\ud83d 🐉", 10)).toEqual(["a\ufffd 🐉"]);
});
