import type { CharacterState, PartyState, State } from "@silvercord/core/planar";
import type { EncounterState } from "@silvercord/core/tabletop";
import { capitalised } from "@silvercord/core/text";
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { canPlay, hasRole, isPast } from "../app/known.ts";
import { fightOdds } from "../commands/foresight.ts";
import { openCommandsFor } from "../commands/menu.ts";
import { openCommand } from "../commands/open.ts";
import { act } from "../commands/perform.ts";
import { button, iconButton } from "../ui/controls.ts";
import { icon } from "../ui/icons.ts";
import { remedyButton } from "../ui/states.ts";
import { storedRemedyIn } from "../ui/wording.ts";
import { nearestFirst } from "./whose-story.ts";

export function encounterCards({ parties, characters }: State): unknown {
  return nearestFirst(parties).map(
    (party) =>
      party.encounter &&
      encounterCard(
        party,
        party.encounter,
        characters.filter((each) => each.party === party.name),
      ),
  );
}

function encounterCard(
  party: PartyState,
  encounter: EncounterState,
  members: readonly CharacterState[],
): TemplateResult {
  const { description, summary = "", details = [], shownAs } = encounter;
  const facts = summary
    .replace(description, "")
    .split(/^, |; /)
    .filter(Boolean);
  const isRunning = canPlay("encounter end");
  const isArmed = members.some(({ attacks }) => attacks.length > 0);
  const more = (): void => openCommandsFor("party", party.name, (name) => name.startsWith("encounter "));
  return html`<section class="card encounter" aria-label="Encounter for ${party.name}">
    <div class="spread">
      <p class="label">${icon("encounter")}Encounter · ${party.name}</p>
      ${isRunning ? iconButton("more", "Evade, reroll, replace or end it", more) : nothing}
    </div>
    <h2>${capitalised(description)}</h2>
    ${facts.length > 0 ? html`<ul class="facts">${facts.map((fact) => html`<li>${capitalised(fact)}</li>`)}</ul>` : nothing}
    ${details.length > 0 ? html`<ul class="hint">${details.map(detailItem)}</ul>` : nothing}
    ${shownAs !== null && hasRole("dm") ? html`<p class="shown">The players see: ${shownAs}</p>` : nothing}
    ${isRunning ? choices(party, shownAs !== null) : nothing}
    ${isRunning && isArmed ? keyed(JSON.stringify([summary, members]), fightOdds({ party: party.name })) : nothing}
  </section>`;
}

function detailItem(detail: string): TemplateResult {
  const { reason, command } = storedRemedyIn(detail);
  return html`<li>${reason} ${isPast() ? nothing : remedyButton(command)}</li>`;
}

function choices({ name: party, trip }: PartyState, isShown: boolean): TemplateResult {
  const open = (name: string, asks: string[]) => (): void => openCommand({ name, values: { party }, asks });
  const end = open("encounter end", ["outcome", "note"]);
  return html`<div class="buttons">
    ${trip ? button("Continue", () => act("continue", { party }), { look: "primary" }) : button("End it", end, { look: "primary" })}
    ${isShown ? trip && button("How it ended", end) : button("Show players", open("encounter show", ["as"]))}
    ${button("Fight", () => act("fight start", { party }))}
  </div>`;
}
