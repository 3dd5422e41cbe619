import { isAtLeast } from "../../engine/campaign/roles.ts";
import type { Play } from "../../engine/play/play.ts";
import { sameName } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { commandLine } from "../../text/words.ts";
import { type Character, followCharacter, partyOf, type RosterWorld } from "./roster.ts";

/** A DM keeps any character's sheet, and a player only their own. */
export function followOwnCharacter(play: Play<RosterWorld>, id: string): Character {
  const character = followCharacter(play, id);
  const { name, role } = play.actor;
  if (isAtLeast(role, "dm") || isPlayedBy(character, name)) return character;
  const fix = commandLine(["silvercord", "character", "set", character.name, "--player", name]);
  return refuse(`${character.name} is not your character. A DM can change that with: ${fix}`, "forbidden");
}

/** Those who run the parties that a player's characters are in. */
export function dmsOf(world: RosterWorld, player: string): string[] {
  return world.characters
    .filter((character) => isPlayedBy(character, player))
    .flatMap(({ id }) => partyOf(world, id)?.dm ?? []);
}

function isPlayedBy({ sheet }: Character, member: string): boolean {
  return sheet.player !== undefined && sameName(sheet.player, member);
}
