import {
  type Command,
  type Engine,
  GameSessionEnded,
  type Input,
  Played,
  type Query,
  type Role,
  readInput,
  type World,
  type Written,
} from "@silvercord/core/engine";
import { type Block, grid, grouped, suggestion } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import { tryCore } from "../../failure.ts";
import { receiptAt } from "../../log/game-sessions.ts";
import type { Work } from "../../log/services.ts";
import { atField } from "../fields.ts";
import { knownWorld, openMoment } from "../open-timeline.ts";
import type { Operation, Served } from "../operation.ts";
import { displayReceipt } from "../story/game-sessions.ts";
import { displayStory, written } from "../write-result.ts";
import { playCommand, unusedDiceNotices } from "./playing.ts";

const LONG_STORY_LINES = 300;
const LINES_TOLD_OF_A_LONG_STORY = 20;

/** Every command and query of the rule systems, as operations. */
export function ruleOperations(engine: Engine): Operation[] {
  return [
    ...engine.commands.map((command) => commandOperation(engine, command)),
    ...engine.queries.map((query) => queryOperation(engine, query)),
  ];
}

function commandOperation(engine: Engine, command: Command<World>): Operation {
  return {
    ...command,
    scope: "campaign",
    writes: true,
    answer: Played,
    run: (call) =>
      Effect.gen(function* () {
        const { timeline, unusedDice, world, notices } = yield* playCommand(call, command.name);
        const result = yield* written(call, [...notices, ...unusedDiceNotices(unusedDice)], timeline);
        const answer: Played = {
          ...result,
          events: result.events.map((event) => engine.typeOf(event)?.inFull(event, world) ?? event),
          ...(result.events.length === 0 && { notices: ["It is on the record, for DMs only."] }),
          ...(result.events.some(GameSessionEnded.is) && {
            receipt: yield* receiptAt(call.campaign.id, call.writer.campaign, call.writer.nextPosition - 1),
          }),
          unusedDice,
        };
        return { answer, display: () => [...displayPlayed(engine, answer), ...displayReceipt(answer)] };
      }),
  };
}

function queryOperation(engine: Engine, query: Query<World>): Operation {
  const answer = (world: World, { at: _at, ...given }: Input, role: Role): Work<Served> =>
    tryCore(() => query.run(world, readInput(query, given, world), role));
  return {
    ...query,
    fields: { ...query.fields, at: atField },
    scope: "campaign",
    writes: false,
    isShared: true,
    withoutCampaign: ({ input }) => answer(engine.initialWorld, input, "owner"),
    run: (call) =>
      Effect.flatMap(openMoment(call, query.name, { at: call.input.at ?? [] }), ({ world }) =>
        Effect.flatMap(knownWorld(call, world), (known) => answer(known, call.input, call.actor.role)),
      ),
  };
}

/** Years can pass in one command. Its story is then summed up, and only the end of it told. */
function displayPlayed({ typeOf }: Engine, { events, story, notices }: Written): Block[] {
  const last = story.slice(-LINES_TOLD_OF_A_LONG_STORY);
  if (story.length <= LONG_STORY_LINES) return displayStory(story, notices, story);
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
    ...displayStory(last, notices, last),
  ];
}
