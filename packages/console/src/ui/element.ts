import { LitElement } from "lit";
import { watch } from "../app/redraw.ts";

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
