import {
  type Field,
  GENESIS_HASH,
  type Head,
  LineOpened,
  lastSeqOf,
  namesOf,
  narrowed,
  newName,
  type Place,
  type Timeline,
  type TimelineKind,
  TimelineMade,
} from "@silvercord/core/engine";
import { freeName, refuseTakenName } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import type * as Schema from "effect/Schema";
import { tryCore } from "../../failure.ts";
import { commandAt, eventAt, type History } from "../../log/history.ts";
import type { LogWriter } from "../../log/log-writer.ts";
import type { Work } from "../../log/services.ts";

/** `diff` reads "main@12" and "12" as moments, so neither can be a name. */
export function timelineName(help: string): Field<Schema.String> {
  return narrowed(
    newName(help),
    /^(?!#?\d+$)[^@]+$/,
    "a name of up to 60 characters that is not a number and has no @",
  );
}

/** Forks fall between commands: a point inside one moves to just before it, with a notice that says so. */
export function forkPoint(history: History, seq: number): Work<{ seq: number; notices: string[] }> {
  if (seq === 0) return Effect.succeed({ seq, notices: [] });
  return Effect.map(commandAt(history, seq), (given) => {
    if (lastSeqOf(given) === seq) return { seq, notices: [] };
    const before = given.seq - 1;
    const notice = `Event #${seq} is in the middle of a command (${given.data.said}), so the fork is before it, at #${before}.`;
    return { seq: before, notices: [notice] };
  });
}

/** Opens a line that shares the events up to its parent, and returns its head. */
export function openLine(writer: LogWriter, parent: Head | null = null): Work<Head> {
  return Effect.gen(function* () {
    const id = writer.nextPosition;
    yield* writer.record(LineOpened.make({ id, parent }));
    return { seq: 0, hash: GENESIS_HASH, ...parent, line: id };
  });
}

/** What a line that shares a history up to an event is chained to. */
export function forkAfter(history: History, seq: number): Work<Head | null> {
  return seq > 0
    ? Effect.map(eventAt(history, seq), ({ line, hash }) => ({ line, seq, hash }))
    : Effect.succeed(null);
}

export function makeTimeline(
  writer: LogWriter,
  name: string,
  line: number,
  kind: TimelineKind,
  reason?: string,
  retold?: Place,
): Work<void> {
  return Effect.gen(function* () {
    yield* requireFreeName(writer, name);
    const timeline = { id: writer.nextPosition, name };
    yield* writer.record(
      TimelineMade.make(
        {
          timeline,
          line,
          kind,
          madeBy: writer.actor.name,
          ...(reason && { reason }),
          ...(retold && { retells: { line: retold.line, seq: retold.seq } }),
        },
        { hidden: kind !== "main" },
      ),
    );
  });
}

export function requireFreeName({ campaign }: LogWriter, name: string): Work<void> {
  return tryCore(() => refuseTakenName("timeline", namesOf(campaign.timelines), name));
}

/** A name for a timeline that the DM did not name. It avoids former names too, which links may still use. */
export function spareName({ campaign }: LogWriter, name: string): string {
  const used = campaign.timelines.flatMap((timeline) => [timeline.name, ...timeline.formerNames]);
  return freeName(
    used.map((each) => ({ id: each, name: each })),
    name,
  );
}

export function timelineRef({ id, name }: Timeline): Pick<Timeline, "id" | "name"> {
  return { id, name };
}
