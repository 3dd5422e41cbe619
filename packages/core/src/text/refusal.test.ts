import { expect, test } from "vitest";
import { refusalOn } from "./refusal.ts";

test("a refusal cuts a long quotation short, and keeps what is said around it", () => {
  const advice = "Look it up. ".repeat(30);
  const { message } = refusalOn(`There is no month "${"a".repeat(9000)}". ${advice}Try "Thaw".`, "usage");
  expect(message).toBe(`There is no month "${"a".repeat(300)}…". ${advice}Try "Thaw".`);
});
