import { integer, optional } from "../../../engine/catalogue/fields.ts";
import type { Play } from "../../../engine/play/play.ts";
import { type Occasion, saves } from "../../../engine/play/rolls.ts";
import { bonusToSave } from "../../../tabletop/fights/modifiers.ts";
import { SheetChanged } from "../../../tabletop/roster/events.ts";
import { saveAgainst } from "../../../tabletop/roster/prowess.ts";
import { leaderOf, type Party, type RosterWorld } from "../../../tabletop/roster/roster.ts";
import { refTo } from "../../../text/names.ts";
import { refuse } from "../../../text/refusal.ts";

/**
 * A trip may call for a save that the leader's sheet lacks. Giving it on the refused command, and not on a new
 * one, keeps that command's id and so its dice: the storm that asked for the save still comes.
 */
export const leaderSaveField = optional(
  integer("Put the leader's save versus magic on their sheet first", 1, 30),
);

export function noteLeaderSave(play: Play<RosterWorld>, party: Party, saveMagic: number | undefined): void {
  if (saveMagic === undefined) return;
  play.emit(SheetChanged.make({ character: refTo(leaderOf(play.world, party)), changes: { saveMagic } }));
}

/** The leader saves once, for the whole party. */
export function leaderSaves(play: Play<RosterWorld>, party: Party, occasion: Occasion): boolean {
  const leader = leaderOf(play.world, party);
  const target =
    saveAgainst(leader.sheet, "magic") ??
    refuse(
      `This calls for ${leader.name}'s save versus magic, which is not on the sheet. ` +
        "Give the same command again with --save-magic N.",
    );
  const bonus = bonusToSave(play.world, { saver: leader.id });
  return saves(play, { ...occasion, subject: { ...occasion.subject, character: leader } }, target - bonus);
}
