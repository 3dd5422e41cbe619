import { type Purpose, rollAmong, rollsUnder } from "../../../engine/play/rolls.ts";
import { wound } from "../../../tabletop/roster/wounds.ts";
import { type Change, describeCell } from "../charts/changes.ts";
import {
  BACKFIRE,
  BACKFIRE_DAMAGE,
  MAGIC_FAILURE,
  NOBLE_CHECK,
  SHIFT_ASPECT,
  SHIFT_SIZE,
} from "../purposes.ts";
import { type Casting, type Magic, settle, tell } from "./casting.ts";

/** False when the magic fails or backfires. A certainty is not rolled for. */
export function passesChart(play: Magic, casting: Casting): boolean {
  const comesTrue = (purpose: Purpose, percent = 0): boolean =>
    percent === 100 || (percent > 0 && rollsUnder(play, { subject: casting, purpose }, percent));
  for (const { failPercent, backfirePercent, damage } of casting.ruling.changes ?? []) {
    if (comesTrue(MAGIC_FAILURE, failPercent)) {
      settle(play, casting, "fails", casting.means === "spell" ? ["The spell is spent."] : []);
      return false;
    }
    if (comesTrue(BACKFIRE, backfirePercent)) {
      settle(play, casting, "backfires", ["It turns against its purpose, in a way that the DM chooses."]);
      if (damage) burnCaster(play, casting, damage);
      return false;
    }
  }
  return true;
}

export function workByChart(play: Magic, casting: Casting): void {
  const { changes = [], text } = casting.ruling;
  const lines = changes.flatMap((change) => (change.plus ? [text] : applyChange(play, casting, change)));
  const shift = changes.find((change) => change.shift)?.shift;
  settle(play, casting, shift ?? (lines.length > 0 ? "altered" : "works"), lines);
}

function applyChange(play: Magic, casting: Casting, change: Change): string[] {
  const { shift, judged, noblePercent, failPercent, backfirePercent } = change;
  if (shift && judged) return ["The DM says how."];
  if (shift) {
    const percent = rollAmong(play, { subject: casting, purpose: SHIFT_SIZE }, [25, 50]);
    const aspect = rollAmong(play, { subject: casting, purpose: SHIFT_ASPECT }, [
      "range",
      "area",
      "duration",
    ]);
    return [`It has ${percent}% ${shift === "enhanced" ? "more" : "less"} ${aspect}.`];
  }
  if (noblePercent) {
    const isNoble = rollsUnder(play, { subject: casting, purpose: NOBLE_CHECK }, noblePercent);
    return isNoble ? ["A noble djinni answers."] : [];
  }
  return failPercent || backfirePercent ? [] : [describeCell([change])];
}

function burnCaster(play: Magic, casting: Casting, dice: string): void {
  const { caster } = casting;
  const amount = play.roll({ subject: casting, purpose: BACKFIRE_DAMAGE, dice });
  if (caster?.sheet.hp === undefined)
    tell(play, casting, `${caster?.name ?? "The foe"} takes ${amount} damage`);
  else wound(play, caster.id, amount);
}
