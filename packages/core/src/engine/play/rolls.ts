import {
  row,
  rowsFor,
  type Table,
  type TableRow,
  withinRows,
  withMentionsLinked,
} from "../../tables/table.ts";
import { type Ref, refTo } from "../../text/names.ts";
import { refuse, withRemedy } from "../../text/refusal.ts";
import { signed } from "../../text/words.ts";
import type { Rule } from "../log/fact.ts";
import { rowsDrawn, rowsLeftIn } from "../tables/drawing.ts";
import { findTable } from "../tables/tables.ts";
import type { Reading } from "./dice-rolled.ts";
import type { Play } from "./play.ts";

const MOST_TRIES_FOR_A_ROW = 100;
/** The last row of a d100 could otherwise take hundreds of rolls. */
const MOST_TRIES_AMONG_DRAWN_ROWS = 10;

/** A kind of roll, by the name that `--dice` gives it. */
export interface Purpose {
  readonly name: string;
  readonly about: string;
  /** Rolled where the players can see. The DM's own rolls are hidden. */
  readonly open?: boolean;
  readonly rule?: Rule;
}

/** The thing that a roll is made for, and whom it concerns. */
export interface Subject {
  readonly id: string;
  readonly party?: Ref;
  readonly character?: Ref;
  /** Whose roll it is, if that is neither the character nor the party: a wagon, or a foe. */
  readonly name?: string;
}

export interface Occasion {
  readonly subject: Subject;
  readonly purpose: Purpose;
  /** Tells apart several rolls of one purpose for one subject: "midpoint", or a day's number. */
  readonly which?: string | number;
  readonly about?: string;
  /** Tells whoever rolls real dice which of several like rolls this is: "km 3 of Old Road", or "round 2". */
  readonly where?: string;
  readonly hidden?: boolean;
}

export interface RollRequest extends Occasion {
  readonly dice: string;
  readonly read?: (total: number) => Reading;
  /** For a rule that learns nothing from the total but this. A forecast then plays on only once from each answer. */
  readonly gist?: (total: number) => boolean;
}

export function addressOf({ subject, purpose, which }: Occasion): string {
  return `${subject.id}/${purpose.name}${which === undefined ? "" : `/${which}`}`;
}

/** What a roll has to show for something to come about. */
export interface Odds {
  readonly dice: string;
  readonly needs: "at-most" | "at-least";
  readonly value: number;
}

export function inHundred(percent: number): Odds {
  return { dice: "1d100", needs: "at-most", value: percent };
}

export function inThousand(tenthsOfPercent: number): Odds {
  return { dice: "1d1000", needs: "at-most", value: tenthsOfPercent };
}

/** A check for something that seldom happens. A miss is folded away in the story. */
export function check(play: Play, occasion: Occasion, odds: Odds): boolean {
  return rollAgainst(play, occasion, odds, { quiet: true });
}

/** A roll that matters either way. */
export function succeeds(play: Play, occasion: Occasion, odds: Odds): boolean {
  return rollAgainst(play, occasion, odds, {});
}

export function rollsUnder(play: Play, occasion: Occasion, percent: number): boolean {
  return succeeds(play, occasion, inHundred(percent));
}

export function saves(play: Play, occasion: Occasion, target: number): boolean {
  return succeeds(play, occasion, { dice: "1d20", needs: "at-least", value: target });
}

/** A roll that falls in a gap between the rows is made again. With `plus`, a total past either end counts as that end. */
export function rollOnTable(play: Play, occasion: Occasion, tableId: string, plus = 0): TableRow {
  return rollForRows(play, occasion, tableId, plus, 1)[0];
}

/** As `rollOnTable`, with the rows that come up together, up to `most` in all. */
export function rollForRows(
  play: Play,
  occasion: Occasion,
  tableId: string,
  plus: number,
  most: number,
): Rows {
  const table = findTable(play.world, tableId);
  const [first, ...rest] = rowsHit(play, { about: table.name, ...occasion }, table, plus);
  const others = rest.slice(0, most - 1);
  if (table.drawsRows) play.emit(rowsDrawn(table, [first, ...others]));
  const linked = (row: TableRow): TableRow => withMentionsLinked(play.world.tables, row);
  return [linked(first), ...others.map(linked)];
}

type Rows = readonly [TableRow, ...TableRow[]];

function rowsHit(play: Play, occasion: Occasion, table: Table, plus: number): Rows {
  const dice = plus === 0 ? table.dice : `${table.dice}${signed(plus)}`;
  const rowsAt = (total: number): TableRow[] => rowsFor(table, plus === 0 ? total : withinRows(table, total));
  const left = rowsLeftIn(table, plus);
  if (left?.length === 0)
    refuse(
      withRemedy(
        `Every row of "${table.name}" that ${dice} gives has been drawn.`,
        "Put them back with",
        "table",
        "reset",
        table.id,
      ),
    );
  const read = (total: number): Reading => {
    const { min, max, text } =
      rowsAt(total)[0] ?? row(total, total, `no row ${left ? "left " : ""}has ${total}`);
    return { row: { table: refTo(table), min, max, text } };
  };
  for (let tries = 1; tries <= MOST_TRIES_FOR_A_ROW; tries++) {
    const attempt = tries > 1 ? { ...occasion, which: `${occasion.which ?? ""}+${tries}` } : occasion;
    if (left && tries > MOST_TRIES_AMONG_DRAWN_ROWS)
      return [rollAmong(play, { ...attempt, about: `${occasion.about}: one of the rows left` }, left)];
    const [hit, ...more] = rowsAt(play.roll({ dice, read, ...attempt }));
    if (hit) return [hit, ...more];
  }
  return refuse(
    withRemedy(
      `${MOST_TRIES_FOR_A_ROW} rolls of ${dice} missed every row of "${table.name}".`,
      "Fill its gaps with",
      "table",
      "edit",
      table.id,
    ),
  );
}

/** One of several things, each as likely as the next. */
export function rollAmong<T>(play: Play, occasion: Occasion, things: readonly T[]): T {
  const chosen = things.length > 1 ? play.roll({ dice: `1d${things.length}`, ...occasion }) : 1;
  return things[chosen - 1] ?? refuse(`${occasion.purpose.about}: there is nothing to choose from.`);
}

/** Only the first of several like rolls goes without a number, so that `why` finds it under the thing itself. */
export function nth(count: number): Pick<Occasion, "which"> {
  return count > 1 ? { which: count } : {};
}

function rollAgainst(play: Play, occasion: Occasion, { dice, needs, value }: Odds, onMiss: Reading): boolean {
  const meets = (total: number): boolean => (needs === "at-most" ? total <= value : total >= value);
  const read = (total: number): Reading => ({
    target: { needs, value, met: meets(total) },
    ...(!meets(total) && onMiss),
  });
  return meets(play.roll({ dice, read, gist: meets, ...occasion }));
}
