import { formatDuration } from "@silvercord/core/engine";
import { listOf } from "@silvercord/core/text";
import * as Schema from "effect/Schema";
import { html, nothing } from "lit";
import { Resource } from "../api/resource.ts";
import { address } from "../app/address.ts";
import { hasRole, planes, state } from "../app/known.ts";
import { offer } from "../commands/open.ts";
import { tableLink } from "./rows.ts";

// The tables of encounters and of hazards that a DM has given to planes.

const PlaneTable = Schema.Struct({
  plane: Schema.Struct({ id: Schema.String }),
  table: Schema.String,
  checks: Schema.optionalKey(Schema.Struct({ chance: Schema.Int, intervalSeconds: Schema.Int })),
});

const planeTables = new Resource(Schema.Struct({ planeEncounters: Schema.Array(PlaneTable) }), () =>
  hasRole("dm") ? { name: "encounter list", input: { at: address.at } } : undefined,
);

const Hazard = Schema.Struct({
  plane: Schema.Struct({ id: Schema.String, name: Schema.String }),
  table: Schema.Struct({ id: Schema.String }),
  chance: Schema.Int,
  intervalSeconds: Schema.Int,
});

const hazards = new Resource(Schema.Struct({ hazards: Schema.Array(Hazard) }), () =>
  hasRole("dm") ? { name: "plane hazards", input: { at: address.at } } : undefined,
);

/** Whether a party, or without one any party, is on a plane that has hazards. */
export function isAmongHazards(party: string): boolean {
  const perilous = hazards.value?.hazards.map(({ plane }) => plane.name) ?? [];
  return (state.value?.parties ?? []).some(
    ({ name, plane }) => (!party || party === name) && perilous.includes(plane),
  );
}

export function tablesOn(planeId: string): unknown {
  return [encountersOn(planeId), hazardsOn(planeId)];
}

function hazardsOn(planeId: string): unknown {
  const own = hazards.value?.hazards.filter(({ plane }) => plane.id === planeId) ?? [];
  if (own.length === 0 || !hasRole("dm")) return nothing;
  return html`<h3 class="label">Hazards</h3>
    ${own.map(({ plane: { name: plane }, table: { id: table }, chance, intervalSeconds }) => {
      const every = formatDuration(intervalSeconds);
      return html`<div class="spread">
        <p>${tableLink(table)}, ${chance}% every ${every}</p>
        <div class="buttons">
          ${offer("plane hazard", "Change", { values: { plane, table, chance, every }, asks: ["chance", "every"], submit: "Save" })}
          ${offer("plane hazard", "Remove", { title: "Remove the hazard", submit: "Remove", intro: nothing, values: { plane, table, clear: true }, asks: [] })}
        </div>
      </div>`;
    })}`;
}

/** Nothing for a plane that goes by the standard rules. */
function encountersOn(planeId: string): unknown {
  const own = planeTables.value?.planeEncounters.find(({ plane }) => plane.id === planeId);
  if (!own) return nothing;
  const { table, checks } = own;
  return html`<h3 class="label">Encounters</h3>
    <p>${tableLink(table)}${checks && `, ${checks.chance}% every ${formatDuration(checks.intervalSeconds)}`}</p>`;
}

export function planesUsing(tableId: string): unknown {
  const names = (planeTables.value?.planeEncounters ?? [])
    .filter(({ table }) => table === tableId)
    .flatMap(({ plane }) => planes.value?.planes.find(({ id }) => id === plane.id)?.name ?? []);
  const perilous = (hazards.value?.hazards ?? [])
    .filter(({ table }) => table.id === tableId)
    .map(({ plane }) => plane.name);
  return [
    names.length > 0 ? html`<p class="hint">The encounter table of ${listOf(names)}.</p>` : nothing,
    perilous.length > 0 ? html`<p class="hint">A hazard of ${listOf(perilous)}.</p>` : nothing,
  ];
}
