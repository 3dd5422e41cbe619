import { html, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { redraw } from "../app/redraw.ts";
import { iconButton } from "./controls.ts";

interface Toast {
  readonly content: unknown;
}

const SHOWN_MS = 6000;
const MOST_SHOWN = 3;

let shown: readonly Toast[] = [];

/** Says something in passing. */
export function toast(content: unknown): void {
  const added = { content };
  shown = [...shown, added].slice(-MOST_SHOWN);
  setTimeout(() => dismiss(added), SHOWN_MS);
  redraw();
}

export function toasts(): TemplateResult {
  return html`<div class="toasts" role="status">
    ${repeat(
      shown,
      (each) => each,
      (each) =>
        html`<div class="toast"><div>${each.content}</div>${iconButton("close", "Dismiss", () => dismiss(each))}</div>`,
    )}
  </div>`;
}

function dismiss(gone: Toast): void {
  shown = shown.filter((each) => each !== gone);
  redraw();
}
