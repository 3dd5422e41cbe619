import * as Schema from "effect/Schema";

/** The share of trials in which something happened, its 95% interval, and how often it happened in a trial. */
export const Estimate = Schema.Struct({
  chance: Schema.Finite,
  low: Schema.Finite,
  high: Schema.Finite,
  mean: Schema.Finite,
});
export type Estimate = typeof Estimate.Type;

const Estimates = Schema.Record(Schema.String, Estimate);

export const Forecast = Schema.Struct({
  command: Schema.String,
  trials: Schema.Int,
  /** By event type. A type that never came up has a chance of 0. */
  events: Estimates,
  /** By what a DM would call it, the likeliest first. */
  outcomes: Estimates,
  /** By what is met, the likeliest first. */
  encounters: Estimates,
  /** Seconds of game time. Nine trials in ten fall between `low` and `high`. */
  time: Schema.Struct({
    min: Schema.Int,
    low: Schema.Int,
    median: Schema.Int,
    high: Schema.Int,
    max: Schema.Int,
    mean: Schema.Finite,
  }),
});
export type Forecast = typeof Forecast.Type;
