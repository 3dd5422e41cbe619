import { signal } from "@lit-labs/signals";
import { DEFAULT_NAME } from "@silvercord/core/engine";
import type { State } from "@silvercord/core/planar";
import * as Schema from "effect/Schema";
import { html, type TemplateResult } from "lit";
import type { Call } from "../api/requests.ts";
import { Resource } from "../api/resource.ts";
import { address } from "../app/address.ts";
import { entryNamed, isPast, members } from "../app/known.ts";
import { choicesFor, gameSessionChoices } from "../commands/choices.ts";
import { type Choice, checkbox, named, picker } from "../ui/controls.ts";

const Purposes = Schema.Struct({
  purposes: Schema.Array(Schema.Struct({ name: Schema.String, about: Schema.String })),
});
const purposes = new Resource(Purposes, () => ({ name: "dice purposes" }), "once");

const DICE = ["d3", "d4", "d6", "d8", "d10", "d12", "d20", "d100"];

/** By campaign, because they hold its names. */
const chosen = signal(new Map<string | undefined, Readonly<Record<string, string | undefined>>>());
const isEveryTimeline = signal(true);

/** The past belongs to one timeline, so looking at it narrows the audit to that one. */
export function filteredRolls(): Call {
  const scope = isEveryTimeline.get() && !isPast() ? { timeline: DEFAULT_NAME } : {};
  return { name: "rolls", ...scope, input: { ...chosen.get().get(address.campaign), at: address.at } };
}

export function filterBar({ parties, characters }: State): TemplateResult {
  const namesOf = (things: readonly { name: string }[] = []): Choice[] =>
    named(things.map(({ name }) => name));
  const reasons = (purposes.value?.purposes ?? []).map(({ name, about }) => ({ value: name, label: about }));
  const sources = entryNamed("rolls")?.fields.source;
  const toggleScope = (): void => isEveryTimeline.set(!isEveryTimeline.get());
  return html`<div class="filters" role="group" aria-label="Filters">
    ${filter("person", "Person", namesOf(members.value?.members))}
    ${filter("party", "Party", namesOf(parties))}
    ${filter("character", "Character", namesOf(characters))}
    ${filter(
      "purpose",
      "Purpose",
      reasons.toSorted((one, other) => one.label.localeCompare(other.label)),
    )}
    ${filter("die", "Die", named(DICE))}
    ${filter("source", "Source", (sources && choicesFor(sources)) ?? [])}
    ${filter("session", "Session", gameSessionChoices())}
    ${isPast() ? html`<span class="hint">Up to this moment</span>` : checkbox("Every timeline", isEveryTimeline.get(), toggleScope)}
  </div>`;
}

function filter(key: string, label: string, choices: readonly Choice[]): TemplateResult {
  const filters = chosen.get().get(address.campaign);
  const any = { value: "", label: `Any ${label.toLowerCase()}` };
  return picker(label, [any, ...choices], filters?.[key] ?? "", (value) => {
    chosen.set(new Map(chosen.get()).set(address.campaign, { ...filters, [key]: value || undefined }));
  });
}
