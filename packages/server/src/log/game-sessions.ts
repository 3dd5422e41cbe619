import { GameSessionEnded, GameSessionStarted } from "@silvercord/core/engine";
import * as Effect from "effect/Effect";
import { fail } from "../failure.ts";
import { type History, readEvents } from "./history.ts";
import type { Work } from "./services.ts";

/** Where a game session lies along a timeline. Other DMs' commands can stand inside it. */
export interface Span {
  readonly number: number;
  readonly title: string | undefined;
  /** The event that started it. */
  readonly first: number;
  /** The event that ended it, or the head while it is open. */
  readonly last: number;
}

export function gameSessionsOn(history: History): Work<Span[]> {
  return Effect.gen(function* () {
    const starts = (yield* readEvents(history, { type: GameSessionStarted.type })).filter(
      GameSessionStarted.is,
    );
    const ends = (yield* readEvents(history, { type: GameSessionEnded.type })).filter(GameSessionEnded.is);
    return starts.map(({ seq, data: { number, title } }) => ({
      number,
      title,
      first: seq,
      last: ends.find(({ data }) => data.number === number)?.seq ?? history.head.seq,
    }));
  });
}

export function findGameSession(history: History, number: number): Work<Span> {
  return Effect.flatMap(gameSessionsOn(history), (spans) => {
    const span = spans.find((each) => each.number === number);
    const extent = spans.length === 0 ? "None has been started." : `The latest is ${spans.length}.`;
    return span
      ? Effect.succeed(span)
      : fail(
          `There is no game session ${number} on the timeline ${history.timeline.name}. ${extent}`,
          "not-found",
        );
  });
}
