import type { StateAt } from "@silvercord/core/planar";
import { html, nothing } from "lit";
import { address } from "../app/address.ts";
import { hasRole, planes } from "../app/known.ts";
import { offer } from "../commands/open.ts";
import { card } from "../ui/card.ts";
import { whenLoaded } from "../ui/states.ts";
import { calendarStrip } from "./calendar.ts";
import { leyCard } from "./ley-lines.ts";
import { planeLore } from "./lore.ts";
import { planeMap } from "./map.ts";
import { placeCards } from "./places.ts";
import { portalCard } from "./portals.ts";

export function planesView(state: StateAt): unknown {
  const furthest = state.parties.toSorted((one, other) => other.clock - one.clock)[0];
  const chosen = address.item?.replace(/^plane:/, "") ?? furthest?.plane ?? "Prime Material";
  return whenLoaded(
    planes,
    (known) => html`<div class="page">
      <div class="atlas">
        ${planeMap(state, known.planes, chosen)}
        <section class="card" aria-label="About the plane" tabindex="0">${planeLore(chosen)}</section>
      </div>
      ${state.parties.length > 0 ? card("Calendar", offer("advance", "Advance time"), calendarStrip(state)) : nothing}
      ${portalCard(state)}${leyCard(state)}${hasRole("dm") ? placeCards(state) : nothing}
    </div>`,
  );
}
