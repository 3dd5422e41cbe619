import { signal } from "@lit-labs/signals";
import { CAMPAIGN_LINE, LiveEvent, Presence } from "@silvercord/core/engine";
import { jsonReader } from "@silvercord/core/text";
import { refresh, refreshIn } from "./revision.ts";
import { StreamPlaces } from "./stream-places.ts";

const RECONNECT_MS = 1000;
const POLL_MS = 2000;
/** The events of one command come together, and are worth one refresh. */
const GATHER_MS = 40;

/** The server says who is present every 15 seconds, so a stream that is silent for this long has died unannounced. */
const SILENCE_MS = 35_000;

const readEvent = jsonReader(LiveEvent);
const readPresence = jsonReader(Presence);

/**
 * Follows a campaign's live stream. An event only says that it is time to ask again, and so does every new
 * connection: nothing can be missed or shown twice, whatever happened in between.
 */
class Live {
  readonly #isLost = signal(false);
  readonly #present = signal<readonly string[]>([]);
  onEvent: (event: LiveEvent) => void = () => {};
  readonly #places = new StreamPlaces(() => this.#poll());
  #url: string | undefined;
  #source: EventSource | undefined;
  /** Waits to try again, or for a sign of life. */
  #timer: number | undefined;

  constructor() {
    // A hidden tab gives up its stream.
    document.addEventListener("visibilitychange", () => this.#connect());
    addEventListener("offline", () => this.#lose());
  }

  get isLost(): boolean {
    return this.#isLost.get();
  }

  get present(): readonly string[] {
    return this.#present.get();
  }

  follow(url: string | undefined): void {
    if (url === this.#url) return;
    this.#url = url;
    this.#isLost.set(false);
    this.#present.set([]);
    this.#connect();
  }

  #connect(): void {
    this.#close();
    if (this.#url === undefined || document.hidden) return;
    this.#places.take();
    const source = new EventSource(this.#url);
    this.#source = source;
    const awaitSignOfLife = (): void => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#lose(), SILENCE_MS);
    };
    awaitSignOfLife();
    for (const type of ["message", "presence"]) source.addEventListener(type, awaitSignOfLife);
    source.addEventListener("ready", () => {
      this.#isLost.set(false);
      refresh();
    });
    source.addEventListener("message", ({ data }) => {
      const event = readEvent(data);
      if (event) this.onEvent(event);
      refreshIn(GATHER_MS, event && event.line !== CAMPAIGN_LINE ? "play" : "campaign");
    });
    source.addEventListener("presence", ({ data }) => {
      this.#present.set(readPresence(data)?.present ?? []);
    });
    source.addEventListener("error", () => this.#lose());
  }

  /** Does without a stream, for as long as newer tabs need the room. */
  #poll(): void {
    this.#close();
    if (document.hidden) return;
    this.#timer = setTimeout(() => (this.#places.isCrowded ? this.#poll() : this.#connect()), POLL_MS);
    refresh();
  }

  #lose(): void {
    this.#close();
    this.#isLost.set(this.#url !== undefined);
    this.#present.set([]);
    this.#timer = setTimeout(() => this.#connect(), RECONNECT_MS);
    // The stream also ends when a membership does, and then the page has to say so.
    refresh();
  }

  #close(): void {
    clearTimeout(this.#timer);
    this.#source?.close();
    this.#places.leave();
  }
}

export const live = new Live();
