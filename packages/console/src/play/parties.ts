import { formatDateWithWeekday, spokenDuration } from "@silvercord/core/engine";
import type { PartyState, State, TripState } from "@silvercord/core/planar";
import { capitalised } from "@silvercord/core/text";
import { html, nothing, type TemplateResult } from "lit";
import { canPlay } from "../app/known.ts";
import { titleOf } from "../commands/labels.ts";
import { menuButton } from "../commands/menu.ts";
import { offer, openCommand } from "../commands/open.ts";
import { openingCards } from "../planes/openings.ts";
import { share } from "../ui/charts.ts";
import { button } from "../ui/controls.ts";
import { icon } from "../ui/icons.ts";
import { empty } from "../ui/states.ts";
import { belongings } from "./belongings.ts";
import { characterRow } from "./character.ts";
import { nextSteps } from "./party-commands.ts";
import { nearestFirst } from "./whose-story.ts";

/** Whether nobody in a party is left. */
export function isGone({ members }: PartyState, { characters }: State): boolean {
  return characters.every(({ name, status }) => status === "dead" || !members.includes(name));
}

export function partyCards(state: State): unknown {
  const unattached = state.characters.filter(({ party }) => party === null);
  if (state.characters.length === 0)
    return empty(
      "campaign",
      "No party yet",
      "Parties will appear here as they form.",
      offer("character add"),
    );
  const cards = (areGone: boolean): TemplateResult[] =>
    nearestFirst(state.parties)
      .filter((party) => isGone(party, state) === areGone)
      .map((party) => partyCard(party, state));
  return html`${cards(false)}${openingCards(state)}${cards(true)}
    ${
      unattached.length > 0
        ? html`<article class="card party"><h2>In no party</h2><ul class="members">${unattached.map(characterRow)}</ul></article>`
        : nothing
    }
    <div class="buttons">${["character add", "party add"].filter(canPlay).map(addButton)}</div>`;
}

function addButton(name: string): TemplateResult {
  return button(titleOf(name), () => openCommand({ name }), { look: "quiet", icon: "add" });
}

function partyCard(party: PartyState, { characters, now, calendar }: State): TemplateResult {
  const { name, dm, plane, planeFamily, beside, clock, trip, cord, reckoning, site, ley } = party;
  const plight = trip?.lost ? "Lost" : party.stranded ? "Stranded" : ley?.astray ? "Astray" : undefined;
  const members = party.members.flatMap((member) => characters.filter((each) => each.name === member));
  const behind = clock < now ? `${spokenDuration(now - clock)} behind the campaign` : nothing;
  const isRunning = canPlay("party set");
  const canSetOut = members.some(({ status }) => status === "alive");
  return html`<article class="card party family-${planeFamily}" aria-label=${name}>
    <div class="spread"><h2>${name}</h2><span class="hint" title=${behind}>${formatDateWithWeekday(clock, calendar)}</span></div>
    <div class="spread">
      <p class="plane">${plane}${beside && `, looking into ${beside}`}${plight && html`<span class="tag tone-danger">${plight}</span>`}</p>
      ${menuButton("party", name)}
    </div>
    <p class="hint">Run by ${dm}</p>
    ${site && html`<p class="hint">At ${site}</p>`}
    ${ley && html`<p class="hint">${capitalised(ley.description)}</p>`}
    ${party.baggage.map((line) => html`<p class="hint tone-notable">${capitalised(line)}</p>`)}
    ${party.heldUp && html`<p class="tone-notable">${capitalised(party.heldUp.description)}</p>`}
    ${trip ? tripProgress(trip, clock) : nothing}
    ${cord ? html`<p class="cord ${cord.stranded ? "tone-danger" : ""}">${icon("cord")}${capitalised(cord.description)}</p>` : nothing}
    ${reckoning && html`<p class="hint">${capitalised(reckoning.description)}${reckoning.truth && html`<br /><span class="tone-notable">${capitalised(reckoning.truth)}</span>`}</p>`}
    <ul class="members">${members.map(characterRow)}</ul>
    ${belongings(party, members)}
    ${isRunning && canSetOut && !party.encounter && !party.fight ? html`<div class="buttons">${nextSteps(party)}</div>` : nothing}
  </article>`;
}

/** Only a DM knows how long the way is. */
function tripProgress({ description, startedAt, arrivesAt }: TripState, clock: number): TemplateResult {
  return html`<div class="trip">
    ${arrivesAt === undefined ? nothing : html`<span class="track"><i .style=${`width:${share(clock - startedAt, arrivesAt - startedAt)}`}></i></span>`}
    <p>${capitalised(description)}</p>
  </div>`;
}
