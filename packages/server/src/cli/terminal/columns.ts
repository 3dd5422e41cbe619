import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import { harmless, type Paint, type Style } from "./text.ts";

export interface Cell {
  readonly text: string;
  readonly style?: Style;
}

const GAP = "  ";

/** A column is not squeezed below this, even if the rows then overflow. */
const NARROWEST = 14;

/** Lines up rows of cells. The widest columns wrap until the rows fit, and an empty column takes no room. */
export function columns(rows: readonly (readonly Cell[])[], width: number, paint: Paint): string[] {
  const texts = rows.map((row) => row.map(({ text }) => harmless(text)));
  const widths = fitted(widthsOf(texts, /\n/), widthsOf(texts, /\s/), width);
  return texts.flatMap((row, rowIndex) => {
    const cells = widths.map((size, column) => wrapped(row[column] ?? "", size));
    return Array.from({ length: Math.max(...cells.map(({ length }) => length)) }, (_, line) =>
      widths
        .flatMap((size, column) => {
          const text = cells[column]?.[line] ?? "";
          const padding = " ".repeat(Math.max(0, size - stringWidth(text)));
          return size === 0 ? [] : [paint(rows[rowIndex]?.[column]?.style ?? "plain", text) + padding];
        })
        .join(GAP)
        .trimEnd(),
    );
  });
}

function wrapped(text: string, width: number): string[] {
  const fits = !text.includes("\n") && stringWidth(text) <= width;
  return fits ? [text] : wrapAnsi(text, width, { hard: true }).split("\n");
}

/** The widest piece of text in each column. */
function widthsOf(rows: readonly (readonly string[])[], separator: RegExp): number[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, text] of row.entries()) {
      widths[column] = text
        .split(separator)
        .reduce((widest, line) => Math.max(widest, stringWidth(line)), widths[column] ?? 0);
    }
  }
  return widths;
}

/** A word is broken only if the rows cannot fit otherwise. */
function fitted(widths: readonly number[], longestWords: readonly number[], width: number): number[] {
  const room = width - GAP.length * (widths.filter((size) => size > 0).length - 1);
  const fits = (sizes: readonly number[]): boolean => sizes.reduce((sum, size) => sum + size, 0) <= room;
  const squeezed = (floors: readonly number[]): number[] => {
    const cappedAt = (cap: number): number[] =>
      widths.map((size, column) => Math.min(size, Math.max(cap, floors[column] ?? 0)));
    let cap = Math.max(room, NARROWEST);
    while (cap > NARROWEST && !fits(cappedAt(cap))) cap--;
    return cappedAt(cap);
  };
  const keepingWords = squeezed(longestWords);
  return fits(keepingWords) ? keepingWords : squeezed([]);
}
