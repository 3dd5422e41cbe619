import { once } from "node:events";
import { availableParallelism } from "node:os";
import type { Worker } from "node:worker_threads";
import type { Progress } from "@silvercord/core/engine";
import { cancelled, Refusal, unconfirmed } from "@silvercord/core/text";
import * as Schema from "effect/Schema";
import type { Finished, Job } from "./job.ts";
import type { Runner, Watcher } from "./runner.ts";
import { Ticket } from "./ticket.ts";
import type { FromWorker, Outcome, ToWorker } from "./worker.ts";

interface Task extends Watcher {
  readonly job: Job;
  readonly ticket: Ticket;
  /** It has reported progress, which only long work does. */
  isLong?: true;
  /** It has kept others waiting. */
  isSlow?: true;
  readonly resolve: (finished: Finished) => void;
  readonly reject: (error: unknown) => void;
}

interface Thread {
  readonly worker: Worker;
  /** What it is doing. */
  state: "starting" | "idle" | Task;
  idleSince: number;
}

const MOST_THREADS = 8;
/** When no job has ended for this long, another thread is put to use, so that long work finds a spare behind it. */
const STALL_MS = 100;
const KEPT_THREADS = 2;
/** More would only share the processors, and each thread must warm up its own code and worlds. */
const MOST_SHORT_JOBS = Math.max(KEPT_THREADS, availableParallelism());
/** Of one caller's, or of one kind. */
const MOST_READS_ALIKE = 4;
const RETIRE_AFTER_MS = 60_000;

/** Worker threads that carry out jobs, so that the thread which answers requests does nothing long. */
export class Pool {
  readonly #spawn: () => Worker;
  /** Oldest first. The oldest that is free gets the next job, since it has the most in its memory. */
  #threads: Thread[] = [];
  #waiting: Task[] = [];
  #stall: NodeJS.Timeout | undefined;
  #isStopping = false;

  constructor(spawn: () => Worker) {
    this.#spawn = spawn;
  }

  readonly run: Runner = (job, watcher) =>
    new Promise((resolve, reject) => {
      if (watcher.signal.aborted || this.#isStopping) return reject(cancelled());
      const task = { ...watcher, job, ticket: new Ticket(), resolve, reject };
      watcher.signal.addEventListener("abort", () => this.#cancel(task));
      this.#waiting.push(task);
      this.#assign();
    });

  /** Resolves when a first thread can take jobs, or has failed to start. */
  async start(): Promise<void> {
    const [first] = await once(this.#grow().worker, "message");
    // A thread takes most of a second to start, which the first reader behind long work would have to wait.
    if (first === "ready" && !this.#isStopping) this.#grow();
  }

  /** Cancels what has not begun to commit, and lets each thread close its connection. */
  async stop(): Promise<void> {
    this.#isStopping = true;
    this.#clearStall();
    for (const task of [...this.#waiting, ...this.#running()]) this.#cancel(task);
    const exits = this.#threads.map(({ worker }) => new Promise((resolve) => worker.once("exit", resolve)));
    this.#assign();
    await Promise.all(exits);
  }

  #running(): Task[] {
    return this.#threads.flatMap(({ state }) => (typeof state === "object" ? state : []));
  }

  #assign(): void {
    for (const thread of this.#threads.filter(({ state }) => state === "idle")) {
      const running = this.#running();
      const task = isCrowded(running) ? undefined : this.#waiting.find(({ job }) => hasRoom(job, running));
      const isSpare =
        this.#threads.length > KEPT_THREADS && performance.now() - thread.idleSince > RETIRE_AFTER_MS;
      if (task) {
        this.#waiting = this.#waiting.filter((each) => each !== task);
        thread.state = task;
        tell(thread, { job: task.job, ticket: task.ticket.memory });
      } else if (this.#isStopping || isSpare) {
        this.#threads = this.#threads.filter((each) => each !== thread);
        tell(thread, "stop");
      }
    }
    const isHeldUp = this.#lacksSpare()
      ? this.#waiting.length + this.#threads.length > 0
      : isCrowded(this.#running());
    if (isHeldUp && !this.#isStopping) this.#stall ??= setTimeout(() => this.#unstall(), STALL_MS);
    else this.#clearStall();
  }

  #lacksSpare(): boolean {
    return this.#threads.length < MOST_THREADS && this.#running().length === this.#threads.length;
  }

  #unstall(): void {
    this.#clearStall();
    for (const task of this.#running()) task.isSlow = true;
    if (this.#lacksSpare()) this.#grow();
    else this.#assign();
  }

  #clearStall(): void {
    clearTimeout(this.#stall);
    this.#stall = undefined;
  }

  #grow(): Thread {
    this.#clearStall();
    const thread: Thread = { worker: this.#spawn(), state: "starting", idleSince: 0 };
    this.#threads.push(thread);
    let cause: unknown;
    thread.worker
      .on("message", (message: FromWorker) => this.#hear(thread, message))
      .on("error", (error) => {
        cause = error;
      })
      .on("exit", () => this.#drop(thread, { fault: new Error(`A worker thread ended: ${String(cause)}`) }));
    return thread;
  }

  #hear(thread: Thread, message: FromWorker): void {
    const task = typeof thread.state === "object" ? thread.state : undefined;
    if (message === "ready") this.#free(thread);
    else if ("progress" in message) this.#hearProgress(task, message.progress);
    else if (task) {
      settle(task, message);
      this.#free(thread);
    } else this.#drop(thread, message);
  }

  /** Long work will keep its thread, and may keep a write waiting on another, so that is made up for ahead of need. */
  #hearProgress(task: Task | undefined, progress: Progress): void {
    if (!task) return;
    task.onProgress(progress);
    if (task.isLong) return;
    task.isLong = true;
    const wanted = KEPT_THREADS + this.#running().filter(({ isLong }) => isLong).length;
    if (!this.#isStopping && this.#threads.length < Math.min(wanted, MOST_THREADS)) this.#grow();
    this.#assign();
  }

  #free(thread: Thread): void {
    thread.state = "idle";
    thread.idleSince = performance.now();
    // A queue of short jobs is no reason to grow: a new thread would only take the processor from them.
    if (this.#threads.length >= KEPT_THREADS) this.#clearStall();
    this.#assign();
  }

  /** For a thread that has died, or could not start. */
  #drop(thread: Thread, why: Outcome): void {
    if (!this.#threads.includes(thread)) return;
    this.#threads = this.#threads.filter((each) => each !== thread);
    const { state } = thread;
    if (typeof state === "object") {
      if (state.ticket.cancel()) settle(state, why);
      else state.reject(unconfirmed("The server's worker stopped"));
    }
    // With no other thread, nothing would come of what is waiting.
    if (state === "starting" && this.#threads.length === 0)
      for (const task of this.#waiting.splice(0)) settle(task, why);
    if (state !== "starting") this.#assign();
  }

  #cancel(task: Task): void {
    if (!task.ticket.cancel()) return;
    task.reject(cancelled());
    this.#waiting = this.#waiting.filter((each) => each !== task);
    const thread = this.#threads.find(({ state }) => state === task);
    if (thread) tell(thread, "cancel");
  }
}

function isCrowded(running: readonly Task[]): boolean {
  return running.filter(({ isLong, isSlow }) => !isLong && !isSlow).length >= MOST_SHORT_JOBS;
}

/** A campaign's writes take turns anyway, so they wait here and hold no thread or connection. Neither reads nor writes take every thread. */
function hasRoom({ name, lane }: Job, running: readonly Task[]): boolean {
  const jobs = running.map(({ job }) => job).filter((job) => job.lane.writes === lane.writes);
  const own = jobs.filter((job) => job.lane.owner === lane.owner);
  if (jobs.length >= MOST_THREADS - KEPT_THREADS) return false;
  if (lane.writes) return own.length === 0;
  return Math.max(own.length, jobs.filter((job) => job.name === name).length) < MOST_READS_ALIKE;
}

function tell({ worker }: Thread, message: ToWorker): void {
  worker.postMessage(message);
}

function settle({ resolve, reject }: Task, outcome: Outcome): void {
  if ("finished" in outcome) resolve(outcome.finished);
  else reject("fault" in outcome ? outcome.fault : Schema.decodeSync(Refusal)(outcome.refusal));
}
