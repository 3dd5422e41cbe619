import { capitalised } from "@silvercord/core/base/words";
import type { PartyState, State } from "@silvercord/core/views/state-schema";
import { html, nothing } from "lit";
import { canPlay } from "../app/known.ts";
import { act } from "../commands/perform.ts";
import { button } from "../ui/controls.ts";
import { icon } from "../ui/icons.ts";

export function encounterCards({ parties }: State): unknown {
  return parties.map(encounterCard);
}

function encounterCard({ name: party, encounter }: PartyState): unknown {
  if (!encounter) return nothing;
  return html`<section class="card encounter" aria-label="Encounter for ${party}">
    <p class="label">${icon("encounter")}Encounter · ${party}</p>
    <h2>${capitalised(encounter.description)}</h2>
    ${
      canPlay("continue")
        ? html`<div class="buttons">
            ${button("Continue", () => act("continue", { party }), { look: "primary" })}
            ${button("Roll through", () => act("continue", { party, auto: true }))}
          </div>`
        : nothing
    }
  </section>`;
}
