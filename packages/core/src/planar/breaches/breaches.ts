import * as Schema from "effect/Schema";
import { choiceOption, percentOption } from "../../engine/options/options.ts";
import { clockOf, earliestClock } from "../../engine/time/clocks.ts";
import { formatDate } from "../../engine/time/game-time.ts";
import type { Party } from "../../tabletop/roster/roster.ts";
import { findNamed, looksLikeId, lookUp, Ref, refTo } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { lookUpPlane, type Plane, planeOf } from "../foundation/planes/planes.ts";
import { findSite, type SitesWorld } from "../foundation/sites/sites.ts";

/** The breach rules count in six-second rounds. */
export const ROUND = 6;

export const Severity = Schema.Literals(["minor", "severe", "complete"]);
export type Severity = typeof Severity.Type;

export const Trait = Schema.Struct({
  name: Schema.String,
  key: Schema.String,
  /** The damage that it deals each round, at full strength. */
  dice: Schema.optionalKey(Schema.String),
});
export type Trait = typeof Trait.Type;

export const Breach = Schema.Struct({
  id: Schema.String,
  site: Ref,
  on: Ref,
  severity: Severity,
  /** The first is the one that was rolled or chosen. A complete breach has the rest of both planes'. */
  traits: Schema.Array(Trait),
  /** The breaching plane, by name: it joins the campaign's planes only when somebody goes there. */
  from: Schema.optionalKey(Schema.String),
  /** That plane is as large as the breach, and ends with it. */
  fleeting: Schema.Boolean,
  radiusFeet: Schema.Int,
  /** When its onset begins. It recedes for as long again after its duration. */
  startsAt: Schema.Int,
  onsetSeconds: Schema.Int,
  durationSeconds: Schema.Int,
});
export type Breach = typeof Breach.Type;

export const KeptBreach = Schema.Struct({
  ...Breach.fields,
  closed: Schema.Boolean,
  /** The ids of characters whom its opening can no longer catch: it has done so, or they came later. */
  met: Schema.optionalKey(Schema.Array(Schema.String)),
  /** The ids of characters who are at its site, but keep outside it. */
  atEdge: Schema.optionalKey(Schema.Array(Schema.String)),
  /** The last party to come upon it, when the first did, and all that have. Until then the players know nothing of it. */
  seen: Schema.optionalKey(
    Schema.Struct({ by: Schema.String, at: Schema.Int, byAll: Schema.Array(Schema.String) }),
  ),
});
export type KeptBreach = typeof KeptBreach.Type;

/** The parts of a breach that the DM has settled. The dice settle the rest. */
export const Fixed = Schema.Struct({
  severity: Schema.optionalKey(Severity),
  trait: Schema.optionalKey(Schema.String),
  from: Schema.optionalKey(Schema.String),
  radius: Schema.optionalKey(Schema.Int),
  duration: Schema.optionalKey(Schema.Int),
  onset: Schema.optionalKey(Schema.Int),
});
export type Fixed = typeof Fixed.Type;

export const Plan = Schema.Struct({ id: Schema.String, site: Ref, at: Schema.Int, fixed: Fixed });
export type Plan = typeof Plan.Type;

export const Candidate = Schema.Struct({
  site: Schema.String,
  /** The campaign's now when it was marked. */
  since: Schema.Int,
  cause: Schema.optionalKey(Schema.String),
  /** Percent a day, in place of the campaign's. */
  chance: Schema.optionalKey(Schema.Int),
  /** A breach does not relieve it. */
  recurring: Schema.optionalKey(Schema.Boolean),
});
export type Candidate = typeof Candidate.Type;

export const BreachesSlice = Schema.Struct({
  candidates: Schema.Array(Candidate),
  /** The terms that each site had when a DM last stopped it being a candidate. */
  formerCandidates: Schema.Array(Candidate),
  sitesCheckedAt: Schema.Int,
  plannedBreaches: Schema.Array(Plan),
  breaches: Schema.Array(KeptBreach),
});
export type BreachesWorld = SitesWorld & typeof BreachesSlice.Type;

export const BREACH_CHANCE = percentOption(
  "breach-chance",
  4,
  "Percent a day of a breach at a candidate site",
);

export const TRIPS_MARK_SITES = choiceOption(
  "trips-mark-sites",
  ["off-prime", "all", "none"],
  "On which planes setting out from a site marks it for a breach: off-prime, all or none",
);

export function candidateAt(world: BreachesWorld, site: string): Candidate | undefined {
  return world.candidates.find((candidate) => candidate.site === site);
}

export function chanceAt(world: BreachesWorld, candidate: Candidate): number {
  return candidate.chance ?? BREACH_CHANCE.valueIn(world);
}

/** When its effects stop, and it begins to recede. */
export function endOf({ startsAt, onsetSeconds, durationSeconds }: Breach): number {
  return startsAt + onsetSeconds + durationSeconds;
}

export function goneAt(breach: Breach): number {
  return endOf(breach) + breach.onsetSeconds;
}

/** The onset counts, since whoever is there when it begins is there when it takes hold. */
export function isOpenAt(breach: Breach, time: number): boolean {
  return breach.startsAt <= time && time < endOf(breach);
}

export function breachAt(
  world: BreachesWorld,
  site: string | undefined,
  time: number,
): KeptBreach | undefined {
  return world.breaches.findLast((breach) => breach.site.id === site && isOpenAt(breach, time));
}

/** The one that a party is inside: at its site and not keeping to the edge, or in the demiplane that it makes. */
export function breachAround(world: BreachesWorld, party: Party, time: number): KeptBreach | undefined {
  const here = breachAt(world, world.partySites[party.id], time);
  if (here) return party.members.every((id) => here.atEdge?.includes(id)) ? undefined : here;
  return world.breaches.find(
    (each) => each.fleeting && isOpenAt(each, time) && each.from === planeOf(world, party).name,
  );
}

export function hasTrait({ traits }: Breach, key: string): boolean {
  return traits.some((trait) => trait.key === key);
}

export function farSideOf(world: BreachesWorld, { from }: Breach): Plane | undefined {
  return from === undefined ? undefined : lookUpPlane(world, from);
}

/** Those that are open on a party's own date, and reach its plane. */
export function breachesOpenTo(world: BreachesWorld, party: Party): KeptBreach[] {
  const [clock, plane] = [clockOf(world, party.id), planeOf(world, party)];
  return world.breaches.filter(
    (each) =>
      isOpenAt(each, clock) &&
      (each.on.id === plane.id || (each.from === plane.name && each.severity !== "minor")),
  );
}

/** A breach that can still be closed for someone, or called off. */
export interface Unfinished extends Ref {
  readonly site: Ref;
  readonly startsAt: number;
  readonly planned: boolean;
}

/** A site can have several, so each is named by when it begins. */
export function unfinishedBreaches(world: BreachesWorld): Unfinished[] {
  const named = ({ id, site: { id: siteId } }: Breach | Plan, at: number, planned: boolean): Unfinished => {
    const site = refTo(findSite(world, siteId));
    return { id, name: `${site.name}, from ${formatDate(at, world.calendar)}`, site, startsAt: at, planned };
  };
  return [
    ...world.breaches
      .filter((breach) => endOf(breach) > earliestClock(world))
      .map((breach) => named(breach, breach.startsAt, false)),
    ...world.plannedBreaches.map((plan) => named(plan, plan.at, true)),
  ];
}

export function findUnfinished(world: BreachesWorld, name: string): Unfinished {
  if (looksLikeId(name) && !lookUp(unfinishedBreaches(world), name))
    refuse("That breach is over, or was called off.", "not-found");
  return findNamed("breach", unfinishedBreaches(world), name);
}
