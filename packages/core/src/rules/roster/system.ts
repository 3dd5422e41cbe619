import { formatDate } from "../../base/game-time.ts";
import { listOf } from "../../base/words.ts";
import { type RuleSystem, type Standing, standingsOf } from "../../play/rule-system.ts";
import { clockOf } from "../../play/world.ts";
import { findPlane } from "../planes/planes.ts";
import { characterCommands, DAMAGE, HEALING } from "./character-commands.ts";
import * as Events from "./events.ts";
import { evolveRoster } from "./evolve.ts";
import { partyCommands } from "./party-commands.ts";
import { hitPointsOf, membersOf, type RosterWorld } from "./roster.ts";
import { describeSheet } from "./sheet.ts";

export const roster: RuleSystem<RosterWorld> = {
  commands: [...characterCommands, ...partyCommands],
  events: Object.values(Events),
  evolve: evolveRoster,
  purposes: [DAMAGE, HEALING],
  standings,
};

function standings(world: RosterWorld): Standing[] {
  return [
    ...world.characters.flatMap((character) =>
      standingsOf(character, {
        life: character.status,
        name: character.name,
        "hit points": hitPointsOf(character)?.toString(),
        sheet: describeSheet(character.sheet),
      }),
    ),
    ...world.parties.flatMap((party) =>
      standingsOf(party, {
        place: findPlane(world, party.plane).name,
        name: party.name,
        date: formatDate(clockOf(world, party.id), world.calendar),
        members: listOf(membersOf(world, party).map(({ name }) => name)),
      }),
    ),
  ];
}
