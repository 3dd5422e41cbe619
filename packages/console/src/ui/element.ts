import { LitElement } from "lit";
import { watch } from "../app/redraw.ts";

/** Settles when every element has been drawn, and before the browser hands over the next key or click. */
export async function drawn(): Promise<void> {
  const waiting = [...document.querySelectorAll("*")].flatMap((element) =>
    element instanceof ConsoleElement && element.isUpdatePending ? [element.updateComplete] : [],
  );
  if (waiting.length > 0) await Promise.all(waiting).then(drawn);
}

/** An element that is drawn again whenever anything changes. It has no shadow root: the page has one stylesheet. */
export class ConsoleElement extends LitElement {
  #stopWatching: (() => void) | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#stopWatching = watch(() => this.requestUpdate());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopWatching?.();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}
