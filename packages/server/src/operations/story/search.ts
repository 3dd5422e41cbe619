import {
  type Audience,
  DiceRolled,
  type Event,
  eventRef,
  Found,
  field,
  formatDate,
  integer,
  isAtLeast,
  MAX_SEARCH_LENGTH,
  type Narrator,
  optional,
  partiesIn,
  partiesOf,
  playersOf,
  type SearchResult,
  STORY_FILTERS,
  type StoryFilters,
  spellInput,
  text,
  thingsIn,
} from "@silvercord/core/engine";
import {
  excerpt,
  grid,
  holdsWords,
  lookUp,
  nothingFound,
  paragraph,
  searchWords,
  suggestion,
} from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import * as Struct from "effect/Struct";
import { fail } from "../../failure.ts";
import { type History, seqOf } from "../../log/history.ts";
import { findableText, TAGS, visitMatches } from "../../log/search-index.ts";
import type { Work } from "../../log/services.ts";
import { narratorOf, worldAt } from "../../log/worlds.ts";
import { LAST_POSSIBLE_SEQ } from "../../store/events.ts";
import { campaignOf, filteredAudience, knownWorld, openTimeline } from "../open-timeline.ts";
import { type CampaignCall, defineRead, type Operation } from "../operation.ts";
import { findGameSession } from "./game-sessions.ts";

const PAGE = 20;
const MAX_PAGE = 1000;
const MOST_REVEALS_ASKED_FOR = 200;

const WORDS = text("The words to find, or their starts", MAX_SEARCH_LENGTH);

const FIELDS = {
  text: field(Schema.String, { ...WORDS.form, max: MAX_SEARCH_LENGTH }, WORDS.read),
  ...Struct.pick(STORY_FILTERS, ["party", "character", "session"]),
  limit: optional(integer(`Results on a page; ${PAGE} by default`, 1, MAX_PAGE)),
  before: optional(eventRef("The page that ends just before this event", 1, LAST_POSSIBLE_SEQ)),
};

export const search: Operation = defineRead({
  name: "search",
  summary: "Find words in the story, notes, reasons for rolls and names",
  role: "observer",
  slow: true,
  positionals: ["text"],
  fields: FIELDS,
  answer: Found,
  run: (call, { text: typed, limit = PAGE, before, ...filters }) =>
    Effect.gen(function* () {
      const starts = searchWords(typed);
      if (starts.length === 0)
        return yield* fail({ message: "Give a word or a number to find.", field: "text" }, "usage");
      const history = yield* openTimeline(call);
      const [audience, narrator] = [
        yield* filteredAudience(call, history, filters),
        yield* narratorOf(history),
      ];
      const sought = {
        starts,
        tags: [...(yield* tagsSeenBy(call)), ...(yield* tagsFor(call, history, filters))],
        last: Math.min(history.head.seq, (yield* seqOf(history, before ?? history.head.seq + 1)) - 1),
        wanted: limit + 1,
        progress: call.progress,
      };
      const found: Event[] = [];
      yield* visitMatches(history, sought, (event) => {
        // The index knows no calendar, so a word of its dates may not be in the line as this timeline tells it.
        const isFound = audience.sees(event) && holdsWords(findableText(narrator, event) ?? "", starts);
        return isFound && found.push(event) > limit ? "stop" : undefined;
      });
      // This reads every game session, so it is asked only where there may be none of that number.
      if (found.length === 0 && filters.session !== undefined)
        yield* findGameSession(call, history, filters.session);

      const events = found.slice(0, limit).toReversed();
      const partiesByEvent = yield* partyNames(call, history, events);
      return {
        events,
        results: events.map((event, index) => ({
          ...resultFor(event, starts, audience, narrator),
          parties: partiesByEvent[index] ?? [],
        })),
        earlier: found.length > limit ? (events[0]?.seq ?? null) : null,
      };
    }),
  display: ({ results, earlier }, { before: _before, ...input }) => {
    if (results.length === 0) return [paragraph(nothingFound(input.text), "quiet")];
    const again = spellInput({ name: "search", positionals: ["text"], fields: FIELDS }, input, undefined);
    const rows = results.map(({ seq, ref, hidden, date, parties, gameSession, text: told }) => [
      `#${seq}${hidden ? "*" : ""}`,
      date,
      parties.join(", "),
      String(gameSession ?? ""),
      told,
      ref,
    ]);
    return [
      grid(["", "Date", "Party", "Session", "", ""], rows),
      ...(earlier === null
        ? []
        : [suggestion("For earlier results:", ...again, "--before", String(earlier))]),
      suggestion("For the story around one:", "story", results.at(-1)?.ref ?? ""),
    ];
  },
});

/** Keeps a player's search from so much as reading the DM's secrets. */
function tagsSeenBy(call: CampaignCall): Work<string[][]> {
  return Effect.map(campaignOf(call), ({ revealed }) =>
    isAtLeast(call.actor.role, "dm") || revealed.length > MOST_REVEALS_ASKED_FOR
      ? []
      : [
          [
            TAGS.open,
            ...(call.actor.role === "player" ? [TAGS.by(call.actor.name)] : []),
            ...revealed.map(TAGS.firstAt),
          ],
        ],
  );
}

/** Tags that every event which passes the filters has. A party that is gone has none that can be known. */
function tagsFor(
  call: CampaignCall,
  history: History,
  { party, character, session }: StoryFilters,
): Work<string[][]> {
  return Effect.gen(function* () {
    const world = yield* worldAt(history);
    const known = yield* knownWorld(call, world);
    const group = party === undefined ? undefined : lookUp(partiesIn(known), party);
    const one = character === undefined ? undefined : lookUp(thingsIn(known, "character"), character);
    return [
      ...(group ? [[group.id, ...group.members].map(TAGS.about)] : []),
      ...(one ? [[TAGS.about(one.id), ...playersOf(world, [one.id]).map(TAGS.by)]] : []),
      ...(session === undefined ? [] : [[TAGS.inGameSession(session)]]),
    ];
  });
}

function resultFor(
  event: Event,
  starts: readonly string[],
  { asTold }: Audience,
  narrator: Narrator,
): Omit<SearchResult, "parties"> {
  const told = excerpt(findableText(narrator, event) ?? "", starts);
  const dice = DiceRolled.is(event) ? narrator.line(event).rolls.map((roll) => roll.text) : [];
  return {
    seq: event.seq,
    ref: event.ref,
    date: formatDate(event.gameTime, narrator.calendar),
    gameSession: event.gameSession ?? null,
    text: [told, ...dice].join(": "),
    hidden: asTold(event).hidden,
  };
}

/** For each event, its parties that the caller knows. One that has since ended is named as it was then. */
function partyNames(call: CampaignCall, history: History, events: readonly Event[]): Work<string[][]> {
  return Effect.gen(function* () {
    const world = yield* worldAt(history);
    const today = partiesIn(world);
    const names = new Map<string, string | undefined>(today.map(({ id }) => [id, undefined]));
    for (const { id, name } of partiesIn(yield* knownWorld(call, world))) names.set(id, name);
    for (const event of events) {
      for (const id of partiesOf(event, today).filter((each) => !names.has(each))) {
        const nameAt = (seq: number): Work<string | undefined> =>
          worldAt(history, seq).pipe(
            Effect.flatMap((then) => knownWorld(call, then)),
            Effect.map((known) => lookUp(partiesIn(known), id)?.name),
          );
        names.set(id, (yield* nameAt(event.seq)) ?? (yield* nameAt(event.seq - 1)));
      }
    }
    return events.map((event) => partiesOf(event, today).flatMap((id) => names.get(id) ?? []));
  });
}
