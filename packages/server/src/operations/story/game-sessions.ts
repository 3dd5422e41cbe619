import { between, CopyEventKept, formatDate, GameSessions, integer, Receipt } from "@silvercord/core/engine";
import { type Block, grid, paragraph } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import { fail } from "../../failure.ts";
import { gameSessionsOn, receiptAt, type Span } from "../../log/game-sessions.ts";
import { type Events, eventsAtPositions, type History } from "../../log/history.ts";
import type { Work } from "../../log/services.ts";
import { worldAt } from "../../log/worlds.ts";
import { LAST_POSSIBLE_SEQ } from "../../store/events.ts";
import { audienceFor, campaignOf, openTimeline, type TimelineAccess } from "../open-timeline.ts";
import { defineRead, type Operation } from "../operation.ts";

const list = defineRead({
  name: "session list",
  summary: "List the game sessions of a timeline",
  role: "observer",
  isShared: true,
  fields: {},
  answer: GameSessions,
  run: (call) =>
    Effect.gen(function* () {
      const history = yield* openTimeline(call);
      const { calendar } = yield* worldAt(history);
      const gameSessions = (yield* visibleGameSessions(call, history)).map(
        ({ number, title = null, dm, party, start, end }) => ({
          number,
          title,
          dm,
          party: party?.name ?? null,
          open: end === undefined,
          seq: start.seq,
          ref: start.ref,
          date: formatDate(start.gameTime, calendar),
        }),
      );
      return { gameSessions };
    }),
  display: ({ gameSessions }) => [
    gameSessions.length === 0
      ? paragraph("No game session has been started.", "quiet")
      : grid(
          ["Game session", "Title", "DM", "Party", "Began", ""],
          gameSessions.map(({ number, title, dm, party, date, open }) => [
            String(number),
            title ?? "",
            dm,
            party ?? "",
            date,
            open ? "open" : "",
          ]),
        ),
  ],
});

const receipt = defineRead({
  name: "session receipt",
  summary: "Show again the receipt that a game session ended with",
  role: "observer",
  positionals: ["session"],
  fields: { session: integer("The game session's number", 1, LAST_POSSIBLE_SEQ) },
  answer: Receipt,
  run: (call, { session }) =>
    Effect.gen(function* () {
      const { end } = yield* findGameSession(call, yield* openTimeline(call), session);
      if (!end)
        return yield* fail(`Game session ${session} is still open. It gets its receipt when it ends.`);
      // The receipt was printed when the end was first written, just after its command.
      const position = end.command + 1;
      const first = (yield* eventsAtPositions(call.campaign.id, [position])).get(position);
      const ofCopy = first && CopyEventKept.is(first) ? first.data.receipt : undefined;
      return {
        gameSession: session,
        receipt: ofCopy ?? (yield* receiptAt(call.campaign.id, yield* campaignOf(call), position)),
      };
    }),
  display: displayReceipt,
});

export const GAME_SESSION_OPERATIONS: readonly Operation[] = [list, receipt];

export function visibleGameSessions(access: TimelineAccess, history: History): Work<Span[]> {
  return Effect.gen(function* () {
    const { sees } = yield* audienceFor(access);
    return (yield* gameSessionsOn(history)).filter(({ start }) => sees(start));
  });
}

export function findGameSession(access: TimelineAccess, history: History, number: number): Work<Span> {
  return Effect.flatMap(visibleGameSessions(access, history), (spans) => {
    const span = spans.find((each) => each.number === number);
    const extent = spans.length === 0 ? "None has been started." : `The latest is ${spans.at(-1)?.number}.`;
    return span
      ? Effect.succeed(span)
      : fail(
          `There is no game session ${number} on the timeline ${history.timeline.name}. ${extent}`,
          "not-found",
        );
  });
}

export function displayReceipt({ receipt }: { readonly receipt?: string }): Block[] {
  if (receipt === undefined) return [];
  return [
    paragraph(`Receipt: ${receipt}`),
    paragraph(
      "The players should keep it. With it, verify --receipt shows that nothing up to here was rewritten.",
      "quiet",
    ),
  ];
}

/** The stretch of a timeline that holds a game session, or all of it. */
export function narrowedToSession(
  access: TimelineAccess,
  history: History,
  number: number | undefined,
): Work<Events> {
  if (number === undefined) return Effect.succeed(history);
  return Effect.map(findGameSession(access, history, number), ({ start, end = history.head }) => ({
    ...history,
    lineage: between(history.lineage, start.seq - 1, end.seq),
  }));
}
