import {
  asTree,
  type Fact,
  flag,
  formerHome,
  optional,
  TimelineArchived,
  TimelineRenamed,
  TimelineShared,
  type TimelineSummary,
  Timelines,
  Written,
} from "@silvercord/core/engine";
import { counted, grid, paragraph, sameName, suggestion } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import { fail } from "../../failure.ts";
import type { History } from "../../log/history.ts";
import { historyOf, momentOf } from "../../log/history.ts";
import { dateOf } from "../../log/worlds.ts";
import { momentField, timelineField } from "../fields.ts";
import { audienceFor, campaignOf, openTimeline } from "../open-timeline.ts";
import { defineRead, defineWrite, type Operation } from "../operation.ts";
import { openForWriting } from "../play/playing.ts";
import { displayWritten, recorded, written } from "../write-result.ts";
import {
  forkAfter,
  forkPoint,
  makeTimeline,
  openLine,
  requireFreeName,
  timelineName,
  timelineRef,
} from "./forks.ts";

const timelines = defineRead({
  name: "timelines",
  summary: "Draw the tree of timelines",
  role: "observer",
  isShared: true,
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
        Effect.map(dateOf(item), (date): TimelineSummary => {
          const { id, name, formerNames, kind, madeBy, archived, shared } = item.timeline;
          const place = { parent: parent?.timeline.name ?? null, forkSeq, lastSeq: item.head.seq, prefix };
          return {
            name,
            formerNames,
            order: histories.indexOf(item),
            kind,
            madeBy,
            archived,
            shared,
            current: id === current.id,
            keptFrom: formerHome({ timelines: visible }, item.timeline)?.name ?? null,
            ...place,
            date,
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
      const { line } = yield* openLine(call.writer, yield* forkAfter(history, seq));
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

const rename = defineWrite({
  name: "timeline rename",
  summary: "Rename a timeline. It still answers to its old name",
  role: "dm",
  positionals: ["name", "newName"],
  fields: { name: timelineField, newName: timelineName("Its new name") },
  answer: Written,
  run: (call, { name, newName }) =>
    Effect.gen(function* () {
      const { timeline } = yield* openTimeline(call, name);
      if (!sameName(timeline.name, newName)) yield* requireFreeName(call.writer, newName);
      const renamed = { timeline: timelineRef(timeline), name: newName };
      return yield* recorded(call, TimelineRenamed.make(renamed, { hidden: !timeline.shared }));
    }),
  display: displayWritten,
});

export const UPKEEP_OPERATIONS: readonly Operation[] = [
  rename,
  toggle("archive", "Put a timeline out of sight. Nothing is deleted", "archived", true),
  toggle("restore", "Bring an archived timeline back", "archived", false),
  toggle("share", "Let the players see a timeline", "shared", true),
  toggle("unshare", "Keep what happens next on a timeline from the players", "shared", false),
];

function toggle(verb: string, summary: string, quality: "archived" | "shared", value: boolean): Operation {
  const factFor = ({ timeline, head: { line, seq } }: History): Fact =>
    quality === "archived"
      ? TimelineArchived.make(
          { timeline: timelineRef(timeline), archived: value },
          { hidden: !timeline.shared },
        )
      : TimelineShared.make({ timeline: timelineRef(timeline), shared: value, head: { line, seq } });
  return defineWrite({
    name: `timeline ${verb}`,
    summary,
    role: "dm",
    positionals: ["name"],
    fields: { name: timelineField },
    answer: Written,
    run: (call, { name }) =>
      Effect.gen(function* () {
        const history = yield* openTimeline(call, name);
        const { timeline } = history;
        if (timeline[quality] === value) {
          return yield* fail(`The timeline ${timeline.name} is ${value ? "already" : "not"} ${quality}.`);
        }
        if (timeline.kind === "main")
          return yield* fail(`The main timeline is ${value ? "never" : "always"} ${quality}.`);
        return yield* recorded(call, factFor(history));
      }),
    display: displayWritten,
  });
}
