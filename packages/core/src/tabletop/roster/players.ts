import { isAtLeast } from "../../engine/campaign/roles.ts";
import type { Play } from "../../engine/play/play.ts";
import { sameName } from "../../text/names.ts";
import { refuse, withRemedy } from "../../text/refusal.ts";
import { theParty } from "./party-words.ts";
import { type Character, followCharacter, followParty, type RosterWorld } from "./roster.ts";

/** A DM keeps any character's sheet, and a player only their own. */
export function followOwnCharacter(play: Play<RosterWorld>, id: string): Character {
  const character = followCharacter(play, id);
  const { name, role } = play.actor;
  if (isAtLeast(role, "dm") || isPlayedBy(character, name)) return character;
  return refuse(
    withRemedy(
      `${character.name} is not your character.`,
      "A DM can change that with",
      "character",
      "set",
      character.name,
      "--player",
      name,
    ),
    "forbidden",
  );
}

export function charactersPlayedBy(world: RosterWorld, player: string): Character[] {
  return world.characters.filter((character) => isPlayedBy(character, player));
}

/** For a note or a free roll: a DM speaks of any party, and a player of one that they have a character in. */
export function followOwnParty(play: Play<RosterWorld>, id: string): void {
  const party = followParty(play, id);
  const { name, role } = play.actor;
  const isTheirs = charactersPlayedBy(play.world, name).some((each) => party.members.includes(each.id));
  if (!isAtLeast(role, "dm") && !isTheirs)
    refuse(`You have no character in ${theParty(party)}.`, "forbidden");
}

function isPlayedBy({ sheet }: Character, member: string): boolean {
  return sheet.player !== undefined && sameName(sheet.player, member);
}
