import { once } from "node:events";
import { join } from "node:path";
import { paragraph, refuse } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import type { LogLevel } from "effect/LogLevel";
import { type Poster, startPosting } from "../discord/poster.ts";
import { startServer } from "../http/server.ts";
import { Pool } from "../jobs/pool.ts";
import { DEFAULT_PORT, linkFor } from "../links.ts";
import type { Work } from "../log/services.ts";
import { campaignsOf } from "../operations/access.ts";
import { dispatch } from "../operations/dispatch.ts";
import type { Game } from "../operations/game.ts";
import { bareRequest } from "../operations/operation.ts";
import { makeRuntime } from "../runtime.ts";
import { saveSetting } from "../store/settings.ts";
import { IN_MEMORY } from "../store/sqlite.ts";
import { issueOperatorToken } from "../store/tokens.ts";
import { show } from "./output.ts";
import type { ServeOptions } from "./own-commands.ts";
import { databaseOf, type Settings } from "./settings.ts";

const LOG_LEVELS: Readonly<Record<NonNullable<ServeOptions["log"]>, LogLevel>> = {
  all: "Debug",
  writes: "Info",
  errors: "Error",
};

/** Serves until the process is asked to stop. */
export async function serve(settings: Settings, options: ServeOptions): Promise<void> {
  if (settings.server !== undefined)
    refuse("serve works on a database. Leave out --server, or unset SILVERCORD_SERVER.", "usage");
  const {
    port = DEFAULT_PORT,
    host = "127.0.0.1",
    log = process.stderr.isTTY ? "errors" : "writes",
  } = options;
  const publicUrl = options.url === undefined ? undefined : originIn(options.url);
  const stopAsked = Promise.race([once(process, "SIGTERM"), once(process, "SIGINT")]);
  const database = databaseOf(settings);
  const runtime = makeRuntime(settings.game, database, LOG_LEVELS[log]);
  const { startThread } = settings.game;
  // Threads cannot share a database that is in memory.
  const pool = startThread && database !== IN_MEMORY ? new Pool(() => startThread({ database })) : undefined;
  const consoleFolder = join(__dirname, "console");
  // The port comes first, so that one which is in use leaves the database untouched.
  const server = await startServer(runtime, port, { host, publicUrl, consoleFolder, runner: pool?.run });
  let poster: Poster | undefined;
  try {
    const url = publicUrl?.origin ?? server.url;
    const token = await runtime.run(prepare(settings.game, url, options));
    await pool?.start();
    const link = token && linkFor(token, url);
    const blocks = [
      paragraph(`Silvercord is at ${url}. Ctrl-C stops it.`),
      ...(link
        ? [
            paragraph(
              'Open this link, and keep it to yourself: it opens every campaign here. "silvercord link --operator" ends it.',
            ),
            paragraph(link, "notable"),
          ]
        : []),
    ];
    await show({ answer: { url, link, token }, blocks }, settings);
    await runtime.run(Effect.annotateLogs(Effect.logInfo("listening"), { url: server.url }));
    poster = startPosting(runtime);
    await stopAsked;
    await runtime.run(Effect.logInfo("stopping"));
  } finally {
    await Promise.all([server.stop(), poster?.stop()]);
    await pool?.stop();
    await runtime.close();
  }
}

/** Returns the operator's token, if a link is wanted. */
function prepare({ demo }: Game, url: string, options: ServeOptions): Work<string | undefined> {
  return Effect.gen(function* () {
    const operator = { operator: true, memberships: [] };
    if (options.demo && demo && (yield* campaignsOf(operator)).length === 0)
      yield* dispatch(demo, bareRequest(operator), {});
    yield* saveSetting("address", url);
    return options.noLink ? undefined : yield* issueOperatorToken();
  });
}

function originIn(address: string): URL {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.pathname === "/") return url;
  return refuse("--url must be an address with no path, such as https://planes.example.org.", "usage");
}
