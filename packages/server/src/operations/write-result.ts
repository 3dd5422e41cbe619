import {
  CAMPAIGN_LINE,
  COUNTED_DAYS,
  type Draft,
  type Fact,
  Narrator,
  type Written,
} from "@silvercord/core/engine";
import { asSentences, type Block, paragraph, type StoryLine } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import { fail } from "../failure.ts";
import { CurrentEngine, type Work } from "../log/services.ts";
import { narratorOf } from "../log/worlds.ts";
import { audienceFor, openTimeline } from "./open-timeline.ts";
import type { WriteCall } from "./operation.ts";

/** The answer to a write: what it added, as far as its author may see, and where a timeline now stands. */
export function written(
  call: WriteCall,
  notices: readonly string[],
  timeline = call.timeline,
): Work<Written> {
  return Effect.gen(function* () {
    const events = call.writer.events.filter((yield* audienceFor(call)).sees);
    const history = yield* openTimeline(call, timeline);
    const story = (yield* narratorOf(history)).story(events.filter(({ line }) => line !== CAMPAIGN_LINE));
    return { events, story, notices, timeline: history.timeline.name, head: history.position };
  });
}

/** Records facts in the campaign's own log, and answers with what that log now says. */
export function recorded(
  call: WriteCall,
  ...facts: readonly (Fact & Pick<Draft, "parties">)[]
): Work<Written> {
  return Effect.gen(function* () {
    for (const fact of facts) yield* call.writer.record(fact);
    const story = new Narrator(yield* CurrentEngine, COUNTED_DAYS).story(
      call.writer.events.filter(({ line }) => line === CAMPAIGN_LINE),
    );
    return yield* written(
      call,
      story.map(({ text }) => asSentences(text)),
    );
  });
}

export function displayWritten({ story, notices }: Written): Block[] {
  return displayStory(story, notices);
}

/** The story, any notices, and then the commands that any perils just met, and its last line, suggest. */
export function displayStory(
  lines: readonly StoryLine[],
  notices: readonly string[] = [],
  justPlayed: readonly StoryLine[] = [],
): Block[] {
  const suggesting = [...justPlayed.filter(({ tone }) => tone === "danger"), ...lines.slice(-1)];
  const suggested = new Map(
    suggesting.flatMap(({ next }) => (next ? [[next.words.join(" "), next] as const] : [])),
  );
  return [
    ...(lines.length > 0 ? [{ kind: "story", lines } as const] : []),
    ...notices.map((notice) => paragraph(notice)),
    ...[...suggested.values()].map((next) => ({ kind: "suggestion", ...next }) as const),
  ];
}

/**
 * For what a person should be asked about. A script is told and not stopped, since it may have been written before the
 * question was. Returns the notices for it.
 */
export function askOrTell(
  { yes, attended }: WriteCall,
  warnings: readonly string[],
): Work<readonly string[]> {
  if (yes || warnings.length === 0) return Effect.succeed([]);
  return attended ? fail(warnings.join(" "), "confirm") : Effect.succeed(warnings);
}
