import type { Play } from "../../engine/play/play.ts";
import { refTo } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { CharacterDamaged } from "./events.ts";
import { followOwnCharacter } from "./players.ts";
import { type Character, findCharacter, type RosterWorld } from "./roster.ts";
import { needFromSheet } from "./sheet.ts";

export function wound(play: Play<RosterWorld>, id: string, amount: number): void {
  const character = findCharacter(play.world, id);
  const hp = needFromSheet(character, "hp") - character.wounds - amount;
  play.emit(CharacterDamaged.make({ character: refTo(character), amount, hp }));
}

export function followLiving(play: Play<RosterWorld>, id: string): Character {
  const character = followOwnCharacter(play, id);
  if (character.status === "dead") refuse(`${character.name} is dead. Only "revive" changes that.`);
  return character;
}

/** A hazard is not held up for want of hit points on a sheet: its damage is then the DM's to note. */
export function woundIfCounted(play: Play<RosterWorld>, character: Character, amount: number): void {
  if (character.sheet.hp !== undefined) wound(play, character.id, Math.max(0, amount));
}
