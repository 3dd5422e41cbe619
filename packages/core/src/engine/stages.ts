import type { OnProgress } from "./play/command-run.ts";

/** Reports one of some equal stages, counted from 0, as progress of the whole. */
export function inStage(progress: OnProgress | undefined, stage: number, stages: number): OnProgress {
  return (done, total) => progress?.(stage * total + done, stages * total);
}

/** Pairs each part of some work with its share of the progress, which goes by its size. */
export function inParts<Part>(
  progress: OnProgress | undefined,
  parts: readonly Part[],
  sizeOf: (part: Part) => number,
): [Part, OnProgress][] {
  const whole = parts.reduce((sum, part) => sum + sizeOf(part), 0);
  let end = 0;
  return parts.map((part) => {
    const [start, size] = [end, sizeOf(part)];
    end += size;
    return [part, (done, total) => progress?.(start + (size * done) / Math.max(1, total), whole)];
  });
}

/** For work that may have to be done again, any number of times. Each round, counted from 0, has half of what is left. */
export function inRound(progress: OnProgress | undefined, round: number): OnProgress {
  const left = 2 ** -round;
  return (done, total) => progress?.(2 * total * (1 - left) + done * left, 2 * total);
}
