import { Catalogue, type CatalogueEntry, type Engine } from "@silvercord/core/engine";
import { PUT_CALENDAR, PUT_CHARACTERS, PUT_CREATURES, PUT_TABLES } from "@silvercord/core/tabletop";
import { grid } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import * as Record from "effect/Record";
import type { StartThread } from "../jobs/threads.ts";
import { rolls } from "./audit/rolls.ts";
import { VERIFY_OPERATIONS } from "./audit/verify.ts";
import { why } from "./audit/why.ts";
import { CAMPAIGN_OPERATIONS } from "./founding/founding.ts";
import { defineForServer, type Operation } from "./operation.ts";
import { importCalendar } from "./play/calendar-import.ts";
import { forecastOperation } from "./play/forecast.ts";
import { ruleOperations } from "./play/rules.ts";
import { BESTIARY_FILES, ROSTER_FILES } from "./play/sheet-files.ts";
import { storedOperation } from "./play/stored.ts";
import { exportTable } from "./play/table-export.ts";
import { TABLE_IMPORTS } from "./play/table-import.ts";
import { DISCORD_OPERATIONS } from "./sharing/discord.ts";
import { MEMBER_OPERATIONS } from "./sharing/members.ts";
import { REVEAL_OPERATIONS } from "./sharing/reveal.ts";
import { GAME_SESSION_OPERATIONS } from "./story/game-sessions.ts";
import { landmarks } from "./story/landmarks.ts";
import { LOG_OPERATIONS } from "./story/log.ts";
import { recap } from "./story/recap.ts";
import { search } from "./story/search.ts";
import { stateOperation } from "./story/state.ts";
import { story } from "./story/story.ts";
import { RETELL_OPERATIONS } from "./timelines/corrections.ts";
import { diff } from "./timelines/diff.ts";
import { merge } from "./timelines/merge.ts";
import { REWIND_OPERATIONS } from "./timelines/rewind.ts";
import { TIMELINE_OPERATIONS, UPKEEP_OPERATIONS } from "./timelines/timelines.ts";

/** An engine, and all that the API does with it. Routes, the OpenAPI document, the CLI and the console's forms are made from this. */
export interface Game {
  readonly engine: Engine;
  /** The operations, under the headings that help lists them by. */
  readonly sections: Readonly<Record<string, readonly Operation[]>>;
  readonly operations: readonly Operation[];
  /** Plays out a sample campaign. */
  readonly demo: Operation | undefined;
  /** Without one, help lists every command. */
  readonly guide: Guide | undefined;
  /** Without it, all work is done on one thread. */
  readonly startThread?: StartThread;
}

/** How help divides up the commands of a game that has many. */
export interface Guide {
  /** The names of those that an ordinary evening needs. */
  readonly evening: readonly string[];
  /** The names of each topic's rule systems. A command of no system goes by its first word, or else by its section. */
  readonly topics: Readonly<Record<string, readonly string[]>>;
}

/** By the command that an import is stored as. A game has them if it has that. */
const FILE_OPERATIONS: Readonly<Record<string, readonly Operation[]>> = {
  [PUT_CHARACTERS]: ROSTER_FILES,
  [PUT_CREATURES]: BESTIARY_FILES,
  [PUT_CALENDAR]: [importCalendar],
  [PUT_TABLES]: [...TABLE_IMPORTS, exportTable],
};

export function createGame(engine: Engine, demo?: Operation, guide?: Guide): Game {
  const files = Object.entries(FILE_OPERATIONS).flatMap(([put, each]) =>
    engine.commandNamed(put) ? each : [],
  );
  const sections = {
    Campaigns: [...CAMPAIGN_OPERATIONS, ...(demo ? [demo] : []), listing(engine, () => operations)],
    Play: [...ruleOperations(engine), ...files],
    Looking: [
      stateOperation(engine),
      storedOperation(engine),
      ...LOG_OPERATIONS,
      story,
      search,
      landmarks,
      ...GAME_SESSION_OPERATIONS,
      recap,
      forecastOperation(engine),
    ],
    Timelines: [
      ...TIMELINE_OPERATIONS,
      ...REWIND_OPERATIONS,
      ...RETELL_OPERATIONS,
      merge,
      diff,
      ...UPKEEP_OPERATIONS,
    ],
    Audit: [why, rolls, ...VERIFY_OPERATIONS, ...REVEAL_OPERATIONS],
    Sharing: [...MEMBER_OPERATIONS, ...DISCORD_OPERATIONS],
  };
  const operations: readonly Operation[] = Object.values(sections).flat();
  return { engine, sections, operations, demo, guide };
}

function listing(engine: Engine, operations: () => readonly Operation[]): Operation {
  return defineForServer({
    name: "catalogue",
    summary: "List every command and query, with its fields",
    role: "observer",
    writes: false,
    fields: {},
    answer: Catalogue,
    run: () => Effect.succeed({ entries: operations().map((each) => entryFor(engine, each)) }),
    display: ({ entries }) => [
      grid(
        ["Command", "Least role", ""],
        entries.map(({ name, role, summary }) => [name, role, summary]),
      ),
    ],
  });
}

function entryFor(
  engine: Engine,
  { name, summary, role, scope, writes, positionals = [], fields }: Operation,
): CatalogueEntry {
  const command = engine.commandNamed(name);
  return {
    name,
    summary,
    role,
    scope,
    writes,
    plays: command !== undefined,
    edits: command?.stored !== undefined,
    positionals,
    fields: Record.map(fields, ({ form }) => form),
  };
}
