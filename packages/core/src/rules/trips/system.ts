import { formatDate } from "../../base/game-time.ts";
import { refuse } from "../../base/refusal.ts";
import { duration, optional } from "../../catalogue/fields.ts";
import type { Fact } from "../../log/fact.ts";
import type { Play } from "../../play/play.ts";
import { defineCommand, type RuleSystem, standingsOf } from "../../play/rule-system.ts";
import { endEncounter } from "../encounters/encounters.ts";
import { LeaderChosen, PartyJoined, PartyLeft, PartyPlaced, PartyWaited } from "../roster/events.ts";
import { wait, waitUntil } from "../roster/party-commands.ts";
import { partyIs } from "../roster/party-words.ts";
import { findParty, followParty, partyField } from "../roster/roster.ts";
import * as Events from "./events.ts";
import { evolveTrips } from "./evolve.ts";
import { leaderSaveField, noteLeaderSave } from "./leader-save.ts";
import { autoField, callOffTrip } from "./run-trip.ts";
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
    endEncounter(play, id);
    play.emit(Events.TripResumed.make({ ...aboutTrip(play.world, trip), stage: trip.resumesAt, auto }));
  },
});

const advance = defineCommand({
  name: "advance",
  summary: "Let time pass for one party, or for the campaign and every party that is not on a trip",
  role: "dm",
  positionals: ["duration"],
  fields: { duration: duration("How long, such as 10d"), party: optional(partyField("Only for this party")) },
  run(play: Play<TripsWorld>, { duration: seconds, party: id }) {
    if (id !== undefined) {
      const party = followParty(play, id);
      waitUntil(play, party, play.time + seconds);
      return;
    }
    const resting = play.world.parties.map((party) => party.id).filter((party) => !tripOf(play.world, party));
    wait(play, resting, play.world.now + seconds);
    play.emit(Events.TimeAdvanced.make({ seconds }));
  },
});

export const trips: RuleSystem<TripsWorld> = {
  commands: [continueTrip, advance],
  events: Object.values(Events),
  evolve: evolveTrips,
  react,
  standings: (world) => [
    ...world.trips.flatMap((trip) =>
      standingsOf(findParty(world, trip.party), { trip: describeTrip(world, trip) }),
    ),
    ...standingsOf({ id: "campaign", name: "The campaign" }, { date: formatDate(world.now) }),
  ],
};

/** A party on a trip keeps its members, its leader and its clock, until the trip ends or the DM moves it. */
function react(play: Play<TripsWorld>, fact: Fact): void {
  if (PartyPlaced.is(fact)) callOffTrip(play, fact.data.party.id);
  if (PartyJoined.is(fact) || PartyLeft.is(fact) || LeaderChosen.is(fact) || PartyWaited.is(fact)) {
    refuseIfTravelling(play.world, fact.data.party);
  }
}
