import {
  audienceOf,
  type Campaign,
  type Event,
  escaped,
  mainTimeline,
  type PostedLine,
  partiesIn,
  partiesOf,
  postedLines,
  scopeOfParty,
} from "@silvercord/core/engine";
import { asSentences } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import { correctionsIn } from "../log/corrections.ts";
import { gameSessionsOn } from "../log/game-sessions.ts";
import { type History, historyOf } from "../log/history.ts";
import { CurrentEngine, type Work } from "../log/services.ts";
import { narratorOf, worldAt } from "../log/worlds.ts";
import { stretchOfGameSession, writeRecap } from "../operations/story/recap.ts";

/** The main timeline as everyone in one Discord channel may know it. All that is posted comes through here. */
export interface Channel {
  readonly history: History;
  /** The story of as much of some events of play as it may see. */
  readonly tell: (events: readonly Event[]) => PostedLine[];
  /** An event of the campaign's own log, if it may see that. */
  readonly announce: (event: Event) => string[];
  /** Nothing, where it saw none of that game session's story. */
  readonly recap: (gameSession: number) => Work<string[]>;
}

export function openChannel(
  campaignId: number,
  campaign: Campaign,
  party: string | undefined,
): Work<Channel> {
  return Effect.gen(function* () {
    const engine = yield* CurrentEngine;
    const history = yield* historyOf(campaignId, campaign, mainTimeline(campaign));
    const narrator = yield* narratorOf(history, yield* correctionsIn(campaignId, campaign));
    const world = yield* worldAt(history);
    const scope = scopeOfParty(world, party);
    const audience = audienceOf(engine, campaign, { role: "player", scope });
    const [parties, known] = [partiesIn(world), partiesIn(engine.worldFor(world, "player", scope))];

    const sees = (event: Event): boolean =>
      audience.sees(event) && (party === undefined || partiesOf(event, parties).includes(party));
    const namesFor = (event: Event): string[] =>
      party === undefined && known.length > 1
        ? known.filter(({ id }) => partiesOf(event, parties).includes(id)).map(({ name }) => name)
        : [];
    const concerns = (event: Event): boolean => (event.parties ? sees(event) : audience.sees(event));
    return {
      history,
      // A secret that has been revealed is announced as that, and so not told a second time.
      tell: (events) =>
        postedLines(
          narrator,
          events.filter((event) => !event.hidden && sees(event)),
          namesFor,
        ),
      announce: (event) => (concerns(event) ? [`*${escaped(asSentences(narrator.text(event)))}*`] : []),
      recap: (number) =>
        Effect.gen(function* () {
          const span = (yield* gameSessionsOn(history)).find((each) => each.number === number);
          if (!span) return [];
          const { title: _title, ...untitled } = span;
          const stretch = stretchOfGameSession(history, audience.sees(span.start) ? span : untitled);
          const reader = { ...audience, sees, role: "player", party } as const;
          const { markdown, isEmpty } = yield* writeRecap(campaign.name, history, stretch, reader);
          return isEmpty ? [] : [markdown];
        }).pipe(
          Effect.catchIf(
            ({ kind }) => kind === "too-large",
            () => Effect.succeed([`*Game session ${number} was too long for a recap.*`]),
          ),
        ),
    };
  });
}
