import { defineCommand } from "../../engine/catalogue/commands.ts";
import type { Play } from "../../engine/play/play.ts";
import { leaveEncounter } from "../../tabletop/encounters/meeting.ts";
import { regainItems } from "../../tabletop/items/carrying.ts";
import { partyIs, theParty } from "../../tabletop/roster/party-words.ts";
import {
  findParty,
  leaderOf,
  livingMembersOf,
  membersOf,
  type Party,
  partyField,
} from "../../tabletop/roster/roster.ts";
import { split } from "../../tabletop/roster/splitting.ts";
import { lookUp, type Ref, refTo } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { capitalised } from "../../text/words.ts";
import { describePlane } from "../foundation/planes/discovery.ts";
import { ASTRAL, findPlane, type Plane, planeOf, thePlane } from "../foundation/planes/planes.ts";
import { comeTo } from "../foundation/sites/visiting.ts";
import { completeTrip, followReadyParty } from "../foundation/trips/run-trip.ts";
import type { Trip } from "../foundation/trips/trips.ts";
import { type AstralWorld, isAstral, needPlaneBeside, type Projection, projectionOf } from "./astral.ts";
import { leaveFadedThings, leavePlainThings } from "./belongings.ts";
import { BodiesFormed, BodiesLeft, BodiesRejoined, PlaneReached } from "./travel-events.ts";

export const enterPlane = defineCommand({
  name: "astral enter",
  summary: "Have projectors form bodies on the plane that they have been looking into",
  role: "dm",
  positionals: ["party"],
  fields: { party: partyField("Which party") },
  applies: isAstral,
  run(play: Play<AstralWorld>, input) {
    const party = followReadyParty(play, input.party);
    const plane = needPlaneBeside(play.world, party);
    const projection =
      projectionOf(play.world, party.id) ?? refuse(`${partyIs(party)} not projecting. Use "travel astral".`);
    const way = wayInto(plane, projection);
    if (way === "closed") refuse(`A deity has closed ${thePlane(plane)} against the Astral.`);
    if (way === "view-only") refuse("Projectors can look into another Prime Material, but cannot enter it.");
    leaveEncounter(play, party.id);
    play.emit(BodiesFormed.make({ party: refTo(party), plane: refTo(plane) }));
    describePlane(play, party, plane);
    for (const member of membersOf(play.world, party)) leaveFadedThings(play, member);
  },
});

export function leaveBodies(
  play: Play<AstralWorld>,
  party: Party,
  method: Projection["method"],
  site: string | undefined,
): void {
  const plane = refTo(planeOf(play.world, party));
  if (planeOf(play.world, party).family !== "prime") {
    refuse(
      `Projection starts from the Prime Material, and ${theParty(party)} would start from ${thePlane(plane)}.`,
    );
  }
  const travellers = livingMembersOf(play.world, party);
  if (method === "projection" && travellers.length > 1) {
    refuse(
      `Psionic projection carries one traveller. ${capitalised(theParty(party))} can go --by astral-spell.`,
    );
  }
  const caster = leaderOf(play.world, party);
  if (method === "astral-spell" && play.world.weakened.includes(caster.id)) {
    refuse(
      `${caster.name} is too weak to cast a spell, until more than half of the lost hit points are back.`,
    );
  }
  for (const member of membersOf(play.world, party)) {
    if (member.status !== "alive") split(play, party, [member], plane);
  }
  play.emit(
    BodiesLeft.make({ party: refTo(party), cord: play.newId("cord"), method, plane, ...(site && { site }) }),
  );
  for (const traveller of travellers) leavePlainThings(play, traveller, "with-body", plane);
}

/** Projectors who leave an Outer Plane give up the bodies that they formed there. */
export function shedBodies(play: Play<AstralWorld>, party: Party): void {
  if (party.plane === ASTRAL) return;
  for (const member of membersOf(play.world, party)) {
    leavePlainThings(play, member, "lost", planeOf(play.world, party));
    regainItems(play, member, "waiting");
  }
}

export function arrive(play: Play<AstralWorld>, trip: Trip): void {
  const party = findParty(play.world, trip.party);
  const plane = findPlane(play.world, trip.course.to);
  const projection = projectionOf(play.world, party.id);
  const isHome = projection?.bodies.plane === plane.id;
  const way = trip.through === ASTRAL ? wayInto(plane, projection) : "open";
  if (way !== "open" || (projection?.voyage.looksOnly && !isHome)) {
    completeTrip(play, trip, "beside");
    play.emit(PlaneReached.make({ party: refTo(party), plane: refTo(plane), way }));
    return;
  }
  const spirits = projection && plane.id !== ASTRAL ? membersOf(play.world, party) : [];
  for (const spirit of spirits) {
    if (isHome) leavePlainThings(play, spirit, "lost", planeOf(play.world, party));
    else leaveFadedThings(play, spirit);
  }
  completeTrip(play, trip);
}

/** A projection ends when the party is on the plane where its bodies lie. */
export function rejoinBodiesIfHome(play: Play<AstralWorld>, { id }: Ref): void {
  const party = findParty(play.world, id);
  if (projectionOf(play.world, id)?.bodies.plane !== party.plane) return;
  play.emit(BodiesRejoined.make({ party: refTo(party) }));
  for (const member of membersOf(play.world, party)) {
    regainItems(play, member, "waiting");
    regainItems(play, member, "with-body");
  }
}

function wayInto(plane: Plane, projection: Projection | undefined): "open" | "view-only" | "closed" {
  if (plane.closed) return "closed";
  return projection && plane.family === "prime" && plane.id !== projection.bodies.plane
    ? "view-only"
    : "open";
}

/** Projectors who come home, or are thrown home, are at the site where their bodies lie. */
export function comeToBodies(
  play: Play<AstralWorld>,
  projectors: Ref,
  { party, plane }: { readonly party: Ref; readonly plane: Ref },
): void {
  const projection = projectionOf(play.world, projectors.id);
  const site = projection?.bodies.plane === plane.id && lookUp(play.world.sites, projection.siteId ?? "");
  if (site && site.plane === plane.id) comeTo(play, party, site);
}
