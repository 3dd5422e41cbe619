import * as Schema from "effect/Schema";

/** All that is ever said of a Discord webhook. Its URL is a secret. */
export const WebhookSummary = Schema.Struct({
  /** Null for the whole campaign's. */
  party: Schema.NullOr(Schema.String),
  host: Schema.String,
  /** "waiting" has play that no server has posted yet. "failing" is tried again, and "stopped" is not. */
  status: Schema.Literals(["up to date", "waiting", "failing", "stopped"]),
  /** Why it is failing or stopped, or why a message was last left out. */
  failure: Schema.NullOr(Schema.String),
  /** How many messages Discord would not take, which were left out. */
  skipped: Schema.Int,
  postedAt: Schema.NullOr(Schema.String),
});
export type WebhookSummary = typeof WebhookSummary.Type;

export const Webhooks = Schema.Struct({ webhooks: Schema.Array(WebhookSummary) });
export type Webhooks = typeof Webhooks.Type;
