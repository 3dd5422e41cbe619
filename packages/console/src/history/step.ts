import { Story } from "@silvercord/core/engine";
import { asFailure, Failure, request, urlOf } from "../api/requests.ts";
import { lookAt } from "../app/address.ts";
import { pastSeq } from "../app/known.ts";
import { lineAt } from "../play/place-in-story.ts";
import { storyFilters } from "../play/whose-story.ts";

let stepping: Promise<unknown> = Promise.resolve();

/** Moves the moment by one line of the story, as this user sees it. Quick presses each count. */
export function step(direction: "back" | "forward"): Promise<unknown> {
  stepping = stepping.then(() => stepOnce(direction));
  return stepping;
}

async function stepOnce(direction: "back" | "forward"): Promise<void> {
  const at = pastSeq();
  const story = await request(
    Story,
    urlOf({ name: "story", input: { around: at, ...storyFilters() } }),
  ).catch(asFailure);
  if (story instanceof Failure || story.lines.length === 0 || pastSeq() !== at) return;
  const { lines, earlier, later } = story;
  const current = lineAt(lines, at);
  if (direction === "back") lookAt(lines[current - 1]?.seq ?? earlier ?? 0);
  else lookAt(current + 2 >= lines.length ? (later ?? undefined) : lines[current + 1]?.seq);
}
