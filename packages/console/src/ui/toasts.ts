import { signal } from "@lit-labs/signals";
import { html, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { iconButton } from "./controls.ts";

interface Toast {
  readonly content: unknown;
  readonly isWarning: boolean;
}

const SHOWN_MS = 6000;
const FOR_EACH_FURTHER_LINE_MS = 2000;
const MOST_SHOWN = 3;

const shown = signal<readonly Toast[]>([]);

/** Says something in passing. */
export function toast(content: unknown, lines = 1): void {
  const added = { content, isWarning: false };
  show(added);
  setTimeout(() => dismiss(added), SHOWN_MS + (lines - 1) * FOR_EACH_FURTHER_LINE_MS);
}

/** Says something that stays until it is dismissed. */
export function warn(content: (dismiss: () => void) => unknown): void {
  const added: Toast = { content: content(() => dismiss(added)), isWarning: true };
  show(added);
}

export function toasts(): TemplateResult {
  return html`<div class="toasts" role="status">
    ${repeat(
      shown.get(),
      (each) => each,
      (each) =>
        html`<div class="toast ${each.isWarning ? "warning" : ""}"><div>${each.content}</div>${iconButton("close", "Dismiss", () => dismiss(each))}</div>`,
    )}
  </div>`;
}

/** Each kind makes room only among its own, so that passing remarks cannot push a warning out. */
function show(added: Toast): void {
  const all = [...shown.get(), added];
  const crowdedOut = all.filter(({ isWarning }) => isWarning === added.isWarning).slice(0, -MOST_SHOWN);
  shown.set(all.filter((each) => !crowdedOut.includes(each)));
}

function dismiss(gone: Toast): void {
  shown.set(shown.get().filter((each) => each !== gone));
}
