import * as Result from "effect/Result";
import { type Command, defineCommand } from "../../engine/catalogue/commands.ts";
import { readInput } from "../../engine/catalogue/entry.ts";
import { date, list, memberName, newName, optional, text } from "../../engine/catalogue/fields.ts";
import { readWords } from "../../engine/catalogue/spelling.ts";
import type { Play } from "../../engine/play/play.ts";
import { clockOf } from "../../engine/time/clocks.ts";
import { formatDate } from "../../engine/time/game-time.ts";
import type { Rules } from "../../engine/world/rules.ts";
import { refTo, refuseTakenName } from "../../text/names.ts";

import { attempt, refuse, withRemedy } from "../../text/refusal.ts";
import { wordsOfLine } from "../../text/words.ts";

import { findPlace, placeField, placesIn, thePlace } from "../places/places.ts";
import { addCharacter } from "./character-commands.ts";
import * as Events from "./events.ts";
import { partyIs, theParty } from "./party-words.ts";
import {
  type Character,
  characterField,
  dateOf,
  findCharacter,
  findParty,
  followCharacter,
  followParty,
  needMember,
  partyField,
  partyOf,
  type RosterWorld,
  refuseIfComatose,
} from "./roster.ts";
import { wait, waitUntil } from "./waiting.ts";

export const addParty = (rules: Rules): Command<RosterWorld> =>
  defineCommand({
    name: "party add",
    summary: "Form a party. The first character leads",
    role: "dm",
    positionals: ["name", "characters"],
    fields: {
      name: newName("The party's name"),
      characters: list(characterField("Its members, the leader first")),
      plane: optional(
        placeField(`Where it starts; by default ${thePlace({ rules }, placesIn({ rules }).start)}`),
      ),
      date: optional(date("When it starts; by default the campaign's now")),
    },
    // A what-if in which another party is lost for weeks must not move this party's start.
    defaults: ({ now }: RosterWorld) => ({ date: now }),
    run(
      play: Play<RosterWorld>,
      { name, characters, plane = placesIn(play.world).start.id, date: clock = play.world.now },
    ) {
      refuseTakenName("party", play.world.parties, name);
      const members = [...new Set(characters)].map((id) => findCharacter(play.world, id));
      for (const member of members) {
        const current = partyOf(play.world, member.id);
        if (current)
          refuse(
            withRemedy(
              `${member.name} is already in ${theParty(current)}.`,
              "First run",
              "party",
              "leave",
              member.name,
            ),
          );
        refuseGoingBack(play.world, member, clock);
      }
      wait(play, [], clock);
      play.emit(
        Events.PartyFormed.make({
          party: { id: play.newId("party"), name },
          members: members.map(refTo),
          plane: findPlace(play.world, plane),
          clock,
          dm: play.actor.name,
        }),
      );
    },
  });

/** One command, so that a character who is refused leaves none of the others behind. */
function createParty(rules: Rules): Command<RosterWorld> {
  const [addingCharacter, addingParty] = [addCharacter(rules), addParty(rules)];
  const add = (play: Play<RosterWorld>, sheet: string): string => {
    const input = readInput(addingCharacter, readWords(addingCharacter, wordsOfLine(sheet)), play.world);
    addingCharacter.run(play, input);
    return findCharacter(play.world, String(input.name)).id;
  };
  return defineCommand({
    name: "party create",
    summary: "Add several characters and form a party of them, all or none. The first character leads",
    role: "dm",
    positionals: ["name", "sheets"],
    fields: {
      name: newName("The party's name"),
      sheets: optional(list(text("Each new character, in the words that follow “character add”", 1000))),
      with: optional(list(characterField("A character who is there already. These come first"))),
      date: optional(date("When it starts; by default the campaign's now")),
    },
    defaults: ({ now }: RosterWorld) => ({ date: now }),
    run(play: Play<RosterWorld>, { sheets = [], with: known = [], ...party }) {
      const added = sheets.map((sheet, index) =>
        Result.getOrElse(
          attempt(() => add(play, sheet)),
          ({ message, kind }) => refuse(`Character ${index + 1}: ${message}`, kind),
        ),
      );
      if (known.length + added.length === 0) refuse("A party needs at least one character.", "usage");
      addingParty.run(play, { ...party, characters: [...known, ...added] });
    },
  });
}

const setParty = defineCommand({
  name: "party set",
  summary: "Say where or when a party is, who leads it or what it is called",
  role: "dm",
  positionals: ["party"],
  fields: {
    party: partyField("Which party"),
    plane: optional(placeField("Put it on this plane. That calls off any trip")),
    date: optional(date("Bring its clock up to this date")),
    leader: optional(characterField("The member who is to lead")),
    name: optional(newName("A new name")),
    dm: optional(memberName("The DM who is to run it")),
  },
  stored(world: RosterWorld, id) {
    const { name, plane, dm, members } = findParty(world, id);
    return { name, plane, dm, leader: members[0], date: clockOf(world, id) };
  },
  run(play: Play<RosterWorld>, { party: id, plane, date: until, leader, name, dm }) {
    const party = refTo(followParty(play, id));
    if ((plane ?? until ?? leader ?? name ?? dm) === undefined) {
      refuse("Say what to change: --plane, --date, --leader, --name or --dm.", "usage");
    }
    if (plane) play.emit(Events.PartyPlaced.make({ party, plane: findPlace(play.world, plane) }));
    if (until !== undefined) waitUntil(play, findParty(play.world, id), until);
    if (dm) play.emit(Events.PartyHandedOver.make({ party, dm }));
    if (leader) {
      const character = refTo(needMember(play.world, findParty(play.world, id), leader));
      play.emit(Events.LeaderChosen.make({ party, character }));
    }
    if (name) {
      const others = play.world.parties.filter((other) => other.id !== id);
      refuseTakenName("party", others, name);
      play.emit(Events.PartyRenamed.make({ party, name }));
    }
  },
});

export const joinParty = defineCommand({
  name: "party join",
  summary: "Bring a character into a party",
  role: "dm",
  positionals: ["party", "character"],
  fields: { party: partyField("Which party"), character: characterField("Who joins") },
  run(play: Play<RosterWorld>, input) {
    const party = findParty(play.world, input.party);
    const character = followCharacter(play, input.character);
    const from = partyOf(play.world, character.id);
    if (from?.id === party.id) refuse(`${character.name} is already in ${theParty(party)}.`);
    refuseIfComatose(character);
    if (from && from.plane !== party.plane) {
      const [here, there] = [from, party].map(({ plane }) =>
        thePlace(play.world, findPlace(play.world, plane)),
      );
      refuse(`${partyIs(party)} on ${there}, but ${character.name} is on ${here}.`);
    }
    refuseGoingBack(play.world, character, clockOf(play.world, party.id));
    if (from) play.emit(Events.PartyLeft.make({ party: refTo(from), character: refTo(character) }));
    play.follow(party.id);
    play.emit(Events.PartyJoined.make({ party: refTo(party), character: refTo(character) }));
  },
});

export const leaveParty = defineCommand({
  name: "party leave",
  summary: "Take a character out of their party",
  role: "dm",
  positionals: ["character"],
  fields: { character: characterField("Who leaves") },
  applies: (world: RosterWorld, id) => partyOf(world, id) !== undefined,
  run(play: Play<RosterWorld>, input) {
    const character = followCharacter(play, input.character);
    const party = partyOf(play.world, character.id) ?? refuse(`${character.name} is in no party.`);
    refuseIfComatose(character);
    play.emit(Events.PartyLeft.make({ party: refTo(party), character: refTo(character) }));
  },
});

export function partyCommands(rules: Rules): Command<RosterWorld>[] {
  return [addParty(rules), createParty(rules), setParty, joinParty, leaveParty];
}

function refuseGoingBack(world: RosterWorld, character: Character, clock: number): void {
  const own = dateOf(world, character);
  if (own <= clock) return;
  refuse(
    `${character.name} has reached ${formatDate(own, world.calendar)}, and cannot go back to ${formatDate(clock, world.calendar)}.`,
  );
}
