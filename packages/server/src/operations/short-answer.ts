import { type Displayed, Written } from "@silvercord/core/engine";
import * as Schema from "effect/Schema";

const MOST_LISTED = 1000;

/** A command that passes years can write a hundred thousand events. This lists the last of them, and counts the rest. */
export function shortened(displayed: Displayed): Displayed {
  const { answer, blocks } = displayed;
  if (!Schema.is(Written)(answer) || answer.events.length <= MOST_LISTED) return displayed;
  return {
    answer: {
      ...answer,
      events: answer.events.slice(-MOST_LISTED),
      story: answer.story.slice(-MOST_LISTED),
      eventsLeftOut: answer.events.length - MOST_LISTED,
    },
    blocks: blocks.map((block) =>
      block.kind === "story" ? { ...block, lines: block.lines.slice(-MOST_LISTED) } : block,
    ),
  };
}
