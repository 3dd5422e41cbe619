import * as Record from "effect/Record";
import { type Evolver, on } from "../../engine/log/fact.ts";
import { clockOf, TimePassed } from "../../engine/world/world.ts";
import { PartyPlaced, PartySplit } from "../../tabletop/roster/events.ts";
import { placeParty, whenPartiesEnd } from "../../tabletop/roster/evolve.ts";
import { partyOf } from "../../tabletop/roster/roster.ts";
import { ASTRAL } from "../foundation/planes/planes.ts";
import { TripCompleted, TripStarted } from "../foundation/trips/events.ts";
import { lengthen } from "../foundation/trips/evolve.ts";
import { type AstralWorld, type Projection, projectionOf, shiftOf, type Voyage } from "./astral.ts";
import { CordAttacked, CordLeft, CordSevered } from "./death-events.ts";
import * as Events from "./travel-events.ts";

type Change = Partial<AstralWorld>;

const PLAIN_VOYAGE: Voyage = { delays: 0, delayedSeconds: 0, spared: [], looksOnly: false };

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
  on(Events.VoyageDrawnOut, (world, { trip, party, seconds, checks }) => ({
    ...lengthen(world, trip, seconds, checks),
    ...changeVoyage(world, party.id, ({ delays, delayedSeconds }) => ({
      delays: delays + 1,
      delayedSeconds: delayedSeconds + seconds,
    })),
  })),
  on(Events.PathFound, (world, { trip, party, secondsSaved, spared }) => ({
    ...lengthen(world, trip, -secondsSaved, 0),
    ...changeVoyage(world, party.id, () => ({ spared })),
  })),
  on(Events.PathLost, (world, { trip, seconds }) => lengthen(world, trip, seconds, 1)),
  on(Events.PlaneReached, (world, { party, plane }) => ({
    adjacent: { ...world.adjacent, [party.id]: plane.id },
  })),
  on(Events.BodiesFormed, (world, { party, plane }) => placeParty(world, party.id, plane.id)),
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
  ...whenPartiesEnd((world: AstralWorld, party) => ({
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
