// What every view draws on.
import {
  Campaigns,
  Catalogue,
  type CatalogueEntry,
  GameSessions,
  isAtLeast,
  Landmarks,
  Members,
  type Role,
  Timelines,
} from "@silvercord/core/engine";
import { StateAt } from "@silvercord/core/planar";
import * as Schema from "effect/Schema";
import { Resource } from "../api/resource.ts";
import { address } from "./address.ts";

const KnownPlane = Schema.Struct({
  id: Schema.String,
  name: Schema.String,
  family: Schema.String,
  aliases: Schema.Array(Schema.String),
  touches: Schema.Array(Schema.String),
  secret: Schema.optionalKey(Schema.Boolean),
});
export type KnownPlane = typeof KnownPlane.Type;

export const campaigns = new Resource(
  Campaigns,
  () => ({ name: "campaign list", scope: "server" }),
  "campaign",
);
export const catalogue = new Resource(Catalogue, () => ({ name: "catalogue", scope: "server" }), "nothing");
export const state = new Resource(StateAt, () => ({ name: "state", input: { at: address.at } }));
export const landmarks = new Resource(Landmarks, () => ({ name: "landmarks" }));
export const planes = new Resource(Schema.Struct({ planes: Schema.Array(KnownPlane) }), () => ({
  name: "planes",
}));
export const gameSessions = new Resource(GameSessions, () => ({ name: "session list" }));
export const members = new Resource(Members, () => ({ name: "members" }), "campaign");
export const timelines = new Resource(Timelines, () => ({
  name: "timelines",
  // Each undo archives one, and only their own view shows those.
  input: { all: address.view === "timelines" },
}));

/** Who the user is in the campaign that is open. */
export function membership(): Campaigns["campaigns"][number] | undefined {
  const wanted = address.campaign?.toLowerCase();
  return campaigns.value?.campaigns.find(({ name }) => name.toLowerCase() === wanted);
}

export function hasRole(least: Role): boolean {
  return isAtLeast(membership()?.role ?? "observer", least);
}

/** The commands and queries that this user may give. */
export function entries(): readonly CatalogueEntry[] {
  return (catalogue.value?.entries ?? []).filter(allowedToUser());
}

export function entryNamed(name: string): CatalogueEntry | undefined {
  const entry = catalogue.value?.entries.find((each) => each.name === name);
  return entry && allowedToUser()(entry) ? entry : undefined;
}

/** It reads who the user is once, since that costs far more than judging an entry. */
function allowedToUser(): (entry: CatalogueEntry) => boolean {
  const [own, isOperator] = [membership()?.role ?? "observer", campaigns.value?.operator === true];
  return ({ scope, role }) => (scope === "server" ? role === "observer" || isOperator : isAtLeast(own, role));
}

export function isPast(): boolean {
  return address.at !== undefined;
}

/** The number of the event that the address names. Undefined for the present. */
export function pastSeq(): number | undefined {
  return typeof address.at === "string" ? state.value?.seq : address.at;
}

/** Whether to offer a command that plays. In the past none is offered, because it would act on the present. */
export function canPlay(name: string): boolean {
  return !isPast() && entryNamed(name) !== undefined;
}
