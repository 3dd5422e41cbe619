import { expect } from "vitest";
import type { Estimate, Forecast } from "../engine/forecast/forecast-schema.ts";
import { Forecaster } from "../engine/forecast/forecaster.ts";
import { wordsOfLine } from "../text/words.ts";
import { ENGINE } from "./engine.ts";
import type { Scene } from "./given.ts";

/** Plays a command many times over, with the same dice on every run of the tests. */
export function run({ world }: Scene, line: string, trials: number): Forecast {
  const actor = { name: "DM", role: "owner" } as const;
  return new Forecaster({
    engine: ENGINE,
    world,
    words: wordsOfLine(line),
    dice: [],
    actor,
    trials,
    seed: 1,
  }).forecast();
}

/** Within three standard errors. */
export function expectNear({ chance }: Estimate, expected: number, trials: number): void {
  expect(Math.abs(chance - expected)).toBeLessThan(3 * Math.sqrt((expected * (1 - expected)) / trials));
}
