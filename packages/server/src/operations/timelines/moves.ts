import { type CommandNote, gameSessionOf, isAtLeast, TimelineMoved } from "@silvercord/core/engine";
import { counted, listOf, sameName, shortened } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import { fail } from "../../failure.ts";
import type { History } from "../../log/history.ts";
import type { LogWriter } from "../../log/log-writer.ts";
import type { Work } from "../../log/services.ts";
import { worldAt } from "../../log/worlds.ts";
import type { WriteCall } from "../operation.ts";
import { makeTimeline, timelineRef } from "./forks.ts";

export type Move = "rewind" | "undo" | "amend" | "promote";

const MOST_COMMANDS_NAMED = 3;

/** Points a timeline at another line. Nothing is deleted: the old line becomes a timeline of its own. */
export function moveTimeline(
  writer: LogWriter,
  { timeline, head }: History,
  line: number,
  by: Move,
  keptAs: string,
): Work<void> {
  const moved = { timeline: timelineRef(timeline), from: { line: head.line, seq: head.seq }, line, by };
  return Effect.andThen(
    makeTimeline(writer, keptAs, head.line, by === "undo" || by === "amend" ? "superseded" : "abandoned"),
    () => writer.record(TimelineMoved.make(moved, { hidden: !timeline.shared })),
  );
}

/** The commands among these that another DM gave. */
export function byOtherDms({ actor }: WriteCall, commands: readonly CommandNote[]): CommandNote[] {
  return commands.filter((note) => isAtLeast(note.role, "dm") && !sameName(note.actor, actor.name));
}

/** Another DM's work is changed only by someone who has been told whose it is, and has said yes. */
export function confirmTouching(
  call: WriteCall,
  history: History,
  by: Move,
  touched: readonly CommandNote[],
): Work<void> {
  const others = byOtherDms(call, touched);
  if (call.yes || others.length === 0) return Effect.void;

  return Effect.flatMap(worldAt(history), (world) => {
    const named = others
      .slice(0, MOST_COMMANDS_NAMED)
      .map(({ seq, said }) => `#${seq} ${shortened(said, 60)}`);
    const rest = others.length > named.length ? "; …" : "";
    const whose = listOf([...new Set(others.map(({ actor }) => actor))]);
    const own = gameSessionOf(world, call.actor.name)?.number ?? "N";
    const offer =
      by === "rewind" ? ` To take back only your own game session: silvercord undo --session ${own}.` : "";
    const work = `${counted(others.length, "command")} by ${whose} (${named.join("; ")}${rest})`;
    return fail(`This would ${VERBS[by]} ${work}.${offer}`, "confirm");
  });
}

const VERBS: Readonly<Record<Move, string>> = {
  rewind: "abandon",
  promote: "set aside",
  undo: "take out or change",
  amend: "change",
};
