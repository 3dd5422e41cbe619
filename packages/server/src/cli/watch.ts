import { randomUUID } from "node:crypto";
import { Progress, WORK_ID } from "@silvercord/core/engine";
import { jsonReader } from "@silvercord/core/text";
import type { Init } from "./client.ts";
import { showProgress } from "./output.ts";

const ASK_EVERY_MS = 500;

const readProgress = jsonReader(Progress);

const ignore = (): void => {};

/** For a command that has begun to commit. If Ctrl-C ended the program now, it would pass for cancelled. */
export function seeItThrough(): void {
  showProgress();
  process.off("SIGINT", ignore).once("SIGINT", ignore);
}

/** Sends a request to a server, and shows how far it has come. Ctrl-C cancels a command there; its answer says whether in time. */
export function watched(
  send: (path: string, init: Init) => Promise<Response>,
  path: string,
  init: Init,
): Promise<Response> {
  const id = randomUUID();
  const over = new AbortController();
  const ask = (method: string): Promise<string> =>
    send(`api/work/${id}`, { method, signal: over.signal })
      .then((response) => response.text())
      .catch(() => "");
  const cancel = (): void => void ask("DELETE");
  const asking = process.stderr.isTTY
    ? setInterval(async () => showProgress(readProgress(await ask("GET"))), ASK_EVERY_MS)
    : undefined;
  if (init.method === "POST") process.once("SIGINT", cancel);
  return send(path, { ...init, headers: { ...init.headers, [WORK_ID]: id } })
    .then((response) => {
      if (init.method === "POST" && response.ok) seeItThrough();
      return response;
    })
    .finally(() => {
      over.abort();
      clearInterval(asking);
      process.off("SIGINT", cancel);
    });
}
