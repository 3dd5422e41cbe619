import { signal } from "@lit-labs/signals";
import { DEFAULT_NAME } from "@silvercord/core/engine";
import { capitalised } from "@silvercord/core/text";
import * as Schema from "effect/Schema";
import { html, type TemplateResult } from "lit";
import type { Call } from "../api/requests.ts";
import { Resource } from "../api/resource.ts";
import { address } from "../app/address.ts";
import { entryNamed, isPast, members, state } from "../app/known.ts";
import { choicesFor, gameSessionChoices } from "../commands/choices.ts";
import { type Choice, checkbox, named, picker } from "../ui/controls.ts";

const Purposes = Schema.Struct({
  purposes: Schema.Array(Schema.Struct({ name: Schema.String, about: Schema.String })),
});
const purposes = new Resource(Purposes, () => ({ name: "dice purposes" }), "nothing");

const DICE = ["d3", "d4", "d6", "d8", "d10", "d12", "d20", "d100"];

const FILTERS: Readonly<Record<string, () => readonly Choice[]>> = {
  person: () => namesOf(members.value?.members),
  party: () => namesOf(state.value?.parties),
  character: () => namesOf(state.value?.characters),
  purpose: () =>
    (purposes.value?.purposes ?? [])
      .map(({ name, about }) => ({ value: name, label: about }))
      .sort((one, other) => one.label.localeCompare(other.label)),
  die: () => named(DICE),
  source: () => {
    const field = entryNamed("rolls")?.fields.source;
    return (field && choicesFor(field)) ?? [];
  },
  session: gameSessionChoices,
};

/** By campaign, because they hold its names. */
const chosen = signal(new Map<string | undefined, Readonly<Record<string, string>>>());
const isEveryTimeline = signal(true);

/** The past belongs to one timeline, so looking at it narrows the audit to that one. */
export function filteredRolls(): Call {
  const scope = isEveryTimeline.get() && !isPast() ? { timeline: DEFAULT_NAME } : {};
  return { name: "rolls", ...scope, input: { ...inForce(), at: address.at } };
}

export function filterBar(): TemplateResult {
  const toggleScope = (): void => isEveryTimeline.set(!isEveryTimeline.get());
  return html`<div class="filters" role="group" aria-label="Filters">
    ${Object.entries(FILTERS).map(([key, choices]) => filter(key, choices()))}
    ${isPast() ? html`<span class="hint">Up to this moment</span>` : checkbox("Every timeline", isEveryTimeline.get(), toggleScope)}
  </div>`;
}

/** A choice counts only while its picker has it. A rewind, a removal or another timeline can take it away. */
function inForce(): Record<string, string> {
  const given = Object.entries(chosen.get().get(address.campaign) ?? {});
  return Object.fromEntries(
    given.filter(([key, choice]) => FILTERS[key]?.().some(({ value }) => value === choice)),
  );
}

function filter(key: string, choices: readonly Choice[]): TemplateResult {
  const filters = inForce();
  return picker(
    capitalised(key),
    [{ value: "", label: `Any ${key}` }, ...choices],
    filters[key] ?? "",
    (value) => {
      chosen.set(new Map(chosen.get()).set(address.campaign, { ...filters, [key]: value }));
    },
  );
}

function namesOf(things: readonly { readonly name: string }[] = []): Choice[] {
  return named(things.map(({ name }) => name));
}
