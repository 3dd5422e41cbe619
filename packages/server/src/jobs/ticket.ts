export const RUNNING = 0;
const COMMITTING = 1;
export const CANCELLED = 2;

/** Settles the race between a job's commit and its cancelling. Its memory is shared, so a thread that is busy sees it too. */
export class Ticket {
  readonly memory: Int32Array;

  constructor(memory: Int32Array = new Int32Array(new SharedArrayBuffer(4))) {
    this.memory = memory;
  }

  get isCancelled(): boolean {
    return Atomics.load(this.memory, 0) === CANCELLED;
  }

  /** False if it is too late. After true, the job will write nothing. */
  cancel(): boolean {
    return Atomics.compareExchange(this.memory, 0, RUNNING, CANCELLED) !== COMMITTING;
  }

  /** False if the job has been cancelled. */
  commit(): boolean {
    return Atomics.compareExchange(this.memory, 0, RUNNING, COMMITTING) !== CANCELLED;
  }
}
