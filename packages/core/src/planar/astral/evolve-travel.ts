import * as Record from "effect/Record";
import { type Evolver, implies, on } from "../../engine/log/evolve.ts";
import { clockOf, TimePassed } from "../../engine/time/clocks.ts";
import { PartyPlaced, PartySplit } from "../../tabletop/roster/events.ts";
import { PartyEnded, PartyMoved } from "../../tabletop/roster/implied.ts";
import { partyOf } from "../../tabletop/roster/roster.ts";
import { ASTRAL } from "../foundation/planes/planes.ts";
import { TripLaunched } from "../foundation/sites/events.ts";
import { SiteNamed } from "../foundation/sites/evolve.ts";
import { asKnown, findSite } from "../foundation/sites/sites.ts";
import { TripCompleted, TripStarted } from "../foundation/trips/events.ts";
import { TripLengthened } from "../foundation/trips/evolve.ts";
import {
  type AstralWorld,
  PLAIN_VOYAGE,
  type Projection,
  projectionOf,
  shiftOf,
  type Voyage,
} from "./astral.ts";
import { CordAttacked, CordLeft, CordSevered } from "./death-events.ts";
import * as Events from "./travel-events.ts";

type Change = Partial<AstralWorld>;

export const evolveTravel: readonly Evolver<AstralWorld>[] = [
  on(Events.BodiesLeft, (world, { party, cord, method, plane, site }) => {
    const bodies = { plane: plane.id, ...(site && { site }) };
    const projection = { party: party.id, cord, method, bodies, voyage: PLAIN_VOYAGE, seized: false };
    return { projections: [...world.projections, projection] };
  }),
  on(Events.PartyShifted, (world, { party, method, home }) => ({
    shifts: [
      ...world.shifts.filter((shift) => shift.party !== party.id),
      { party: party.id, method, home: home.id },
    ],
  })),
  on(TripStarted, (world, { party }) => ({
    ...changeVoyage(world, party.id, () => PLAIN_VOYAGE),
    adjacent: Record.remove(world.adjacent, party.id),
  })),
  on(Events.LookPlanned, (world, { party }) => changeVoyage(world, party.id, () => ({ looksOnly: true }))),
  // Bodies lie where they were left, whether or not the command named the place.
  on(TripLaunched, (world, { party, site, from }) =>
    changeProjection(world, party.id, ({ bodies }) =>
      bodies.plane === from.id
        ? { bodies: { plane: from.id, site: asKnown(findSite(world, site.id)).name }, siteId: site.id }
        : {},
    ),
  ),
  on(SiteNamed, (world, { site }) => ({
    projections: world.projections.map((each) =>
      each.siteId === site.id ? { ...each, bodies: { ...each.bodies, site: site.name } } : each,
    ),
  })),
  implies(Events.VoyageDrawnOut, (_world, delay) => [TripLengthened.make(delay)]),
  on(Events.VoyageDrawnOut, (world, { party, seconds }) =>
    changeVoyage(world, party.id, ({ delays, delayedSeconds }) => ({
      delays: delays + 1,
      delayedSeconds: delayedSeconds + seconds,
    })),
  ),
  implies(Events.PathFound, (_world, { trip, secondsSaved }) => [
    TripLengthened.make({ trip, seconds: -secondsSaved, checks: 0 }),
  ]),
  on(Events.PathFound, (world, { party, spared }) => changeVoyage(world, party.id, () => ({ spared }))),
  implies(Events.PathLost, (_world, { trip, seconds }) => [
    TripLengthened.make({ trip, seconds, checks: 1 }),
  ]),
  on(Events.PlaneReached, (world, { party, plane }) => ({
    adjacent: { ...world.adjacent, [party.id]: plane.id },
  })),
  implies(Events.BodiesFormed, (_world, { party, plane }) => [
    PartyMoved.make({ party: party.id, plane: plane.id }),
  ]),
  on(Events.BodiesFormed, (world, { party, plane }) => settle(world, party.id, plane.id)),
  on(TripCompleted, (world, { party, plane }) => settle(world, party.id, plane.id)),
  on(PartyPlaced, (world, { party, plane }) => settle(world, party.id, plane.id)),
  on(CordSevered, (world, { party, bodiesOn }) => ({
    ...settle(world, party.id, bodiesOn.id),
    ...endProjection(world, party.id),
  })),
  on(Events.BodiesRejoined, (world, { party }) => endProjection(world, party.id)),
  on(CordLeft, (world, { party }) => endProjection(world, party.id)),
  on(CordAttacked, (world, { party, result }) =>
    changeProjection(world, party.id, () => ({ seized: result !== "missed" })),
  ),
  on(PartySplit, (world, { from, party, plane }) => ({
    ...inherit(world, from.id, party.id, plane.id),
    ...forgetAim(world),
  })),
  on(PartyEnded, (world, { party }) => ({
    shifts: world.shifts.filter((shift) => shift.party !== party),
    adjacent: Record.remove(world.adjacent, party),
  })),
  on(Events.MissileLoosed, (world, { character: { id } }) => ({
    astralShots: { ...world.astralShots, [id]: (world.astralShots[id] ?? 0) + 1 },
  })),
  on(TimePassed, (world, { parties, to }) => spendTime(world, parties, to)),
];

/** A party has come to rest on a plane. */
function settle(world: AstralWorld, party: string, plane: string): Change {
  return {
    shifts: world.shifts.filter((shift) => shift.party !== party || shift.home !== plane),
    adjacent: Record.remove(world.adjacent, party),
    ...forgetAim(world),
  };
}

/** Those who split off keep their cord or their way home, unless they are home already. */
function inherit(world: AstralWorld, from: string, party: string, plane: string): Change {
  const [projection, shift] = [projectionOf(world, from), shiftOf(world, from)];
  return {
    ...(projection &&
      projection.bodies.plane !== plane && {
        projections: [...world.projections, { ...projection, party, seized: false }],
      }),
    ...(shift && shift.home !== plane && { shifts: [...world.shifts, { ...shift, party }] }),
  };
}

function forgetAim(world: AstralWorld): Change {
  return { astralShots: Record.filter(world.astralShots, (_, id) => partyOf(world, id)?.plane === ASTRAL) };
}

/** The clocks have yet to move. A deity's hold on a cord does not outlast the fight. */
function spendTime(world: AstralWorld, moving: readonly string[], to: number): Change {
  const parties = world.parties.filter(({ id, plane }) => plane === ASTRAL && moving.includes(id));
  if (parties.length === 0) return {};
  const astralSeconds = { ...world.astralSeconds };
  for (const { id, members } of parties) {
    for (const member of members)
      astralSeconds[member] = (astralSeconds[member] ?? 0) + to - clockOf(world, id);
  }
  const projections = world.projections.map((each) =>
    each.seized && moving.includes(each.party) ? { ...each, seized: false } : each,
  );
  return { astralSeconds, projections };
}

function endProjection(world: AstralWorld, party: string): Change {
  return { projections: world.projections.filter((projection) => projection.party !== party) };
}

function changeProjection(
  world: AstralWorld,
  party: string,
  change: (projection: Projection) => Partial<Projection>,
): Change {
  return {
    projections: world.projections.map((each) =>
      each.party === party ? { ...each, ...change(each) } : each,
    ),
  };
}

function changeVoyage(
  world: AstralWorld,
  party: string,
  change: (voyage: Voyage) => Partial<Voyage>,
): Change {
  return changeProjection(world, party, ({ voyage }) => ({ voyage: { ...voyage, ...change(voyage) } }));
}
