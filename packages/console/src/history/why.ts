import { Why } from "@silvercord/core/engine";
import { html, nothing, type TemplateResult } from "lit";
import { Resource } from "../api/resource.ts";
import { narrated, rollChip } from "../ui/blocks.ts";
import { openDialog } from "../ui/dialogs.ts";
import { whenLoaded } from "../ui/states.ts";
import { table } from "../ui/table.ts";
import { realTime } from "../ui/wording.ts";
import { commandWords } from "./reports.ts";

export const SOURCES: Readonly<Record<Why["rolls"][number]["source"], string>> = {
  engine: "The engine",
  physical: "Real dice",
  carried: "Carried over",
  "what-if": "A what-if",
  corrected: "Corrected",
};

export function showWhy(seq: number, timeline?: string): void {
  const why = new Resource(Why, () => ({ name: "why", input: { seq }, ...(timeline && { timeline }) }));
  void openDialog({ title: "Why?", body: () => whenLoaded(why, explanation) });
}

function explanation({ told, command, rolls, rules }: Why): TemplateResult {
  const rows = rolls.map(({ about, shown, source, row }) => [
    html`${about}${row && html`<div class="hint">${row.table.name}: ${row.text}</div>`}`,
    rollChip({ about, text: shown }),
    SOURCES[source],
  ]);
  const session = command.gameSession === null ? "" : `, in game session ${command.gameSession}`;
  return html`<div class="blocks">
    <p class="narration large tone-${told.tone}">${narrated(told.text)}</p>
    <p class="hint">${told.date} · event ${told.seq}</p>
    <h3>The command</h3>
    <p>${commandWords(command)}</p>
    <p class="hint">${command.actor}, ${realTime(command.recordedAt)}${session}${command.retelling ? ", retold" : ""}</p>
    ${rows.length > 0 ? html`<h3>The rolls</h3>${table("The rolls", [], rows)}` : nothing}
    ${rules.length > 0 ? html`<h3>The rules</h3>` : nothing}
    ${rules.map(({ text }) => html`<p class="narration">${text}</p>`)}
    ${[...new Set(rules.map(({ credit }) => credit))].map((credit) => html`<p class="hint">${credit}</p>`)}
  </div>`;
}
