import type { OnProgress } from "./play/command-run.ts";

/** Reports one of some equal stages, counted from 0, as progress of the whole. */
export function inStage(progress: OnProgress | undefined, stage: number, stages: number): OnProgress {
  return (done, total) => progress?.(stage * total + done, stages * total);
}
