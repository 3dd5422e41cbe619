import {
  CORRECTED_RULES,
  type CommandNote,
  type Consequences,
  type Difference,
  ownConsequences,
  type RetellingReport,
  type Rewound,
} from "@silvercord/core/engine";
import { counted, grouped } from "@silvercord/core/text";
import { html, nothing, type TemplateResult } from "lit";
import { narrated } from "../ui/blocks.ts";
import { table } from "../ui/table.ts";
import { asSentence, withoutFlags } from "../ui/wording.ts";

const MOST_LISTED = 30;

export function rewindReport({ notices, abandoned, keptAs }: Rewound): TemplateResult {
  return html`${notices.map((notice) => html`<p>${withoutFlags(notice)}</p>`)}
    <p>Nothing is deleted: the story as it stands is kept as the timeline <strong>${keptAs}</strong>.</p>
    ${commands(`${counted(abandoned.length, "command")} set aside`, abandoned)}`;
}

export function retellingReport(report: RetellingReport): TemplateResult {
  const { removed, unchanged, correctedRules } = report;
  return html`${commands("Taken out", removed)}
    ${consequences(ownConsequences(report))}
    ${
      correctedRules
        ? html`<h3>Apart from your change</h3><p class="tone-notable">${CORRECTED_RULES}</p>${consequences(correctedRules)}`
        : nothing
    }
    ${unchanged > 0 ? html`<p class="hint">${counted(unchanged, "later command")} unchanged.</p>` : nothing}`;
}

export function commandWords({ said }: CommandNote): string {
  return asSentence(said);
}

export function differenceTable(a: string, b: string, differences: readonly Difference[]): TemplateResult {
  const rows = differences.map((each) => [`${each.subject}: ${each.aspect}`, each.a ?? "—", each.b ?? "—"]);
  return table("How the world changes", ["", a, b], rows);
}

function consequences({ noLongerApplies, changed, unsettled, differences }: Consequences): TemplateResult {
  const lines = (texts: readonly string[], look: string): TemplateResult[] =>
    texts.map((text) => html`<p class="narration ${look}">${narrated(text)}</p>`);
  return html`${commands("Comes out differently", changed, ({ before, after }) => [lines(before, "gone"), lines(after, "new")])}
    ${commands("No longer applies", noLongerApplies, ({ reason }) => html`<p class="hint">${withoutFlags(reason)}</p>`)}
    ${commands("Waits on dice not yet rolled", unsettled, ({ soFar }) => lines(soFar, "new"))}
    ${differences?.length ? differenceTable("Before", "After", differences) : nothing}`;
}

function commands<Note extends CommandNote>(
  title: string,
  notes: readonly Note[],
  more?: (note: Note) => unknown,
): unknown {
  if (notes.length === 0) return nothing;
  const unlisted = notes.length - MOST_LISTED;
  return html`<h4>${title}</h4>
    <ul class="commands">
      ${notes
        .slice(0, MOST_LISTED)
        .map(
          (note) =>
            html`<li>${commandWords(note)} <span class="hint">${note.actor}</span>${more?.(note)}</li>`,
        )}
      ${unlisted > 0 ? html`<li class="hint">and ${grouped(unlisted)} more</li>` : nothing}
    </ul>`;
}
