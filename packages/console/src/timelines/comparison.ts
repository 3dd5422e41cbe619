import { Diff } from "@silvercord/core/engine";
import { StateAt } from "@silvercord/core/planar";
import { counted } from "@silvercord/core/text";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { Resource } from "../api/resource.ts";
import { address, go } from "../app/address.ts";
import { hasRole, timelines } from "../app/known.ts";
import { openCommand } from "../commands/open.ts";
import { act } from "../commands/perform.ts";
import { differenceTable } from "../history/reports.ts";
import { narrated, rollChip } from "../ui/blocks.ts";
import { button } from "../ui/controls.ts";
import { ConsoleElement } from "../ui/element.ts";
import { whenLoaded } from "../ui/states.ts";
import { openMerge } from "./merge.ts";
import { worldsSideBySide } from "./worlds.ts";

/** The world that is open, beside another timeline's present. */
@customElement("sc-comparison")
export class Comparison extends ConsoleElement {
  @property({ attribute: false }) here: StateAt | undefined;
  @property({ attribute: false }) other = "";

  readonly #there = new Resource(StateAt, () => ({ name: "state", timeline: this.other }));
  readonly #diff = new Resource(Diff, () => {
    const here = `${this.here?.timeline}${address.at === undefined ? "" : `@${address.at}`}`;
    return { name: "diff", input: { a: here, b: this.other } };
  });

  protected override render(): unknown {
    const { here } = this;
    const there = this.#there.value;
    const isCurrent = this.#diff.isCurrent && this.#there.isCurrent;
    return whenLoaded(this.#diff, (diff) =>
      here && there ? comparison(diff, here, there, isCurrent) : nothing,
    );
  }
}

function comparison(diff: Diff, here: StateAt, there: StateAt, isCurrent: boolean): TemplateResult {
  const { a, b, differences, rolls } = diff;
  const isSameTimeline = here.timeline === there.timeline;
  const [left, right] = isSameTimeline ? ["Then", "Now"] : [here.timeline, there.timeline];
  return html`<section class="card stack answered" aria-label="Two worlds" aria-busy=${!isCurrent}>
    <div class="worlds">
      ${heading(left, here, true, isSameTimeline)}${heading(right, there, false, isSameTimeline)}
      <h3 class="label">Where they part</h3>${parting(a)}${parting(b)}
      <h3 class="label">Where everyone stands</h3>${worldsSideBySide(here, there)}
    </div>
    <h3 class="label">Every difference</h3>
    ${differences.length > 0 ? differenceTable(left, right, differences) : html`<p>The two worlds do not differ.</p>`}
    ${rolls.map(
      ({ party, same, onlyA, onlyB }) => html`<p class="hint">
        ${party}: ${
          onlyA + onlyB === 0
            ? `unchanged, roll for roll (${counted(same, "roll")}).`
            : `${counted(same, "roll")} the same, ${onlyA} only on ${left} and ${onlyB} only on ${right}.`
        }
      </p>`,
    )}
  </section>`;
}

function heading(
  title: string,
  { timeline: name, date }: StateAt,
  isOpen: boolean,
  isBare: boolean,
): TemplateResult {
  const open = (): void => go({ timeline: name, at: undefined, item: address.timeline });
  return html`<div class="world-head ${isOpen ? "here" : "compared"}" role="group" aria-label=${title}>
    <h2>${title}</h2><p class="hint">${date}</p>
    <div class="buttons">
      ${isOpen || isBare ? nothing : button("Open", open, { look: "small" })}
      ${hasRole("dm") && !isBare ? upkeep(name) : nothing}
    </div>
  </div>`;
}

function upkeep(name: string): unknown {
  const timeline = timelines.value?.timelines.find((each) => each.name === name);
  if (!timeline || timeline.kind === "main") return nothing;
  const look = "small quiet";
  const toggle = (label: string): TemplateResult =>
    button(label, () => act(`timeline ${label.toLowerCase()}`, { name }), { look });
  const { keptFrom } = timeline;
  const submit = keptFrom ? "Bring it back" : "Make it main";
  const promote = (): void =>
    openCommand({
      name: "promote",
      title: keptFrom ? `Bring ${name} back to ${keptFrom}` : `Make ${name} the main timeline`,
      intro: html`<p class="lead">It takes the place of ${keptFrom ? `the timeline ${keptFrom}, which it came from` : "the main timeline"}.</p>`,
      values: { name },
      asks: ["reason", "as"],
      submit,
    });
  return [
    button(submit, promote, { look: "small" }),
    name === address.timeline ? nothing : button("Merge it in", () => openMerge(name), { look: "small" }),
    button("Rename", () => openCommand({ name: "timeline rename", values: { name }, asks: ["newName"] }), {
      look,
    }),
    toggle(timeline.shared ? "Unshare" : "Share"),
    toggle(timeline.archived ? "Restore" : "Archive"),
  ];
}

function parting({ told }: Diff["a"]): TemplateResult {
  if (!told) return html`<p class="narration tone-quiet">Nothing more is told</p>`;
  return html`<div>
    <p class="narration tone-${told.tone}">${narrated(told.text, told.rolls.map(rollChip))}</p><p class="hint">${told.date}</p>
  </div>`;
}
