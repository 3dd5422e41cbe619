import { defineCommand } from "../../../engine/catalogue/commands.ts";
import type { Play } from "../../../engine/play/play.ts";
import { upon } from "../../../engine/play/play.ts";
import type { RuleSystem } from "../../../engine/rule-system.ts";
import { type Attribute, attributesOf } from "../../../engine/timelines/attributes.ts";
import { defineSlice } from "../../../engine/world/slice.ts";
import { refuseIfInUse, USES } from "../../../engine/world/uses.ts";
import { partyIs } from "../../../tabletop/roster/party-words.ts";
import { followFreeParty } from "../../../tabletop/roster/restraints.ts";
import { partyField } from "../../../tabletop/roster/roster.ts";
import { PARTY_VIEWS } from "../../../tabletop/roster/view.ts";
import { HAPPENINGS } from "../../../tabletop/waiting/happenings.ts";
import { type Ref, refTo } from "../../../text/names.ts";
import { refuse } from "../../../text/refusal.ts";
import { findPlane } from "../planes/planes.ts";
import { TripStarted } from "../trips/events.ts";
import { trips } from "../trips/system.ts";
import { isForgotten } from "./daily-checks.ts";
import * as Events from "./events.ts";
import { evolveSites } from "./evolve.ts";
import { findSite, SitesSlice, type SitesWorld, siteField, siteOf } from "./sites.ts";
import { partySiteView, sitesInUse, sitesView } from "./view.ts";
import { comeTo, leaveSite, siteCalled, warnOfLaterVisits } from "./visiting.ts";

const visitSite = defineCommand({
  name: "site visit",
  summary: "Put a party at a site on its plane, with a warning if another has been there on a later date",
  role: "dm",
  positionals: ["party", "site"],
  fields: { party: partyField("Which party"), site: siteField("Where it goes") },
  run(play: Play<SitesWorld>, input) {
    const [party, site] = [followFreeParty(play, input.party), findSite(play.world, input.site)];
    if (siteOf(play.world, party.id) === site) refuse(`${partyIs(party)} at ${site.name} already.`);
    comeTo(play, party, site, false);
  },
});

const quitSite = defineCommand({
  name: "site leave",
  summary: "Take a party away from its site",
  role: "dm",
  positionals: ["party"],
  fields: { party: partyField("Which party") },
  applies: (world: SitesWorld, id) => siteOf(world, id) !== undefined,
  run(play: Play<SitesWorld>, input) {
    const party = followFreeParty(play, input.party);
    if (!siteOf(play.world, party.id)) refuse(`${partyIs(party)} at no site.`);
    leaveSite(play, party);
  },
});

const removeSite = defineCommand({
  name: "site remove",
  summary: "Remove a site, and forget the breaches that it has had",
  role: "dm",
  positionals: ["site"],
  fields: { site: siteField("Which site") },
  run(play: Play<SitesWorld>, input) {
    const site = refTo(findSite(play.world, input.site));
    refuseIfInUse(play.world, site);
    play.emit(Events.SiteRemoved.make({ site }));
  },
});

export const sites: RuleSystem<SitesWorld> = {
  name: "sites",
  needs: [trips],
  slice: defineSlice(SitesSlice, {
    version: 2,
    initial: { sites: [], partySites: {} },
    forPlayers: sitesInUse,
  }),
  commands: [visitSite, quitSite, removeSite],
  events: Object.values(Events),
  evolve: evolveSites,
  react: [upon(TripStarted, setOut)],
  hooks: [
    PARTY_VIEWS.provide(partySiteView),
    HAPPENINGS.provide({ beforeWaiting: warnIfFarBehind }),
    USES.provide({ of: uses }),
  ],
  view: sitesView,
  playersAttributes: partiesSites,
  attributes: (world) => [
    ...world.sites
      .filter(({ implied }) => !implied)
      .flatMap((site) =>
        attributesOf(site, { site: `on ${findPlane(world, site.plane).name}`, name: site.name }),
      ),
    ...partiesSites(world),
  ],
};

function uses({ parties, partySites, sites }: SitesWorld, id: string): string[] {
  return [
    ...parties.filter((party) => partySites[party.id] === id).map((party) => `${partyIs(party)} there`),
    ...sites.filter(({ plane }) => plane === id).map(({ name }) => `The site ${name} is there`),
  ];
}

function partiesSites(world: SitesWorld): Attribute[] {
  return world.parties.flatMap((party) => attributesOf(party, { site: siteOf(world, party.id)?.name }));
}

function warnIfFarBehind(play: Play, party: Ref): void {
  if (isForgotten(play.time, play.world.now)) play.emit(Events.PartyFellBehind.make({ party: refTo(party) }));
}

/** A trip that starts from a site is a visit to it, and the end of that visit. */
function setOut(
  play: Play<SitesWorld>,
  { party, from, through, to, site: name }: typeof TripStarted.schema.Type,
): void {
  const site = name === undefined ? siteOf(play.world, party.id) : siteCalled(play, name, from.id);
  if (!site) return;
  if (site.plane !== from.id) {
    const on = refTo(findPlane(play.world, site.plane));
    play.emit(Events.SiteMisplaced.make({ site: refTo(site), on, from }));
  }
  if (site !== siteOf(play.world, party.id)) warnOfLaterVisits(play, site);
  const leavesPlane = through.id !== from.id || to.id !== from.id;
  play.emit(Events.TripLaunched.make({ party, site: refTo(site), from, leavesPlane }));
}
