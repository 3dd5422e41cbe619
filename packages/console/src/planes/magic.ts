import { signal } from "@lit-labs/signals";
import * as Schema from "effect/Schema";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Call, Values } from "../api/requests.ts";
import { Resource } from "../api/resource.ts";
import { type KnownPlane, planes } from "../app/known.ts";
import { magicList } from "../commands/choices.ts";
import { commandForm, offer } from "../commands/open.ts";
import { ConsoleElement } from "../ui/element.ts";
import { inWords } from "../ui/wording.ts";

const Ruled = Schema.Struct({ outcome: Schema.String });

/** The families of planes that the rules of magic cover. */
const COVERED = ["astral", "ethereal", "elemental", "energy"];

const TONES: Readonly<Record<string, string>> = {
  normal: "good",
  altered: "notable",
  useless: "danger",
  "no-effect": "danger",
};

const chosenPlane = signal("Astral");

/** A spell or an item on every plane at a glance, and on one of them in full. One form serves for them all. */
export function magicPage(kind: "spell" | "item", name: string): TemplateResult {
  const callOn = (plane: string, values: Values): Call => ({
    name: `lookup ${kind}`,
    input: { ...values, plane },
  });
  const outcomeOn = ({ name: plane, family }: KnownPlane, values: Values): TemplateResult =>
    html`<button type="button" class="family-${family}" aria-pressed=${plane === chosenPlane.get()} @click=${() => chosenPlane.set(plane)}>
      <span class="plane">${plane}</span><sc-magic-outcome .call=${callOn(plane, values)}></sc-magic-outcome>
    </button>`;
  const covered = (planes.value?.planes ?? []).filter(({ family }) => COVERED.includes(family));
  const form = commandForm({
    name: `lookup ${kind}`,
    intro: nothing,
    // The form needs some plane to count as filled in, and `call` gives the chosen one.
    values: { name, plane: "Astral" },
    omits: ["name", "plane"],
    shows: kind === "spell" ? ["character", "class"] : ["plus", "spell"],
    answersAtOnce: true,
    call: (values) => callOn(chosenPlane.get(), values),
    above: (values) =>
      html`<div class="outcomes" role="group" aria-label="On each plane">${covered.map((plane) => outcomeOn(plane, values))}</div>`,
    beside: ({ character }) =>
      kind === "spell" ? offer("cast", "Cast it", { values: { character, spell: name } }) : nothing,
  });
  const isOwn = kind === "spell" && magicList.value?.entries.some((each) => each.own && each.name === name);
  const values = { spell: name };
  const upkeep = html`<div class="buttons">${offer("spell set", "Edit", { values })}${offer("spell remove", "Remove", { values })}</div>`;
  return html`<div class="spread"><h2>${name}</h2>${isOwn ? upkeep : nothing}</div>${form}`;
}

/** How a lookup comes out, in a word. */
@customElement("sc-magic-outcome")
export class MagicOutcome extends ConsoleElement {
  @property({ attribute: false }) call: Call = { name: "" };

  readonly #ruled = new Resource(Ruled, () => this.call);

  protected override render(): unknown {
    const { value, isCurrent } = this.#ruled;
    const outcome = (isCurrent && value?.outcome) || "";
    return html`<span class="tone-${TONES[outcome] ?? "quiet"}">${inWords(outcome) || "…"}</span>`;
  }
}
