import {
  ancestryOf,
  between,
  type Campaign,
  commandsIn,
  type Event,
  holds,
  idOf,
  type Lineage,
  lineageOf,
  type OnProgress,
  type Place,
  type Recorded,
  type Side,
  TimelineMoved,
} from "@silvercord/core/engine";
import { grouped } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import { fail } from "../../failure.ts";
import { type History, readOnward } from "../../log/history.ts";
import type { Work } from "../../log/services.ts";
import { MAX_EVENTS_RETOLD } from "./retelling.ts";

/** A history that is one side of a merge, wherever its log is. */
export interface Source {
  readonly campaign: Campaign;
  readonly head: Place;
  readonly eventsOn: (lineage: Lineage) => Work<Event[]>;
}

export function sourceOf(
  campaign: Campaign,
  { campaignId, head }: Pick<History, "campaignId"> & { readonly head: Place },
  progress?: OnProgress,
): Source {
  return { campaign, head, eventsOn: (lineage) => readOnward({ campaignId, lineage }, 1, progress) };
}

/** What a history has played and known after the last event that it shares with another. */
export function sideAfter(fork: number, { campaign, head, eventsOn }: Source): Work<Side> {
  return Effect.gen(function* () {
    const { segments, merges } = ancestryOf(campaign, head);
    const since = between(segments, fork + 1, Number.POSITIVE_INFINITY);
    if (since.reduce((events, { first, last }) => events + last - first + 1, 0) > MAX_EVENTS_RETOLD)
      return yield* fail(
        `A merge can go back over at most ${grouped(MAX_EVENTS_RETOLD)} events on either side.`,
        "too-large",
      );
    const known: Recorded[] = [];
    for (const segment of since)
      for (const command of commandsIn(yield* eventsOn([segment]))) known.push(command);
    const lineage = lineageOf(campaign.lines, head.line, head.seq);
    const commands = known
      .filter(({ given }) => holds(lineage, given))
      .sort((one, other) => one.given.seq - other.given.seq);
    return { commands, known, merges: merges.map(({ merge }) => merge) };
  });
}

/** What a side has forgotten through the rewinds and promotions among some events, each with the position of that move. */
export function setAsideBy(
  events: readonly Event[],
  timeline: number,
  fork: number,
  source: Source,
  { known }: Side,
): Work<{ readonly command: Recorded; readonly by: number }[]> {
  const remembered = new Set(known.map(idOf));
  const moves = events
    .filter(TimelineMoved.is)
    .filter(({ data }) => data.timeline.id === timeline && (data.by === "rewind" || data.by === "promote"));
  const forgotten = Effect.forEach(moves, ({ data, position }) =>
    Effect.map(sideAfter(fork, { ...source, head: data.from }), (before) =>
      before.known.flatMap((command) => (remembered.has(idOf(command)) ? [] : { command, by: position })),
    ),
  );
  return Effect.map(forgotten, (each) => each.flat());
}
