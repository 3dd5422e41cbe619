import type { Play } from "../../../engine/play/play.ts";
import { rollAmong, type Subject } from "../../../engine/play/rolls.ts";
import { refuseRow } from "../../../tables/table.ts";
import type { Member } from "../../../tabletop/bestiary/band.ts";
import { rollWithEffects } from "../../../tabletop/effects/befalling.ts";
import { MONK_OR_BARD, TRAVELLER_CLASS, TRAVELLER_LEVEL } from "./purposes.ts";
import { CLASSES } from "./tables.ts";

/** `which` is the member's place in the group, from 1. */
export function rollClass(play: Play, subject: Subject, which: number, table = CLASSES.id): string {
  const row = rollWithEffects(play, { subject, purpose: TRAVELLER_CLASS, which }, table);
  const key = row.effect?.key ?? refuseRow(row);
  return key === "monk-or-bard"
    ? rollAmong(play, { subject, purpose: MONK_OR_BARD, which }, ["monk", "bard"])
    : key;
}

export function rollLevel(
  play: Play,
  subject: Subject,
  which: number,
  calling: string,
  dice: string,
): number {
  return play.roll({ subject, purpose: TRAVELLER_LEVEL, which, about: `The ${calling}'s level`, dice });
}

export function rollMember(
  play: Play,
  subject: Subject,
  which: number,
  role: Member["role"],
  levelDice: string,
): Member {
  const calling = rollClass(play, subject, which);
  return { role, class: calling, level: rollLevel(play, subject, which, calling, levelDice) };
}

/** A henchman has a third of the master's level. */
export function rollHenchman(play: Play, subject: Subject, which: number, master: Member): Member {
  const level = Math.max(1, Math.floor(master.level / 3));
  return { role: "henchman", class: rollClass(play, subject, which), level };
}

/** The places after the leader's, for so many followers: 2, 3 and so on. */
export function followerPlaces(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index + 2);
}
