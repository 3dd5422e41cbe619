import { formatDateInFull, formatDateWithWeekday } from "@silvercord/core/engine";
import { listOf } from "@silvercord/core/text";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "../api/live.ts";
import { address, follow, go, linkTo, openCampaign, VIEWS } from "../app/address.ts";
import { campaigns, membership, state, timelines } from "../app/known.ts";
import { lightTheme } from "../app/preferences.ts";
import { openPalette } from "../commands/palette.ts";
import { iconButton, named, picker } from "../ui/controls.ts";
import { icon } from "../ui/icons.ts";
import { moonIcon } from "../ui/moon.ts";
import { inWords } from "../ui/wording.ts";

export function header(): TemplateResult {
  const campaignNames = (campaigns.value?.campaigns ?? []).map(({ name }) => name);
  const timeline = state.value?.timeline ?? address.timeline ?? "";
  const listed = (timelines.value?.timelines ?? [])
    .filter(({ archived }) => !archived)
    .map(({ name }) => name);
  const timelineNames = listed.includes(timeline) ? listed : [timeline, ...listed];
  return html`<header>
    <div class="where">
      <img src="icon.svg" alt="" width="28" height="28" />
      <h1 class="unseen">${membership()?.name}: ${inWords(address.view)}</h1>
      <span class="campaign-picker">${picker("Campaign", named(campaignNames), membership()?.name, openCampaign)}</span>
      ${picker("Timeline", named(timelineNames), timeline, (name) => go({ timeline: name, at: undefined }))}
      ${today()}
    </div>
    <div class="tools">
      ${presence()}
      <button type="button" class="find" aria-label="All commands" aria-keyshortcuts="Control+K" @click=${openPalette}>
        ${icon("search")}
      </button>
      ${iconButton("theme", lightTheme.isOn ? "Use the night theme" : "Use the light theme", lightTheme.toggle)}
    </div>
  </header>`;
}

export function navigation(): TemplateResult {
  return html`<nav aria-label="Views">
    ${VIEWS.map((view) => {
      const change = { view, item: undefined };
      return html`<a href=${linkTo(change)} aria-current=${view === address.view ? "page" : nothing} @click=${follow(change)}>
        ${icon(view)}${inWords(view)}
      </a>`;
    })}
  </nav>`;
}

function today(): unknown {
  if (!state.value) return nothing;
  const { now, calendar, moons = [] } = state.value;
  return html`<span class="date" title=${formatDateInFull(now, calendar)}>${formatDateWithWeekday(now, calendar)}${moons.map(moonIcon)}</span>`;
}

function presence(): unknown {
  if (live.present.length === 0) return nothing;
  return html`<span class="presence" title=${listOf(live.present)}>${live.present.length}<span> online</span></span>`;
}
