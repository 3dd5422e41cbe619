import { Played } from "@silvercord/core/api/writes";
import type { Actor } from "@silvercord/core/engine/campaign/roles";
import { readInput } from "@silvercord/core/engine/catalogue/entry";
import type { Input } from "@silvercord/core/engine/catalogue/form";
import { GameSessionEnded } from "@silvercord/core/engine/game-sessions/system";
import { receiptOf } from "@silvercord/core/engine/log/chain";
import { CAMPAIGN_LINE } from "@silvercord/core/engine/log/event";
import type { Command, Query } from "@silvercord/core/engine/rule-system";
import { asBelievedBy } from "@silvercord/core/engine/views/believed";
import { COMMANDS, INITIAL_WORLD, QUERIES } from "@silvercord/core/planar/systems";
import { type Block, paragraph } from "@silvercord/core/text/display";
import type { World } from "@silvercord/core/world";
import * as Effect from "effect/Effect";
import { sha256 } from "../../crypto.ts";
import { tryCore } from "../../failure.ts";
import { momentOf } from "../../log/history.ts";
import type { LogWriter } from "../../log/log-writer.ts";
import type { Work } from "../../log/memory.ts";
import { worldAt } from "../../log/worlds.ts";
import type { Stored } from "../../store/database.ts";
import { selectLast } from "../../store/events.ts";
import { atField } from "../fields.ts";
import { openTimeline } from "../open-timeline.ts";
import type { Operation, Served } from "../operation.ts";
import { displayWritten, written } from "../write-result.ts";
import { playCommand, unusedDiceNotices } from "./playing.ts";

/** Every command and query of the rule systems, as operations. */
export const RULE_OPERATIONS: readonly Operation[] = [
  ...COMMANDS.map(commandOperation),
  ...QUERIES.map(queryOperation),
];

function commandOperation(command: Command<World>): Operation {
  return {
    ...command,
    scope: "campaign",
    writes: true,
    answer: Played,
    run: (call) =>
      Effect.gen(function* () {
        const { timeline, unusedDice } = yield* playCommand(call, command.name);
        const result = yield* written(call, unusedDiceNotices(unusedDice), timeline);
        const answer: Played = {
          ...result,
          ...(result.events.length === 0 && { notices: ["It is on the record, for DMs only."] }),
          ...(result.events.some(GameSessionEnded.is) && { receipt: yield* receiptNow(call.writer) }),
          unusedDice,
        };
        return { answer, display: () => [...displayWritten(answer), ...displayReceipt(answer)] };
      }),
  };
}

function queryOperation(query: Query<World>): Operation {
  const moment = { ...query, positionals: [], fields: { at: atField } };
  const answer = (world: World, { at: _at, ...given }: Input, actor: Actor): Work<Served> =>
    tryCore(() => query.run(world, readInput(query, given, world), actor));
  return {
    ...query,
    fields: { ...query.fields, ...moment.fields },
    scope: "campaign",
    writes: false,
    withoutCampaign: ({ input }) => answer(INITIAL_WORLD, input, { name: "DM", role: "owner" }),
    run: (call) =>
      Effect.gen(function* () {
        const { at } = yield* tryCore(() => readInput(moment, { at: call.input.at ?? [] }, undefined));
        const history = yield* openTimeline(call);
        const seq = yield* momentOf(history, at === undefined ? at : Number(at));
        return yield* answer(
          asBelievedBy(yield* worldAt(history, seq), call.actor.role),
          call.input,
          call.actor,
        );
      }),
  };
}

function receiptNow({ campaignId, campaign }: LogWriter): Stored<string> {
  const lines = [CAMPAIGN_LINE, ...campaign.lines.map(({ id }) => id)];
  return Effect.map(
    Effect.forEach(lines, (line) => selectLast(campaignId, line)),
    (heads) =>
      receiptOf(
        sha256,
        heads.filter((head) => head !== undefined),
      ),
  );
}

function displayReceipt({ receipt }: Played): Block[] {
  if (receipt === undefined) return [];
  return [
    paragraph(`Receipt: ${receipt}`),
    paragraph(
      "Give it to the players. With it, verify --receipt shows that nothing up to here was rewritten.",
      "quiet",
    ),
  ];
}
