import { jsonReader } from "@silvercord/core/text";
import * as Predicate from "effect/Predicate";
import * as Schema from "effect/Schema";
import { name, version } from "../../../../package.json";

/** What came of one try. A reason is in our own words, since an error's or an answer's could hold the URL. */
export type Outcome =
  | { readonly kind: "posted" | "limited"; readonly waitMs: number }
  /** A message that was "refused" would be so again, and so would any to a webhook that is "gone". */
  | { readonly kind: "failed" | "refused" | "gone"; readonly reason: string };

export const MESSAGE_CHARACTERS = 2000;
export const POST_TIMEOUT_MS = 10_000;

const SUPPRESS_EMBEDS = 1 << 2;
const USUAL_WAIT_SECONDS = 5;
const LONGEST_WAIT_SECONDS = 24 * 60 * 60;

const readAnswer = jsonReader(
  Schema.Struct({ retry_after: Schema.optionalKey(Schema.Finite), code: Schema.optionalKey(Schema.Int) }),
);

/** Sends one message to a webhook. It never rejects. */
export async function post(url: string, content: string): Promise<Outcome> {
  try {
    const response = await fetch(url, {
      method: "POST",
      headers: { "Content-Type": "application/json", "User-Agent": `DiscordBot (${name}, ${version})` },
      body: JSON.stringify({ content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS }),
      redirect: "manual",
      signal: AbortSignal.timeout(POST_TIMEOUT_MS),
    });
    // The status has said whether it landed, even if the rest is cut short.
    return outcomeOf(response, await response.text().catch(() => ""));
  } catch (error) {
    const isLate = Predicate.hasProperty(error, "name") && error.name === "TimeoutError";
    return {
      kind: "failed",
      reason: isLate ? "Discord did not answer in time." : "Discord cannot be reached.",
    };
  }
}

function outcomeOf({ ok, status, headers }: Response, body: string): Outcome {
  const { retry_after, code } = readAnswer(body) ?? {};
  if (ok) {
    const isSpent = headers.get("X-RateLimit-Remaining") === "0";
    return { kind: "posted", waitMs: isSpent ? inMs(headers.get("X-RateLimit-Reset-After")) : 0 };
  }
  if (status === 429) return { kind: "limited", waitMs: inMs(retry_after ?? headers.get("Retry-After")) };
  const answer = code ? `${status}, code ${code}` : status;
  if (status === 404 || status === 401)
    return {
      kind: "gone",
      reason: `Discord no longer knows this webhook (${answer}). Add a new one to carry on.`,
    };
  if (status === 400 || status === 413)
    return { kind: "refused", reason: `Discord would not take a message (${answer}), so it was left out.` };
  if (status >= 300 && status < 400)
    return { kind: "failed", reason: `The answer was a redirect (${status}), which is never followed.` };
  return { kind: "failed", reason: `Discord answered with an error (${answer}).` };
}

function inMs(given: number | string | null): number {
  const seconds = Number(given ?? Number.NaN);
  return Math.ceil(1000 * (seconds >= 0 ? Math.min(seconds, LONGEST_WAIT_SECONDS) : USUAL_WAIT_SECONDS));
}
