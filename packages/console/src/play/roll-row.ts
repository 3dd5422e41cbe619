import type { StoryRoll } from "@silvercord/core/text";
import { html, nothing, type TemplateResult } from "lit";
import { hasRole } from "../app/known.ts";
import { act } from "../commands/perform.ts";
import { correctRoll, whatIf } from "../history/moves.ts";
import { showWhy } from "../history/why.ts";
import { rollChip } from "../ui/blocks.ts";
import { button } from "../ui/controls.ts";

/** For a link to an event that is hidden from the reader, filtered out, or only bookkeeping. */
export function missedLink(ref: string): TemplateResult {
  return html`<p class="missed" role="status">The link is to ${ref}, which is no line of the story that you see here. This is the story as it stood then.</p>`;
}

/** One roll of an opened line, with all that can be done with it. `linked` is the ref that a link has led to. */
export function rollRow(roll: StoryRoll, linked: string | undefined, date?: string): TemplateResult {
  const { ref, about, whose, hidden } = roll;
  const look = "small quiet";
  const moves = [
    button("What if…", () => whatIf(roll), { look }),
    button("Correct roll", () => correctRoll(roll), { look }),
    hidden ? button("Reveal roll", () => act("reveal", { seq: ref }), { look }) : nothing,
  ];
  return html`<div class="roll-row" role="group" aria-label="${about} ${ref}" aria-current=${ref === linked}>
    <span>${about} ${rollChip(roll)} <span class="hint">${[whose, date].filter(Boolean).join(" · ")} <code class="ref">${ref}</code></span></span>
    <span class="buttons">${button("Why this roll?", () => showWhy(ref), { look })}${hasRole("dm") ? moves : nothing}</span>
  </div>`;
}
