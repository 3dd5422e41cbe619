import type { Due, Play } from "../../engine/play/play.ts";
import { check, inHundred } from "../../engine/play/rolls.ts";
import { clockOf } from "../../engine/time/clocks.ts";
import { onceFor } from "../../engine/world/lists.ts";
import { PartyPlaced } from "../../tabletop/roster/events.ts";
import type { Party } from "../../tabletop/roster/roster.ts";
import type { Happening, Happenings } from "../../tabletop/waiting/happenings.ts";
import { refTo } from "../../text/names.ts";
import { planeOf } from "../foundation/planes/planes.ts";
import { dayLabel, nextCheckOf } from "../foundation/sites/daily-checks.ts";
import { findSite } from "../foundation/sites/sites.ts";
import { comeTo } from "../foundation/sites/visiting.ts";
import {
  type Breach,
  type BreachesWorld,
  breachAt,
  chanceAt,
  endOf,
  goneAt,
  isOpenAt,
  type KeptBreach,
} from "./breaches.ts";
import { appearanceOf } from "./effects.ts";
import { catchParty } from "./entering.ts";
import { BreachClosed, DemiplaneEnded, SitesChecked } from "./events.ts";
import { openBreach } from "./opening.ts";
import { BREACH_CHECK } from "./purposes.ts";

type Happen = Due<BreachesWorld>["happen"];

const onNow = (at: number, happen: Happen): Due<BreachesWorld> => ({ at, party: undefined, happen });

const closingsDue = onceFor((breaches: readonly KeptBreach[]) =>
  breaches
    .filter(({ closed }) => !closed)
    .map((breach) => onNow(goneAt(breach), (play) => closeBreach(play, breach, endOf(breach)))),
);

const fleetingAmong = onceFor((breaches: readonly KeptBreach[]) =>
  breaches.filter(({ fleeting }) => fleeting),
);

export function breachesDue(world: BreachesWorld): Due<BreachesWorld>[] {
  const sites = Object.values(world.partySites);
  const visited = sites.length === 0 ? [] : world.breaches.filter(({ site }) => sites.includes(site.id));
  return [
    ...closingsDue(world.breaches),
    ...world.plannedBreaches.map((plan) => onNow(plan.at, (play) => openBreach(play, plan))),
    ...nextCheckOf(world.candidates, world.sitesCheckedAt).map((at) =>
      onNow(at, (play) => checkSites(play, at)),
    ),
    ...visited.flatMap((breach) =>
      standingIn(world, breach)
        .filter(({ id }) => clockOf(world, id) <= breach.startsAt)
        .map((party) => ({
          at: breach.startsAt,
          party: party.id,
          happen: (play: Play<BreachesWorld>) => catchParty(play, party, breach),
        })),
    ),
    ...fleetingAmong(world.breaches).flatMap((breach) =>
      trappedBy(world, breach).map((party) => ({
        at: endOf(breach),
        party: party.id,
        happen: (play: Play<BreachesWorld>) => castOut(play, party, breach),
      })),
    ),
  ];
}

/** The parties that are at a breach's site, and that its opening has yet to catch. A minor one catches nobody. */
export function standingIn(world: BreachesWorld, breach: KeptBreach): Party[] {
  if (breach.severity === "minor" || !isOpenAt(breach, breach.startsAt)) return [];
  return world.parties.filter(
    ({ id, members }) =>
      world.partySites[id] === breach.site.id && !members.some((each) => breach.met?.includes(each)),
  );
}

export function closeBreach(play: Play<BreachesWorld>, { id, site }: Breach, endedAt: number): void {
  play.emit(BreachClosed.make({ breach: id, site, endedAt }));
}

/** The parties in a demiplane that will end with this breach. */
export function trappedBy(world: BreachesWorld, breach: Breach): Party[] {
  if (!breach.fleeting) return [];
  const there = world.parties.filter((party) => planeOf(world, party).name === breach.from);
  return there.filter(
    ({ id }) => breach.startsAt <= clockOf(world, id) && clockOf(world, id) <= endOf(breach),
  );
}

export const breachHappenings: Happenings = {
  called: "a breach",
  after: openingsAndEndings,
  areCheckedDaily: ({ candidates }: BreachesWorld) => candidates.length > 0,
};

function openingsAndEndings(world: BreachesWorld): Happening[] {
  return [
    ...world.breaches.flatMap((breach) => [
      { at: breach.startsAt, plane: breach.on.id, text: `${breach.site.name} has ${appearanceOf(breach)}` },
      { at: goneAt(breach), plane: breach.on.id, text: `the breach at ${breach.site.name} is gone` },
    ]),
    ...world.plannedBreaches.map(({ site, at }) => ({
      at,
      plane: findSite(world, site.id).plane,
      text: `a breach opens at ${site.name}`,
    })),
  ];
}

function checkSites(play: Play<BreachesWorld>, at: number): void {
  play.emit(SitesChecked.make({ at }));
  const which = dayLabel(at);
  for (const candidate of play.world.candidates) {
    const chance = chanceAt(play.world, candidate);
    if (candidate.since >= at || chance === 0 || breachAt(play.world, candidate.site, at)) continue;
    const site = refTo(findSite(play.world, candidate.site));
    const occasion = {
      subject: { id: site.id },
      purpose: BREACH_CHECK,
      which,
      about: `Breach check at ${site.name}`,
    };
    if (check(play, occasion, inHundred(chance)))
      openBreach(play, { id: `${site.id}/${which}`, site, at, fixed: {} });
  }
}

function castOut(play: Play<BreachesWorld>, party: Party, breach: Breach): void {
  play.follow(party.id);
  play.emit(DemiplaneEnded.make({ plane: refTo(planeOf(play.world, party)) }));
  play.emit(PartyPlaced.make({ party: refTo(party), plane: breach.on }));
  if (findSite(play.world, breach.site.id).plane === breach.on.id) comeTo(play, party, breach.site);
}
