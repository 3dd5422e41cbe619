import { jsonReader } from "@silvercord/core/text";
import * as Schema from "effect/Schema";
import type { WebhookRow } from "../store/tables.ts";

type Outbox = Pick<WebhookRow, "outbox" | "unsent">;

const readMessages = jsonReader(Schema.Array(Schema.String));

export function outboxOf(messages: readonly string[]): Outbox {
  return { outbox: JSON.stringify(messages), unsent: messages.length };
}

export function unsentIn({ outbox, unsent }: Outbox): readonly string[] {
  return unsent > 0 ? (readMessages(outbox)?.slice(-unsent) ?? []) : [];
}
