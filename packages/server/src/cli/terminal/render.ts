import {
  type Block,
  commandLine,
  foldedMarks,
  paragraph,
  type StoryLine,
  withMark,
} from "@silvercord/core/text";
import wrapAnsi from "wrap-ansi";
import { type Cell, columns } from "./columns.ts";
import { harmless, type Paint } from "./text.ts";

export interface Screen {
  readonly width: number;
  readonly paint: Paint;
  /** Options that a suggested command needs in order to act on the same timeline. */
  readonly context: readonly string[];
}

const INDENT = "  ";
const LONGEST_BAR = 24;

/** Narrower than this, the dice go under the story, and not beside it. */
const WIDTH_FOR_DICE_COLUMN = 96;

export function render(blocks: readonly Block[], screen: Screen): string {
  let isUnderHeading = false;
  const lines = blocks.flatMap((block, index) => {
    const isFirstFootnote = block.kind === "footnote" && blocks[index - 1]?.kind !== "footnote";
    const standsApart =
      index > 0 && (block.kind === "heading" || block.kind === "suggestion" || isFirstFootnote);
    const indent = isUnderHeading && block.kind !== "heading" && block.kind !== "footnote" ? INDENT : "";
    isUnderHeading = block.kind === "heading" || indent !== "";
    const own = linesOf(block, { ...screen, width: screen.width - indent.length });
    return [...(standsApart ? [""] : []), ...own.map((line) => indent + line)];
  });
  return lines.map((line) => `${line}\n`).join("");
}

function linesOf(block: Block, screen: Screen): string[] {
  const { width, paint, context } = screen;
  switch (block.kind) {
    case "heading":
      return [paint("heading", harmless(block.text))];
    case "text":
      // A long word, such as a link or a hash, stays whole so that it can be copied.
      return wrapAnsi(harmless(block.text), width)
        .split("\n")
        .map((line) => paint(block.tone, line));
    case "footnote":
      return linesOf(paragraph(block.text, "quiet"), screen);
    case "table": {
      const head = block.head.map((text): Cell => ({ text, style: "quiet" }));
      const rows = block.rows.map((row) => row.map((text) => ({ text })));
      return columns(head.length > 0 ? [head, ...rows] : rows, width, paint);
    }
    case "bars": {
      const longest = Math.max(...block.bars.map(({ size }) => size)) || 1;
      const rows = block.bars.map(({ label, size, text }): Cell[] => [
        { text: label },
        {
          text: "█".repeat(Math.round((size / longest) * LONGEST_BAR)) || (size > 0 ? "▏" : ""),
          style: "command",
        },
        { text },
      ]);
      return columns(rows, width, paint);
    }
    case "story":
      return columns(
        block.lines.flatMap((line, index) => storyRows(line, block.lines[index - 1], width)),
        width,
        paint,
      );
    case "suggestion":
      return [
        `${harmless(block.text)} ${paint("command", harmless(commandLine(["silvercord", ...block.words, ...context])))}`,
      ];
  }
}

function storyRows(line: StoryLine, previous: StoryLine | undefined, width: number): Cell[][] {
  const blank = { text: "" };
  const start: Cell[] = [
    { text: `#${line.seq}${line.hidden ? "*" : ""}`, style: "quiet" },
    { text: line.date === previous?.date ? "" : line.date },
    { text: line.text, style: line.tone },
  ];
  const dice = line.rolls.map((roll): Cell => {
    const [{ seq, purpose }, text] = [roll, withMark(roll)];
    const label = line.rolls.length > 1 ? `${purpose} ` : "";
    return { text: seq === line.seq ? text : `#${seq} ${label}${text}`, style: "quiet" };
  });
  dice.push(...foldedMarks(line).map((text): Cell => ({ text, style: "quiet" })));
  const ref: Cell = { text: line.ref, style: "quiet" };
  if (width < WIDTH_FOR_DICE_COLUMN) return [[...start, ref], ...dice.map((roll) => [blank, blank, roll])];
  return [[...start, { text: dice.map(({ text }) => text).join("\n"), style: "quiet" }, ref]];
}
