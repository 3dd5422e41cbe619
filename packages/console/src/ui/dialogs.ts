import { html, render } from "lit";
import { customElement } from "lit/decorators.js";
import { address } from "../app/address.ts";
import { iconButton } from "./controls.ts";
import { spendClick } from "./double-click.ts";
import { ConsoleElement } from "./element.ts";

export interface Dialog {
  readonly title: string;
  readonly look?: "narrow" | "wide" | "palette";
  /** Drawn again whenever a signal that it reads changes. */
  readonly body: (close: () => void) => unknown;
}

/** Opens a modal dialog over any others, and resolves when it has closed. */
export function openDialog({ title, look, body }: Dialog): Promise<void> {
  const dialog = document.createElement("dialog");
  dialog.className = look ?? "";
  dialog.ariaLabel = title;
  const close = (): void => dialog.close();
  const content = new DialogBody(() => body(close));
  render(
    html`<div class="dialog-head"><h2>${title}</h2>${iconButton("close", "Close", close)}</div>${content}`,
    dialog,
  );
  document.body.append(dialog);
  content.drawNow();
  dialog.showModal();
  spendClick();
  // A stray click outside must not cost what was typed, or is shown only once.
  const isOnlyToRead = (): boolean =>
    look === "palette" || !dialog.querySelector("input, select, textarea, button.primary");
  dialog.addEventListener("mousedown", ({ target }) => target === dialog && isOnlyToRead() && close());
  // What it holds was meant for one timeline of one campaign, and the back button can lead to another.
  const { campaign, timeline } = address;
  const closeIfMoved = (): unknown =>
    (address.campaign !== campaign || address.timeline !== timeline) && close();
  addEventListener("popstate", closeIfMoved);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      removeEventListener("popstate", closeIfMoved);
      dialog.remove();
      resolve();
    });
  });
}

@customElement("sc-dialog-body")
class DialogBody extends ConsoleElement {
  readonly #draw: () => unknown;

  constructor(draw: () => unknown) {
    super();
    this.className = "dialog-body";
    this.#draw = draw;
  }

  /** A dialog gives the focus to what it holds at the moment that it opens. */
  drawNow(): void {
    this.performUpdate();
  }

  protected override render(): unknown {
    return this.#draw();
  }
}
