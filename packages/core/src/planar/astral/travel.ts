import * as Schema from "effect/Schema";
import { defineCommand } from "../../engine/catalogue/commands.ts";
import type { InputOf } from "../../engine/catalogue/entry.ts";
import { choice, flag, integer, newName, optional } from "../../engine/catalogue/fields.ts";
import type { Play } from "../../engine/play/play.ts";
import { partyIs } from "../../tabletop/roster/party-words.ts";
import { type Party, partyField } from "../../tabletop/roster/roster.ts";
import { refTo } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import {
  ASTRAL,
  findPlane,
  isInner,
  type Plane,
  PRIME,
  planeField,
  planeOf,
  thePlane,
} from "../foundation/planes/planes.ts";
import { refuseRoute } from "../foundation/planes/routes.ts";
import { leaderSaveField, noteLeaderSave } from "../foundation/trips/leader-save.ts";
import type { WayHome } from "../foundation/trips/returning.ts";
import { autoField, DEPARTURE, followReadyParty, runTrip, startTrip } from "../foundation/trips/run-trip.ts";
import { aboutTrip, isBetweenTrips } from "../foundation/trips/trips.ts";
import {
  type AstralWorld,
  BodilyMethod,
  goesByGuide,
  METHODS,
  projectionOf,
  refuseProjectors,
  shiftOf,
  touchesAstral,
} from "./astral.ts";
import { ASTRAL_TRIP } from "./astral-trip.ts";
import { leaveBodies, shedBodies } from "./bodies.ts";
import { LookPlanned, PartyShifted } from "./travel-events.ts";
import { findPath, linger, losePath, timeVoyage } from "./voyage.ts";

const ORDERS = {
  by: choice(
    "The Astral Spell and psionic projection leave the bodies behind; the others take them along",
    METHODS,
  ),
  from: optional(newName("The place where the party sets out, and where projectors' bodies lie")),
  look: flag("Projectors stop beside the plane and look in, without entering"),
  delays: optional(
    integer("How many times the leader of a projection tries to linger, 3-6 hours each", 0, 100),
  ),
  findPath: flag("Find the Path is cast on the leader of a projection as it begins"),
  losePath: flag("Lose the Path is cast on a projection"),
  crossings: optional(
    integer("Further planes or solar systems on the way, each another chance of the Wind", 0, 100),
  ),
  auto: autoField,
};
type Orders = InputOf<typeof ORDERS>;

export const travelAstral = defineCommand({
  name: "travel astral",
  summary: "Send a party to or through the Astral",
  role: "dm",
  positionals: ["party"],
  fields: {
    party: partyField("Which party"),
    to: planeField("Where to"),
    ...ORDERS,
    saveMagic: leaderSaveField,
  },
  applies: isBetweenTrips,
  run(play: Play<AstralWorld>, { party: id, to, saveMagic, ...orders }) {
    const party = followReadyParty(play, id);
    const [start, goal] = [planeOf(play.world, party), findPlane(play.world, to)];
    if (goal.id === start.id) refuse(`${partyIs(party)} on ${thePlane(goal)} already.`);
    const apart = [start, goal].find((plane) => plane.id !== ASTRAL && !touchesAstral(play.world, plane));
    if (apart) {
      const instead = isInner(apart) ? ', which takes "travel ether"' : "";
      refuseRoute(play.world, start, goal, `Astral travel does not serve ${thePlane(apart)}${instead}.`);
    }
    noteLeaderSave(play, party, saveMagic);
    setOut(play, party, goal, orders);
  },
});

/** Back along the silver cord, or bodily by the same means as before. */
export const astralWayHome: WayHome = {
  openTo(play: Play<AstralWorld>, party) {
    const projection = projectionOf(play.world, party.id);
    const way = projection ? { ...projection, home: projection.bodies.plane } : shiftOf(play.world, party.id);
    if (!way || isInner(planeOf(play.world, party))) return undefined;
    return (auto) => setOut(play, party, findPlane(play.world, way.home), { by: way.method, auto });
  },
};

function setOut(play: Play<AstralWorld>, party: Party, goal: Plane, orders: Orders): void {
  const { by, from: site, look, delays = 0, crossings = 0, auto = false } = orders;
  const isBodily = Schema.is(BodilyMethod)(by);
  const isVoyage = !isBodily && goal.id !== ASTRAL;
  if (!isVoyage && (look || delays > 0 || orders.findPath || orders.losePath)) {
    refuse(
      "--look, --delays, --find-path and --lose-path are for a projected trip from one plane to another.",
    );
  }
  const projection = projectionOf(play.world, party.id);
  if (isBodily) shift(play, party, by);
  else if (projection) shedBodies(play, party);
  else leaveBodies(play, party, by, site);

  const skipsAstral = isBodily && !goesByGuide(play.world) && ![party.plane, goal.id].includes(ASTRAL);
  if (skipsAstral && crossings > 0) {
    refuse(
      "A bodily jump between two planes passes the Astral by, so it has no --crossings and meets no Wind.",
    );
  }
  const trip = startTrip(play, party, {
    through: skipsAstral ? party.plane : ASTRAL,
    to: goal.id,
    method: projection?.method ?? by,
    crossings: 1 + crossings,
    ...(site && { site }),
  });
  if (isVoyage) timeVoyage(play, trip);
  if (look) play.emit(LookPlanned.make(aboutTrip(play.world, trip)));
  if (orders.findPath) findPath(play, party);
  if (orders.losePath) losePath(play, party);
  for (let attempt = 0; attempt < delays; attempt++) linger(play, party);
  runTrip(play, ASTRAL_TRIP, { party, at: DEPARTURE, auto });
}

function shift(play: Play<AstralWorld>, party: Party, method: typeof BodilyMethod.Type): void {
  refuseProjectors(play.world, party);
  const isOnPrime = planeOf(play.world, party).family === "prime";
  const home = shiftOf(play.world, party.id)?.home ?? (isOnPrime ? party.plane : PRIME);
  play.emit(PartyShifted.make({ party: refTo(party), method, home: refTo(findPlane(play.world, home)) }));
}
