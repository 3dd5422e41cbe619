import { type Attribute, attributesOf, type RuleSystem } from "../../engine/rule-system.ts";
import { formatDate } from "../../engine/time/game-time.ts";
import { clockOf } from "../../engine/world/world.ts";
import { findPlane } from "../../planar/foundation/planes/planes.ts";
import { listOf } from "../../text/words.ts";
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
  attributes,
};

function attributes(world: RosterWorld): Attribute[] {
  return [
    ...world.characters.flatMap((character) =>
      attributesOf(character, {
        life: character.status,
        name: character.name,
        "hit points": hitPointsOf(character)?.toString(),
        sheet: describeSheet(character.sheet),
      }),
    ),
    ...world.parties.flatMap((party) =>
      attributesOf(party, {
        place: findPlane(world, party.plane).name,
        name: party.name,
        date: formatDate(clockOf(world, party.id), world.calendar),
        members: listOf(membersOf(world, party).map(({ name }) => name)),
      }),
    ),
  ];
}
