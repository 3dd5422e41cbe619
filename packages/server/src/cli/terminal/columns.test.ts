import { expect, test } from "vitest";
import { columns } from "./columns.ts";

const laidOut = (width, ...texts) =>
  columns([texts.map((text) => ({ text }))], width, (_style, text) => text);

test("a column wraps between words before another breaks one", () => {
  expect(laidOut(31, "encounter-check", "d20 shows 10, and needs 1")).toEqual([
    "encounter-check  d20 shows 10,",
    "                 and needs 1",
  ]);
});

test("a word that cannot fit is broken", () => {
  expect(laidOut(20, "#1", "x".repeat(20))).toEqual([`#1  ${"x".repeat(16)}`, "    xxxx"]);
});
