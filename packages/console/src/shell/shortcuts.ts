import { html } from "lit";
import { go, VIEWS } from "../app/address.ts";
import { campaigns, canPlay, membership } from "../app/known.ts";
import { openPalette } from "../commands/palette.ts";
import { step } from "../history/step.ts";
import { openAdvance, openNote, openTravel } from "../play/panels.ts";
import { openDialog } from "../ui/dialogs.ts";
import { drawn } from "../ui/element.ts";
import { isTyping } from "../ui/events.ts";
import { table } from "../ui/table.ts";
import { inWords } from "../ui/wording.ts";

type Shortcut = readonly [key: string, does: string, run: () => unknown];

const SHORTCUTS: readonly Shortcut[] = [
  ...VIEWS.map(
    (view, index): Shortcut => [String(index + 1), inWords(view), () => go({ view, item: undefined })],
  ),
  ["r", "Roll dice", focusDice],
  ["t", "Travel", () => canPlay("travel astral") && openTravel()],
  ["a", "Advance time", () => canPlay("advance") && openAdvance()],
  ["n", "Write a note", () => canPlay("note") && openNote()],
  ["[", "One line back in history", () => step("back")],
  ["]", "One line forward", () => step("forward")],
  ["l", "Back to now", () => go({ at: undefined })],
  ["?", "This list", showShortcuts],
];

export function onShortcut(press: KeyboardEvent): void {
  // While the page loads, the palette can open already. What is typed for it would else be taken for other keys.
  const isLoading = !campaigns.value && !campaigns.failure;
  if (document.querySelector("dialog[open]") || !(membership() || isLoading)) return;
  const isHeld = press.ctrlKey || press.metaKey;
  const isPlain = !isLoading && !isHeld && !press.altKey && !isTyping(press);
  const plain = isPlain ? SHORTCUTS.find(([key]) => key === press.key)?.[2] : undefined;
  const run = isHeld && press.key === "k" ? openPalette : plain;
  if (!run) return;
  press.preventDefault();
  run();
}

export function showShortcuts(): void {
  const rows = [["Ctrl K", "All commands, and search"], ...SHORTCUTS].map(([key, does]) => [
    html`<kbd>${key}</kbd>`,
    does,
  ]);
  void openDialog({ title: "Keys", look: "narrow", body: () => table("Keys", [], rows) });
}

async function focusDice(): Promise<void> {
  go({ view: "play", item: undefined });
  await drawn();
  document.querySelector<HTMLElement>(".dice-bar input")?.focus();
}
