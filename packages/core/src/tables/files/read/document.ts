import { MAX_MARKUP_LENGTH, MAX_TITLE_LENGTH } from "../../limits.ts";
import { findInGrid } from "./grid.ts";
import { readInline } from "./inline.ts";
import { findLists } from "./list.ts";
import type { Choices, Find, Line, SheetRow } from "./reading.ts";

/** A run of lines that is one table of cells, or that is none. */
interface Part {
  readonly isGrid: boolean;
  readonly lines: Line[];
}

const FRONT_MATTER = /^\s*---[ \t]*\n(?:.*\n){0,200}?---[ \t]*$/m;
const BAR = /(?<!\\)\|/;

/**
 * Finds the tables and lists in Markdown or plain text. It splits the lines itself, since a strict parser ends a
 * table at an empty line, needs a header, and drops any cell too many without a word.
 */
export function findInDocument(text: string, choices: Choices): Find[] {
  const parts = partsOf(linesOf(text));
  const hasGrids = choices.format !== "list" && parts.some(({ isGrid }) => isGrid);
  return parts.flatMap(({ isGrid, lines }, index) => {
    if (!isGrid)
      return findLists(lines, choices, { isWholeFile: parts.length === 1, isBesideGrids: hasGrids });
    if (!hasGrids) return [];
    const [above = [], below = []] = [parts[index - 1], parts[index + 1]].map((part) =>
      part?.isGrid ? [] : part?.lines.map((line) => line.text.trim()).filter(Boolean),
    );
    const rule = lines.findIndex(isRule);
    const around = {
      title: titleIn(above),
      anchor: /^\^([\w-]+)$/.exec(below[0] ?? "")?.[1],
      credit: above
        .filter(isCredit)
        .map((line) => readInline(line.replace(/^\S+/, "")).text)
        .at(-1),
      headerLine: lines[rule - 1]?.number,
    };
    return [findInGrid(rowsOf(lines), around, choices)];
  });
}

/** The tables in Markdown as they stand, for a file that is not of random tables. */
export function gridsIn(text: string): SheetRow[][] {
  return partsOf(linesOf(text)).flatMap(({ isGrid, lines }) => (isGrid ? [rowsOf(lines)] : []));
}

export function hasGrid(text: string): boolean {
  return text
    .split("\n")
    .some((line, number) => isRule({ number, text: line }) || /^\|.*\|.*\|$/.test(line.trim()));
}

function linesOf(text: string): Line[] {
  const matter = FRONT_MATTER.exec(text.slice(0, MAX_MARKUP_LENGTH));
  const skipped = matter?.index === 0 ? matter[0].split("\n").length : 0;
  return text.split("\n").flatMap((line, index) => {
    // A table in a quote or an Obsidian callout is still a table.
    const unquoted = line.replace(/^(?:>(?!=) ?)+(?:\[![\w-]+\][-+]? ?)?/, "");
    return index < skipped ? [] : [{ number: index + 1, text: unquoted }];
  });
}

function partsOf(lines: readonly Line[]): Part[] {
  const parts: Part[] = [];
  for (const [index, line] of lines.entries()) {
    const last = parts.at(-1);
    const text = line.text.trim();
    const isHeader = BAR.test(text) && isRule(lines[index + 1]);
    const followsRow = last?.isGrid === true && lines[index - 1]?.text.trim() !== "";
    const isGrid = isHeader || text.startsWith("|") || (followsRow && BAR.test(text));
    if (last && (text === "" || (last.isGrid === isGrid && (!isHeader || followsRow)))) last.lines.push(line);
    else parts.push({ isGrid, lines: [line] });
  }
  return parts;
}

/** The dashes under a header. */
function isRule(line: Line | undefined): boolean {
  const text = line?.text ?? "";
  return text.includes("|") && text.includes("-") && /^[\s|:-]+$/.test(text);
}

function rowsOf(lines: readonly Line[]): SheetRow[] {
  const ruleAt = lines.findIndex(isRule);
  const width = ruleAt < 0 ? Number.POSITIVE_INFINITY : cellsIn(lines[ruleAt]).length;
  return lines
    .filter((line) => !isRule(line))
    .map((line) => {
      const cells = cellsIn(line);
      // A bar that nobody escaped belongs to the text.
      const fitted =
        cells.length > width ? [...cells.slice(0, width - 1), cells.slice(width - 1).join("|")] : cells;
      return { line: line.number, cells: fitted.map((cell) => readInline(cell.replaceAll("\\|", "|"))) };
    });
}

function cellsIn(line: Line | undefined): string[] {
  return (line?.text ?? "")
    .trim()
    .replace(/^\||(?<!\\)\|$/g, "")
    .split(BAR);
}

/** The nearest heading, or else a short last line that is no sentence. */
function titleIn(lines: readonly string[]): string | undefined {
  const depthOf = (line = ""): number => /^#{1,6}(?= )/.exec(line)?.[0].length ?? 0;
  // A heading that skips a level, straight under another, is a subtitle.
  const isSubtitle = (at: number): boolean =>
    depthOf(lines[at - 1]) > 0 && depthOf(lines[at]) > depthOf(lines[at - 1]) + 1;
  const heading = lines.findLast((line, at) => depthOf(line) > 0 && !isSubtitle(at));
  const caption = lines.filter((line) => !isCredit(line) && !/^(\^|`dice|[-=]+$)/.test(line)).at(-1);
  const isBold = /^\*\*[^*]+\*\*$/.test(caption ?? "");
  if (heading && !isBold) return readInline(heading.replace(/^#+|(?<= )#+$/g, "")).text;
  const text = readInline(caption ?? "").text;
  return text === "" || text.endsWith(".") || text.length > MAX_TITLE_LENGTH
    ? undefined
    : text.replace(/:$/, "");
}

function isCredit(line: string): boolean {
  return line.startsWith("Credit: ");
}
