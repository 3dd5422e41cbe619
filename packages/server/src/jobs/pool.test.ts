import { EventEmitter } from "node:events";
import { availableParallelism } from "node:os";
import { expect, onTestFinished, test, vi } from "vitest";
import { Pool } from "./pool.ts";

/** A pool whose threads take jobs and finish none by themselves. */
async function stalledPool() {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const taken = [];
  const pool = new Pool(() => {
    const worker = new EventEmitter();
    const finish = () => worker.emit("message", { finished: {} });
    setTimeout(() => worker.emit("message", "ready"));
    return Object.assign(worker, { postMessage: ({ job }) => taken.push({ name: job.name, finish }) });
  });
  await Promise.all([pool.start(), vi.advanceTimersByTimeAsync(10)]);
  const read = (name: string, owner: string) =>
    pool.run(
      { name, lane: { writes: false, owner } },
      { signal: new AbortController().signal, onProgress() {} },
    );
  return { taken, read };
}

test("members who all ask for the same long reading leave a thread for other reads", async () => {
  const { taken, read } = await stalledPool();
  for (const member of "ABCDEFGHI") read("verify", member);
  read("state", "J");
  await vi.advanceTimersByTimeAsync(5000);
  expect(taken.map(({ name }) => name)).toEqual([...Array(4).fill("verify"), "state"]);
});

test("short jobs take no more threads than there are processors, until they hold others up", async () => {
  const { taken, read } = await stalledPool();
  const readSix = () => [..."ABCDEF"].map((name) => read(name, name));
  const first = readSix();
  await vi.advanceTimersByTimeAsync(5000);
  for (const { finish } of taken.splice(0)) finish();
  await Promise.all(first);

  readSix();
  expect(taken).toHaveLength(Math.min(6, Math.max(2, availableParallelism())));
  await vi.advanceTimersByTimeAsync(500);
  expect(taken).toHaveLength(6);
});
