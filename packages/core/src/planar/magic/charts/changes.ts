import * as Schema from "effect/Schema";
import type { Alignment } from "../../../tabletop/roster/alignment.ts";
import { capitalised, counted, signed } from "../../../text/words.ts";
import { AIR, EARTH, ETHEREAL, FIRE, NEGATIVE, POSITIVE, WATER } from "../../foundation/planes/planes.ts";
import type { Ruling } from "../ruling.ts";

/** One thing that an Inner Plane does to magic. */
export const Change = Schema.Struct({
  /** It touches only casters of this alignment. */
  only: Schema.optionalKey(Schema.Literals(["good", "evil"])),
  failPercent: Schema.optionalKey(Schema.Int),
  backfirePercent: Schema.optionalKey(Schema.Int),
  /** The dice of damage that a backfire does to the caster. */
  damage: Schema.optionalKey(Schema.String),
  shift: Schema.optionalKey(Schema.Literals(["enhanced", "reduced"])),
  /** The thing has no range, area or duration to shift, so the DM says what changes. */
  judged: Schema.optionalKey(Schema.Boolean),
  scale: Schema.optionalKey(
    Schema.Struct({
      of: Schema.Literals(["duration", "healing", "harm", "regeneration"]),
      times: Schema.Finite,
    }),
  ),
  plus: Schema.optionalKey(Schema.Int),
  noblePercent: Schema.optionalKey(Schema.Int),
  /** Points on the roll to survive resurrection. */
  survivalPercent: Schema.optionalKey(Schema.Int),
});
export type Change = typeof Change.Type;

export type Cell = readonly Change[];

/** In the order of `COLUMNS`. */
export type ChartRow = readonly [Cell, Cell, Cell, Cell, Cell, Cell, Cell];

export const COLUMNS = [AIR, WATER, FIRE, EARTH, POSITIVE, NEGATIVE, ETHEREAL];

export const SAME: Cell = [];
export const ENHANCED: Cell = [{ shift: "enhanced" }];
export const REDUCED: Cell = [{ shift: "reduced" }];
export const FAILS: Cell = fail(100);

export function fail(failPercent: number): Cell {
  return [{ failPercent }];
}

export function backfire(backfirePercent: number, damage?: string): Cell {
  return [{ backfirePercent, ...(damage && { damage }) }];
}

export function scaled(of: NonNullable<Change["scale"]>["of"], times: number): Cell {
  return [{ scale: { of, times } }];
}

export function byAlignment(good: Cell, evil: Cell): Cell {
  return [
    ...good.map((change): Change => ({ only: "good", ...change })),
    ...evil.map((change): Change => ({ only: "evil", ...change })),
  ];
}

/** Most rows treat the four elements alike. */
export function elementsAlike(element: Cell, positive: Cell, negative: Cell, ethereal: Cell): ChartRow {
  return [element, element, element, element, positive, negative, ethereal];
}

export function cellOf(row: ChartRow, plane: string): Cell {
  return row[COLUMNS.indexOf(plane)] ?? SAME;
}

export function leaningOf(alignment: Alignment): "good" | "evil" | undefined {
  if (alignment.endsWith("G")) return "good";
  return alignment.endsWith("E") ? "evil" : undefined;
}

/** Without an alignment, the changes for every alignment are kept. */
export function rulingFrom(cell: Cell, alignment: Alignment | undefined): Ruling {
  const changes = cell.filter(({ only }) => !only || !alignment || only === leaningOf(alignment));
  return { ...rulingOf(changes), reads: cell.some(({ only }) => only) ? ["alignment"] : [] };
}

function rulingOf(changes: Cell): Ruling {
  if (changes.length === 0) return { outcome: "normal", text: "This plane does not change it.", changes };
  if (changes.some(({ failPercent }) => failPercent === 100))
    return { outcome: "no-effect", text: describeCell(FAILS), changes: FAILS };
  return { outcome: "altered", text: describeCell(changes), changes };
}

export function describeCell(cell: Cell): string {
  const sentences = cell.map((change) => {
    const text = describeChange(change);
    return `${change.only ? `For ${change.only} casters, ${text}` : capitalised(text)}.`;
  });
  return sentences.join(" ") || "No change.";
}

function describeScale({ of, times }: NonNullable<Change["scale"]>): string {
  if (times === 2 || times === 0.5) return `its ${of} is ${times === 2 ? "doubled" : "halved"}`;
  return `its ${of} ${times > 1 ? "grows" : "shrinks"} by ${Math.abs(times - 1) * 100}%`;
}

function describeChange(change: Change): string {
  const { failPercent, backfirePercent, damage, shift, scale, plus, noblePercent, survivalPercent } = change;
  const does = (verb: string, percent: number): string =>
    percent === 100 ? `it always ${verb}` : `it ${verb} ${percent}% of the time`;
  if (failPercent) return does("fails", failPercent);
  if (backfirePercent) {
    const hurt = damage ? `, doing ${damage} damage to the caster` : "";
    return `${does("backfires", backfirePercent)}${hurt}${shift ? `, and is otherwise ${shift}` : ""}`;
  }
  if (shift && change.judged) return `it is ${shift}, as the DM sees fit`;
  if (shift)
    return `it is ${shift}: 25 or 50% ${shift === "enhanced" ? "more" : "less"} range, area or duration`;
  if (scale) return describeScale(scale);
  if (plus) return `it ${plus > 0 ? "gains" : "loses"} ${counted(Math.abs(plus), "plus", "pluses")}`;
  if (noblePercent) return `a noble djinni answers ${noblePercent}% of the time`;
  return `the roll to survive it is at ${signed(survivalPercent ?? 0)}%`;
}
