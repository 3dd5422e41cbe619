import type { BreachState, State } from "@silvercord/core/planar";
import { capitalised } from "@silvercord/core/text";
import { html, nothing, type TemplateResult } from "lit";
import { menuButton } from "../commands/menu.ts";
import { inWords } from "../ui/wording.ts";

/** A breach or a hole: a way between two planes that is open for a while. */
export interface Opening
  extends Pick<BreachState, "plane" | "open" | "startsAt" | "endsAt" | "description" | "effects"> {
  /** "Breach", "Rift", "Door" or "Warp". */
  readonly kind: string;
  readonly place: { readonly kind: "site" | "ward"; readonly name: string };
  readonly farSide: string | null;
  /** The parties that find it open on their own date, which may lag behind the campaign's. */
  readonly openFor: readonly string[];
}

export function openingsOf({ breaches, holes, parties }: State): Opening[] {
  const openFor = (id: string): string[] =>
    parties
      .filter(({ openBreaches, openHoles }) => [...openBreaches, ...openHoles].includes(id))
      .map(({ name }) => name);
  return [
    ...breaches.map(
      (breach): Opening => ({
        ...breach,
        kind: "Breach",
        place: { kind: "site", name: breach.site },
        farSide: breach.from,
        openFor: openFor(breach.id),
      }),
    ),
    ...holes.map(
      (hole): Opening => ({
        ...hole,
        kind: inWords(hole.kind),
        place: { kind: "ward", name: hole.ward },
        farSide: hole.to,
        openFor: openFor(hole.id),
      }),
    ),
  ];
}

/** Those that are open for the campaign, or for any party. */
export function openingCards(state: State): TemplateResult[] {
  return openingsOf(state)
    .filter(({ open, openFor }) => open || openFor.length > 0)
    .map(openingCard);
}

function openingCard({ kind, place, open, openFor, description, effects }: Opening): TemplateResult {
  const title = `${kind}: ${place.name}`;
  return html`<article class="card party opening" aria-label=${title}>
    <div class="spread"><h2>${title}</h2>${menuButton(place.kind, place.name, (name) => /^(breach|hole) (?!open)/.test(name))}</div>
    <p>${capitalised(description)}</p>
    ${open ? nothing : html`<p class="tone-notable">Over by now, but open on the date of: ${openFor.join(", ")}</p>`}
    ${
      effects.length > 0
        ? html`<details><summary>What it does</summary><ul class="lore">${effects.map((effect) => html`<li>${effect}</li>`)}</ul></details>`
        : nothing
    }
  </article>`;
}
