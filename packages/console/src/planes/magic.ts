import { signal } from "@lit-labs/signals";
import * as Schema from "effect/Schema";
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { Resource } from "../api/resource.ts";
import { address } from "../app/address.ts";
import { type KnownPlane, planes } from "../app/known.ts";
import { commandForm, offer } from "../commands/open.ts";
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

/** By plane: the outcome there of whatever is open. */
const outcomes = new Map<string, Resource<typeof Ruled.Type>>();
const chosenPlane = signal("Astral");

/** A spell or an item on every plane at a glance, and on one of them in full. */
export function magicPage(kind: "spell" | "item", name: string): TemplateResult {
  const covered = (planes.value?.planes ?? []).filter(({ family }) => COVERED.includes(family));
  const form = commandForm({
    name: `lookup ${kind}`,
    intro: nothing,
    values: { name, plane: chosenPlane.get() },
    omits: ["name", "plane"],
    shows: kind === "spell" ? ["character", "class"] : ["plus", "spell"],
    answersAtOnce: true,
    beside: ({ character }) =>
      kind === "spell" ? offer("cast", "Cast it", { values: { character, spell: name } }) : nothing,
  });
  return html`<h2>${name}</h2>
    <div class="outcomes" role="group" aria-label="On each plane">${covered.map(outcomeOn)}</div>
    ${keyed(chosenPlane.get(), form)}`;
}

function outcomeOn({ name: plane, family }: KnownPlane): TemplateResult {
  const resource = outcomes.get(plane) ?? outcomeResource(plane);
  outcomes.set(plane, resource);
  const outcome = resource.isCurrent ? (resource.value?.outcome ?? "") : "";
  const choose = (): void => chosenPlane.set(plane);
  return html`<button type="button" class="family-${family}" aria-pressed=${plane === chosenPlane.get()} @click=${choose}>
    <span class="plane">${plane}</span><span class="tone-${TONES[outcome] ?? "quiet"}">${inWords(outcome) || "…"}</span>
  </button>`;
}

function outcomeResource(plane: string): Resource<typeof Ruled.Type> {
  return new Resource(Ruled, () => {
    const [, kind, name] = /^(spell|item):(.+)$/s.exec(address.item ?? "") ?? [];
    return kind ? { name: `lookup ${kind}`, input: { name, plane } } : undefined;
  });
}
