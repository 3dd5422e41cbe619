import { signal } from "@lit-labs/signals";
import { html, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { iconButton } from "./controls.ts";

interface Toast {
  readonly content: unknown;
}

const SHOWN_MS = 6000;
const MOST_SHOWN = 3;

const shown = signal<readonly Toast[]>([]);

/** Says something in passing. */
export function toast(content: unknown): void {
  const added = { content };
  shown.set([...shown.get(), added].slice(-MOST_SHOWN));
  setTimeout(() => dismiss(added), SHOWN_MS);
}

export function toasts(): TemplateResult {
  return html`<div class="toasts" role="status">
    ${repeat(
      shown.get(),
      (each) => each,
      (each) =>
        html`<div class="toast"><div>${each.content}</div>${iconButton("close", "Dismiss", () => dismiss(each))}</div>`,
    )}
  </div>`;
}

function dismiss(gone: Toast): void {
  shown.set(shown.get().filter((each) => each !== gone));
}
