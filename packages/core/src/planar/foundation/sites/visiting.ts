import type { Play } from "../../../engine/play/play.ts";
import { defineHook, type Hook } from "../../../engine/world/rules.ts";
import { PartyPlaced } from "../../../tabletop/roster/events.ts";
import { partyIs } from "../../../tabletop/roster/party-words.ts";
import { findParty } from "../../../tabletop/roster/roster.ts";
import { split } from "../../../tabletop/roster/splitting.ts";
import { lookUp, type Ref, refTo } from "../../../text/names.ts";
import { refuse } from "../../../text/refusal.ts";
import { describePlane } from "../planes/discovery.ts";
import { findPlane, planeOf, thePlane } from "../planes/planes.ts";
import { LaterVisitNoted, SiteLeft, SiteReached, SiteRecorded } from "./events.ts";
import { asKnown, findSite, type Site, type SitesWorld, siteOf } from "./sites.ts";

const MAX_SITES = 2000;

/** Puts a party at a site, and warns the DM if another has been there on a later date. */
export function comeTo(play: Play<SitesWorld>, party: Ref, { id }: Ref, inPassing = true): void {
  const site = findSite(play.world, id);
  const plane = planeOf(play.world, party);
  if (site.plane !== plane.id) {
    const there = thePlane(findPlane(play.world, site.plane));
    refuse(`${partyIs(party)} on ${thePlane(plane)}, and ${site.name} is on ${there}.`);
  }
  if (play.world.partySites[party.id] === id) return;
  // The story passes over such an arrival, so it is no way for the players to learn a new name.
  const named = inPassing ? asKnown(site) : refTo(site);
  play.emit(SiteReached.make({ party: refTo(party), site: named, inPassing }));
  warnOfLaterVisits(play, site);
}

export function warnOfLaterVisits(play: Play<SitesWorld>, site: Site): void {
  for (const { party: by, at } of site.visits) {
    if (at > play.time) play.emit(LaterVisitNoted.make({ site: refTo(site), by, at }));
  }
}

export function leaveSite(play: Play<SitesWorld>, party: Ref): void {
  const site = siteOf(play.world, party.id);
  if (site) play.emit(SiteLeft.make({ party: refTo(party), site: asKnown(site) }));
}

/** The site with a name. One that is new is put on a plane. */
export function siteCalled(play: Play<SitesWorld>, name: string, plane: string): Site {
  return lookUp(play.world.sites, name) ?? recordSite(play, { name, plane, implied: true });
}

export function recordSite(
  play: Play<SitesWorld>,
  { id = play.newId("site"), name, plane, implied }: Omit<Site, "id" | "visits"> & { readonly id?: string },
): Site {
  play.emit(SiteRecorded.make({ site: { id, name }, plane: refTo(findPlane(play.world, plane)), implied }));
  if (play.world.sites.length > MAX_SITES) refuse("A campaign holds at most 2,000 sites.", "too-large");
  return findSite(play.world, id);
}

/** What befalls a party that is carried to a plane at a step. */
export const ARRIVALS: Hook<{ arrive(play: Play<SitesWorld>, party: Ref, plane: Ref): void }> = defineHook();

/** Moves some or all of a party to another plane, and returns the party that they are then in. */
export function carryOff(play: Play<SitesWorld>, from: Ref, characters: readonly Ref[], plane: Ref): Ref {
  const isWhole = characters.length === findParty(play.world, from.id).members.length;
  const party = isWhole ? refTo(from) : split(play, from, characters, plane);
  if (isWhole) play.emit(PartyPlaced.make({ party, plane: refTo(plane) }));
  // A plane that the DM has described has been told already, on the split.
  else if (findPlane(play.world, plane.id).about === undefined) describePlane(play, party, plane);
  for (const { arrive } of ARRIVALS.in(play.world)) arrive(play, party, plane);
  return party;
}
