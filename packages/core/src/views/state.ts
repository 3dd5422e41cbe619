import { formatDate } from "../base/game-time.ts";
import { isAtLeast, type Role } from "../base/roles.ts";
import { clockOf } from "../play/world.ts";
import { projectionOf, whereBodiesLie } from "../rules/astral/projection.ts";
import { encounterOf } from "../rules/encounters/encounters.ts";
import { findPlane, thePlane } from "../rules/planes/planes.ts";
import { type Character, hitPointsOf, membersOf, type Party, partyOf } from "../rules/roster/roster.ts";
import { describeTrip, type Trip, tripOf } from "../rules/trips/trips.ts";
import type { World } from "../world.ts";
import type { CharacterState, PartyState, State, TripState } from "./state-schema.ts";

/** The world as someone may see it. It is built field by field, so a new secret is hidden until it is listed here. */
export function stateOf(world: World, role: Role): State {
  return {
    now: world.now,
    date: formatDate(world.now),
    characters: world.characters.map((character) => characterState(world, character)),
    parties: world.parties.map((party) => ({
      ...whatThePartyKnows(world, party),
      ...(isAtLeast(role, "dm") && whatTheDmKnows(world, party)),
    })),
    gameSessions: world.openGameSessions,
  };
}

function characterState(world: World, character: Character): CharacterState {
  const { id, name, status, sheet } = character;
  const coma = world.comas.find((each) => each.character === id);
  return {
    id,
    name,
    hp: hitPointsOf(character) ?? null,
    maxHp: sheet.hp ?? null,
    status,
    party: partyOf(world, id)?.name ?? null,
    conditions: [
      ...(coma ? [`until ${formatDate(coma.endsAt)}`] : []),
      ...(world.weakened.includes(id) ? ["weak: no spells, half speed, -4 to hit"] : []),
    ],
    sheet,
  };
}

function whatThePartyKnows(world: World, party: Party): PartyState {
  const plane = findPlane(world, party.plane);
  const trip = tripOf(world, party.id);
  const projection = projectionOf(world, party.id);
  return {
    id: party.id,
    name: party.name,
    plane: plane.name,
    planeFamily: plane.family,
    clock: clockOf(world, party.id),
    date: formatDate(clockOf(world, party.id)),
    members: membersOf(world, party).map(({ name }) => name),
    trip: trip ? intendedTrip(world, trip) : null,
    cord: projection
      ? {
          bodiesOn: findPlane(world, projection.bodies.plane).name,
          site: projection.bodies.site ?? null,
          stranded: projection.stranded,
          description: `${projection.stranded ? "stranded; " : ""}their bodies lie ${whereBodiesLie(world, projection)}`,
        }
      : null,
    encounter: null,
    next: null,
  };
}

function whatTheDmKnows(world: World, party: Party): Partial<PartyState> {
  const trip = tripOf(world, party.id);
  if (!trip) return {};
  const encounter = encounterOf(world, party.id);
  const paused = trip.resumesAt !== null;
  return {
    trip: {
      ...intendedTrip(world, trip),
      description: describeTrip(world, trip),
      arrivesAt: trip.course.arrivesAt,
      endsOn: findPlane(world, trip.course.to).name,
      lost: trip.lost !== undefined,
      paused,
    },
    encounter: encounter
      ? { what: encounter.what, number: encounter.number, description: encounter.description }
      : null,
    next: paused ? { text: "Paused. Run the encounter, then:", words: ["continue", party.name] } : null,
  };
}

function intendedTrip(world: World, { to, startedAt }: Trip): TripState {
  const goal = findPlane(world, to);
  return { to: goal.name, startedAt, description: `bound for ${thePlane(goal)}` };
}
