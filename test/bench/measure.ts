import { performance } from "node:perf_hooks";

export const median = (values: number[]) => values.toSorted((low, high) => low - high)[values.length >> 1];

export async function timed(work: () => unknown) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The median of what each measurement gives. They take turns, so that a busy moment falls on all of them alike. */
export async function inTurns(rounds: number, ...measurements: ((round: number) => Promise<number>)[]) {
  const results = measurements.map(() => []);
  const warmUp = Math.floor(rounds / 5);
  for (let round = 0; round < warmUp + rounds; round += 1) {
    for (const [index, measure] of measurements.entries()) results[index].push(await measure(round));
  }
  return results.map((each) => median(each.slice(warmUp)));
}

export const figure = (value: number) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

export const HEADINGS =
  "| Work | Measured | Baseline | Ratio | Target | Met |\n| --- | --- | --- | --- | --- | --- |";

/** One row of the table: a figure beside its baseline. */
export function report(
  work: string,
  [measured, baseline]: number[],
  unit: string,
  { atMost = undefined, atLeast = undefined },
) {
  const ratio = measured / baseline;
  const [target, isMet] = atMost
    ? [`≤ ${figure(atMost)}`, ratio <= atMost]
    : [`≥ ${atLeast}`, ratio >= atLeast];
  const cells = [
    work,
    `${figure(measured)} ${unit}`,
    `${figure(baseline)} ${unit}`,
    figure(ratio),
    target,
    isMet ? "yes" : "**no**",
  ];
  console.log(`| ${cells.join(" | ")} |`);
}

export function note(work: string, measured: string) {
  console.log(`| ${work} | ${measured} | | | | |`);
}
