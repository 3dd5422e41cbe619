import type { Campaign, Descent, MergeRecord, Place } from "../campaign/campaign.ts";
import type { Segment } from "../timelines/lineage.ts";

/** All that a history has known: its own events, and those of the histories that it retold. */
export interface Ancestry {
  /** One for each line. They are no lineage: several can hold the same `seq`. */
  readonly segments: readonly Segment[];
  /** The merges that stand in it, oldest first. */
  readonly merges: readonly (Descent & { readonly merge: MergeRecord })[];
}

/** A rewind or a branch forgets what came after its fork. An undo does not forget what it took out. */
export function ancestryOf({ lines, descents }: Pick<Campaign, "lines" | "descents">, head: Place): Ancestry {
  const descentOf = new Map(descents.map((descent) => [descent.line, descent]));
  const reach = new Map([[head.line, head.seq]]);
  const extend = ({ line, seq }: Place): unknown => reach.set(line, Math.max(seq, reach.get(line) ?? 0));
  const segments: Segment[] = [];
  const merges: Ancestry["merges"][number][] = [];
  // A line is always newer than what it forks from or retells.
  for (const { id: line, parent } of lines.toReversed()) {
    const [last, descent] = [reach.get(line), descentOf.get(line)];
    if (last === undefined) continue;
    segments.push({ line, first: (parent?.seq ?? 0) + 1, last });
    if (parent) extend(parent);
    if (!descent || last < descent.until) continue;
    extend(descent.of);
    if (descent.merge) merges.unshift({ ...descent, merge: descent.merge });
  }
  return { segments, merges };
}
