import { SignalWatcher } from "@lit-labs/signals";
import { LitElement } from "lit";

/** Settles when every element has been drawn, and before the browser hands over the next key or click. */
export async function drawn(): Promise<void> {
  const waiting = [...document.querySelectorAll("*")].flatMap((element) =>
    element instanceof ConsoleElement && element.isUpdatePending ? [element.updateComplete] : [],
  );
  if (waiting.length > 0) await Promise.all(waiting).then(drawn);
}

/**
 * An element that is drawn again whenever a signal that it read changes. It has no shadow root: the page has one
 * stylesheet.
 */
export class ConsoleElement extends SignalWatcher(LitElement) {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  /** Drawing one that has left the page would have it watch its signals again, and ask the server after every event. */
  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }
}
