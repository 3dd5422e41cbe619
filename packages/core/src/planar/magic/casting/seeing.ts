import { rollsUnder } from "../../../engine/play/rolls.ts";
import { giveCondition } from "../../../tabletop/conditions/giving.ts";
import { bearing } from "../../../tabletop/fights/combatants.ts";
import { needFromSheet } from "../../../tabletop/roster/sheet.ts";
import { refTo } from "../../../text/names.ts";
import { DetectionTried } from "../events.ts";
import { DETECT_LEARNING, OVERWHELM_CHECK } from "../purposes.ts";
import { overwhelmPercent } from "../spells/formulas.ts";
import { type Casting, type Magic, recipientsOf, tell } from "./casting.ts";

const PERCENT_PER_FAILURE = 5;

/** Only one who casts the spell can learn to cast it differently. */
export function tryDetection(play: Magic, casting: Casting): void {
  const { id, caster, means } = casting;
  if (!caster || means !== "spell") return;
  const failures = Number(play.world.detectMagic[caster.id] ?? 0) + 1;
  const learned = rollsUnder(
    play,
    { subject: casting, purpose: DETECT_LEARNING },
    PERCENT_PER_FAILURE * failures,
  );
  play.emit(DetectionTried.make({ casting: id, character: refTo(caster), failures, learned }));
}

export function seeTruly(play: Magic, casting: Casting): void {
  for (const viewer of recipientsOf(casting)) {
    const level =
      (viewer.id === casting.caster?.id ? casting.given.level : undefined) ?? needFromSheet(viewer, "level");
    const occasion = {
      subject: { ...casting, character: viewer },
      purpose: OVERWHELM_CHECK,
      which: viewer.id,
    };
    const percent = overwhelmPercent(level);
    const isOverwhelmed = percent > 0 && rollsUnder(play, occasion, percent);
    if (isOverwhelmed)
      giveCondition(play, { ...bearing(viewer), name: "overwhelmed" }, casting.ruling.usualSeconds);
    else tell(play, casting, `${viewer.name} bears the sight`);
  }
}
