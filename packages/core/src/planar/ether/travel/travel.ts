import * as Schema from "effect/Schema";
import { defineCommand } from "../../../engine/catalogue/commands.ts";
import type { InputOf } from "../../../engine/catalogue/entry.ts";
import { flag, integer, newName, optional } from "../../../engine/catalogue/fields.ts";
import type { Play } from "../../../engine/play/play.ts";
import { partyIs, theParty } from "../../../tabletop/roster/party-words.ts";
import {
  characterField,
  findCharacter,
  leaderOf,
  livingMembersOf,
  type Party,
  partyField,
} from "../../../tabletop/roster/roster.ts";
import { refTo } from "../../../text/names.ts";
import { refuse, withRemedy } from "../../../text/refusal.ts";
import {
  AIR,
  ETHEREAL,
  FIRE,
  findPlane,
  isInner,
  type Plane,
  planeField,
  planeOf,
  thePlane,
  WATER,
} from "../../foundation/planes/planes.ts";
import { refuseRoute, touches } from "../../foundation/planes/routes.ts";
import { leaderSaveField, noteLeaderSave } from "../../foundation/trips/leader-save.ts";
import type { WayHome } from "../../foundation/trips/returning.ts";
import {
  autoField,
  DEPARTURE,
  followReadyParty,
  runTrip,
  startTrip,
} from "../../foundation/trips/run-trip.ts";
import { aboutTrip, isBetweenTrips } from "../../foundation/trips/trips.ts";
import { BY_ETHER, type EtherWorld, etherTripsOf, type Leg, passageOf, SpaceZone } from "../ether.ts";
import { ETHER_TRIP } from "./ether-trip.ts";
import { WayChosen } from "./events.ts";
import { type Medium, MODE_FIELDS, readMedium } from "./modes.ts";
import { PACE_FIELDS, readPace, withSpaceImplied } from "./pace.ts";

const ORDERS = {
  to: optional(
    planeField("The plane to step onto at the end; by default the party stays on the one it travels"),
  ),
  ...PACE_FIELDS,
  ...MODE_FIELDS,
  navigator: optional(characterField("Whose count of trips eases distortion; by default the leader's")),
  from: optional(newName("The place where the party sets out")),
  dry: flag("No large body of water is near, so not even the Cyclone leads to Elemental Water"),
  crossings: optional(
    integer("Further worlds or solar systems on the way, each another chance of the Cyclone", 0, 100),
  ),
  auto: autoField,
};
type Orders = InputOf<typeof ORDERS>;

export const travelEther = defineCommand({
  name: "travel ether",
  summary: "Send a party into, across or out of the Inner Planes",
  role: "dm",
  positionals: ["party"],
  fields: { party: partyField("Which party"), ...ORDERS, saveMagic: leaderSaveField },
  applies: isBetweenTrips,
  run(play: Play<EtherWorld>, { party: id, saveMagic, ...orders }) {
    const party = followReadyParty(play, id);
    noteLeaderSave(play, party, saveMagic);
    setOut(play, party, withSpaceImplied(orders));
  },
});

/** Through the Ethereal, for a party on an Inner Plane or one that the ether took to another world. */
export const etherWayHome: WayHome = {
  isLastResort: true,
  openTo(play: Play<EtherWorld>, party) {
    const { world } = play;
    const here = planeOf(world, party);
    const cameByEther = world.passages.some((passage) => passage.party === party.id);
    if (!isInner(here) && !(cameByEther && touches(here, findPlane(world, ETHEREAL)))) return undefined;
    const { home, mode } = passageOf(world, party.id);
    if (Schema.is(SpaceZone)(mode.kind)) {
      const flight = [party.name, "--to", findPlane(world, home).name, "--space", mode.kind, "--miles", "N"];
      return () =>
        refuse(
          withRemedy(`${partyIs(party)} out in space.`, "They must fly home", "travel", "ether", ...flight),
        );
    }
    return (auto) => setOut(play, party, { to: home, auto });
  },
};

function setOut(play: Play<EtherWorld>, party: Party, orders: Orders): void {
  const { world } = play;
  const { dry = false, from: site, auto = false } = orders;
  const start = planeOf(world, party);
  const staysOnPlane =
    isInner(start) && (orders.to === undefined ? orders.miles !== undefined : orders.to === start.id);
  const medium = readMedium(world, orders, staysOnPlane ? start.id : ETHEREAL);
  const goal = findPlane(world, orders.to ?? medium.plane.id);
  refuseBrokenRoute(world, start, medium.plane, goal);
  const leg = readLeg(world, party, medium, orders);
  const entered = [medium.plane, goal].filter(
    ({ id }, index) => id !== (index === 0 ? start : medium.plane).id,
  );
  if (!leg && staysOnPlane && entered.length === 0) {
    refuse(`${partyIs(party)} on ${thePlane(goal)} already. To move across it, give --miles and --speed.`);
  }
  const provisos = provisosOf(medium, entered, dry);

  const isAbroad = isInner(start) || world.passages.some((passage) => passage.party === party.id);
  const home = refTo(isAbroad ? findPlane(world, passageOf(world, party.id).home) : start);
  const trip = startTrip(play, party, {
    through: medium.plane.id,
    to: goal.id,
    method: BY_ETHER,
    crossings: entered.length + (medium.mode.kind === "interstellar" ? 1 : 0) + (orders.crossings ?? 0),
    ...(site && { site }),
  });
  play.emit(WayChosen.make({ ...aboutTrip(play.world, trip), home, mode: medium.mode, dry, leg, provisos }));
  runTrip(play, ETHER_TRIP, { party, at: DEPARTURE, auto });
}

function refuseBrokenRoute(world: EtherWorld, start: Plane, travelled: Plane, goal: Plane): void {
  const apart = [start, goal].find((plane) => plane.id !== travelled.id && !touches(plane, travelled));
  if (!apart) return;
  const rule = "A party can step only between planes that touch.";
  if (apart === start) refuseRoute(world, start, travelled, rule);
  refuseRoute(world, travelled, goal, rule);
}

function readLeg(world: EtherWorld, party: Party, medium: Medium, orders: Orders): Leg | null {
  const pace = readPace(medium, orders);
  const navigator =
    orders.navigator === undefined ? leaderOf(world, party) : findCharacter(world, orders.navigator);
  if (!livingMembersOf(world, party).includes(navigator)) {
    refuse(`The navigator must be a living member of ${theParty(party)}, and ${navigator.name} is not.`);
  }
  return pace && { ...pace, navigator: refTo(navigator), navigatorTrips: etherTripsOf(navigator) };
}

/** Only the DM knows the lie of the land, so naming such a way is taken as saying that it is there. */
function provisosOf({ mode }: Medium, entered: readonly Plane[], dry: boolean): string[] {
  const needsWater = [...entered, ...mode.elements].some(({ id }) => id === WATER);
  if (needsWater && dry) refuse("Elemental Water can be reached only near a large body of water.");
  const isRare = [FIRE, AIR].every((element) => mode.elements.some(({ id }) => id === element));
  return [
    ...(needsWater ? ["This takes a large body of water nearby."] : []),
    ...(isRare ? ["This takes one of the rare places where Fire meets Air."] : []),
  ];
}
