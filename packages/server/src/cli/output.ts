import type { Displayed, Progress } from "@silvercord/core/engine";
import type { Block } from "@silvercord/core/text";
import type { Settings } from "./settings.ts";
import { harmless, harmlessJson, painterFor } from "./terminal/text.ts";

const WIDTH_WHEN_PIPED = 120;
const CLEAR_LINE = "\r\x1b[K";

let isProgressShown = false;

export async function show({ answer, blocks, file }: Displayed, settings: Settings): Promise<void> {
  if (settings.json) process.stdout.write(`${harmlessJson(answer, process.stdout.isTTY ? 2 : 0)}\n`);
  else if (file) process.stdout.write(harmless(file.text));
  else await showBlocks(blocks, settings);
}

export async function showBlocks(blocks: readonly Block[], { timeline }: Settings): Promise<void> {
  const { render } = await import("./terminal/render.ts");
  const { stdout } = process;
  const context = timeline === undefined ? [] : ["--timeline", timeline];
  stdout.write(
    render(blocks, { width: stdout.columns || WIDTH_WHEN_PIPED, paint: painterFor(stdout), context }),
  );
}

export function complain(message: string): void {
  process.stderr.write(`${painterFor(process.stderr)("danger", harmless(message).replaceAll("\n", " "))}\n`);
}

/** With nothing, it clears the line. */
export function showProgress(progress?: Progress): void {
  if (!process.stderr.isTTY) return;
  const share = progress?.total ? `${Math.floor((100 * progress.done) / progress.total)}%` : "Waiting";
  const text = progress ? `${share} (Ctrl-C cancels)` : "";
  if (text !== "" || isProgressShown) process.stderr.write(CLEAR_LINE + text);
  isProgressShown = text !== "";
}
