import { Progress } from "@silvercord/core/engine";
import * as Schema from "effect/Schema";
import { request } from "./requests.ts";

const ASK_EVERY_MS = 800;

/** `randomUUID` is missing from pages served without TLS, as on a home network. */
export function newWorkId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** Tells what share of a request is done, or undefined while it has no progress to show. Returns the way to stop asking. */
export function followWork(id: string, hear: (share: number | undefined) => unknown): () => void {
  let isOver = false;
  const ask = async (): Promise<void> => {
    const progress = await request(Progress, `api/work/${id}`).catch(() => undefined);
    if (isOver) return;
    timer = setTimeout(ask, ASK_EVERY_MS);
    if (progress) hear(progress.total > 0 ? progress.done / progress.total : undefined);
  };
  let timer = setTimeout(ask, ASK_EVERY_MS);
  return () => {
    isOver = true;
    clearTimeout(timer);
  };
}

/** Whether it was in time is told by the request's own answer. */
export function cancelWork(id: string): void {
  request(Schema.Unknown, `api/work/${id}`, { method: "DELETE" }).catch(() => {});
}
