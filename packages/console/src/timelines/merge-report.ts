import {
  type Choice,
  type CommandTold,
  type Conflict,
  type Merged,
  unsettledIn,
} from "@silvercord/core/engine";
import { html, nothing, type TemplateResult } from "lit";
import { commands, consequences, lines, retellingReport } from "../history/reports.ts";
import { button, segments } from "../ui/controls.ts";
import { noticed } from "../ui/states.ts";

/** How a DM answers a preview. */
export interface Settler {
  readonly choose: (key: string, choice: Choice) => void;
  /** The refs of the commands that they have left out by hand. */
  readonly leftOut: readonly string[];
  readonly toggle: (ref: string) => void;
}

const CHOICES: Readonly<Record<Choice, string>> = {
  ours: "This side",
  theirs: "The other side",
  both: "Both",
};
const MOST_OUTCOMES = 6;

export function mergeReport(merge: Merged, { choose, leftOut, toggle }: Settler): TemplateResult {
  const { incoming, corrected, brought, conflicts, report, notices } = merge;
  const small = { look: "small quiet" } as const;
  const offered = (command: CommandTold): unknown => [
    button("Leave out", () => toggle(command.ref), small),
    outcomes(command),
  ];
  // In an order that settling one does not change.
  const ordered = conflicts.toSorted((one, other) => one.key.localeCompare(other.key));
  // A notice names the other DMs' tables.
  const here = { ...report, tables: [] };
  return html`${notices.map((notice) => noticed(notice, "merge"))}
    ${ordered.map((each) => conflict(each, choose, offered))}
    ${commands("Comes in", incoming, offered)}
    ${commands("Corrected there", corrected, offered)}
    ${commands("Taken out there", merge.undone, ({ ref }) => button("Keep it here", () => toggle(ref), small))}
    ${commands("Left out", merge.leftOut, ({ ref, reason }) =>
      leftOut.includes(ref)
        ? button("Put back", () => toggle(ref), small)
        : html`<p class="hint">${reason}</p>`,
    )}
    ${unsettledIn(merge).length > 0 ? html`<p class="hint">With as much of both sides as can be played:</p>` : consequences(brought)}
    ${retellingReport(here)}`;
}

function conflict(
  { key, text, ours, theirs, choices, settled }: Conflict,
  choose: Settler["choose"],
  offered: (command: CommandTold) => unknown,
): TemplateResult {
  const ways = choices.map(({ choice }) => ({ value: choice, label: CHOICES[choice] }));
  const effects = choices.filter(({ choice }) => settled === null || choice === settled);
  return html`<section class="conflict stack" aria-label="Conflict: ${key}">
    <p class=${settled ? "tone-quiet" : "tone-danger"}>${text}</p>
    ${settled ? nothing : html`<div class="sides"><div>${commands("This side", ours, outcomes)}</div><div>${commands("The other side", theirs, key.startsWith("here:") ? outcomes : offered)}</div></div>`}
    ${segments<Choice | "">(`Settle ${key}`, ways, settled ?? "", (choice) => choice && choose(key, choice))}
    <p class="hint">${effects.map(({ choice, effect }) => `${CHOICES[choice]}: ${effect.toLowerCase()}.`).join(" ")}</p>
  </section>`;
}

/** How a long command ended matters as much as how it began. */
function outcomes({ outcomes: all }: CommandTold): unknown {
  const [half, unlisted] = [MOST_OUTCOMES / 2, all.length - MOST_OUTCOMES];
  if (unlisted < 2) return lines(all, "");
  return html`${lines(all.slice(0, half), "")}
    <details><summary class="hint">${unlisted} more</summary>${lines(all.slice(half, -half), "")}</details>
    ${lines(all.slice(-half), "")}`;
}
