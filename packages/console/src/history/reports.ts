import {
  CORRECTED_RULES,
  type CommandNote,
  type Consequences,
  type Difference,
  describeTableChange,
  ownConsequences,
  type RetellingReport,
  type Rewound,
  SIGHT_CHANGES,
} from "@silvercord/core/engine";
import { counted, grouped, listOf, sameName } from "@silvercord/core/text";
import { html, nothing, type TemplateResult } from "lit";
import { membership } from "../app/known.ts";
import { inOwnWords } from "../commands/words.ts";
import { narrated, rollChip } from "../ui/blocks.ts";
import { noticed } from "../ui/states.ts";
import { table } from "../ui/table.ts";
import { asSentence, remedyIn } from "../ui/wording.ts";

const MOST_LISTED = 30;

export function rewindReport({ notices, abandoned, keptAs, report }: Rewound): TemplateResult {
  return html`${notices.map((notice) => noticed(notice, "rewind"))}
    <p>Nothing is deleted: the story as it stands is kept as the timeline <strong>${keptAs}</strong>.</p>
    ${commands(`${counted(abandoned.length, "command")} set aside`, abandoned)}
    ${report ? retellingReport({ ...report, removed: [], unchanged: 0 }) : nothing}`;
}

export function retellingReport(report: RetellingReport): TemplateResult {
  const { inserted, removed, sight, droppedRolls, tables, unchanged, differences, correctedRules } = report;
  const reachesOthers = tables.some(({ dm }) => !sameName(dm, membership()?.member ?? ""));
  return html`${reachesOthers ? html`<p class="tone-notable">It reaches the ${tables.length > 1 ? "tables" : "table"} of ${listOf(tables.map(describeTableChange))}.</p>` : nothing}
    ${listed(
      "Put in",
      inserted ? [inserted] : [],
      ({ said, outcomes, unsettled }) =>
        html`${asSentence(said)}${lines(outcomes, "new")}${unsettled ? html`<p class="hint">The rest waits on dice not yet rolled.</p>` : nothing}`,
    )}
    ${commands("Taken out", removed)}
    ${consequences(ownConsequences(report))}
    ${listed("What the players see", sight, ({ text, change }) => html`${lines([text], "")}<p class="tone-notable">${SIGHT_CHANGES[change]}.</p>`)}
    ${listed("Real dice no longer called for", droppedRolls, (roll) => html`${roll.about} ${rollChip(roll)}`)}
    ${
      correctedRules
        ? html`<h3>Apart from your change</h3><p class="tone-notable">${CORRECTED_RULES}</p>${consequences(correctedRules)}`
        : nothing
    }
    ${differences?.length === 0 ? html`<p class="hint">The world is as it was.</p>` : nothing}
    ${unchanged > 0 ? html`<p class="hint">${counted(unchanged, "later command")} unchanged.</p>` : nothing}`;
}

export function commandWords({ said }: CommandNote): string {
  return asSentence(said);
}

export function differenceTable(a: string, b: string, differences: readonly Difference[]): TemplateResult {
  const rows = differences.map((each) => [`${each.subject}: ${each.aspect}`, each.a ?? "—", each.b ?? "—"]);
  return table("How the world changes", ["", a, b], rows);
}

export function consequences({
  noLongerApplies,
  changed,
  moved,
  unsettled,
  differences,
}: Consequences): TemplateResult {
  return html`${commands("Comes out differently", changed, ({ before, after }) => [lines(before, "gone"), lines(after, "new")])}
    ${commands("No longer applies", noLongerApplies, ({ reason }) => html`<p class="hint">${inOwnWords(remedyIn(reason).reason)}</p>`)}
    ${commands("Moves", moved, ({ from, to }) => html`<p class="hint">From ${from} to ${to}</p>`)}
    ${commands("Waits on dice not yet rolled", unsettled, ({ soFar }) => lines(soFar, "new"))}
    ${differences?.length ? html`<h4>The world</h4>${differenceTable("Before", "After", differences)}` : nothing}`;
}

export function commands<Note extends CommandNote>(
  title: string,
  notes: readonly Note[],
  more?: (note: Note) => unknown,
): unknown {
  return listed(
    title,
    notes,
    (note) => html`${commandWords(note)} <span class="hint">${note.actor}</span>${more?.(note)}`,
  );
}

function listed<Item>(title: string, items: readonly Item[], show: (item: Item) => unknown): unknown {
  if (items.length === 0) return nothing;
  const unlisted = items.length - MOST_LISTED;
  return html`<h4>${title}</h4>
    <ul class="commands">
      ${items.slice(0, MOST_LISTED).map((item) => html`<li>${show(item)}</li>`)}
      ${unlisted > 0 ? html`<li class="hint">and ${grouped(unlisted)} more</li>` : nothing}
    </ul>`;
}

export function lines(texts: readonly string[], look: string): TemplateResult[] {
  return texts.map((text) => html`<p class="narration ${look}">${narrated(text)}</p>`);
}
