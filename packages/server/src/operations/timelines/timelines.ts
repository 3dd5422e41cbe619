import { type TimelineSummary, Timelines } from "@silvercord/core/engine/api/reads";
import { Written } from "@silvercord/core/engine/api/writes";
import { flag, optional } from "@silvercord/core/engine/catalogue/fields";
import { formatDate } from "@silvercord/core/engine/time/game-time";
import { asTree } from "@silvercord/core/engine/timelines/tree";
import { grid, paragraph, suggestion } from "@silvercord/core/text/display";
import { counted } from "@silvercord/core/text/words";
import * as Effect from "effect/Effect";
import { historyOf, momentOf } from "../../log/history.ts";
import { worldAt } from "../../log/worlds.ts";
import { momentField, timelineField } from "../fields.ts";
import { audienceFor, campaignOf, openTimeline } from "../open-timeline.ts";
import { defineRead, defineWrite, type Operation } from "../operation.ts";
import { openForWriting } from "../play/playing.ts";
import { displayWritten, written } from "../write-result.ts";
import { forkPoint, makeTimeline, openLine, timelineName } from "./forks.ts";

const timelines = defineRead({
  name: "timelines",
  summary: "Draw the tree of timelines",
  role: "observer",
  fields: { all: flag("Archived timelines too") },
  answer: Timelines,
  run: (call, { all }) =>
    Effect.gen(function* () {
      const current = (yield* openTimeline(call)).timeline;
      const campaign = yield* campaignOf(call);
      const visible = (yield* audienceFor(call)).timelines;
      const listed = visible.filter(({ id, archived }) => all || !archived || id === current.id);
      const histories = yield* Effect.forEach(listed, (each) => historyOf(call.campaign.id, campaign, each));
      const summaries = yield* Effect.forEach(asTree(histories), ({ item, parent, forkSeq, prefix }) =>
        Effect.map(worldAt(item), ({ now, calendar }): TimelineSummary => {
          const { id, name, kind, madeBy, archived, shared } = item.timeline;
          const place = { parent: parent?.timeline.name ?? null, forkSeq, lastSeq: item.head.seq, prefix };
          return {
            name,
            kind,
            madeBy,
            archived,
            shared,
            current: id === current.id,
            ...place,
            date: formatDate(now, calendar),
          };
        }),
      );
      return { timelines: summaries, archived: visible.length - listed.length };
    }),
  display: ({ timelines, archived }) => [
    grid(["", "Timeline", "Forks after", "Last event", "Now", "What it is"], timelines.map(timelineRow)),
    ...(archived > 0
      ? [paragraph(`${counted(archived, "archived timeline")} not shown; --all lists them.`, "quiet")]
      : []),
  ],
});

const branch = defineWrite({
  name: "branch",
  summary: "Start a new timeline from any point, with fresh dice",
  role: "dm",
  positionals: ["name"],
  fields: { name: timelineName("The new timeline's name"), at: optional(momentField) },
  answer: Written,
  run: (call, { name, at }) =>
    Effect.gen(function* () {
      const history = yield* openTimeline(call);
      const { seq, notices } = yield* forkPoint(history, yield* momentOf(history, at));
      const { line } = yield* openLine(call.writer, { history, seq });
      yield* makeTimeline(call.writer, name, line, "branch");
      const made = `The timeline ${name} branches from ${history.timeline.name} ${seq === 0 ? "at its start" : `after event #${seq}`}.`;
      return yield* written(call, [...notices, made], name);
    }),
  display: (answer) => [...displayWritten(answer), suggestion("To play on it:", "switch", answer.timeline)],
});

const switchTimeline = defineWrite({
  name: "switch",
  summary: "Choose the timeline that you work on. Nobody else is moved",
  role: "observer",
  positionals: ["name"],
  fields: { name: timelineField },
  answer: Written,
  run: (call, { name }) =>
    Effect.gen(function* () {
      const { timeline } = yield* openForWriting({ ...call, timeline: name });
      yield* call.writer.choose(timeline.id);
      return yield* written(call, [`You are now on the timeline ${timeline.name}.`], name);
    }),
  display: displayWritten,
});

export const TIMELINE_OPERATIONS: readonly Operation[] = [timelines, branch, switchTimeline];

function timelineRow(timeline: TimelineSummary): string[] {
  const { name, prefix, current, kind, parent, forkSeq, lastSeq, date } = timeline;
  const what = [
    kind === "main" ? "the main timeline" : `${KINDS[kind]} by ${timeline.madeBy}`,
    ...(timeline.shared && kind !== "main" ? ["shared with the players"] : []),
    ...(timeline.archived ? ["archived"] : []),
  ];
  return [
    current ? "*" : "",
    prefix + name,
    parent === null ? "" : `#${forkSeq}`,
    `#${lastSeq}`,
    date,
    what.join(", "),
  ];
}

const KINDS: Readonly<Record<TimelineSummary["kind"], string>> = {
  main: "",
  branch: "a branch",
  "what-if": "a what-if",
  abandoned: "a future abandoned",
  superseded: "a history replaced",
};
