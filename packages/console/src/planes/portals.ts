import type { PortalState, State } from "@silvercord/core/planar";
import { capitalised } from "@silvercord/core/text";
import { html, nothing, type TemplateResult } from "lit";
import { hasRole } from "../app/known.ts";
import { menuButton } from "../commands/menu.ts";
import { offer } from "../commands/open.ts";
import { card } from "../ui/card.ts";

export function portalCard({ portals, parties }: State): unknown {
  if (portals.length === 0 && !hasRole("dm")) return nothing;
  return card(
    "Portals",
    offer("portal add"),
    portals.length > 0
      ? html`<ul class="rows">${portals.map((portal) => portalRow(portal, parties))}</ul>`
      : html`<p class="lead">None yet. A portal joins two planes or sites.</p>`,
  );
}

function portalRow(
  { name, from, to, oneWay, description }: PortalState,
  parties: State["parties"],
): TemplateResult {
  const near = parties.filter(({ plane, trip }) => !trip && (plane === from || (plane === to && !oneWay)));
  const passing = {
    values: { through: name, party: near.length === 1 ? near[0]?.name : undefined },
    submit: "Go through",
  };
  return html`<li>
    <div><strong>${capitalised(name)}</strong><p class="hint">${capitalised(description)}</p></div>
    <span class="row-buttons">${near.length > 0 ? offer("travel portal", "Go through", passing) : nothing}${menuButton("portal", name)}</span>
  </li>`;
}
