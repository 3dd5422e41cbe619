import type { Play } from "../../engine/play/play.ts";
import { saves } from "../../engine/play/rolls.ts";
import { refTo } from "../../text/names.ts";
import { signed } from "../../text/words.ts";
import { type Combatant, isFoe, partyAround, subjectFor } from "./combatants.ts";
import { SaveMade } from "./events.ts";
import type { FightsWorld } from "./fights.ts";
import { bonusToSave } from "./modifiers.ts";
import { SAVE } from "./purposes.ts";

export function rollSave(
  play: Play<FightsWorld>,
  id: string,
  who: Combatant,
  against: string | undefined,
  needs: number,
  spell?: string,
): boolean {
  const bonus = bonusToSave(play.world, { saver: who.id, party: partyAround(play.world, who), spell });
  const subject = subjectFor(play.world, id, who);
  const about = `${who.name}'s save${against ? ` versus ${against}` : ""}${bonus ? `, at ${signed(bonus)} here` : ""}`;
  if (subject.party) play.follow(subject.party.id);
  const saved = saves(
    play,
    { subject, purpose: SAVE, which: who.id, about, hidden: isFoe(who) },
    needs - bonus,
  );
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
