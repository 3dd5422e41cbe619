import {
  type CommandNote,
  commandsIn,
  displayCommands,
  lastShared,
  mainTimeline,
  noteOn,
  notKeptIn,
  optional,
  Rewound,
  TimelinePromoted,
} from "@silvercord/core/engine";
import { type Block, counted, footnote, paragraph, suggestion } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import { fail } from "../../failure.ts";
import { findGameSession } from "../../log/game-sessions.ts";
import { commandsAfter, type History, readEvents } from "../../log/history.ts";
import type { Work } from "../../log/services.ts";
import { narratorOf } from "../../log/worlds.ts";
import { momentField, previewField, sessionField, timelineField } from "../fields.ts";
import { openTimeline } from "../open-timeline.ts";
import { defineWrite, type Operation } from "../operation.ts";
import { openForWriting } from "../play/playing.ts";
import { written } from "../write-result.ts";
import { forkPoint, openLine, requireFreeName, spareName, timelineName, timelineRef } from "./forks.ts";
import { confirmTouching, moveTimeline } from "./moves.ts";
import { MAX_EVENTS_RETOLD } from "./retelling.ts";

const keepAsField = optional(timelineName("A name for the timeline that keeps what is set aside"));

const rewind = defineWrite({
  name: "rewind",
  summary: "Move a timeline back to an event, or to the start of a game session. The future is kept",
  role: "dm",
  positionals: ["seq"],
  fields: { seq: optional(momentField), session: sessionField, as: keepAsField, preview: previewField },
  answer: Rewound,
  run: (call, { seq: given, session, as: keptAs = spareName(call.writer, "abandoned"), preview = false }) =>
    Effect.gen(function* () {
      if ((given === undefined) === (session === undefined)) {
        return yield* fail("Say where to rewind to: an event's number, or --session N.", "usage");
      }
      const history = yield* openForWriting(call);
      const target = given ?? (yield* findGameSession(history, session ?? 0)).first;
      const { seq, notices } = yield* forkPoint(history, target);
      const abandoned = yield* notesAfter(history, seq);
      if (abandoned.length === 0)
        return yield* fail(`Nothing has happened since event #${seq}, so there is nothing to rewind.`);
      yield* requireFreeName(call.writer, keptAs);
      if (!preview) {
        yield* confirmTouching(call, history, "rewind", abandoned);
        const { line } = yield* openLine(call.writer, { history, seq });
        yield* moveTimeline(call.writer, history, line, "rewind", keptAs);
      }
      return { ...(yield* written(call, notices)), preview, to: seq, abandoned, keptAs };
    }),
  display: (answer) => {
    const { timeline, to, preview } = answer;
    const where = to === 0 ? "its start" : `just after event #${to}`;
    const moved = `The timeline ${timeline} ${preview ? "would go" : "goes"} back to ${where}.`;
    return displayMove(moved, answer);
  },
});

const promote = defineWrite({
  name: "promote",
  summary: "Have everyone play on from a branch or an abandoned future, as the main timeline",
  role: "dm",
  positionals: ["name"],
  fields: { name: timelineField, as: keepAsField, preview: previewField },
  answer: Rewound,
  run: (call, { name, as: keptAs = spareName(call.writer, "former-main"), preview = false }) =>
    Effect.gen(function* () {
      const { writer } = call;
      const promoted = yield* openTimeline(call, name);
      const main = yield* openTimeline(call, mainTimeline(writer.campaign).name);
      if (promoted.timeline.id === main.timeline.id)
        return yield* fail(`${name} is the main timeline already.`);
      const to = lastShared(main.lineage, promoted.lineage);
      const abandoned = yield* displacedBy(promoted, main, to);
      yield* requireFreeName(writer, keptAs);
      if (!preview) {
        yield* confirmTouching(call, main, "promote", abandoned);
        yield* moveTimeline(writer, main, promoted.head.line, "promote", keptAs);
        yield* writer.record(TimelinePromoted.make({ timeline: timelineRef(promoted.timeline) }));
        yield* call.writer.choose(main.timeline.id);
      }
      return { ...(yield* written(call, [], main.timeline.name)), preview, to, abandoned, keptAs };
    }),
  display: (answer, { name }) =>
    displayMove(
      `${name} ${answer.preview ? "would become" : "is now"} the main timeline, under the name ${answer.timeline}.`,
      answer,
    ),
});

export const REWIND_OPERATIONS: readonly Operation[] = [rewind, promote];

function notesAfter(history: History, seq: number): Work<CommandNote[]> {
  return Effect.map(commandsAfter(history, seq), (commands) => commands.map((given) => noteOn({ given })));
}

/** A what-if retells the commands that follow it. Those that came out as played are not lost by promoting it. */
function displacedBy(promoted: History, main: History, fork: number): Work<CommandNote[]> {
  return Effect.gen(function* () {
    const played = yield* commandsAfter(main, fork);
    const retold = new Set((yield* commandsAfter(promoted, fork)).map(({ command }) => command));
    const isTooLong = Math.max(main.head.seq, promoted.head.seq) - fork > MAX_EVENTS_RETOLD;
    if (isTooLong || !played.some(({ command }) => retold.has(command)))
      return played.map((given) => noteOn({ given }));
    const theirs = commandsIn(yield* readEvents(promoted, { first: fork + 1 }));
    const ours = commandsIn(yield* readEvents(main, { first: fork + 1 }));
    return notKeptIn(theirs, ours, yield* narratorOf(main)).map(noteOn);
  });
}

function displayMove(moved: string, { notices, abandoned, keptAs, preview }: Rewound): Block[] {
  const setAside = `${counted(abandoned.length, "command")} ${preview ? "would be " : ""}set aside, and kept as the timeline ${keptAs}`;
  return [
    ...notices.map((notice) => paragraph(notice)),
    paragraph(moved, "notable"),
    ...(abandoned.length > 0
      ? displayCommands(setAside, abandoned)
      : [paragraph(`No command is set aside. The main timeline as it stood is kept as ${keptAs}.`)]),
    preview
      ? footnote("This is a preview. Nothing was written.")
      : suggestion("To go back on this:", "promote", keptAs),
  ];
}
