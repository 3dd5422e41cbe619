import * as Schema from "effect/Schema";
import { flag, list, newName } from "../../engine/catalogue/fields.ts";
import { defineEvent } from "../../engine/log/fact.ts";
import type { Play } from "../../engine/play/play.ts";
import { defineCommand, type RuleSystem } from "../../engine/rule-system.ts";
import { clockOf } from "../../engine/world/world.ts";
import { projectionOf } from "../../planar/astral/astral.ts";
import { thePlane } from "../../planar/foundation/planes/planes.ts";
import { chosenMembers } from "../../planar/foundation/sites/crossing.ts";
import type { SitesWorld } from "../../planar/foundation/sites/sites.ts";
import { followVisitor } from "../../planar/foundation/sites/visiting.ts";
import { strand } from "../../planar/foundation/trips/stranding.ts";
import { Ref, refTo, refuseTakenName } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { commandLine } from "../../text/words.ts";
import { PartiesMerged, PartyJoined, PartyLeft } from "./events.ts";
import { partyDoes, partyIs, theParty } from "./party-words.ts";
import {
  characterField,
  findCharacter,
  membersOf,
  type Party,
  partyField,
  partyOf,
  planeOf,
  refuseIfComatose,
} from "./roster.ts";
import { split } from "./splitting.ts";
import { refuseIfAhead, waitFor } from "./waiting.ts";

const PartyRetired = defineEvent("PartyRetired", Schema.Struct({ party: Ref }), {
  tell: ({ party }) => partyDoes(party, "retire"),
});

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
  run(play: Play<SitesWorld>, { party: id, name, characters }) {
    const from = followVisitor(play, id);
    const going = chosenMembers(play.world, from, characters);
    refuseTakenName("party", play.world.parties, name);
    if (going.length === from.members.length)
      refuse(`That is all of ${theParty(from)}. "party set --name" renames it.`);
    if (projectionOf(play.world, id))
      refuse(`${partyIs(from)} on one silver cord. "strand" leaves someone behind.`);
    const party = split(play, from, going, planeOf(play.world, from), name);
    if (from.stranded) strand(play, party);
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
  run(play: Play<SitesWorld>, input) {
    const [party, into] = [followVisitor(play, input.party), followVisitor(play, input.into)];
    meet(play, party, into, input.wait);
    if (into.stranded && !party.stranded) {
      const fix = commandLine(["silvercord", "party", "merge", into.name, party.name]);
      refuse(`${partyIs(into)} stranded, and so would all be. To take the stranded along: ${fix}`);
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
  run(play: Play<SitesWorld>, input) {
    const [one, other] = [findCharacter(play.world, input.one), findCharacter(play.world, input.other)];
    const partyWith = ({ id, name }: Ref): Party =>
      followVisitor(play, partyOf(play.world, id)?.id ?? refuse(`${name} is in no party.`));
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
  run(play: Play<SitesWorld>, input) {
    const party = followVisitor(play, input.party);
    for (const member of membersOf(play.world, party)) {
      refuseIfComatose(member);
      play.emit(PartyLeft.make({ party: refTo(party), character: refTo(member) }));
    }
    play.emit(PartyRetired.make({ party: refTo(party) }));
  },
});

export const regrouping: RuleSystem<SitesWorld> = {
  commands: [splitParty, mergeParties, exchangeCharacters, retireParty],
  events: [PartyRetired],
};

/** Brings two parties to one date. The first always waits for the second, and the second only if it may. */
function meet(play: Play<SitesWorld>, party: Party, other: Party, otherMayWait = false): void {
  if (party.id === other.id) refuse(`That is ${theParty(party)} twice. Name two different parties.`);
  if (!otherMayWait) refuseIfAhead(play.world, party, other, WAIT_HINT);
  if (clockOf(play.world, party.id) > clockOf(play.world, other.id)) waitFor(play, other, party);
  else waitFor(play, party, other);
  const [here, there] = [planeOf(play.world, party), planeOf(play.world, other)];
  if (here !== there)
    refuse(`${partyIs(party)} on ${thePlane(here)}, but ${theParty(other)} on ${thePlane(there)}.`);
}
