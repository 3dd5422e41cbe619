import { html, render } from "lit";
import { watch } from "../app/redraw.ts";
import { iconButton } from "./controls.ts";
import { spendClick } from "./double-click.ts";

export interface Dialog {
  readonly title: string;
  readonly look?: "narrow" | "wide" | "palette";
  /** Drawn again whenever anything changes. */
  readonly body: (close: () => void) => unknown;
}

/** Opens a modal dialog over any others, and resolves when it has closed. */
export function openDialog({ title, look, body }: Dialog): Promise<void> {
  const dialog = document.createElement("dialog");
  dialog.className = look ?? "";
  dialog.ariaLabel = title;
  const close = (): void => dialog.close();
  const draw = (): unknown =>
    render(
      html`<div class="dialog-head"><h2>${title}</h2>${iconButton("close", "Close", close)}</div>
        <div class="dialog-body">${body(close)}</div>`,
      dialog,
    );
  const stopWatching = watch(() => queueMicrotask(draw));
  draw();
  document.body.append(dialog);
  dialog.showModal();
  spendClick();
  // A stray click outside must not cost what was typed, or is shown only once.
  const isOnlyToRead = (): boolean =>
    look === "palette" || !dialog.querySelector("input, select, textarea, button.primary");
  dialog.addEventListener("mousedown", ({ target }) => target === dialog && isOnlyToRead() && close());
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      stopWatching();
      dialog.remove();
      resolve();
    });
  });
}
