import { formatDate } from "@silvercord/core/engine";
import type { SiteState, State, WardState } from "@silvercord/core/planar";
import { capitalised } from "@silvercord/core/text";
import { html, nothing, type TemplateResult } from "lit";
import { canPlay } from "../app/known.ts";
import { menuButton } from "../commands/menu.ts";
import { offer } from "../commands/open.ts";
import { act } from "../commands/perform.ts";
import { card } from "../ui/card.ts";
import { checkbox } from "../ui/controls.ts";
import { closeButton } from "./openings.ts";

/** Where breaches and holes can open. Players are shown neither. */
export function placeCards(state: State): TemplateResult {
  const { sites, wards } = state;
  const list = (rows: readonly TemplateResult[], none: string): TemplateResult =>
    rows.length > 0 ? html`<ul class="rows">${rows}</ul>` : html`<p class="lead">${none}</p>`;
  return html`<div class="columns">
    ${card(
      "Sites",
      offer("site add"),
      list(
        sites.map((site) => siteRow(site, state)),
        "None yet. A site is a place where a breach can open.",
      ),
    )}
    ${card("Wards", offer("ward add"), list(wards.map(wardRow), "None yet. Permanent spells in one place can tear a hole."))}
  </div>`;
}

function siteRow(
  { name: site, plane, breachChance, description }: SiteState,
  { unfinishedBreaches: breaches, calendar }: State,
): TemplateResult {
  const isCandidate = breachChance !== null;
  const toggle = (): unknown =>
    act("site set", isCandidate ? { site, candidate: false } : { site, resume: true });
  return html`<li>
    <div><strong>${capitalised(site)}</strong><p class="hint">${plane}${description && `; ${description}`}</p>
      ${breaches.filter((each) => each.site === site).map((each) => html`<p class="site-breach hint">From ${formatDate(each.startsAt, calendar)} ${closeButton(each)}</p>`)}
    </div>
    <span class="row-buttons">${canPlay("site set") ? checkbox("May breach", isCandidate, toggle) : nothing}${menuButton("site", site, (name) => name !== "breach close")}</span>
  </li>`;
}

function wardRow({ name, plane, description }: WardState): TemplateResult {
  return html`<li>
    <div><strong>${capitalised(name)}</strong><p class="hint">${plane}; ${description}</p></div>${menuButton("ward", name)}
  </li>`;
}
