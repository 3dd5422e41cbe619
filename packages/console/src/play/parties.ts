import { formatDuration } from "@silvercord/core/base/game-time";
import { capitalised } from "@silvercord/core/base/words";
import type { PartyState, State, TripState } from "@silvercord/core/views/state-schema";
import { html, nothing, type TemplateResult } from "lit";
import { canPlay } from "../app/known.ts";
import { openCommandsFor } from "../commands/menu.ts";
import { openCommand } from "../commands/open.ts";
import { act } from "../commands/perform.ts";
import { share } from "../ui/charts.ts";
import { button, iconButton } from "../ui/controls.ts";
import { icon } from "../ui/icons.ts";
import { empty } from "../ui/states.ts";
import { characterRow } from "./character.ts";
import { openAdvance, openTravel } from "./panels.ts";

export function partyCards(state: State): unknown {
  const unattached = state.characters.filter(({ party }) => party === null);
  if (state.characters.length === 0)
    return empty("campaign", "No party yet", "Parties will appear here as they form.");
  return html`${state.parties.map((party) => partyCard(party, state))}
    ${
      unattached.length > 0
        ? html`<article class="card party"><h2>In no party</h2><ul class="members">${unattached.map(characterRow)}</ul></article>`
        : nothing
    }
    ${canPlay("party add") ? button("Add party", () => openCommand({ name: "party add" }), { look: "quiet", icon: "add" }) : nothing}`;
}

function partyCard(party: PartyState, { characters, now }: State): TemplateResult {
  const { name, plane, planeFamily, beside, date, clock, trip, cord, reckoning } = party;
  const plight = trip?.lost ? "Lost" : party.stranded ? "Stranded" : undefined;
  const members = party.members.flatMap((member) => characters.filter((each) => each.name === member));
  const behind = clock < now ? `${formatDuration(now - clock)} behind the campaign` : nothing;
  const isRunning = canPlay("party set");
  const canSetOut = members.some(({ status }) => status === "alive");
  return html`<article class="card party family-${planeFamily}" aria-label=${name}>
    <div class="spread"><h2>${name}</h2><span class="hint" title=${behind}>${date}</span></div>
    <div class="spread">
      <p class="plane">${plane}${beside && `, looking into ${beside}`}${plight && html`<span class="tag tone-danger">${plight}</span>`}</p>
      ${isRunning ? iconButton("more", `More for ${name}`, () => openCommandsFor("party", name, (command) => bearsOn(party, command))) : nothing}
    </div>
    ${trip ? tripProgress(trip, clock) : nothing}
    ${cord ? html`<p class="cord ${cord.stranded ? "tone-danger" : ""}">${icon("cord")}${capitalised(cord.description)}</p>` : nothing}
    ${reckoning && html`<p class="hint">${capitalised(reckoning.description)}${reckoning.truth && html`<br /><span class="tone-notable">${capitalised(reckoning.truth)}</span>`}</p>`}
    <ul class="members">${members.map(characterRow)}</ul>
    ${isRunning && canSetOut && !party.encounter ? html`<div class="buttons">${nextSteps(party)}</div>` : nothing}
  </article>`;
}

/** Only a DM knows how long the way is. */
function tripProgress({ description, startedAt, arrivesAt }: TripState, clock: number): TemplateResult {
  return html`<div class="trip">
    ${arrivesAt === undefined ? nothing : html`<span class="track"><i .style=${`width:${share(clock - startedAt, arrivesAt - startedAt)}`}></i></span>`}
    <p>${capitalised(description)}</p>
  </div>`;
}

function nextSteps({ name: party, planeFamily, stranded, trip, cord }: PartyState): unknown {
  const look = "small";
  if (trip) return button("Continue", () => act("continue", { party }), { look });
  if (stranded) return button("Rescue", () => openCommand({ name: "rescue", values: { party } }), { look });
  return [
    button("Travel", () => openTravel(party), { look }),
    cord || planeFamily !== "prime"
      ? button("Return", () => openCommand({ name: "return", values: { party } }), { look })
      : nothing,
    button("Advance", () => openAdvance(party), { look }),
  ];
}

/** Leaves out of a party's menu what the rules would only refuse. */
function bearsOn({ encounter, trip, cord, planeFamily }: PartyState, command: string): boolean {
  if (/^encounter (show|end|reroll|evade)$/.test(command)) return encounter !== null;
  if (command.startsWith("astral ")) return planeFamily === "astral" || cord !== null;
  if (command.startsWith("ether ")) return ["ethereal", "elemental", "energy"].includes(planeFamily);
  return command === "continue" ? trip !== null : !trip || !/^(travel |return$)/.test(command);
}
