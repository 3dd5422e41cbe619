import type { Draft } from "../log/event.ts";
import type { OnProgress } from "../play/command-run.ts";
import { DiceRolled, describeRoll } from "../play/dice-rolled.ts";
import { inParts, inStage } from "../stages.ts";
import type { Narrator } from "../views/story.ts";
import { extended } from "../world/lists.ts";
import type { Recorded } from "./recorded.ts";

export interface Outcome {
  readonly text: string;
  readonly gameTime: number;
}

/** The outcomes that only the old telling of a command has, and those that only the new one has. */
export interface Contrast {
  readonly before: readonly Outcome[];
  readonly after: readonly Outcome[];
}

/** The events of one command, as it was told and as it is now. */
interface Tellings {
  readonly old: readonly Draft[];
  readonly fresh: readonly Draft[];
}

export function contrast(
  old: readonly Draft[],
  fresh: readonly Draft[],
  narrator: Narrator,
  progress?: OnProgress,
): Contrast {
  const before = outcomesOf(old, narrator, inStage(progress, 0, 2));
  const after = outcomesOf(fresh, narrator, inStage(progress, 1, 2));
  const textOf = ({ text }: Outcome): string => text;
  return {
    before: before.filter(unmatchedIn(after, textOf)),
    after: after.filter(unmatchedIn(before, textOf)),
  };
}

export function differs({ before, after }: Contrast): boolean {
  return before.length + after.length > 0;
}

/** A breach opens on its day whichever command brings that day, so what only moved to another command is no change. */
export function contrastAll<T extends Tellings>(
  commands: readonly T[],
  narrator: Narrator,
  progress: OnProgress | undefined,
): (T & Contrast)[] {
  const contrasts = inParts(progress, commands, ({ old, fresh }) => old.length + fresh.length).map(
    ([each, share]) => extended(each, contrast(each.old, each.fresh, narrator, share)),
  );
  const momentOf = ({ text, gameTime }: Outcome): string => `${gameTime} ${text}`;
  const isGone = unmatchedIn(
    contrasts.flatMap(({ after }) => after),
    momentOf,
  );
  const isNew = unmatchedIn(
    contrasts.flatMap(({ before }) => before),
    momentOf,
  );
  return contrasts.map((each) => ({
    ...each,
    before: each.before.filter(isGone),
    after: each.after.filter(isNew),
  }));
}

/** An outcome is told by its first line, unless the difference lies further on. */
export function inBrief({ before, after }: Contrast): { before: string[]; after: string[] } {
  const headlineOf = ({ text }: Outcome): string => text.split("\n", 1).join("");
  const brief = (ours: readonly Outcome[], theirs: readonly Outcome[]): string[] => {
    const headlines = new Set(theirs.map(headlineOf));
    return ours.map((each) => (headlines.has(headlineOf(each)) ? each.text : headlineOf(each)));
  };
  return { before: brief(before, after), after: brief(after, before) };
}

/** The commands of one history that another lacks, or tells differently. */
export function notKeptIn(
  other: readonly Recorded[],
  commands: readonly Recorded[],
  narrator: Narrator,
  progress?: OnProgress,
): Recorded[] {
  const retold = new Map(other.map(({ given, events }) => [given.command, events]));
  const tellings = commands.map((recorded) => ({
    recorded,
    old: recorded.events,
    fresh: retold.get(recorded.given.command) ?? [],
  }));
  return contrastAll(tellings, narrator, progress)
    .filter((each) => differs(each) || !retold.has(each.recorded.given.command))
    .map(({ recorded }) => recorded);
}

export function outcomesOf(drafts: readonly Draft[], narrator: Narrator, progress?: OnProgress): Outcome[] {
  return narrator
    .story(
      drafts.map((draft, seq) => extended(draft, { seq })),
      progress,
    )
    .flatMap(({ seq, text, folded, gameTime }) => {
      const event = drafts[seq];
      if (folded) return [];
      return [
        { gameTime, text: event && DiceRolled.is(event) ? `${text}: ${describeRoll(event.data)}` : text },
      ];
    });
}

/** A filter under which each of the others cancels one outcome like it. */
function unmatchedIn(
  others: readonly Outcome[],
  keyOf: (outcome: Outcome) => string,
): (outcome: Outcome) => boolean {
  const counts = new Map<string, number>();
  for (const key of others.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return (outcome) => {
    const left = counts.get(keyOf(outcome)) ?? 0;
    counts.set(keyOf(outcome), left - 1);
    return left <= 0;
  };
}
