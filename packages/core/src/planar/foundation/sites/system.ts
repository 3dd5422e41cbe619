import type { Fact } from "../../../engine/log/fact.ts";
import type { Play } from "../../../engine/play/play.ts";
import { attributesOf, defineCommand, type RuleSystem } from "../../../engine/rule-system.ts";
import { PartyPlaced, PartySplit } from "../../../tabletop/roster/events.ts";
import { partyIs } from "../../../tabletop/roster/party-words.ts";
import { partyField } from "../../../tabletop/roster/roster.ts";
import { lookUp, type Ref, refTo } from "../../../text/names.ts";
import { refuse } from "../../../text/refusal.ts";
import { projectionOf } from "../../astral/astral.ts";
import { findPlane } from "../planes/planes.ts";
import { TripCompleted, TripStarted } from "../trips/events.ts";
import * as Events from "./events.ts";
import { evolveSites } from "./evolve.ts";
import { findSite, type SitesWorld, siteField, siteOf } from "./sites.ts";
import { comeTo, followVisitor, leaveSite, siteCalled, warnOfLaterVisits } from "./visiting.ts";

const visitSite = defineCommand({
  name: "site visit",
  summary: "Put a party at a site on its plane, with a warning if another has been there on a later date",
  role: "dm",
  positionals: ["party", "site"],
  fields: { party: partyField("Which party"), site: siteField("Where it goes") },
  run(play: Play<SitesWorld>, input) {
    const [party, site] = [followVisitor(play, input.party), findSite(play.world, input.site)];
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
  run(play: Play<SitesWorld>, input) {
    const party = followVisitor(play, input.party);
    if (!siteOf(play.world, party.id)) refuse(`${partyIs(party)} at no site.`);
    leaveSite(play, party);
  },
});

/** It must react before the astral rules, which forget where the bodies lay as soon as a trip home ends. */
export const sites: RuleSystem<SitesWorld> = {
  commands: [visitSite, quitSite],
  events: Object.values(Events),
  evolve: evolveSites,
  react,
  attributes: (world) => [
    ...world.sites
      .filter(({ implied }) => !implied)
      .flatMap((site) =>
        attributesOf(site, { site: `on ${findPlane(world, site.plane).name}`, name: site.name }),
      ),
    ...world.parties.flatMap((party) => attributesOf(party, { site: siteOf(world, party.id)?.name })),
  ],
};

function react(play: Play<SitesWorld>, fact: Fact): void {
  if (TripStarted.is(fact)) {
    setOut(play, fact.data);
  } else if (TripCompleted.is(fact) || PartyPlaced.is(fact)) {
    comeToBodies(play, fact.data.party, fact.data);
  } else if (PartySplit.is(fact)) {
    comeToBodies(play, fact.data.from, fact.data);
  }
}

/** Projectors who come home, or are thrown home, are at the site where their bodies lie. */
function comeToBodies(
  play: Play<SitesWorld>,
  projectors: Ref,
  { party, plane }: { readonly party: Ref; readonly plane: Ref },
): void {
  const bodies = projectionOf(play.world, projectors.id)?.bodies;
  const site = bodies?.plane === plane.id && lookUp(play.world.sites, bodies.site ?? "");
  if (site && site.plane === plane.id) comeTo(play, party, site);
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
