import * as Struct from "effect/Struct";
import { isAtLeast, type Role } from "../../engine/campaign/roles.ts";
import { clockOf } from "../../engine/time/clocks.ts";
import { formatDate } from "../../engine/time/game-time.ts";
import type { View } from "../../engine/views/view.ts";
import type { Knows } from "../../engine/world/slice.ts";
import type { PartyView } from "../../tabletop/roster/view.ts";
import { headed, withDetails } from "../../text/display.ts";
import { capitalised } from "../../text/words.ts";
import { findSite, siteOf } from "../foundation/sites/sites.ts";
import type { SiteView } from "../foundation/sites/view.ts";
import {
  type BreachesWorld,
  breachesOpenTo,
  candidateAt,
  chanceAt,
  endOf,
  isOpenAt,
  type KeptBreach,
  unfinishedBreaches,
} from "./breaches.ts";
import { appearanceOf, describeBreach, describeCandidate, effectsOf } from "./effects.ts";
import { Breaches, type BreachState, PartyBreaches, SiteCandidacy } from "./state.ts";

/** For the players a breach has no end, until the party that saw it has lived past that. */
const NO_END = Number.MAX_SAFE_INTEGER;

export function breachesAsSeen(world: BreachesWorld, knows: Knows): KeptBreach[] {
  return world.breaches.flatMap(({ seen, ...breach }) => {
    if (!seen?.byAll.some(knows)) return [];
    const closed = endOf(breach) <= clockOf(world, seen.by);
    return {
      ...Struct.pick(breach, ["site", "on", "severity", "traits", "fleeting", "radiusFeet"]),
      // A breach's own id says on which day it opened.
      id: `${breach.site.id}/seen-${seen.at}`,
      startsAt: seen.at,
      onsetSeconds: 0,
      durationSeconds: (closed ? endOf(breach) : NO_END) - seen.at,
      closed,
    };
  });
}

export function isKnownToHaveEnded(seen: KeptBreach): boolean {
  return endOf(seen) !== NO_END;
}

/** The breaches at the campaign's now. What a lagging party finds on its own date stands under that party. */
export const breachesView: View<BreachesWorld> = {
  fields: Breaches.fields,
  show(world, role) {
    const breaches = world.breaches.map((breach) => stateOf(world, breach, role));
    const open = breaches
      .filter((breach) => breach.open)
      .flatMap(({ site, description, effects }) =>
        withDetails(capitalised(`${site} has ${description}`), effects),
      );
    const unfinished = (isAtLeast(role, "dm") ? unfinishedBreaches(world) : []).map((each) => ({
      ...each,
      site: each.site.name,
    }));
    return {
      state: { breaches, unfinishedBreaches: unfinished },
      blocks: { news: headed("Breaches", open) },
    };
  },
};

export const partyBreachesView: PartyView = {
  fields: PartyBreaches.fields,
  show(world: BreachesWorld, party, role) {
    const breaches = breachesOpenTo(world, party).map((breach) => stateOf(world, breach, role));
    const here = siteOf(world, party.id)?.name;
    const around = breaches
      .filter(({ open }) => !open)
      .flatMap(({ site, description, effects }) =>
        withDetails(`On its own date, ${site} has ${description}`, site === here ? effects : []),
      );
    return { state: { openBreaches: breaches.map(({ id }) => id) }, blocks: { around } };
  },
};

export const candidacyView: SiteView = {
  fields: SiteCandidacy.fields,
  show(world: BreachesWorld, { id }) {
    const candidate = candidateAt(world, id);
    const plans = world.plannedBreaches.filter(({ site }) => site.id === id);
    return {
      state: { breachChance: candidate ? chanceAt(world, candidate) : null },
      remarks: [
        ...(candidate ? [describeCandidate(world, candidate)] : []),
        ...plans.map(({ at }) => `a breach is arranged for ${formatDate(at, world.calendar)}`),
      ],
    };
  },
};

function stateOf(world: BreachesWorld, breach: KeptBreach, role: Role): BreachState {
  const { id, site, on, from = null, severity, traits, radiusFeet, startsAt } = breach;
  const trait = traits[0]?.name ?? "";
  const common = {
    id,
    plane: on.name,
    from,
    severity,
    trait,
    radiusFeet,
    startsAt,
    effects: effectsOf(breach),
  };
  if (!isAtLeast(role, "dm")) {
    const endsAt = isKnownToHaveEnded(breach) ? endOf(breach) : null;
    return { ...common, site: site.name, endsAt, open: endsAt === null, description: appearanceOf(breach) };
  }
  return {
    ...common,
    site: findSite(world, site.id).name,
    endsAt: endOf(breach),
    open: isOpenAt(breach, world.now),
    description: describeBreach(breach, world.calendar),
  };
}
