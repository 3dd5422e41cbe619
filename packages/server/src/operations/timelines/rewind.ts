import {
  commandsIn,
  comparer,
  displayCommands,
  displayReport,
  formerHome,
  inStage,
  lastShared,
  mainTimeline,
  noteOn,
  notKeptIn,
  optional,
  type Recorded,
  type RetellingReport,
  Rewound,
  reportOnSwap,
  TimelinePromoted,
  tableChanges,
  text,
} from "@silvercord/core/engine";
import { type Block, counted, footnote, paragraph, suggestion } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import { fail } from "../../failure.ts";
import { commandsAfter, type History, readOnward, seqOf } from "../../log/history.ts";
import type { Work } from "../../log/services.ts";
import { CurrentEngine } from "../../log/services.ts";
import { narratorOf, worldAt } from "../../log/worlds.ts";
import { momentField, previewField, reasonField, sessionField, timelineField } from "../fields.ts";
import { openTimeline } from "../open-timeline.ts";
import { defineWrite, type Operation, type WriteCall } from "../operation.ts";
import { openForWriting } from "../play/playing.ts";
import { findGameSession } from "../story/game-sessions.ts";
import { written } from "../write-result.ts";
import {
  forkAfter,
  forkPoint,
  openLine,
  requireFreeName,
  spareName,
  timelineName,
  timelineRef,
} from "./forks.ts";
import { confirmTouching, moveTimeline } from "./moves.ts";
import { MAX_EVENTS_RETOLD } from "./retelling.ts";

const keepAsField = optional(timelineName("A name for the timeline that keeps what is set aside"));

const rewind = defineWrite({
  name: "rewind",
  summary: "Move a timeline back to an event, or to the start of a game session. The future is kept",
  role: "dm",
  positionals: ["seq"],
  fields: {
    seq: optional(momentField),
    session: sessionField,
    as: keepAsField,
    reason: reasonField,
    preview: previewField,
  },
  answer: Rewound,
  run: (
    call,
    { seq: given, session, as: keptAs = spareName(call.writer, "abandoned"), reason, preview = false },
  ) =>
    Effect.gen(function* () {
      if ((given === undefined) === (session === undefined)) {
        return yield* fail("Say where to rewind to: an event's ref or number, or --session N.", "usage");
      }
      const history = yield* openForWriting(call);
      const target = yield* seqOf(
        history,
        given ?? (yield* findGameSession(call, history, session ?? 0)).start.seq,
      );
      const { seq, notices } = yield* forkPoint(history, target);
      const commands = yield* commandsAfter(history, seq);
      const abandoned = commands.map((each) => noteOn({ given: each }));
      if (abandoned.length === 0)
        return yield* fail(`Nothing has happened since event #${seq}, so there is nothing to rewind.`);
      yield* requireFreeName(call.writer, keptAs);
      if (!preview) {
        notices.push(
          ...(yield* confirmTouching(
            call,
            history,
            "rewind",
            abandoned,
            tableChanges(yield* worldAt(history), commands),
          )),
        );
        const { line } = yield* openLine(call.writer, yield* forkAfter(history, seq));
        yield* moveTimeline(call.writer, history, line, { by: "rewind", keptAs, reason });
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
  summary:
    "Make a branch the main timeline, or bring an abandoned future back to the timeline that it came from",
  role: "dm",
  positionals: ["name"],
  fields: {
    name: timelineField,
    onto: optional(text("The timeline whose place it takes, if not the usual one", 120)),
    as: keepAsField,
    reason: reasonField,
    preview: previewField,
  },
  answer: Rewound,
  run: (call, { name, onto, as, reason, preview = false }) =>
    Effect.gen(function* () {
      const { writer } = call;
      const promoted = yield* openTimeline(call, name);
      const main = mainTimeline(writer.campaign);
      if (promoted.timeline.id === main.id) return yield* fail(`${name} is the main timeline already.`);
      const target = yield* openForWriting({
        ...call,
        timeline: onto ?? (formerHome(writer.campaign, promoted.timeline) ?? main).name,
      });
      if (promoted.timeline.id === target.timeline.id)
        return yield* fail(`${name} cannot take its own place.`, "usage");
      const isMain = target.timeline.id === main.id;
      const keptAs = as ?? spareName(writer, `former-${isMain ? "main" : target.timeline.name.slice(0, 40)}`);
      const to = lastShared(target.lineage, promoted.lineage);
      const { displaced, report } = yield* compare(call, promoted, target, to);
      const abandoned = displaced.map((given) => noteOn({ given }));
      yield* requireFreeName(writer, keptAs);
      const notices: string[] = [];
      if (!preview) {
        const [before, after] = [yield* worldAt(target), yield* worldAt(promoted)];
        const tables =
          report?.tables ??
          tableChanges(before, displaced, comparer(yield* CurrentEngine).things(before, after));
        notices.push(...(yield* confirmTouching(call, target, "promote", abandoned, tables)));
        yield* moveTimeline(writer, target, promoted.head.line, { by: "promote", keptAs, reason });
        const place = !isMain && { onto: timelineRef(target.timeline) };
        yield* writer.record(TimelinePromoted.make({ timeline: timelineRef(promoted.timeline), ...place }));
        if (isMain || writer.chosenTimeline === promoted.timeline.id)
          yield* writer.choose(target.timeline.id);
      }
      return {
        ...(yield* written(call, notices, target.timeline.name)),
        preview,
        to,
        abandoned,
        keptAs,
        ...(report && { report }),
      };
    }),
  display: (answer, { name }) =>
    displayMove(
      `${name} ${answer.preview ? "would become" : "is now"} the timeline ${answer.timeline}.`,
      answer,
    ),
});

export const REWIND_OPERATIONS: readonly Operation[] = [rewind, promote];

function compare(
  { writer, progress }: WriteCall,
  promoted: History,
  target: History,
  fork: number,
): Work<{ displaced: Recorded["given"][]; report?: RetellingReport }> {
  return Effect.gen(function* () {
    if (Math.max(target.head.seq, promoted.head.seq) - fork > MAX_EVENTS_RETOLD)
      return { displaced: yield* commandsAfter(target, fork) };
    const theirs = commandsIn(yield* readOnward(promoted, fork + 1, inStage(progress, 0, 4)));
    const commands = commandsIn(yield* readOnward(target, fork + 1, inStage(progress, 1, 4)));
    const [engine, played, revealed] = [
      yield* CurrentEngine,
      yield* worldAt(target),
      new Set(writer.campaign.revealed),
    ];
    return {
      displaced: notKeptIn(theirs, commands, yield* narratorOf(target), inStage(progress, 2, 4)).map(
        ({ given }) => given,
      ),
      report: reportOnSwap(
        { engine, commands, played, revealed, progress: inStage(progress, 3, 4) },
        theirs,
        yield* worldAt(promoted),
      ),
    };
  });
}

function displayMove(moved: string, { notices, abandoned, keptAs, preview, report }: Rewound): Block[] {
  const setAside = `${counted(abandoned.length, "command")} ${preview ? "would be " : ""}set aside, and kept as the timeline ${keptAs}`;
  return [
    ...notices.map((notice) => paragraph(notice)),
    paragraph(moved, "notable"),
    ...(abandoned.length > 0
      ? displayCommands(setAside, abandoned)
      : [paragraph(`No command is set aside. The timeline as it stood is kept as ${keptAs}.`)]),
    ...(report ? displayReport({ ...report, removed: [], unchanged: 0 }) : []),
    preview
      ? footnote("This is a preview. Nothing was written.")
      : suggestion("To go back on this:", "promote", keptAs),
  ];
}
