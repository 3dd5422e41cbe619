/** A browser allows six connections to one server among all its tabs, and a stream holds one for good. */
const MOST_STREAMS = 4;

/** Tabs tell each other when they open and close a stream, so that the oldest can make room. */
export class StreamPlaces {
  readonly #tabs = new BroadcastChannel("streams");
  /** When each stream that is newer than this tab's was opened. */
  readonly #newer = new Set<number>();
  #opened = 0;

  constructor(onCrowded: () => void) {
    this.#tabs.addEventListener("message", ({ data: { opened, isOpen } }) => {
      if (!isOpen) this.#newer.delete(opened);
      else if (opened > this.#opened && this.#newer.add(opened).size === MOST_STREAMS) onCrowded();
    });
    addEventListener("pagehide", () => this.leave());
  }

  get isCrowded(): boolean {
    return this.#newer.size >= MOST_STREAMS;
  }

  take(): void {
    this.#newer.clear();
    // The fraction parts tabs that open in the same millisecond.
    this.#opened = Date.now() + Math.random();
    this.#tabs.postMessage({ opened: this.#opened, isOpen: true });
  }

  leave(): void {
    this.#tabs.postMessage({ opened: this.#opened, isOpen: false });
  }
}
