import type { OnProgress, Progress } from "@silvercord/core/engine";

const EVERY_MS = 200;

/** Passes progress on a few times a second. Work that ends sooner reports nothing. */
export function paced(onProgress: (progress: Progress) => void): OnProgress {
  let next = performance.now() + EVERY_MS;
  return (done, total) => {
    if (performance.now() < next) return;
    next = performance.now() + EVERY_MS;
    onProgress({ done: Math.round(done), total: Math.round(total) });
  };
}
