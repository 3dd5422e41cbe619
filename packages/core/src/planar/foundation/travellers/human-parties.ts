import type { Play } from "../../../engine/play/play.ts";
import type { Subject } from "../../../engine/play/rolls.ts";
import type { Band, Member } from "../../../tabletop/bestiary/band.ts";
import type { Particulars } from "../../../tabletop/encounters/bands.ts";
import { refuse } from "../../../text/refusal.ts";
import { counted } from "../../../text/words.ts";
import { followerPlaces, rollClass, rollLevel, rollMember } from "./members.ts";
import { BARD_PAST, GROUP_SIZE } from "./purposes.ts";

const LEVELS_BY_CLASS: Readonly<Record<string, string>> = {
  cleric: "1d10+8",
  druid: "1d8+6",
  fighter: "1d8+7",
  paladin: "1d10+6",
  ranger: "1d10+6",
  "magic-user": "1d10+10",
  illusionist: "1d8+9",
  thief: "1d8+8",
  assassin: "1d6+9",
  monk: "1d10+7",
  bard: "1d8+10",
};

/** The first places in the Guide's party are spoken for. */
const ALWAYS_PRESENT = ["cleric", "magic-user"];

/** The Guide's party of 1-6, on its astral and ethereal tables. */
export const humanParty: Particulars = (play, subject) => {
  const size = play.roll({ subject, purpose: GROUP_SIZE, dice: "1d6" });
  const notes: string[] = [];
  const members = [1, ...followerPlaces(size - 1)].map((which): Member => {
    const calling = ALWAYS_PRESENT[which - 1] ?? rollClass(play, subject, which);
    const dice = LEVELS_BY_CLASS[calling] ?? refuse(`The rules give no levels for a travelling ${calling}.`);
    const level = rollLevel(play, subject, which, calling, dice);
    if (calling === "bard") notes.push(rollBardsPast(play, subject, which, level));
    return { role: which === 1 ? "leader" : "companion", class: calling, level };
  });
  return { ...humans(members), notes };
};

/** Chart B's party of up to five, whom the strongest has brought along. */
export const escortedParty: Particulars = (play, subject) => {
  const size = play.roll({ subject, purpose: GROUP_SIZE, dice: "1d5" });
  return humans([
    rollMember(play, subject, 1, "leader", "1d10+11"),
    ...followerPlaces(size - 1).map((which) => rollMember(play, subject, which, "companion", "1d7+5")),
  ]);
};

function rollBardsPast(play: Play, subject: Subject, place: number, level: number): string {
  const asA = (calling: string, dice: string): string => {
    const occasion = {
      subject,
      purpose: BARD_PAST,
      which: `${place}-${calling}`,
      about: `The bard's level as a ${calling}`,
    };
    return `${calling} ${play.roll({ ...occasion, dice })}`;
  };
  return `The bard of level ${level} is also ${asA("fighter", "1d2+6")} and ${asA("thief", "1d4+5")}.`;
}

function humans(members: readonly Member[]): Partial<Band> {
  return { number: members.length, description: counted(members.length, "human traveller"), members };
}
