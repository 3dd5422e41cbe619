import { signal } from "@lit-labs/signals";
import type { StateAt } from "@silvercord/core/planar";
import { html, nothing } from "lit";
import { canPlay } from "../app/known.ts";
import { segments } from "../ui/controls.ts";
import { actions } from "./actions.ts";
import { encounterCards } from "./encounter.ts";
import { fightCards } from "./fight.ts";
import { storyFilterBar } from "./filters.ts";
import { isFormingParty } from "./first-party.ts";
import { partyCards } from "./parties.ts";
import "./dice-bar.ts";
import "./log.ts";

const PANES = [
  { value: "story", label: "Story" },
  { value: "parties", label: "Parties" },
  { value: "actions", label: "Actions" },
] as const;

/** A phone has room for one of the three columns. */
const pane = signal<(typeof PANES)[number]["value"]>("story");

const skippedFirstParty = signal<readonly string[]>([]);

/** On a phone, a link to a line would otherwise arrive behind another pane. */
function showStory(): void {
  pane.set("story");
}

export function playView(state: StateAt): unknown {
  const isNew =
    state.parties.length === 0 && state.now === 0 && !skippedFirstParty.get().includes(state.campaign);
  const skip = (): void => skippedFirstParty.set([...skippedFirstParty.get(), state.campaign]);
  if ((isNew || isFormingParty(state.campaign)) && canPlay("party add"))
    return html`<sc-first-party .campaign=${state.campaign} .skip=${skip}></sc-first-party>`;
  return html`<div class="table-top" data-pane=${pane.get()}>
    ${segments("Show", PANES, pane.get(), (chosen) => pane.set(chosen))}
    <section class="parties" aria-label="Parties" tabindex="0">${partyCards(state)}</section>
    <div class="story">
      ${storyFilterBar(state)}
      <sc-log .onLanding=${showStory}></sc-log>
      ${canPlay("roll") ? html`<sc-dice-bar></sc-dice-bar>` : nothing}
    </div>
    <div class="side">
      ${fightCards(state)}${encounterCards(state)}
      <section class="actions" aria-label="Actions">${actions(state)}</section>
    </div>
  </div>`;
}
