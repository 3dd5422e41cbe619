import { DEFAULT_NAME, Problem } from "@silvercord/core/engine";
import { jsonReader, Refusal, refuse, unconfirmed } from "@silvercord/core/text";
import * as Predicate from "effect/Predicate";
import { createApi } from "../http/api.ts";
import type { Game } from "../operations/game.ts";
import { makeRuntime } from "../runtime.ts";
import { isMissingFile } from "../store/open.ts";
import { IN_MEMORY } from "../store/sqlite.ts";
import { interruptible } from "./interruptible.ts";
import { showProgress } from "./output.ts";
import { databaseOf, type Settings } from "./settings.ts";
import { seeItThrough, watched } from "./watch.ts";

/** The API, over HTTP or in this process. */
export interface Client {
  /** Rejects with a `Refusal` unless the answer is a success. */
  readonly request: (path: string, query: URLSearchParams, init?: Init) => Promise<Response>;
  readonly campaignPath: string;
  readonly timelinePath: string;
}

export interface Init extends Omit<RequestInit, "headers"> {
  readonly headers?: Readonly<Record<string, string>>;
}

interface Transport {
  readonly send: (path: string, init: Init) => Promise<Response>;
  readonly close: () => Promise<void>;
}

/** How `fetch` fails once a request has left, and so may have been acted on. */
const DROPPED = /^(UND_ERR_SOCKET|UND_ERR_HEADERS_TIMEOUT|ECONNRESET|EPIPE)$/;

export const readProblem: (text: string) => Problem | undefined = jsonReader(Problem);

/** Only a command that makes a campaign may make a database file. */
export async function withClient<A>(
  settings: Settings,
  createsFile: boolean,
  use: (client: Client) => Promise<A>,
): Promise<A> {
  const transport =
    settings.server === undefined
      ? inProcess(settings.game, databaseOf(settings), createsFile)
      : remote(settings.server, settings.token);
  const campaignPath = `campaigns/${encodeURIComponent(settings.campaign || DEFAULT_NAME)}`;
  const timelinePath = `${campaignPath}/timelines/${encodeURIComponent(settings.timeline || DEFAULT_NAME)}`;

  const request: Client["request"] = async (path, query, init = {}) => {
    if (settings.actor !== undefined) query.set("actor", settings.actor);
    if (settings.asPlayer) query.set("asPlayer", "true");
    const response = await transport.send(`api/${path}?${query}`, init).finally(showProgress);
    if (response.ok) return response;
    const problem = readProblem(await textOf(response));
    if (problem) throw refusalIn(problem);
    // A proxy answers so for a server that died with the request in hand.
    if (init.method === "POST" && response.status >= 500) throw answerLost();
    throw notOurServer(`It answered with status ${response.status}.`);
  };
  return use({ request, campaignPath, timelinePath }).finally(transport.close);
}

export function refusalIn({ kind, detail, roll }: Problem): Refusal {
  return new Refusal({
    kind: kind === "internal" ? "storage" : kind,
    message: detail,
    ...(roll && { roll }),
  });
}

export function notOurServer(detail: string): Refusal {
  return new Refusal({
    kind: "storage",
    message: `That does not seem to be a working Silvercord server. ${detail}`,
  });
}

export function answerLost(): Refusal {
  return unconfirmed("The server's answer was lost");
}

/** Empty if it was cut short. */
export function textOf(response: Response): Promise<string> {
  return response.text().catch(() => "");
}

function inProcess(game: Game, database: string, createsFile: boolean): Transport {
  if (database === "") refuse("--db needs a file or a postgres:// URL.", "usage");
  const runtime = makeRuntime(game, isMissingFile(database) && !createsFile ? IN_MEMORY : database);
  const api = createApi(runtime, interruptible(runtime));
  return {
    send: async (path, init) =>
      api.request(`/${path}`, init, { inProcess: true, onProgress: showProgress, onCommit: seeItThrough }),
    close: runtime.close,
  };
}

function remote(address: string, givenToken: string | undefined): Transport {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol))
    refuse("--server must be an address such as http://127.0.0.1:4747.", "usage");
  // A whole link can be pasted for either.
  const token = /(?:^|#token=)(\w+)$/.exec((givenToken ?? url.hash).trim())?.[1];
  if (token === undefined)
    refuse("--server needs --token too: the letters and digits at the end of your link.", "usage");
  const send: Transport["send"] = (path, init) =>
    fetch(`${url.origin}/${path}`, {
      ...init,
      redirect: "manual",
      headers: { ...init.headers, Authorization: `Bearer ${token}` },
    }).catch((error) => {
      if (init.method === "POST" && wasDropped(error)) throw answerLost();
      return refuse(
        `The server at ${url.origin} cannot be reached. Check the address, and that it is running.`,
        "storage",
      );
    });
  return { send: (path, init) => watched(send, path, init), close: async () => {} };
}

function wasDropped(error: unknown): boolean {
  return (
    error instanceof Error &&
    Predicate.hasProperty(error.cause, "code") &&
    DROPPED.test(String(error.cause.code))
  );
}
