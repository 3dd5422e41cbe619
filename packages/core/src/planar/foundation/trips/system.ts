import { defineCommand } from "../../../engine/catalogue/commands.ts";
import type { FactType } from "../../../engine/log/fact.ts";
import type { Play } from "../../../engine/play/play.ts";
import { type Reactor, upon } from "../../../engine/play/play.ts";
import type { RuleSystem } from "../../../engine/rule-system.ts";
import { attributesOf } from "../../../engine/timelines/attributes.ts";
import { defineSlice } from "../../../engine/world/slice.ts";
import { USES } from "../../../engine/world/uses.ts";
import { leaveEncounter } from "../../../tabletop/encounters/meeting.ts";
import { encounters } from "../../../tabletop/encounters/system.ts";
import {
  LeaderChosen,
  PartyJoined,
  PartyLeft,
  PartyPlaced,
  PartyStranded,
  PartyWaited,
} from "../../../tabletop/roster/events.ts";
import { partyIs } from "../../../tabletop/roster/party-words.ts";
import { RESTRAINTS } from "../../../tabletop/roster/restraints.ts";
import { findParty, followParty, partyField } from "../../../tabletop/roster/roster.ts";
import { PARTY_VIEWS } from "../../../tabletop/roster/view.ts";
import type { Ref } from "../../../text/names.ts";
import { refuse } from "../../../text/refusal.ts";
import { astralRule } from "../credits.ts";
import { describePlane, revealPlane } from "../planes/discovery.ts";
import { planes } from "../planes/system.ts";
import * as Events from "./events.ts";
import { evolveTrips } from "./evolve.ts";
import { leaderSaveField, noteLeaderSave } from "./leader-save.ts";
import { LOST_DAYS } from "./purposes.ts";
import { returnHome } from "./returning.ts";
import { autoField, refuseUnlessFitToGo } from "./run-trip.ts";
import { callOffTrip, strandingCommands } from "./stranding.ts";
import {
  aboutTrip,
  describeTrip,
  headingOf,
  isBetweenTrips,
  refuseIfTravelling,
  TripsSlice,
  type TripsWorld,
  tripOf,
} from "./trips.ts";
import { asIntended, tripView } from "./view.ts";

/** The rule system that runs the trip takes it on, in answer to `TripResumed`. */
const continueTrip = defineCommand({
  name: "continue",
  summary: "Take a paused trip on",
  role: "dm",
  positionals: ["party"],
  fields: { party: partyField("Which party"), auto: autoField, saveMagic: leaderSaveField },
  applies: (world: TripsWorld, id) => !isBetweenTrips(world, id),
  run(play: Play<TripsWorld>, { party: id, auto = false, saveMagic }) {
    const party = followParty(play, id);
    const trip = tripOf(play.world, id);
    if (!trip?.resumesAt) refuse(`${partyIs(party)} not on a trip, so there is nothing to continue.`);
    refuseUnlessFitToGo(play.world, party);
    noteLeaderSave(play, party, saveMagic);
    leaveEncounter(play, id);
    play.emit(Events.TripResumed.make({ ...aboutTrip(play.world, trip), at: trip.resumesAt, auto }));
  },
});

const react: readonly Reactor<TripsWorld>[] = [
  upon(Events.TripStarted, (play, { party, through, from, to }) => {
    if (through.id !== from.id && through.id === to.id) describePlane(play, party, through);
  }),
  upon(Events.TripCompleted, (play, { party, through, plane, beside }) => {
    if (beside) revealPlane(play, party, beside);
    if (plane.id !== through.id) describePlane(play, party, plane);
  }),
  upon(PartyPlaced, (play, { party, plane }) => {
    callOffTrip(play, party.id);
    describePlane(play, party, plane);
  }),
  // A party on a trip keeps its members, its leader and its clock, until the trip ends or the DM moves it.
  ...[PartyJoined, PartyLeft, LeaderChosen, PartyWaited].map((event: FactType<{ party: Ref }>) =>
    upon(event, (play: Play<TripsWorld>, { party }) => refuseIfTravelling(play.world, party)),
  ),
];

export const trips: RuleSystem<TripsWorld> = {
  name: "trips",
  needs: [encounters, planes],
  slice: defineSlice(TripsSlice, {
    version: 1,
    initial: { trips: [] },
    forPlayers: (world, knows) => ({
      trips: world.trips.filter(({ party }) => knows(party)).map(asIntended),
    }),
  }),
  commands: [continueTrip, ...strandingCommands, returnHome],
  events: Object.values(Events),
  evolve: evolveTrips,
  purposes: [LOST_DAYS],
  cites: {
    [PartyStranded.type]: astralRule(
      "Whoever is left without the caster, or without a spell, power or device, cannot leave unaided.",
    ),
  },
  react,
  hooks: [
    RESTRAINTS.provide({
      bars: ["go-about", "be-met"],
      holds: (world: TripsWorld, { id }) => !isBetweenTrips(world, id),
      refuse: refuseIfTravelling,
    }),
    PARTY_VIEWS.provide(tripView),
    USES.provide({ of: uses }),
  ],
  playersAttributes: (world) =>
    world.trips.flatMap((trip) =>
      attributesOf(findParty(world, trip.party), { trip: headingOf(world, trip) }),
    ),
  attributes: (world) => [
    ...world.trips.flatMap((trip) =>
      attributesOf(findParty(world, trip.party), { trip: describeTrip(world, trip) }),
    ),
    ...world.parties.flatMap((party) =>
      attributesOf(party, { "way out": party.stranded ? "stranded" : undefined }),
    ),
  ],
};

function uses(world: TripsWorld, id: string): string[] {
  return world.trips.flatMap((trip) => {
    const party = findParty(world, trip.party);
    const isNeeded = [...party.members, trip.from, trip.to, trip.course.to].includes(id);
    return isNeeded ? `${partyIs(party)} on a trip, ${headingOf(world, trip)}` : [];
  });
}
