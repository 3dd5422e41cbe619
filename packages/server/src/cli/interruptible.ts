import { Worker } from "node:worker_threads";
import { type Runner, runHere } from "../jobs/runner.ts";
import { CANCELLED, RUNNING, Ticket } from "../jobs/ticket.ts";
import type { Runtime } from "../runtime.ts";

/** For a command that reports no progress, such as one that waits for a lock. A short one starts no thread. */
const LISTEN_AFTER_MS = 500;

/**
 * A busy thread runs no handler of signals, and Node tells no other thread of one. But Ctrl-C breaks off a script that is
 * run with `breakOnSigint`, on any thread. Once it has, a second Ctrl-C ends the program as usual.
 */
const LISTENER = `
  const { parentPort, workerData } = require("node:worker_threads");
  globalThis.isListening = workerData.isListening;
  const forEver = "Atomics.store(isListening, 0, 1); Atomics.wait(isListening, 0, 1)";
  try {
    require("node:vm").runInThisContext(forEver, { breakOnSigint: true });
  } catch {
    Atomics.compareExchange(workerData.ticket, 0, ${RUNNING}, ${CANCELLED});
    parentPort.postMessage("interrupted");
  }`;

/** Carries out jobs on this thread. Ctrl-C cancels a long command as a server would, so its answer says whether in time. */
export function interruptible(runtime: Runtime): Runner {
  return async (job, watcher) => {
    if (!job.lane.writes) return runHere(runtime, job, watcher);
    const [ticket, interrupt] = [new Ticket(), new AbortController()];
    const isListening = new Int32Array(new SharedArrayBuffer(4));
    let listener: Worker | undefined;
    let isCommitting = false;
    const listen = (): void => {
      if (listener || isCommitting) return;
      listener = new Worker(LISTENER, {
        eval: true,
        execArgv: [],
        workerData: { ticket: ticket.memory, isListening },
      });
      listener.on("message", () => interrupt.abort()).unref();
    };
    const waiting = setTimeout(listen, LISTEN_AFTER_MS);
    const watching: typeof watcher = {
      signal: AbortSignal.any([watcher.signal, interrupt.signal]),
      onProgress(progress) {
        listen();
        // Progress is shown with the promise that Ctrl-C cancels.
        if (Atomics.load(isListening, 0)) watcher.onProgress(progress);
      },
      onCommit() {
        isCommitting = true;
        watcher.onCommit?.();
      },
    };
    try {
      return await runHere(runtime, job, watching, ticket);
    } finally {
      clearTimeout(waiting);
      // Its end gives Ctrl-C its usual meaning again. A question to the user needs that, and a written command must not have it.
      if (!isCommitting) await listener?.terminate();
    }
  };
}
