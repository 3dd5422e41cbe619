import {
  CAMPAIGN_LINE,
  type Campaign,
  type Event,
  type GameSession,
  GameSessionEnded,
  GameSessionStarted,
  receiptOf,
} from "@silvercord/core/engine";
import * as Effect from "effect/Effect";
import { sha256 } from "../crypto.ts";
import { selectLast } from "../store/events.ts";
import { type History, readEvents } from "./history.ts";
import type { Work } from "./services.ts";

/** Where a game session lies along a timeline. Other DMs' commands can stand inside it. */
export interface Span extends GameSession {
  readonly start: Event;
  /** Undefined while it is open. */
  readonly end: Event | undefined;
}

export function gameSessionsOn(history: History): Work<Span[]> {
  return Effect.gen(function* () {
    const starts = (yield* readEvents(history, { type: GameSessionStarted.type })).filter(
      GameSessionStarted.is,
    );
    const ends = (yield* readEvents(history, { type: GameSessionEnded.type })).filter(GameSessionEnded.is);
    return starts.map((start) => ({
      ...start.data,
      start,
      end: ends.find(({ data }) => data.number === start.data.number),
    }));
  });
}

/** One hash over the whole campaign, as it stood at a position. */
export function receiptAt(campaignId: number, { lines }: Campaign, position: number): Work<string> {
  const opened = [CAMPAIGN_LINE, ...lines.map(({ id }) => id).filter((id) => id < position)];
  const heads = Effect.forEach(opened, (line) => selectLast(campaignId, line, position));
  return Effect.map(heads, (found) =>
    receiptOf(
      sha256,
      found.filter((head) => head !== undefined),
    ),
  );
}
