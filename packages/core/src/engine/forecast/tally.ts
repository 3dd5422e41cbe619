import type { Estimate } from "./forecast-schema.ts";

/** The normal deviate of a two-sided 95% interval. */
const Z = 1.959964;

/** Counts, for each label, how many trials it came up in and how many times in all. */
export class Tally {
  readonly #counts: Map<string, { trials: number; times: number; lastTrial: number }>;

  constructor(labels: readonly string[] = []) {
    this.#counts = new Map(labels.map((label) => [label, { trials: 0, times: 0, lastTrial: -1 }]));
  }

  add(label: string, trial: number): void {
    const count = this.#counts.get(label) ?? { trials: 0, times: 0, lastTrial: -1 };
    count.times++;
    if (count.lastTrial !== trial) count.trials++;
    count.lastTrial = trial;
    this.#counts.set(label, count);
  }

  estimates(trials: number): Record<string, Estimate> {
    const likeliestFirst = [...this.#counts].sort(([, one], [, other]) => other.trials - one.trials);
    return Object.fromEntries(
      likeliestFirst.map(([label, count]) => [
        label,
        { ...wilsonInterval(count.trials, trials), mean: count.times / trials },
      ]),
    );
  }
}

/** Wilson's interval stays honest for outcomes as rare as a severed cord, where the plain one fails. */
export function wilsonInterval(hits: number, trials: number): Omit<Estimate, "mean"> {
  const chance = hits / trials;
  const scale = 1 + Z ** 2 / trials;
  const centre = (chance + Z ** 2 / (2 * trials)) / scale;
  const reach = (Z * Math.sqrt((chance * (1 - chance)) / trials + Z ** 2 / (4 * trials ** 2))) / scale;
  return { chance, low: hits === 0 ? 0 : centre - reach, high: hits === trials ? 1 : centre + reach };
}
