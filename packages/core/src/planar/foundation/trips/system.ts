import type { Fact } from "../../../engine/log/fact.ts";
import type { Play } from "../../../engine/play/play.ts";
import { attributesOf, defineCommand, type RuleSystem } from "../../../engine/rule-system.ts";
import { leaveEncounter } from "../../../tabletop/encounters/meeting.ts";
import {
  LeaderChosen,
  PartyJoined,
  PartyLeft,
  PartyPlaced,
  PartyWaited,
} from "../../../tabletop/roster/events.ts";
import { partyIs } from "../../../tabletop/roster/party-words.ts";
import { findParty, followParty, partyField } from "../../../tabletop/roster/roster.ts";
import { refuse } from "../../../text/refusal.ts";
import { describePlane } from "./arriving.ts";
import { callOffTrip } from "./calling-off.ts";
import * as Events from "./events.ts";
import { evolveTrips } from "./evolve.ts";
import { leaderSaveField, noteLeaderSave } from "./leader-save.ts";
import { LOST_DAYS } from "./purposes.ts";
import { autoField } from "./run-trip.ts";
import { PartyRescued, PartyStranded, strandingCommands } from "./stranding.ts";
import { aboutTrip, describeTrip, refuseIfTravelling, type TripsWorld, tripOf } from "./trips.ts";

/** The rule system that runs the trip takes it on, in answer to `TripResumed`. */
export const continueTrip = defineCommand({
  name: "continue",
  summary: "Take a paused trip on",
  role: "dm",
  positionals: ["party"],
  fields: { party: partyField("Which party"), auto: autoField, saveMagic: leaderSaveField },
  run(play: Play<TripsWorld>, { party: id, auto = false, saveMagic }) {
    const party = followParty(play, id);
    const trip = tripOf(play.world, id);
    if (!trip?.resumesAt) refuse(`${partyIs(party)} not on a trip, so there is nothing to continue.`);
    noteLeaderSave(play, party, saveMagic);
    leaveEncounter(play, id);
    play.emit(Events.TripResumed.make({ ...aboutTrip(play.world, trip), at: trip.resumesAt, auto }));
  },
});

export const trips: RuleSystem<TripsWorld> = {
  commands: [continueTrip, ...strandingCommands],
  events: [...Object.values(Events), PartyStranded, PartyRescued],
  evolve: evolveTrips,
  purposes: [LOST_DAYS],
  react,
  attributes: (world) => [
    ...world.trips.flatMap((trip) =>
      attributesOf(findParty(world, trip.party), { trip: describeTrip(world, trip) }),
    ),
    ...world.parties.flatMap((party) =>
      attributesOf(party, { "way out": party.stranded ? "stranded" : undefined }),
    ),
  ],
};

function react(play: Play<TripsWorld>, fact: Fact): void {
  if (Events.TripStarted.is(fact)) {
    const { party, through, from, to } = fact.data;
    if (through.id !== from.id && through.id === to.id) describePlane(play, party, through);
  } else if (Events.TripCompleted.is(fact)) {
    const { party, through, plane } = fact.data;
    if (plane.id !== through.id) describePlane(play, party, plane);
  } else if (PartyPlaced.is(fact)) {
    callOffTrip(play, fact.data.party.id);
    describePlane(play, fact.data.party, fact.data.plane);
  } else if (PartyJoined.is(fact) || PartyLeft.is(fact) || LeaderChosen.is(fact) || PartyWaited.is(fact)) {
    // A party on a trip keeps its members, its leader and its clock, until the trip ends or the DM moves it.
    refuseIfTravelling(play.world, fact.data.party);
  }
}
