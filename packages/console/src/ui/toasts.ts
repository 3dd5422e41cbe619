import { signal } from "@lit-labs/signals";
import { html, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { address } from "../app/address.ts";
import { iconButton } from "./controls.ts";

interface Toast {
  readonly kind: "remark" | "story" | "warning";
  readonly content: unknown;
  /** It is shown only while the user is there. */
  readonly place?: string;
}

const SHOWN_MS = 6000;
const FOR_EACH_LINE_MS = 2000;
/** Each kind makes room only among its own, so that remarks cannot push a warning out. */
const MOST_SHOWN: Readonly<Record<Toast["kind"], number>> = { remark: 3, story: 1, warning: 3 };

const shown = signal<readonly Toast[]>([]);

/** Says something in passing. */
export function toast(content: unknown): void {
  show({ kind: "remark", content }, SHOWN_MS);
}

/** Tells what a command did, in place of what the last one did. */
export function toastStory(lines: readonly string[]): void {
  const content = lines.map((line) => html`<p>${line}</p>`);
  show({ kind: "story", content }, SHOWN_MS + (lines.length - 1) * FOR_EACH_LINE_MS);
}

/** Says something that stays until it is dismissed. Its buttons must not act on another campaign or timeline. */
export function warn(content: (dismiss: () => void) => unknown): void {
  const added: Toast = { kind: "warning", content: content(() => dismiss(added)), place: here() };
  show(added);
}

export function toasts(): TemplateResult {
  return html`<div class="toasts" role="status">
    ${repeat(
      shown.get().filter(({ place = here() }) => place === here()),
      (each) => each,
      (each) =>
        html`<div class="toast toast-${each.kind}"><div>${each.content}</div>${iconButton("close", "Dismiss", () => dismiss(each))}</div>`,
    )}
  </div>`;
}

function show(added: Toast, forMs?: number): void {
  const all = [...shown.get(), added];
  const crowdedOut = all.filter(({ kind }) => kind === added.kind).slice(0, -MOST_SHOWN[added.kind]);
  shown.set(all.filter((each) => !crowdedOut.includes(each)));
  if (forMs !== undefined) setTimeout(() => dismiss(added), forMs);
}

function dismiss(gone: Toast): void {
  shown.set(shown.get().filter((each) => each !== gone));
}

function here(): string {
  return JSON.stringify([address.campaign, address.timeline, address.asPlayer]);
}
