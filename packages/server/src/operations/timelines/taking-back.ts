import {
  ALL_CONFLICTS,
  ancestryOf,
  byId,
  commandsIn,
  commandsInBrief,
  inStage,
  lastShared,
  lineageOf,
  MergeTakenBack,
  type Place,
  planMerge,
} from "@silvercord/core/engine";
import { sameName } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import { fail } from "../../failure.ts";
import { type History, readOnward } from "../../log/history.ts";
import { type Work, withEngine } from "../../log/services.ts";
import { worldAt } from "../../log/worlds.ts";
import type { WriteCall } from "../operation.ts";
import { type Plan, RETELLING_STAGES } from "./retelling.ts";

/** Whether the latest merge on a timeline is the caller's, and came after some position. */
export function isOwnMergeSince({ writer, actor }: WriteCall, { head }: History, position: number): boolean {
  const latest = ancestryOf(writer.campaign, head).merges.at(-1);
  return latest !== undefined && latest.line > position && sameName(latest.merge.by, actor.name);
}

/** To take a merge back is to merge the history as it was, with the merge's result as what both have known. Later play stays. */
export function takingBack(
  { writer, progress }: WriteCall,
  history: History,
): Work<Omit<Plan, "outcome" | "dice"> & { readonly source: string; readonly notices: readonly string[] }> {
  const { lines } = writer.campaign;
  return Effect.gen(function* () {
    const latest = ancestryOf(writer.campaign, history.head).merges.at(-1);
    if (!latest)
      return yield* fail(
        `There is no merge to take back on the timeline ${history.timeline.name}.`,
        "not-found",
      );
    const heads: Place[] = [history.head, latest.of, { line: latest.line, seq: latest.until }];
    const lineages = heads.map(({ line, seq }) => lineageOf(lines, line, seq));
    const fork = Math.min(...lineages.map((lineage) => lastShared(history.lineage, lineage)));
    const reading = inStage(progress, 0, RETELLING_STAGES);
    const [ours = [], theirs = [], merged = []] = yield* Effect.forEach(lineages, (lineage, index) =>
      Effect.map(
        readOnward({ ...history, lineage }, fork + 1, inStage(reading, index, lineages.length)),
        commandsIn,
      ),
    );
    const [world, played] = [yield* worldAt(history, fork), yield* worldAt(history)];
    const sides = { ours, theirs, base: byId(merged), kept: new Set<number>() };
    const everyWay = { both: [ALL_CONFLICTS], theirs: [ALL_CONFLICTS], ours: [ALL_CONFLICTS] };
    const { commands, change, incoming, conflicts } = yield* withEngine((engine) =>
      planMerge({ engine, world, played, sides, firstPosition: writer.nextPosition, ...everyWay }),
    );
    // The new line must not fork from the merge's own, or it would go on knowing of the merge.
    const untouched = ours.slice(0, ours.length - commands.length);
    const sequence = [...untouched, ...change.merged.sequence];
    return {
      source: latest.merge.source,
      notices: [
        `This takes back all that was merged from ${latest.merge.source}.`,
        ...(incoming.length > 0 ? [`What the merge took out comes back: ${commandsInBrief(incoming)}.`] : []),
        // Nobody is asked to settle these, so each says why a command is lost.
        ...conflicts.filter(({ kind }) => kind === "refused").map(({ text }) => text),
      ],
      history,
      from: fork + 1,
      commands: ours,
      change: { ...change, merged: { ...change.merged, sequence } },
      noteOn: (line) => MergeTakenBack.make({ line, merge: latest.line, source: latest.merge.source }),
    };
  });
}
