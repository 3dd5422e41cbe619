import type { BreachState, State } from "@silvercord/core/planar";
import { capitalised } from "@silvercord/core/text";
import { html, nothing, type TemplateResult } from "lit";
import { menuButton } from "../commands/menu.ts";
import { offer } from "../commands/open.ts";
import { inWords } from "../ui/wording.ts";

/** A breach or a hole: a way between two planes that is open for a while. */
export interface Opening
  extends Pick<BreachState, "id" | "plane" | "open" | "startsAt" | "endsAt" | "description" | "effects"> {
  /** "Breach", "Rift", "Door" or "Warp". */
  readonly kind: string;
  readonly place: { readonly kind: "site" | "ward"; readonly name: string };
  readonly farSide: string | null;
  /** The parties on whose own date it is open. That may lag behind the campaign's. */
  readonly openFor: readonly string[];
}

export function openingsOf({ breaches, holes, parties }: State): Opening[] {
  const openFor = ({ startsAt, endsAt }: Pick<Opening, "startsAt" | "endsAt">): string[] =>
    parties.filter(({ clock }) => startsAt <= clock && clock < (endsAt ?? Infinity)).map(({ name }) => name);
  return [
    ...breaches.map(
      (breach): Opening => ({
        ...breach,
        kind: "Breach",
        place: { kind: "site", name: breach.site },
        farSide: breach.from,
        openFor: openFor(breach),
      }),
    ),
    ...holes.map(
      (hole): Opening => ({
        ...hole,
        kind: inWords(hole.kind),
        place: { kind: "ward", name: hole.ward },
        farSide: hole.to,
        openFor: openFor(hole),
      }),
    ),
  ];
}

/** Those that are open for the campaign, or for any party. */
export function presentOpenings(state: State): Opening[] {
  return openingsOf(state).filter(({ open, openFor }) => open || openFor.length > 0);
}

export function openingCards(state: State): TemplateResult[] {
  return presentOpenings(state).map((opening) => openingCard(opening, state));
}

/** A site can have one breach open and others arranged, so each is closed by its own id. */
export function closeButton({ id, name, planned }: State["unfinishedBreaches"][number]): unknown {
  const label = planned ? "Call off breach" : "Close breach";
  const intro = html`<p class="lead">The breach at ${name}${planned ? ", will not open" : ", recedes and is gone"}.</p>`;
  return offer("breach close", label, {
    title: label,
    submit: label,
    intro,
    values: { breach: id },
    asks: [],
  });
}

function openingCard(
  { id, kind, place, open, openFor, description, effects }: Opening,
  { unfinishedBreaches }: State,
): TemplateResult {
  const title = `${kind}: ${place.name}`;
  return html`<article class="card party opening" aria-label=${title}>
    <div class="spread"><h2>${title}</h2>${menuButton(place.kind, place.name, (name) => /^(breach (?!open|close)|hole (?!open))/.test(name))}</div>
    <p>${capitalised(description)}</p>
    ${open ? nothing : html`<p class="tone-notable">Over by now, but open on the date of: ${openFor.join(", ")}</p>`}
    ${
      effects.length > 0
        ? html`<details><summary>What it does</summary><ul class="lore">${effects.map((effect) => html`<li>${effect}</li>`)}</ul></details>`
        : nothing
    }
    ${unfinishedBreaches.filter((each) => each.id === id).map((each) => html`<div class="buttons">${closeButton(each)}</div>`)}
  </article>`;
}
