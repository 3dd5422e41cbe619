import type { State } from "@silvercord/core/planar";
import { capitalised } from "@silvercord/core/text";
import { html, nothing, type TemplateResult } from "lit";

/** Two cells for each party that either world has. What the other world does not share is marked. */
export function worldsSideBySide(a: State, b: State): unknown {
  const ids = new Set([...a.parties, ...b.parties].map(({ id }) => id));
  if (ids.size === 0) return html`<p class="hint">No party has formed in either.</p>`;
  return [...ids].map((id) => [partyIn(a, b, id), partyIn(b, a, id)]);
}

function partyIn(world: State, otherWorld: State, id: string): TemplateResult {
  const [party, other] = [world, otherWorld].map(({ parties }) => parties.find((each) => each.id === id));
  if (!party) return html`<p class="world-party absent hint">${other?.name}: no such party</p>`;
  const member = (name: string): TemplateResult =>
    html`<li class="spread"><span>${name}</span>${marked(healthOf(world, name), healthOf(otherWorld, name))}</li>`;
  return html`<div class="world-party family-${party.planeFamily}">
    <div class="spread"><h3>${party.name}</h3><span class="hint">${marked(party.date, other?.date)}</span></div>
    <p class="plane">${marked(party.plane, other?.plane)}</p>
    ${party.trip ? html`<p class="hint">${marked(party.trip.description, other?.trip?.description)}</p>` : nothing}
    <ul>${party.members.map(member)}</ul>
  </div>`;
}

function healthOf({ characters }: State, name: string): string {
  const { status = "", hp = null, maxHp = null } = characters.find((each) => each.name === name) ?? {};
  return status === "alive" && hp !== null ? `alive, ${hp}/${maxHp}` : status;
}

function marked(text: string, other: string | undefined): TemplateResult {
  return text === other ? html`<span>${capitalised(text)}</span>` : html`<mark>${capitalised(text)}</mark>`;
}
