import type { Estimate } from "./forecast-schema.ts";

/** The normal deviate of a two-sided 95% interval. */
const Z = 1.959964;

interface Count {
  trials: number;
  times: number;
  lastTrial: number;
}

export type Counts = ReadonlyMap<string, Readonly<Count>>;

/** Counts, for each label, how many trials it came up in and how many times in all. */
export class Tally {
  readonly #counts: Map<string, Count> = new Map();

  constructor(labels: readonly string[] = []) {
    for (const label of labels) this.#countOf(label);
  }

  get counts(): Counts {
    return this.#counts;
  }

  add(label: string, trial: number): void {
    const count = this.#countOf(label);
    count.times++;
    if (count.lastTrial !== trial) count.trials++;
    count.lastTrial = trial;
  }

  include(others: Counts): void {
    for (const [label, { trials, times }] of others) {
      const count = this.#countOf(label);
      count.trials += trials;
      count.times += times;
    }
  }

  estimates(trials: number): Record<string, Estimate> {
    const likeliestFirst = [...this.#counts].sort(
      ([label, one], [otherLabel, other]) => other.trials - one.trials || (label < otherLabel ? -1 : 1),
    );
    return Object.fromEntries(
      likeliestFirst.map(([label, count]) => [
        label,
        { ...wilsonInterval(count.trials, trials), mean: count.times / trials },
      ]),
    );
  }

  #countOf(label: string): Count {
    const count = this.#counts.get(label) ?? { trials: 0, times: 0, lastTrial: -1 };
    this.#counts.set(label, count);
    return count;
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
