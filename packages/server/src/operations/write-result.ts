import type { Written } from "@silvercord/core/api/writes";
import { CAMPAIGN_LINE } from "@silvercord/core/engine/log/event";
import type { Fact } from "@silvercord/core/engine/log/fact";
import { COUNTED_DAYS } from "@silvercord/core/engine/time/calendar";
import { storyOf } from "@silvercord/core/engine/views/story";
import { typeOf } from "@silvercord/core/planar/systems";
import { type Block, grid, paragraph, type StoryLine, suggestion } from "@silvercord/core/text/display";
import { asSentences, grouped } from "@silvercord/core/text/words";
import * as Effect from "effect/Effect";
import type { Work } from "../log/memory.ts";
import { calendarOf } from "../log/worlds.ts";
import { audienceFor, openTimeline } from "./open-timeline.ts";
import type { WriteCall } from "./operation.ts";

const LONG_STORY_LINES = 300;
const LINES_TOLD_OF_A_LONG_STORY = 20;

/** The answer to a write: what it added, as far as its author may see, and where a timeline now stands. */
export function written(
  call: WriteCall,
  notices: readonly string[],
  timeline = call.timeline,
): Work<Written> {
  return Effect.gen(function* () {
    const events = call.writer.events.filter((yield* audienceFor(call)).sees);
    const history = yield* openTimeline(call, timeline);
    const story = storyOf(
      events.filter(({ line }) => line !== CAMPAIGN_LINE),
      yield* calendarOf(history),
    );
    return { events, story, notices, timeline: history.timeline.name, head: history.position };
  });
}

/** Records facts in the campaign's own log, and answers with what that log now says. */
export function recorded(call: WriteCall, ...facts: readonly Fact[]): Work<Written> {
  return Effect.andThen(
    Effect.forEach(facts, (fact) => call.writer.record(fact)),
    () =>
      written(
        call,
        storyOf(call.writer.events, COUNTED_DAYS).map(({ text }) => asSentences(text)),
      ),
  );
}

/** Years can pass in one command. Its story is then summed up, and only the end of it told. */
export function displayWritten({ events, story, notices }: Written): Block[] {
  const last = story.slice(-LINES_TOLD_OF_A_LONG_STORY);
  if (story.length <= LONG_STORY_LINES) return displayStory(story, notices);
  const counts = new Map<string, number>();
  for (const outcome of events.flatMap((event) => typeOf(event)?.outcome(event) ?? [])) {
    counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  }
  return [
    grid(
      ["In all", "Times"],
      [...counts].sort().map(([outcome, count]) => [outcome, grouped(count)]),
    ),
    suggestion(
      `The last ${last.length} of ${grouped(story.length)} lines follow. For the rest:`,
      "log",
      "--before",
      String(last[0]?.seq),
    ),
    ...displayStory(last, notices),
  ];
}

/** The story, any notices, and then the command that its last line suggests. */
export function displayStory(lines: readonly StoryLine[], notices: readonly string[] = []): Block[] {
  const next = lines.at(-1)?.next;
  return [
    ...(lines.length > 0 ? [{ kind: "story", lines } as const] : []),
    ...notices.map((notice) => paragraph(notice)),
    ...(next ? [{ kind: "suggestion", ...next } as const] : []),
  ];
}
