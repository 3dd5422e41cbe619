import * as Struct from "effect/Struct";
import { PARTIES } from "../../engine/game-sessions/parties.ts";
import type { RuleSystem } from "../../engine/rule-system.ts";
import { clockOf } from "../../engine/time/clocks.ts";
import { formatDate } from "../../engine/time/game-time.ts";
import { type Attribute, attributesOf } from "../../engine/timelines/attributes.ts";
import { defineSlice } from "../../engine/world/slice.ts";
import { THINGS } from "../../engine/world/things.ts";
import { USES } from "../../engine/world/uses.ts";
import { listOf } from "../../text/words.ts";
import { findPlace } from "../places/places.ts";
import { characterCommands } from "./character-commands.ts";
import * as Events from "./events.ts";
import { evolveRoster } from "./evolve.ts";
import { partyCommands } from "./party-commands.ts";
import { partyIs } from "./party-words.ts";
import { charactersPlayedBy } from "./players.ts";
import { putCharacters } from "./putting.ts";
import { regroupingCommands } from "./regrouping.ts";
import { hitPointsOf, membersOf, partyOf, placeOf, RosterSlice, type RosterWorld } from "./roster.ts";
import { describeSheet } from "./sheet.ts";
import { rosterView } from "./view.ts";
import { DAMAGE, HEALING } from "./wounds.ts";

export const roster: RuleSystem<RosterWorld> = {
  name: "roster",
  slice: defineSlice(RosterSlice, {
    version: 2,
    initial: { characters: [], parties: [] },
    forPlayers: ({ characters, parties }, knows) => ({
      characters: characters
        .filter(({ id }) => knows(id))
        .map(Struct.pick(["id", "name", "sheet", "wounds", "status", "leftAt"])),
      // `since` would date the DM's last check.
      parties: parties
        .filter(({ id }) => knows(id))
        .map((party) => ({
          ...Struct.pick(party, ["id", "name", "members", "plane", "dm", "stranded"]),
          since: 0,
        })),
    }),
  }),
  commands: (rules) => [
    ...characterCommands(rules),
    putCharacters(rules),
    ...partyCommands(rules),
    ...regroupingCommands,
  ],
  events: Object.values(Events),
  evolve: evolveRoster,
  purposes: [DAMAGE, HEALING],
  hooks: [
    THINGS.provide({ kind: "party", all: ({ parties }: RosterWorld) => parties }),
    THINGS.provide({ kind: "character", all: ({ characters }: RosterWorld) => characters }),
    USES.provide({
      of: ({ parties }: RosterWorld, id) =>
        parties.filter(({ plane }) => plane === id).map((party) => `${partyIs(party)} there`),
    }),
    PARTIES.provide({
      all: ({ parties }: RosterWorld) => parties,
      playersOf: ({ characters }: RosterWorld, { members }) =>
        characters.flatMap(({ id, sheet }) => (members.includes(id) && sheet.player) || []),
      charactersOf: charactersPlayedBy,
    }),
  ],
  view: rosterView,
  attributes,
  playersAttributes,
};

function attributes(world: RosterWorld): Attribute[] {
  return [
    ...world.characters.flatMap((character) =>
      attributesOf(character, {
        life: character.status,
        name: character.name,
        "hit points": hitPointsOf(character)?.toString(),
        sheet: describeSheet(world, Struct.omit(character.sheet, ["xp"])),
      }),
    ),
    ...world.parties.flatMap((party) =>
      attributesOf(party, {
        place: findPlace(world, party.plane).name,
        name: party.name,
        DM: party.dm,
        date: formatDate(clockOf(world, party.id), world.calendar),
        members: listOf(membersOf(world, party).map(({ name }) => name)),
      }),
    ),
  ];
}

function playersAttributes(world: RosterWorld): Attribute[] {
  return [
    ...world.characters.flatMap((character) =>
      attributesOf(character, {
        life: character.status,
        "hit points": hitPointsOf(character)?.toString(),
        party: partyOf(world, character.id)?.name,
      }),
    ),
    ...world.parties.flatMap((party) =>
      attributesOf(party, {
        plane: placeOf(world, party).name,
        date: formatDate(clockOf(world, party.id), world.calendar),
      }),
    ),
  ];
}
