import type { Block, StoryLine, StoryRoll } from "@silvercord/core/text";
import { html, type TemplateResult } from "lit";
import { commandButton } from "../commands/open.ts";
import { bars } from "./charts.ts";
import { table } from "./table.ts";
import { withoutFlags } from "./wording.ts";

/** Shows any answer as the server laid it out. */
export function blocks(list: readonly Block[]): TemplateResult {
  return html`<div class="blocks">${list.map(block)}</div>`;
}

export function rollChip({ about, text, mark }: Pick<StoryRoll, "about" | "text" | "mark">): TemplateResult {
  return html`<span class="roll" title=${about}>${text}${mark && html` <span class="source">${mark}</span>`}</span>`;
}

/** A line of the story can run to several: the first says what happened, and the rest what that means. */
export function narrated(text: string, afterFirst?: unknown): TemplateResult {
  const [first, ...rest] = text.split("\n");
  return html`${first} ${afterFirst}${rest.map((line) => html`<span class="gloss">${line}</span>`)}`;
}

function block(each: Block): unknown {
  switch (each.kind) {
    case "heading":
      return html`<h3>${each.text}</h3>`;
    case "text":
      return html`<p class="tone-${each.tone}">${withoutFlags(each.text)}</p>`;
    case "footnote":
      return html`<p class="hint">${withoutFlags(each.text)}</p>`;
    case "table":
      return table(each.head.join(", ") || "Details", each.head, each.rows);
    case "bars":
      return bars(each.bars);
    case "story":
      return each.lines.map(told);
    case "suggestion":
      return html`<div>${commandButton(each.words)}</div>`;
  }
}

function told({ text, tone, rolls }: StoryLine): TemplateResult {
  return html`<p class="narration tone-${tone}">${narrated(text, rolls.map(rollChip))}</p>`;
}
