import { formatDuration } from "@silvercord/core/engine";
import { listOf } from "@silvercord/core/text";
import * as Schema from "effect/Schema";
import { html, nothing } from "lit";
import { Resource } from "../api/resource.ts";
import { address } from "../app/address.ts";
import { hasRole, planes } from "../app/known.ts";
import { tableLink } from "./rows.ts";

// The encounter tables that a DM has given to planes.

const PlaneTable = Schema.Struct({
  plane: Schema.Struct({ id: Schema.String }),
  table: Schema.String,
  checks: Schema.optionalKey(Schema.Struct({ chance: Schema.Int, intervalSeconds: Schema.Int })),
});

const planeTables = new Resource(Schema.Struct({ planeEncounters: Schema.Array(PlaneTable) }), () =>
  hasRole("dm") ? { name: "encounter list", input: { at: address.at } } : undefined,
);

/** Nothing for a plane that goes by the standard rules. */
export function encountersOn(planeId: string): unknown {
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
  return names.length > 0 ? html`<p class="hint">The encounter table of ${listOf(names)}.</p>` : nothing;
}
