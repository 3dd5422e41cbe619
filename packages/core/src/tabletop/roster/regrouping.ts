import { type Command, defineCommand } from "../../engine/catalogue/commands.ts";
import { flag, list, newName } from "../../engine/catalogue/fields.ts";
import type { Play } from "../../engine/play/play.ts";
import { clockOf } from "../../engine/time/clocks.ts";
import { type Ref, refTo, refuseTakenName } from "../../text/names.ts";
import { refuse, withRemedy } from "../../text/refusal.ts";
import { thePlace } from "../places/places.ts";
import { PartiesMerged, PartyJoined, PartyLeft, PartyRetired, PartyStranded } from "./events.ts";
import { partyIs, theParty } from "./party-words.ts";
import { followFreeParty, refuseUnlessFreeTo } from "./restraints.ts";
import {
  characterField,
  chosenMembers,
  findCharacter,
  membersOf,
  type Party,
  partyField,
  partyOf,
  placeOf,
  type RosterWorld,
  refuseIfComatose,
} from "./roster.ts";
import { split } from "./splitting.ts";
import { refuseIfAhead, waitFor } from "./waiting.ts";

const WAIT_HINT = "With --wait, the party that is behind waits for the other.";

const waitField = flag("If their dates are in the way, the party that is behind waits for the other");

const splitParty = defineCommand({
  name: "party split",
  summary: "Make some of a party's members a new party, in the same place and on the same date",
  role: "dm",
  positionals: ["party", "name", "characters"],
  fields: {
    party: partyField("Which party"),
    name: newName("The new party's name"),
    characters: list(characterField("Who goes, the new leader first")),
  },
  run(play: Play<RosterWorld>, { party: id, name, characters }) {
    const from = followFreeParty(play, id);
    const going = chosenMembers(play.world, from, characters);
    refuseTakenName("party", play.world.parties, name);
    if (going.length === from.members.length)
      refuse(`That is all of ${theParty(from)}. "party set --name" renames it.`);
    refuseUnlessFreeTo(play.world, from, "split");
    const plane = placeOf(play.world, from);
    const party = split(play, from, going, plane, name);
    if (from.stranded) play.emit(PartyStranded.make({ party, plane }));
  },
});

const mergeParties = defineCommand({
  name: "party merge",
  summary: "Have one party join another on the same plane. If it is behind, it waits",
  role: "dm",
  positionals: ["party", "into"],
  fields: {
    party: partyField("The party that ends"),
    into: partyField("The party that it joins"),
    wait: waitField,
  },
  run(play: Play<RosterWorld>, input) {
    const [party, into] = [followFreeParty(play, input.party), followFreeParty(play, input.into)];
    meet(play, party, into, input.wait);
    if (into.stranded && !party.stranded) {
      refuse(
        withRemedy(
          `${partyIs(into)} stranded, and so would all be.`,
          "To take the stranded along",
          "party",
          "merge",
          into.name,
          party.name,
        ),
      );
    }
    play.emit(PartiesMerged.make({ party: refTo(party), into: refTo(into) }));
  },
});

const exchangeCharacters = defineCommand({
  name: "party exchange",
  summary: "Have two characters swap parties, which must be on one plane and one date",
  role: "dm",
  positionals: ["one", "other"],
  fields: {
    one: characterField("A character"),
    other: characterField("One in another party"),
    wait: waitField,
  },
  applies(world: RosterWorld, id) {
    const own = partyOf(world, id);
    return world.parties.some((party) => party !== own && party.plane === own?.plane);
  },
  run(play: Play<RosterWorld>, input) {
    const [one, other] = [findCharacter(play.world, input.one), findCharacter(play.world, input.other)];
    const partyWith = ({ id, name }: Ref): Party =>
      followFreeParty(play, partyOf(play.world, id)?.id ?? refuse(`${name} is in no party.`));
    const [ours, theirs] = [partyWith(one), partyWith(other)];
    if (!input.wait) refuseIfAhead(play.world, theirs, ours, WAIT_HINT);
    meet(play, ours, theirs, input.wait);
    for (const { id } of [one, other]) refuseIfComatose(findCharacter(play.world, id));
    // Both join before either leaves, or a party of one would end in between.
    play.emit(PartyJoined.make({ party: refTo(theirs), character: refTo(one) }));
    play.emit(PartyJoined.make({ party: refTo(ours), character: refTo(other) }));
    play.emit(PartyLeft.make({ party: refTo(ours), character: refTo(one) }));
    play.emit(PartyLeft.make({ party: refTo(theirs), character: refTo(other) }));
  },
});

const retireParty = defineCommand({
  name: "party retire",
  summary: "End a party. Its characters keep their date, and can join another from then on",
  role: "dm",
  positionals: ["party"],
  fields: { party: partyField("Which party") },
  run(play: Play<RosterWorld>, input) {
    const party = followFreeParty(play, input.party);
    for (const member of membersOf(play.world, party)) {
      refuseIfComatose(member);
      play.emit(PartyLeft.make({ party: refTo(party), character: refTo(member) }));
    }
    play.emit(PartyRetired.make({ party: refTo(party) }));
  },
});

export const regroupingCommands: readonly Command<RosterWorld>[] = [
  splitParty,
  mergeParties,
  exchangeCharacters,
  retireParty,
];

/** Brings two parties to one date. The first always waits for the second, and the second only if it may. */
function meet(play: Play<RosterWorld>, party: Party, other: Party, otherMayWait = false): void {
  if (party.id === other.id) refuse(`That is ${theParty(party)} twice. Name two different parties.`);
  if (!otherMayWait) refuseIfAhead(play.world, party, other, WAIT_HINT);
  if (clockOf(play.world, party.id) > clockOf(play.world, other.id)) waitFor(play, other, party);
  else waitFor(play, party, other);
  const [here, there] = [placeOf(play.world, party), placeOf(play.world, other)];
  if (here.id !== there.id)
    refuse(
      `${partyIs(party)} on ${thePlace(play.world, here)}, but ${theParty(other)} on ${thePlace(play.world, there)}.`,
    );
}
