import { type Block, grouped, type StoryLine, type StoryRoll } from "@silvercord/core/text";
import { html, type TemplateResult } from "lit";
import { commandButton } from "../commands/open.ts";
import { inOwnWords } from "../commands/words.ts";
import { bars } from "./charts.ts";
import { remedyButton } from "./states.ts";
import { table } from "./table.ts";
import { storedRemedyIn } from "./wording.ts";

const MOST_LINES = 10_000;

/** Shows any answer as the server laid it out. */
export function blocks(list: readonly Block[]): TemplateResult {
  return html`<div class="blocks">${list.map(block)}</div>`;
}

export function rollChip({ about, text, mark }: Pick<StoryRoll, "about" | "text" | "mark">): TemplateResult {
  return html`<span class="roll" title=${about}>${text}${mark && html` <span class="source">${mark}</span>`}</span>`;
}

/** A line of the story can run to several: the first says what happened, and the rest what that means. */
export function narrated(text: string, afterFirst?: unknown): TemplateResult {
  const [first, ...rest] = storedRemedyIn(text).reason.split("\n");
  return html`${first} ${afterFirst}${rest.map((line) => html`<span class="gloss">${line}</span>`)}`;
}

function block(each: Block): unknown {
  switch (each.kind) {
    case "heading":
      return html`<h3>${each.text}</h3>`;
    case "text": {
      const { reason, command } = storedRemedyIn(each.text);
      return html`<p class="tone-${each.tone}">${inOwnWords(reason)} ${remedyButton(command)}</p>`;
    }
    case "footnote":
      return html`<p class="hint">${inOwnWords(each.text)}</p>`;
    case "table":
      return lastOf(each.rows, (rows) => table(each.head.join(", ") || "Details", each.head, rows));
    case "bars":
      return bars(each.bars);
    case "story":
      return lastOf(each.lines, (lines) => lines.map(told));
    case "suggestion":
      return html`<div>${commandButton(each.words)}</div>`;
  }
}

/** A page that held a whole campaign would not answer for half a minute. */
function lastOf<Line>(lines: readonly Line[], show: (lines: readonly Line[]) => unknown): unknown {
  if (lines.length <= MOST_LINES) return show(lines);
  return html`<p class="hint">These are the last ${grouped(MOST_LINES)} of ${grouped(lines.length)} lines. The terminal prints them all.</p>
    ${show(lines.slice(-MOST_LINES))}`;
}

function told({ text, tone, rolls }: StoryLine): TemplateResult {
  return html`<p class="narration tone-${tone}">${narrated(text, rolls.map(rollChip))}</p>`;
}
