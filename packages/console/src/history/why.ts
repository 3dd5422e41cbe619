import { describeBrought, describeSource, Why } from "@silvercord/core/engine";
import { capitalised } from "@silvercord/core/text";
import { html, nothing, type TemplateResult } from "lit";
import { Resource } from "../api/resource.ts";
import { narrated, rollChip } from "../ui/blocks.ts";
import { copyableRef } from "../ui/copyable.ts";
import { openDialog } from "../ui/dialogs.ts";
import { whenLoaded } from "../ui/states.ts";
import { table } from "../ui/table.ts";
import { realTime } from "../ui/wording.ts";
import { commandWords } from "./reports.ts";

const RETELLINGS: Readonly<Record<string, string>> = {
  retold: ", retold",
  inserted: ", put into the past",
  implied: ", put in by a retelling to take a paused trip on",
};

export function showWhy(seq: string, timeline?: string): void {
  const why = new Resource(Why, () => ({ name: "why", input: { seq }, ...(timeline && { timeline }) }));
  void openDialog({ title: "Why?", body: () => whenLoaded(why, explanation) });
}

function explanation({ told, command, rolls, working, rules }: Why): TemplateResult {
  const rows = rolls.map(({ about, shown, row, ...roll }) => [
    html`${about}${row && html`<div class="hint">${row.table.name}: ${row.text}</div>`}`,
    rollChip({ about, text: shown }),
    capitalised(describeSource(roll)),
    html`<code class="ref">${roll.ref}</code>`,
  ]);
  const session = command.gameSession === null ? "" : `, in game session ${command.gameSession}`;
  return html`<div class="blocks">
    <p class="narration large tone-${told.tone}">${narrated(told.text)}</p>
    <p class="hint">${told.date} · ${copyableRef(told.ref)}</p>
    <h3>The command</h3>
    ${command.said ? html`<p>${commandWords(command)}</p>` : html`<p class="tone-quiet">Only the DMs see its words.</p>`}
    <p class="hint">${command.actor}, ${realTime(command.recordedAt)}${session}${command.merged ? `, ${describeBrought(command.merged)}` : RETELLINGS[command.retelling ?? ""]}</p>
    ${rows.length > 0 ? html`<h3>The rolls</h3>${table("The rolls", [], rows)}` : nothing}
    ${working.length > 0 ? html`<h3>The working</h3>` : nothing}
    ${working.map((line) => html`<p>${line}</p>`)}
    ${rules.length > 0 ? html`<h3>The rules</h3>` : nothing}
    ${rules.map(({ text }) => html`<p class="narration">${text}</p>`)}
    ${[...new Set(rules.map(({ credit }) => credit))].map((credit) => html`<p class="hint">${credit}</p>`)}
  </div>`;
}
