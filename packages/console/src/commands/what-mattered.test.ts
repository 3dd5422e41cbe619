import type { StoryLine } from "@silvercord/core/text";
import { expect, test } from "vitest";
import { whatMattered } from "./what-mattered.ts";

const ROLL = { seq: 1, ref: "e-1", purpose: "damage", about: "Damage", text: "d6 → 4", hidden: false };

function line(text: string, more: Partial<StoryLine> = {}): StoryLine {
  const when = { seq: 1, ref: "e-1", gameTime: 0, date: "Day 1" };
  return { ...when, actor: "DM", text, tone: "plain", hidden: false, rolls: [], ...more };
}

test("a long story keeps its perils, what the dice decided and its end, and counts the rest", () => {
  const story = [
    line("A breach opens", { tone: "danger" }),
    line("Bram takes 34 damage", { rolls: [ROLL, ROLL] }),
    line("Ilsa takes 4 damage", { rolls: [{ ...ROLL, mark: "real dice" }] }),
    ...["One", "Two", "Three"].map((text) => line(text)),
    line("Bram stays on this side"),
    line("48 quiet checks", { tone: "quiet" }),
  ];
  expect(whatMattered(story)).toEqual([
    "A breach opens",
    "Bram takes 34 damage",
    "Ilsa takes 4 damage: d6 → 4 (real dice)",
    "Three",
    "Bram stays on this side",
    "And 2 more in the story.",
  ]);
});
