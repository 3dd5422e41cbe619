import type { StateAt } from "@silvercord/core/planar";
import { html, nothing, type TemplateResult } from "lit";
import { hasRole } from "../app/known.ts";
import { charactersCard } from "./characters.ts";
import { chronicleCard } from "./chronicle.ts";
import { discordCard } from "./discord.ts";
import { keepingCard, recapCard } from "./keeping.ts";
import { membersCard } from "./members.ts";
import { optionsCard } from "./options.ts";

export function campaignView(state: StateAt): TemplateResult {
  return html`<div class="page">
    ${charactersCard(state)}
    <div class="columns">
      <div class="stack">${membersCard()}${hasRole("dm") ? [discordCard(), optionsCard(state)] : nothing}</div>
      <div class="stack">${recapCard()}${keepingCard()}${chronicleCard()}</div>
    </div>
  </div>`;
}
