import { refuse } from "../../../text/refusal.ts";
import type { Manner, RowResult, TableRow } from "../../table.ts";

export const FORMATS = ["csv", "markdown", "list", "foundry", "roll20"] as const;
export type Format = (typeof FORMATS)[number];

/** What the number beside each result is. With "none" there is no such number, and all are as likely. */
export const NUMBERINGS = ["rolls", "weights", "none"] as const;
export type Numbering = (typeof NUMBERINGS)[number];

/** What a DM can say to settle how a file is read. */
export interface Choices {
  readonly file?: string;
  readonly format?: Format;
  /** The title of the one table to read. */
  readonly table?: string;
  readonly column?: readonly string[];
  readonly rollColumn?: string;
  readonly numbers?: Numbering;
  readonly die?: string;
}

export interface Line {
  readonly number: number;
  readonly text: string;
}

/** Text with its markup taken off, and the tables that it linked to. */
export interface Cell {
  readonly text: string;
  readonly links: readonly string[];
}

export interface SheetRow {
  readonly line: number;
  readonly cells: readonly Cell[];
}

/** A result, and whatever stood beside it to say when it comes up. */
export interface Entry {
  /** "Line 4". */
  readonly place: string;
  readonly roll: string;
  readonly result: RowResult;
}

/** What every reader makes of a table. Its numbers are not yet understood. */
export interface Draft extends Manner {
  readonly title: string | undefined;
  /** Set where one grid gives several tables. */
  readonly column?: string;
  /** What links call it, where the format has such a name. */
  readonly anchor?: string | undefined;
  readonly credit?: string | undefined;
  /** The dice, if the file names them. */
  readonly dice?: string | undefined;
  /** What the numbers are, if the file says. */
  readonly numbers?: Numbering | undefined;
  /** Numbers that stand after the results are as often weights as rolls. */
  readonly numbersComeLast?: boolean;
  /** The results stand in a column headed Effect, so they may be effects as well as words. */
  readonly isHeadedEffect?: boolean;
  /** The results were written in the markup of Foundry or Roll20. */
  readonly hasEnrichers?: boolean;
  readonly entries: readonly Entry[];
  /** How it was read, in phrases. */
  readonly how: readonly string[];
  readonly warnings: readonly string[];
}

/** Something in a file that may be a table. It is read only if wanted, so that the rest cannot spoil the import. */
export interface Find {
  readonly title: string | undefined;
  readonly place: string;
  /** Whether it is plainly made for rolling on, unlike a price list or numbered steps. */
  readonly isForRolling: boolean;
  readonly read: () => readonly Draft[];
}

export interface ReadTable
  extends Omit<Draft, "entries" | "numbers" | "numbersComeLast" | "hasEnrichers" | "dice"> {
  readonly dice: string;
  readonly rows: readonly TableRow[];
}

export interface Numbered extends Pick<ReadTable, "dice" | "rows"> {
  readonly how: string;
}

export function refuseAt(place: string, problem: string): never {
  return refuse(`${place}: ${problem}`);
}
