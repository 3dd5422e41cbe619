import { Written } from "@silvercord/core/engine/api/writes";
import { TimelineArchived, TimelineRenamed, TimelineShared } from "@silvercord/core/engine/campaign/events";
import type { Fact } from "@silvercord/core/engine/log/fact";
import { sameName } from "@silvercord/core/text/names";
import * as Effect from "effect/Effect";
import { fail } from "../../failure.ts";
import type { History } from "../../log/history.ts";
import { timelineField } from "../fields.ts";
import { openTimeline } from "../open-timeline.ts";
import { defineWrite, type Operation } from "../operation.ts";
import { displayWritten, recorded } from "../write-result.ts";
import { requireFreeName, timelineName, timelineRef } from "./forks.ts";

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
