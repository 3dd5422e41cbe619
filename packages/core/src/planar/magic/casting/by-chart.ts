import { type Purpose, rollAmong, rollsUnder } from "../../../engine/play/rolls.ts";
import { rollAmount, wound } from "../../../tabletop/roster/wounds.ts";
import { type Change, describeCell } from "../charts/changes.ts";
import { withUnit } from "../figures.ts";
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

/** Returns how many times as long as usual the magic lasts. */
export function workByChart(play: Magic, casting: Casting): number {
  const { changes = [], text } = casting.ruling;
  const shifted = changes.find((change) => change.shift);
  const shift = shifted?.shift && !shifted.judged ? rollShift(play, casting, shifted.shift) : undefined;
  const lines = changes.flatMap((change) => {
    if (change.plus) return [text];
    return change.shift ? [shift?.line ?? "The DM says how."] : applyChange(play, casting, change);
  });
  settle(play, casting, shifted?.shift ?? (lines.length > 0 ? "altered" : "works"), lines);
  return changes.reduce(
    (times, { scale }) => times * (scale?.of === "duration" ? scale.times : 1),
    shift?.lasts ?? 1,
  );
}

function rollShift(
  play: Magic,
  casting: Casting,
  shift: "enhanced" | "reduced",
): { line: string; lasts: number } {
  const percent = rollAmong(play, { subject: casting, purpose: SHIFT_SIZE }, [25, 50]);
  const aspect = rollAmong(play, { subject: casting, purpose: SHIFT_ASPECT }, [
    "range",
    "area",
    "duration",
  ] as const);
  const times = 1 + (shift === "enhanced" ? percent : -percent) / 100;
  const usual = aspect === "duration" ? undefined : casting.given[aspect];
  const figure = usual ? `: ${withUnit(times * usual, aspect === "range" ? "feet" : "square feet")}` : "";
  return {
    line: `It has ${percent}% ${shift === "enhanced" ? "more" : "less"} ${aspect}${figure}.`,
    lasts: aspect === "duration" ? times : 1,
  };
}

function applyChange(play: Magic, casting: Casting, change: Change): string[] {
  const { noblePercent, failPercent, backfirePercent } = change;
  if (noblePercent) {
    const isNoble = rollsUnder(play, { subject: casting, purpose: NOBLE_CHECK }, noblePercent);
    return isNoble ? ["A noble djinni answers."] : [];
  }
  return failPercent || backfirePercent ? [] : [describeCell([change])];
}

function burnCaster(play: Magic, casting: Casting, dice: string): void {
  const { caster } = casting;
  const amount = rollAmount(play, { subject: casting, purpose: BACKFIRE_DAMAGE }, dice);
  if (caster?.sheet.hp === undefined)
    tell(play, casting, `${caster?.name ?? "The foe"} takes ${amount} damage`);
  else wound(play, caster.id, amount);
}
