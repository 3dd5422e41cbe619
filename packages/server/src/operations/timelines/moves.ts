import {
  type CommandNote,
  describeTableChange,
  gameSessionOf,
  isAtLeast,
  type Move,
  type TableChange,
  TimelineMoved,
} from "@silvercord/core/engine";
import { counted, listOf, sameName, shortened, withRemedy } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import { fail } from "../../failure.ts";
import type { History } from "../../log/history.ts";
import type { LogWriter } from "../../log/log-writer.ts";
import type { Work } from "../../log/services.ts";
import { worldAt } from "../../log/worlds.ts";
import type { WriteCall } from "../operation.ts";
import { askOrTell } from "../write-result.ts";
import { makeTimeline, timelineRef } from "./forks.ts";

const MOST_COMMANDS_NAMED = 3;

const VERBS: Readonly<Record<Move, string>> = {
  rewind: "abandon",
  promote: "set aside",
  undo: "take out or change",
  amend: "change",
  insert: "change",
  merge: "take out or change",
};

/** Points a timeline at another line. Nothing is deleted: the old line becomes a timeline of its own. */
export function moveTimeline(
  writer: LogWriter,
  { timeline, head }: History,
  line: number,
  { by, keptAs, reason }: { readonly by: Move; readonly keptAs: string; readonly reason: string | undefined },
): Work<void> {
  const from = { line: head.line, seq: head.seq };
  const moved = { timeline: timelineRef(timeline), from, line, by, ...(reason && { reason }) };
  return Effect.andThen(
    makeTimeline(writer, keptAs, head.line, by === "rewind" || by === "promote" ? "abandoned" : "superseded"),
    () => writer.record(TimelineMoved.make(moved, { hidden: !timeline.shared })),
  );
}

export function otherTables({ actor }: WriteCall, tables: readonly TableChange[]): TableChange[] {
  return tables.filter(({ dm }) => !sameName(dm, actor.name));
}

export function noticesOfTables(call: WriteCall, tables: readonly TableChange[]): string[] {
  const reached = otherTables(call, tables).map(describeTableChange);
  return reached.length > 0 ? [`This changes the story at the table of ${listOf(reached)}.`] : [];
}

/**
 * Another DM's story is changed only by someone who has been told whose it is, and has said yes. A script must say yes
 * where the outcome of another DM's own command is altered, and is otherwise given the notices that this returns.
 */
export function confirmTouching(
  call: WriteCall,
  history: History,
  by: Move,
  altered: readonly CommandNote[],
  tables: readonly TableChange[],
): Work<readonly string[]> {
  const warnings = noticesOfTables(call, tables);
  const others = altered.filter(
    (note) => isAtLeast(note.role, "dm") && !sameName(note.actor, call.actor.name),
  );
  if (call.yes || others.length === 0) return askOrTell(call, warnings);
  return Effect.flatMap(worldAt(history), (world) => {
    const named = others
      .slice(0, MOST_COMMANDS_NAMED)
      .map(({ seq, said }) => `#${seq} ${shortened(said, 60)}`);
    const rest = others.length > named.length ? "; …" : "";
    const whose = listOf([...new Set(others.map(({ actor }) => actor))]);
    const own = gameSessionOf(world, call.actor.name)?.number ?? "N";
    const work = `${counted(others.length, "command")} by ${whose} (${named.join("; ")}${rest})`;
    const cause = [`This would ${VERBS[by]} ${work}.`, ...warnings].join(" ");
    const offer = withRemedy(cause, "To take back only your own game session", "undo", "--session", `${own}`);
    return fail(by === "rewind" ? offer : cause, "confirm");
  });
}
