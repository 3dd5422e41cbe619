import { type Command, defineCommand } from "../../../engine/catalogue/commands.ts";
import { list, optional } from "../../../engine/catalogue/fields.ts";
import type { Play } from "../../../engine/play/play.ts";
import { clockOf } from "../../../engine/time/clocks.ts";
import { PartiesMerged, PartyRescued, PartyStranded } from "../../../tabletop/roster/events.ts";
import { partyIs, theParty } from "../../../tabletop/roster/party-words.ts";
import {
  characterField,
  findCharacter,
  findParty,
  followParty,
  leaderOf,
  type Party,
  partyField,
  partyOf,
} from "../../../tabletop/roster/roster.ts";
import { split } from "../../../tabletop/roster/splitting.ts";
import { refuseIfAhead } from "../../../tabletop/roster/waiting.ts";
import { type Ref, refTo } from "../../../text/names.ts";
import { refuse, withRemedy } from "../../../text/refusal.ts";
import { planeOf, thePlane } from "../planes/planes.ts";
import { TripCalledOff } from "./events.ts";
import type { TripsWorld } from "./trips.ts";
import { aboutTrip, tripOf } from "./trips.ts";

const strandCharacters = defineCommand({
  name: "strand",
  summary: "Leave characters behind on their plane, with no way off it",
  role: "dm",
  positionals: ["characters"],
  fields: { characters: list(characterField("Who is left, all of one party")) },
  run(play: Play<TripsWorld>, input) {
    const characters = [...new Set(input.characters)].map((id) => findCharacter(play.world, id));
    const [from, ...others] = new Set(characters.map(({ id }) => partyOf(play.world, id)));
    if (!from || others.length > 0) refuse("Those who are stranded together must be in one party.");
    play.follow(from.id);
    if (from.stranded) refuse(`${partyIs(from)} stranded already.`);
    const isEveryone = characters.length === from.members.length;
    const leader = leaderOf(play.world, from);
    if (!isEveryone && characters.includes(leader)) {
      refuse(`${leader.name} leads ${theParty(from)}, and cannot be left behind while the others go on.`);
    }
    strand(play, isEveryone ? from : split(play, from, characters, planeOf(play.world, from)));
  },
});

const rescue = defineCommand({
  name: "rescue",
  summary: "Give a stranded party a way out: a means of its own, or another party that takes it in",
  role: "dm",
  positionals: ["party"],
  fields: { party: partyField("Who is stranded"), by: optional(partyField("The party that it joins")) },
  applies: (world: TripsWorld, id) => findParty(world, id).stranded,
  run(play: Play<TripsWorld>, input) {
    const party = followParty(play, input.party);
    if (!party.stranded) refuse(`${partyIs(party)} not stranded.`);
    if (input.by === undefined) play.emit(PartyRescued.make({ party: refTo(party) }));
    else takeIn(play, party, findParty(play.world, input.by));
  },
});

export const strandingCommands: readonly Command<TripsWorld>[] = [strandCharacters, rescue];

/** Ends a party's trip where it stands, if it is on one. */
export function callOffTrip(play: Play<TripsWorld>, party: string): void {
  const trip = tripOf(play.world, party);
  if (trip) play.emit(TripCalledOff.make(aboutTrip(play.world, trip)));
}

/** Any trip ends where it stands. */
export function strand(play: Play<TripsWorld>, party: Ref): void {
  callOffTrip(play, party.id);
  play.emit(PartyStranded.make({ party: refTo(party), plane: refTo(planeOf(play.world, party)) }));
}

export function refuseIfStranded(party: Party): void {
  if (!party.stranded) return;
  refuse(withRemedy(`${partyIs(party)} stranded.`, "When help comes", "rescue", party.name));
}

export function takeIn(play: Play<TripsWorld>, party: Party, rescuers: Party): void {
  refuseIfStranded(rescuers);
  if (rescuers.plane !== party.plane) {
    const [here, there] = [party, rescuers].map((each) => thePlane(planeOf(play.world, each)));
    refuse(`${partyIs(party)} on ${here}, and cannot be reached from ${there}.`);
  }
  refuseIfAhead(play.world, party, rescuers);
  play.passTime([party.id], clockOf(play.world, rescuers.id));
  play.emit(PartiesMerged.make({ party: refTo(party), into: refTo(rescuers) }));
}
