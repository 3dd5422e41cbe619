import { type Evolver, implies, on } from "../../engine/log/evolve.ts";
import type { Play } from "../../engine/play/play.ts";
import { upon } from "../../engine/play/play.ts";
import type { RuleSystem } from "../../engine/rule-system.ts";
import { clockOf, earliestClock, TimePassed } from "../../engine/time/clocks.ts";
import { formatDate } from "../../engine/time/game-time.ts";
import { type Attribute, attributesOf } from "../../engine/timelines/attributes.ts";
import { changed, without } from "../../engine/world/lists.ts";
import { defineSlice } from "../../engine/world/slice.ts";
import { USES } from "../../engine/world/uses.ts";
import type { FightsWorld } from "../../tabletop/fights/fights.ts";
import { BLOW_RULES, SAVE_RULES } from "../../tabletop/fights/modifiers.ts";
import { fights } from "../../tabletop/fights/system.ts";
import { HEALING_INFLUENCES } from "../../tabletop/healing/system.ts";
import { CHECK_RULES } from "../../tabletop/rolls/checks.ts";
import { theParty } from "../../tabletop/roster/party-words.ts";
import { findParty } from "../../tabletop/roster/roster.ts";
import { PARTY_VIEWS } from "../../tabletop/roster/view.ts";
import { TAKES_PLAIN_ROWS } from "../../tabletop/tables/row-rules.ts";
import { HAPPENINGS } from "../../tabletop/waiting/happenings.ts";
import type { Ref } from "../../text/names.ts";
import { PlaneRenamed } from "../foundation/planes/events.ts";
import { findPlane } from "../foundation/planes/planes.ts";
import { isForgotten } from "../foundation/sites/daily-checks.ts";
import { SiteReached, SiteRemoved, TripLaunched } from "../foundation/sites/events.ts";
import { SiteNamed } from "../foundation/sites/evolve.ts";
import { LEAKS } from "../foundation/sites/leaks.ts";
import { findSite } from "../foundation/sites/sites.ts";
import { sites } from "../foundation/sites/system.ts";
import { SITE_VIEWS } from "../foundation/sites/view.ts";
import {
  BREACH_CHANCE,
  BreachesSlice,
  type BreachesWorld,
  breachAt,
  candidateAt,
  endOf,
  farSideOf,
  goneAt,
  isOpenAt,
  type KeptBreach,
  TRIPS_MARK_SITES,
} from "./breaches.ts";
import { breachCommands } from "./commands.ts";
import { appearanceOf, describeBreach, describeCandidate, healingRateFor } from "./effects.ts";
import { enterBreach, lookAtBreach } from "./entering.ts";
import * as Events from "./events.ts";
import { favouredBlow, isFavoured, leakInto } from "./favour.ts";
import { breachesDue, breachHappenings, trappedBy } from "./passing-time.ts";
import * as Purposes from "./purposes.ts";
import { BREACH_TABLES, TRAITS_TABLE } from "./traits.ts";
import {
  breachesAsSeen,
  breachesView,
  candidacyView,
  isKnownToHaveEnded,
  partyBreachesView,
} from "./view.ts";

const evolve: readonly Evolver<BreachesWorld>[] = [
  on(Events.SiteMarked, (world, { site, unset: _, ...terms }) => ({
    candidates: [...without(world.candidates, (each) => each.site === site.id), { site: site.id, ...terms }],
  })),
  on(Events.SiteRelieved, (world, { site }) => ({
    candidates: without(world.candidates, (each) => each.site === site.id),
    formerCandidates: [
      ...without(world.formerCandidates, (each) => each.site === site.id),
      ...world.candidates.filter((each) => each.site === site.id),
    ],
  })),
  on(Events.SitesChecked, (_world, { at }) => ({ sitesCheckedAt: at })),
  on(Events.BreachPlanned, (world, plan) => ({ plannedBreaches: [...world.plannedBreaches, plan] })),
  on(Events.BreachCalledOff, (world, { breach }) => ({
    plannedBreaches: without(world.plannedBreaches, ({ id }) => id === breach),
  })),
  on(Events.BreachOpened, (world, breach) => ({
    // One that is forced on a lagging party's date may be over by the campaign's now.
    breaches: [...world.breaches, { ...breach, closed: goneAt(breach) <= world.now }],
    plannedBreaches: without(world.plannedBreaches, ({ id }) => id === breach.id),
    candidates: without(world.candidates, ({ site, recurring }) => site === breach.site.id && !recurring),
  })),
  on(Events.BreachClosed, (world, { breach, endedAt }) => ({
    breaches: changed(world.breaches, breach, ({ startsAt, onsetSeconds }) => {
      const onset = Math.min(onsetSeconds, endedAt - startsAt);
      return { closed: true, onsetSeconds: onset, durationSeconds: endedAt - startsAt - onset };
    }),
  })),
  on(Events.BreachSeen, (world, { party, site }) => {
    const at = clockOf(world, party.id);
    const id = breachAt(world, site.id, at)?.id ?? "";
    return {
      breaches: changed(world.breaches, id, ({ seen }) => ({
        seen: {
          by: party.id,
          at: Math.min(at, seen?.at ?? at),
          byAll: [...new Set([...(seen?.byAll ?? []), party.id])],
        },
      })),
    };
  }),
  on(Events.BreachSeen, (world, about) => place(world, about, "inside")),
  on(Events.PartyCaught, (world, about) => place(world, about, "inside")),
  on(SiteReached, (world, about) => place(world, about, "inside")),
  on(Events.BreachLeft, (world, about) => place(world, about, "at-edge")),
  implies(Events.BreachSeen, (_world, { site }) => [SiteNamed.make({ site })]),
  on(SiteNamed, (world, { site }) => ({
    breaches: world.breaches.map((each) =>
      each.seen && each.site.id === site.id ? { ...each, site } : each,
    ),
  })),
  on(SiteRemoved, (world, { site: { id } }) => ({
    candidates: without(world.candidates, ({ site }) => site === id),
    breaches: without(world.breaches, ({ site }) => site.id === id),
  })),
  on(PlaneRenamed, (world, { plane, name }) => ({
    breaches: world.breaches.map((each) => ({
      ...each,
      ...(each.on.id === plane.id && { on: { ...plane, name } }),
      ...(each.from === plane.name && { from: name }),
    })),
  })),
  on(TimePassed, (world, { to }) => ({
    breaches: without(
      world.breaches,
      (breach) => isForgotten(goneAt(breach), to) && trappedBy(world, breach).length === 0,
    ),
  })),
];

export const breaches: RuleSystem<BreachesWorld> = {
  name: "breaches",
  needs: [sites, fights],
  slice: defineSlice(BreachesSlice, {
    version: 4,
    initial: { candidates: [], formerCandidates: [], sitesCheckedAt: 0, plannedBreaches: [], breaches: [] },
    forPlayers: (world: BreachesWorld, knows) => ({ breaches: breachesAsSeen(world, knows) }),
  }),
  commands: [...breachCommands, enterBreach, lookAtBreach],
  events: Object.values(Events),
  evolve,
  purposes: Object.values(Purposes),
  tables: BREACH_TABLES,
  options: [BREACH_CHANCE, TRIPS_MARK_SITES],
  react: [upon(TripLaunched, markLaunchSite)],
  due: breachesDue,
  hooks: [
    HAPPENINGS.provide(breachHappenings),
    HEALING_INFLUENCES.provide({ rate: healingRateFor }),
    LEAKS.provide({ around: leakInto }),
    BLOW_RULES.provide({ modifiers: favouredBlow }),
    SAVE_RULES.provide({
      bonus: (world: BreachesWorld & FightsWorld, { saver }) => Number(isFavoured(world, saver)),
    }),
    CHECK_RULES.provide({
      bonus: (world: BreachesWorld & FightsWorld, character) => Number(isFavoured(world, character)),
    }),
    TAKES_PLAIN_ROWS.provide(TRAITS_TABLE),
    PARTY_VIEWS.provide(partyBreachesView),
    SITE_VIEWS.provide(candidacyView),
    USES.provide({ of: uses }),
  ],
  view: breachesView,
  attributes,
  playersAttributes: (world) =>
    world.breaches.flatMap((breach) =>
      attributesOf(
        { id: breach.id, name: breach.site.name },
        { breach: `${appearanceOf(breach)}${isKnownToHaveEnded(breach) ? "; closed" : ""}` },
      ),
    ),
};

/** Notes where a party stands to the breaches that are open at a site on its date. Forced ones can overlap. */
function place(
  world: BreachesWorld,
  { party, site }: { readonly party: Ref; readonly site: Ref },
  where: "inside" | "at-edge",
): Partial<BreachesWorld> {
  const isHere = (breach: KeptBreach): boolean =>
    breach.site.id === site.id && isOpenAt(breach, clockOf(world, party.id));
  if (!world.breaches.some(isHere)) return {};
  const { members } = findParty(world, party.id);
  const placed = ({ met = [], atEdge = [], ...breach }: KeptBreach): KeptBreach => ({
    ...breach,
    met: [...new Set([...met, ...members])],
    atEdge: [...atEdge.filter((id) => !members.includes(id)), ...(where === "at-edge" ? members : [])],
  });
  return { breaches: world.breaches.map((breach) => (isHere(breach) ? placed(breach) : breach)) };
}

function markLaunchSite(
  play: Play<BreachesWorld>,
  { party, site, from, leavesPlane }: typeof TripLaunched.schema.Type,
): void {
  const where = TRIPS_MARK_SITES.valueIn(play.world);
  const counts =
    where === "all" || (where === "off-prime" && findPlane(play.world, from.id).family !== "prime");
  if (!counts || !leavesPlane || candidateAt(play.world, site.id)) return;
  play.emit(
    Events.SiteMarked.make({
      site,
      since: play.world.now,
      cause: `${theParty(party)} left the plane from there`,
    }),
  );
}

function uses(world: BreachesWorld, id: string): string[] {
  const nameOf = (site: Ref): string => findSite(world, site.id).name;
  return [
    ...world.breaches
      .filter((breach) => endOf(breach) > earliestClock(world) || trappedBy(world, breach).length > 0)
      .filter((breach) => [breach.site.id, breach.on.id, farSideOf(world, breach)?.id].includes(id))
      .map(({ site }) => `The breach at ${nameOf(site)} is not over for everyone`),
    ...world.plannedBreaches
      .filter(({ site, fixed }) => site.id === id || fixed.from === id)
      .map(({ site, at }) => `A breach is arranged at ${nameOf(site)} for ${formatDate(at, world.calendar)}`),
  ];
}

function attributes(world: BreachesWorld): Attribute[] {
  return [
    ...world.candidates.flatMap((candidate) =>
      attributesOf(findSite(world, candidate.site), { candidacy: describeCandidate(world, candidate) }),
    ),
    ...world.plannedBreaches.flatMap(({ id, site, at }) =>
      attributesOf({ id, name: site.name }, { breach: `arranged for ${formatDate(at, world.calendar)}` }),
    ),
    // One that is over for every party no longer tells two worlds apart.
    ...world.breaches
      .filter((breach) => goneAt(breach) > earliestClock(world))
      .flatMap((breach) =>
        attributesOf(breach.site, {
          [`breach of ${formatDate(breach.startsAt, world.calendar)}`]: describeBreach(
            breach,
            world.calendar,
          ),
        }),
      ),
  ];
}
