import type { Play } from "../../engine/play/play.ts";
import { saves } from "../../engine/play/rolls.ts";
import { refTo } from "../../text/names.ts";
import { type Combatant, isFoe, subjectFor } from "./combatants.ts";
import { SaveMade } from "./events.ts";
import type { FightsWorld } from "./fights.ts";
import { SAVE } from "./purposes.ts";

export function rollSave(
  play: Play<FightsWorld>,
  id: string,
  who: Combatant,
  against: string | undefined,
  needs: number,
): boolean {
  const subject = subjectFor(play.world, id, who);
  const about = `${who.name}'s save${against ? ` versus ${against}` : ""}`;
  if (subject.party) play.follow(subject.party.id);
  const saved = saves(play, { subject, purpose: SAVE, which: who.id, about, hidden: isFoe(who) }, needs);
  play.emit(
    SaveMade.make({
      ...(subject.party && { party: refTo(subject.party) }),
      who: refTo(who),
      ...(against && { against }),
      saved,
    }),
  );
  return saved;
}
