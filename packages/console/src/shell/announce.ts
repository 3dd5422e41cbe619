import { type LiveEvent, LogPage, TimelineMoved } from "@silvercord/core/engine";
import { asSentences } from "@silvercord/core/text";
import { asFailure, Failure, request, urlOf } from "../api/requests.ts";
import { membership } from "../app/known.ts";
import { toast } from "../ui/toasts.ts";

/** When someone else rewinds or retells, the log changes under the reader's eyes. This says why, and who did it. */
export async function announce({ type, actor, seq }: LiveEvent): Promise<void> {
  if (type !== TimelineMoved.type || actor === membership()?.member) return;
  const url = urlOf({ name: "campaign log", input: { after: seq - 1, limit: 1 } });
  const page = await request(LogPage, url).catch(asFailure);
  if (!(page instanceof Failure)) for (const { text } of page.story) toast(`${actor}: ${asSentences(text)}`);
}
