import { parseDice } from "../../dice/notation.ts";
import type { Play } from "../../engine/play/play.ts";
import type { Occasion, Purpose } from "../../engine/play/rolls.ts";
import { refTo } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { CharacterDamaged } from "./events.ts";
import { followOwnCharacter } from "./players.ts";
import { type Character, findCharacter, type RosterWorld } from "./roster.ts";
import { needFromSheet } from "./sheet.ts";

export const DAMAGE: Purpose = { name: "damage", about: "Damage", open: true };
export const HEALING: Purpose = { name: "healing", about: "Healing", open: true };

const MAX_HIT_POINT_CHANGE = 1_000_000;

/** `amount` is hit points, or dice. */
export function rollAmount(play: Play, occasion: Occasion, amount: string): number {
  const dice = parseDice(amount).text;
  const total = dice.includes("d") ? Math.max(0, play.roll({ ...occasion, dice })) : Number(dice);
  if (!Number.isInteger(total) || total < 0 || total > MAX_HIT_POINT_CHANGE) {
    refuse("AMOUNT must be a whole number from 0 to 1,000,000, or dice such as 2d6.", "usage");
  }
  return total;
}

export function wound(play: Play<RosterWorld>, id: string, amount: number): void {
  const character = findCharacter(play.world, id);
  const hp = needFromSheet(character, "hp") - character.wounds - amount;
  play.emit(CharacterDamaged.make({ character: refTo(character), amount, hp }));
}

export function followLiving(play: Play<RosterWorld>, id: string): Character {
  const character = followOwnCharacter(play, id);
  refuseIfDead(character);
  return character;
}

export function refuseIfDead({ name, status }: Character): void {
  if (status === "dead") refuse(`${name} is dead. Only "revive" changes that.`);
}

/** A hazard is not held up for want of hit points on a sheet: its damage is then the DM's to note. */
export function woundIfCounted(play: Play<RosterWorld>, character: Character, amount: number): void {
  if (character.sheet.hp !== undefined) wound(play, character.id, Math.max(0, amount));
}
