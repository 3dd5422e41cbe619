import { type StoryLine, withMark } from "@silvercord/core/text";

const MOST_LINES = 5;

/** A command's story in a few lines: how it ended, what stood out, and then what the dice decided. */
export function whatMattered(story: readonly StoryLine[]): string[] {
  const told = story.filter(({ tone }) => tone !== "quiet");
  if (told.length === 0) return story.slice(-1).map(inBrief);
  const weightOf = (line: StoryLine): number => {
    if (line === told.at(-1) || line.tone === "danger") return 3;
    return line.tone === "plain" ? Number(line.rolls.length > 0) : 2;
  };
  const kept = new Set(told.toSorted((one, other) => weightOf(one) - weightOf(other)).slice(-MOST_LINES));
  const more = told.length - kept.size;
  return [
    ...told.filter((line) => kept.has(line)).map(inBrief),
    ...(more > 0 ? [`And ${more} more in the story.`] : []),
  ];
}

/** One roll of several would pass for the whole, so dice are given only where there was one. */
function inBrief({ text, rolls }: StoryLine): string {
  return [text.split("\n")[0], ...(rolls.length === 1 ? rolls.map(withMark) : [])].join(": ");
}
