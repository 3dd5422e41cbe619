import * as Record from "effect/Record";
import { type Evolver, implies, on } from "../../../engine/log/evolve.ts";
import { defineImplied } from "../../../engine/log/fact.ts";
import { clockOf, TimePassed } from "../../../engine/time/clocks.ts";
import { changed, without } from "../../../engine/world/lists.ts";
import { PartyPlaced, PartySplit } from "../../../tabletop/roster/events.ts";
import { PartyEnded } from "../../../tabletop/roster/implied.ts";
import { findParty } from "../../../tabletop/roster/roster.ts";
import { lookUp, type Ref, refTo } from "../../../text/names.ts";
import { TripStarted } from "../trips/events.ts";
import { isForgotten } from "./daily-checks.ts";
import * as Events from "./events.ts";
import { findSite, type Site, type SitesWorld, siteOf } from "./sites.ts";

/** The party has come to a known place, and is in no doubt of where it is. */
export const BearingsFound = defineImplied<{ party: string }>("BearingsFound");

/** The players know a site by this name from now on. */
export const SiteNamed = defineImplied<{ site: Ref }>("SiteNamed");

export const evolveSites: readonly Evolver<SitesWorld>[] = [
  on(Events.SiteRecorded, (world, { site, plane, implied }) => {
    const record = { ...site, plane: plane.id, implied };
    if (!lookUp(world.sites, site.id)) return { sites: [...world.sites, { ...record, visits: [] }] };
    const isLeftBehind = (at: string, party: string): boolean =>
      at === site.id && findParty(world, party).plane !== plane.id;
    return {
      sites: changed(world.sites, site.id, () => record),
      partySites: Record.filter(world.partySites, (at, party) => !isLeftBehind(at, party)),
    };
  }),
  on(Events.SiteRemoved, (world, { site }) => ({ sites: without(world.sites, ({ id }) => id === site.id) })),
  on(Events.SiteReached, (world, { party, site }) => ({
    sites: visited(world, site.id, party, clockOf(world, party.id)),
    partySites: { ...world.partySites, [party.id]: site.id },
  })),
  implies(Events.SiteReached, (_world, { party }) => [BearingsFound.make({ party: party.id })]),
  on(SiteNamed, (world, { site }) => ({
    sites: changed(world.sites, site.id, () => ({ knownAs: site.name })),
  })),
  implies(Events.SiteReached, (_world, { site }) => [SiteNamed.make({ site })]),
  implies(Events.SiteLeft, (_world, { site }) => [SiteNamed.make({ site })]),
  implies(TripStarted, (world, { site: name }) => {
    const site = name === undefined ? undefined : lookUp(world.sites, name);
    return site ? [SiteNamed.make({ site: refTo(site) })] : [];
  }),
  // A launch is hidden, so it names only a site that was too new for the start of its trip to find.
  implies(Events.TripLaunched, (world, { site }) =>
    findSite(world, site.id).knownAs === undefined ? [SiteNamed.make({ site })] : [],
  ),
  on(TimePassed, (world, { parties, to }) => {
    let { sites } = world;
    for (const [party, site] of Object.entries(world.partySites)) {
      if (parties.includes(party))
        sites = visited({ sites, now: world.now }, site, findParty(world, party), to);
    }
    return { sites };
  }),
  on(PartySplit, (world, { from, party, plane }) => {
    const site = siteOf(world, from.id);
    return site?.plane === plane.id ? { partySites: { ...world.partySites, [party.id]: site.id } } : {};
  }),
  on(Events.SiteLeft, (world, { party }) => depart(world, party.id)),
  on(Events.TripLaunched, (world, { party, site }) => ({
    sites: visited(world, site.id, party, clockOf(world, party.id)),
    ...depart(world, party.id),
  })),
  on(PartyPlaced, (world, { party }) => depart(world, party.id)),
  on(PartyEnded, (world, { party }) => depart(world, party)),
];

function visited(
  { sites, now }: Pick<SitesWorld, "sites" | "now">,
  site: string,
  party: Ref,
  at: number,
): Site[] {
  return changed(sites, site, ({ visits }) => ({
    visits: [
      ...visits.filter((visit) => visit.party.id !== party.id && !isForgotten(visit.at, now)),
      { party: refTo(party), at },
    ],
  }));
}

function depart(world: SitesWorld, party: string): Partial<SitesWorld> {
  return party in world.partySites ? { partySites: Record.remove(world.partySites, party) } : {};
}
