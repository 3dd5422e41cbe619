import {
  displayForecast,
  type Engine,
  Forecast,
  integer,
  list,
  optional,
  text,
} from "@silvercord/core/engine";
import * as Effect from "effect/Effect";
import { randomInteger } from "../../crypto.ts";
import { playTrials } from "../../jobs/trials.ts";
import { momentOf } from "../../log/history.ts";
import { worldAt } from "../../log/worlds.ts";
import { atField } from "../fields.ts";
import { openTimeline } from "../open-timeline.ts";
import { defineRead, type Operation } from "../operation.ts";

const DEFAULT_TRIALS = 10_000;
const MAX_TRIALS = 1_000_000;

export const forecastOperation = (engine: Engine): Operation =>
  defineRead({
    name: "forecast",
    summary: "Play a command many times with throwaway dice, and give the odds. It writes nothing",
    role: "dm",
    slow: true,
    takesWords: true,
    positionals: ["words"],
    fields: {
      words: list(text("The command, as you would type it")),
      trials: optional(integer("How many times; 10,000 by default", 1, MAX_TRIALS)),
      seed: optional(integer("Makes the forecast repeatable", 0, 2 ** 31 - 1)),
      at: atField,
    },
    answer: Forecast,
    run: (call, { words, trials = DEFAULT_TRIALS, seed = randomInteger(), at }) =>
      Effect.gen(function* () {
        const history = yield* openTimeline(call);
        const world = yield* worldAt(history, yield* momentOf(history, at));
        const plan = { engine, world, words, dice: call.dice, actor: call.actor, trials, seed };
        return yield* playTrials(plan, call.progress);
      }),
    display: (answer) => displayForecast(engine, answer),
  });
