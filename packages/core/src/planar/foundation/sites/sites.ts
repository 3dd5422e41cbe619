import * as Schema from "effect/Schema";
import { type Field, nameOf } from "../../../engine/catalogue/fields.ts";
import { findNamed, Ref } from "../../../text/names.ts";
import type { TripsWorld } from "../trips/trips.ts";

export const Site = Schema.Struct({
  ...Ref.fields,
  plane: Schema.String,
  /** It has only been mentioned, by a trip or a ward, so `site add` may still claim its name. */
  implied: Schema.Boolean,
  /** The name under which the players last heard of it. A DM renames a site in secret. */
  knownAs: Schema.optionalKey(Schema.String),
  /** The latest date on which each party was there. */
  visits: Schema.Array(Schema.Struct({ party: Ref, at: Schema.Int })),
});
export type Site = typeof Site.Type;

export const SitesSlice = Schema.Struct({
  sites: Schema.Array(Site),
  /** By party id: the site where it is. */
  partySites: Schema.Record(Schema.String, Schema.String),
});
export type SitesWorld = TripsWorld & typeof SitesSlice.Type;

export function findSite(world: SitesWorld, name: string): Site {
  return findNamed("site", world.sites, name);
}

/** How to mention a site openly without giving away a new name. */
export function asKnown({ id, name, knownAs = name }: Site): Ref {
  return { id, name: knownAs };
}

export function siteField(help: string): Field<Schema.String, SitesWorld> {
  return nameOf("site", findSite, help);
}

export function siteOf(world: SitesWorld, party: string): Site | undefined {
  return world.sites.find(({ id }) => id === world.partySites[party]);
}
