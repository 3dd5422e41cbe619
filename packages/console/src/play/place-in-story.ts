import type { StoryLine } from "@silvercord/core/text";

/** The index of the line that tells a moment, or else of the last one before it. A line begins with its first roll. */
export function lineAt(lines: readonly StoryLine[], seq: number | undefined): number {
  if (seq === undefined) return lines.length - 1;
  return lines.findLastIndex((line) => (line.folded?.firstSeq ?? line.rolls[0]?.seq ?? line.seq) <= seq);
}

/** Whether the event is the line itself or one of its rolls. */
export function tells({ seq: own, rolls, folded }: StoryLine, seq: number): boolean {
  return (seq >= (folded?.firstSeq ?? own) && seq <= own) || rolls.some((roll) => roll.seq === seq);
}
