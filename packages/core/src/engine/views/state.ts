import { projectionOf, whereBodiesLie } from "../../planar/astral/astral.ts";
import { findPlane } from "../../planar/foundation/planes/planes.ts";
import { describeTrip, headingOf, type Trip, tripOf } from "../../planar/foundation/trips/trips.ts";
import { conditionsFromLey } from "../../planar/ley-lines/lines.ts";
import { ITEM_LORE } from "../../planar/magic/items/carried.ts";
import { conditionsFromMagic } from "../../planar/magic/magic.ts";
import { detailsOf, encounterOf, summaryOf } from "../../tabletop/encounters/encounters.ts";
import { describeItem, itemsOf, whereabouts } from "../../tabletop/items/items.ts";
import { type Character, hitPointsOf, membersOf, type Party, partyOf } from "../../tabletop/roster/roster.ts";
import type { World } from "../../world.ts";
import { isAtLeast, type Role } from "../campaign/roles.ts";
import { formatDate } from "../time/game-time.ts";
import { clockOf } from "../world/world.ts";
import { asBelievedBy } from "./believed.ts";
import { believedReckoning, trueReckoning } from "./state-reckoning.ts";
import type { CharacterState, PartyState, State, TripState } from "./state-schema.ts";
import { surroundingsForDms } from "./world-for-dms.ts";
import type { Bearings } from "./world-schema.ts";
import { bearingsOf, surroundingsForPlayers } from "./world-state.ts";

/** The world as someone may see it. It is built field by field, so a new secret is hidden until it is listed here. */
export function stateOf(trueWorld: World, role: Role): State {
  const world = asBelievedBy(trueWorld, role);
  const surroundings = isAtLeast(role, "dm") ? surroundingsForDms(world) : surroundingsForPlayers(world);
  const earliest = Math.min(...Object.values(world.clocks));
  return {
    now: world.now,
    date: formatDate(world.now, world.calendar),
    calendar: world.calendar,
    characters: world.characters.map((character) => characterState(world, character)),
    parties: world.parties.map((party) => ({
      ...whatThePartyKnows(world, party),
      ...bearingsOf(world, party, surroundings),
      ...(isAtLeast(role, "dm") && whatTheDmKnows(world, party)),
    })),
    furthestBehind:
      world.parties.find(({ id }) => earliest < world.now && clockOf(world, id) === earliest)?.name ?? null,
    ...surroundings,
    gameSessions: world.openGameSessions,
  };
}

function characterState(world: World, character: Character): CharacterState {
  const { id, name, status, sheet } = character;
  const coma = world.comas.find((each) => each.character === id);
  const revivedBy = world.revivedOnlyBy[id];
  return {
    id,
    name,
    hp: hitPointsOf(character) ?? null,
    maxHp: sheet.hp ?? null,
    status,
    party: partyOf(world, id)?.name ?? null,
    conditions: [
      ...(coma ? [`until ${formatDate(coma.endsAt, world.calendar)}`] : []),
      ...(world.weakened.includes(id) ? ["weak: no spells, half speed, -4 to hit"] : []),
      ...(revivedBy ? [revivedBy === "wish" ? "only a wish can revive" : "beyond raising"] : []),
      ...conditionsFromMagic(world, id),
      ...conditionsFromLey(world, id),
    ],
    items: itemsOf(world, id).map((item) => ({
      name: item.name,
      qualities: describeItem(item, world.calendar),
      where: whereabouts(world, item),
      here: ITEM_LORE.describeHere(world, item) ?? null,
    })),
    sheet,
  };
}

function whatThePartyKnows(world: World, party: Party): Omit<PartyState, keyof Bearings> {
  const plane = findPlane(world, party.plane);
  const trip = tripOf(world, party.id);
  const projection = projectionOf(world, party.id);
  const beside = world.adjacent[party.id];
  const shownAs = encounterOf(world, party.id)?.shownAs;
  return {
    id: party.id,
    name: party.name,
    plane: plane.name,
    planeFamily: plane.family,
    beside: beside === undefined ? null : findPlane(world, beside).name,
    stranded: party.stranded,
    clock: clockOf(world, party.id),
    date: formatDate(clockOf(world, party.id), world.calendar),
    members: membersOf(world, party).map(({ name }) => name),
    trip: trip ? intendedTrip(world, trip) : null,
    cord: projection
      ? {
          bodiesOn: findPlane(world, projection.bodies.plane).name,
          site: projection.bodies.site ?? null,
          stranded: party.stranded,
          description: `their bodies lie ${whereBodiesLie(world, projection)}`,
        }
      : null,
    encounter: shownAs === undefined ? null : { what: shownAs, number: 1, description: shownAs, shownAs },
    next: null,
    ...believedReckoning(world, party.id),
  };
}

function whatTheDmKnows(world: World, party: Party): Partial<PartyState> {
  const trip = tripOf(world, party.id);
  const encounter = encounterOf(world, party.id);
  return {
    ...(trip && { trip: trueTrip(world, trip) }),
    ...trueReckoning(world, party.id),
    ...(trip?.resumesAt && {
      next: {
        text: encounter ? "Paused. Run the encounter, then:" : "Paused. To travel on:",
        words: ["continue", party.name],
      },
    }),
    ...(encounter && {
      encounter: {
        what: encounter.what,
        number: encounter.number,
        description: encounter.description,
        shownAs: encounter.shownAs ?? null,
        summary: summaryOf(encounter),
        details: detailsOf(encounter),
        metAt: encounter.metAt,
      },
    }),
  };
}

function intendedTrip(world: World, trip: Trip): TripState {
  return {
    from: findPlane(world, trip.from).name,
    to: findPlane(world, trip.to).name,
    startedAt: trip.startedAt,
    description: headingOf(world, trip),
  };
}

function trueTrip(world: World, trip: Trip): TripState {
  return {
    ...intendedTrip(world, trip),
    description: describeTrip(world, trip),
    arrivesAt: trip.course.arrivesAt,
    endsOn: findPlane(world, trip.course.to).name,
    lost: trip.lost !== undefined,
    paused: trip.resumesAt !== null,
  };
}
