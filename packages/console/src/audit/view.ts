import { signal } from "@lit-labs/signals";
import { type AuditedRoll, describeSource, formatDate, Rolls } from "@silvercord/core/engine";
import type { StateAt } from "@silvercord/core/planar";
import { capitalised, counted } from "@silvercord/core/text";
import { html, nothing, type TemplateResult } from "lit";
import type { Call } from "../api/requests.ts";
import { Resource } from "../api/resource.ts";
import { address, go } from "../app/address.ts";
import { downloadAnswer } from "../commands/answer.ts";
import { showWhy } from "../history/why.ts";
import { rollChip } from "../ui/blocks.ts";
import { button } from "../ui/controls.ts";
import { empty, whenLoaded } from "../ui/states.ts";
import { table } from "../ui/table.ts";
import { diceCards } from "./dice.ts";
import { filterBar, filteredRolls } from "./filters.ts";
import "./verification.ts";

const PAGE = 25;

/** The cursors of the pages that the reader has gone back through, under one set of filters. */
const paging = signal<{ filters: string; cursors: readonly number[] }>({ filters: "", cursors: [] });

/** The tests read every roll, so turning a page does not ask for them again. */
const fairness = new Resource(Rolls, () => asking({ limit: 1 }));
const page = new Resource(Rolls, () => asking({ limit: PAGE, listOnly: true, before: cursors().at(-1) }));

export function auditView(state: StateAt): TemplateResult {
  return html`<div class="page">
    <sc-verification></sc-verification>
    ${filterBar()}
    ${whenLoaded(fairness, ({ count, fairness: dice }) =>
      count
        ? html`<div class="answered" aria-busy=${!fairness.isCurrent}>${diceCards(dice ?? [])}</div>
            <section class="card stack answered" aria-label="Rolls" aria-busy=${!fairness.isCurrent}>
              <div class="spread">
                <h2>${counted(count, "roll")}</h2>
                ${button("Download for a spreadsheet", () => downloadAnswer(asking({ csv: true })), { look: "small" })}
              </div>
              ${whenLoaded(page, (rolls) => rollList(rolls, state))}
            </section>`
        : empty("play", "No rolls to show", "Every roll will be listed here, with how each die has fallen."),
    )}
  </div>`;
}

function asking(more: Call["input"]): Call {
  const call = filteredRolls();
  return { ...call, input: { ...call.input, ...more } };
}

function cursors(): readonly number[] {
  const { filters, cursors } = paging.get();
  return filters === JSON.stringify([address, filteredRolls()]) ? cursors : [];
}

function turnTo(pages: readonly number[]): void {
  paging.set({ filters: JSON.stringify([address, filteredRolls()]), cursors: pages });
}

function rollList({ rolls, earlier }: Rolls, { calendar }: StateAt): TemplateResult {
  const rows = rolls
    .toReversed()
    .map((roll) => [
      html`${roll.about} <code class="ref">${roll.ref}</code>${roll.row && html`<div class="hint">${roll.row.text}</div>`}`,
      rollChip({ about: roll.about, text: roll.shown }),
      roll.character?.name ?? roll.party?.name,
      roll.actor,
      html`${capitalised(describeSource(roll))}${roll.carried ? html`<div class="hint">Kept through a retelling</div>` : nothing}`,
      html`<span class="figure">${formatDate(roll.gameTime, calendar)}</span>`,
      roll.timeline,
      waysOn(roll),
    ]);
  const pages = cursors();
  return html`${table("Rolls, the latest first", ["For", "Roll", "Who", "Given by", "Source", "When", "Timeline", ""], rows, "flowing")}
    <div class="buttons end">
      ${button("Later", () => turnTo(pages.slice(0, -1)), { look: "small", disabled: pages.length === 0 })}
      ${button("Earlier", () => turnTo([...pages, earlier ?? 0]), { look: "small", disabled: earlier === null })}
    </div>`;
}

function waysOn({ ref, timeline }: AuditedRoll): unknown {
  if (timeline === null) return nothing;
  const look = "small quiet";
  return html`<div class="row-buttons">
    ${button("Why?", () => showWhy(ref, timeline), { look })}
    ${button("Go there", () => go({ view: "play", timeline, at: ref, filter: { tables: "all" } }), { look })}
  </div>`;
}
