import type { StoredEvent } from "@silvercord/core/engine";

export interface CampaignRow {
  readonly id: number;
  readonly name: string;
  /** The name in lower case, which is what must be unique. */
  readonly name_key: string;
  readonly owner: string;
  readonly seed: string | null;
  /** The position of its last event. */
  readonly position: number;
  /** That event's hash, by which a process knows whether what it remembers is still the latest. */
  readonly last_hash: string | null;
  readonly used_at: string;
}

export interface SnapshotRow {
  readonly campaign: number;
  /** Stands for the fingerprint of the engine that made it. */
  readonly version: number;
  readonly event_hash: string;
  readonly line: number;
  readonly seq: number;
  readonly world: string;
  readonly digest: string;
}

/** The rolls that have one tag, within one block of positions. */
export interface RollIndexRow {
  readonly campaign: number;
  readonly tag: string;
  readonly block: number;
  /** With commas between. */
  readonly positions: string;
}

export interface TokenRow {
  readonly hash: string;
  /** Both are null for the operator's token. */
  readonly campaign: number | null;
  readonly member: string | null;
  readonly expires_at: string | null;
}

/** How far into a campaign a Discord channel's messages have been written. */
export interface Bookmark {
  /** These two are of an event of the main timeline. */
  readonly line: number;
  readonly seq: number;
  /** Along the campaign's own log. */
  readonly campaign_seq: number;
  /** There is nothing to add until the campaign passes this position. */
  readonly position: number;
}

export interface WebhookRow extends Bookmark {
  readonly id: string;
  readonly campaign: number;
  /** The party's id, and its name when the webhook was added. Both are empty for the whole campaign's. */
  readonly party: string;
  readonly party_name: string;
  readonly url: string;
  /** A JSON list of messages, of which the last `unsent` are still to go. */
  readonly outbox: string;
  readonly unsent: number;
  /** Goes up with each change, so that only one of two servers can make the next. */
  readonly turn: number;
  /** No server touches it before then. Null once it has stopped. */
  readonly due_at: string | null;
  readonly posted_at: string | null;
  readonly failure: string | null;
  /** Tries that have failed since the last that did not. */
  readonly failures: number;
  readonly skipped: number;
}

export interface Tables {
  readonly campaigns: CampaignRow;
  readonly events: StoredEvent & { readonly campaign: number };
  readonly snapshots: SnapshotRow;
  /** The large values of snapshots, each stored once under its digest. */
  readonly snapshot_parts: { readonly campaign: number; readonly digest: string; readonly text: string };
  readonly roll_index: RollIndexRow;
  /** How far the full-text index has come, and for what version. The index itself differs between the databases. */
  readonly search_progress: {
    readonly campaign: number;
    readonly version: string;
    readonly position: number;
  };
  readonly webhooks: WebhookRow;
  readonly dice_keys: { readonly campaign: number; readonly id: number; readonly secret: string };
  readonly tokens: TokenRow;
  readonly chosen_timelines: {
    readonly campaign: number;
    readonly member: string;
    readonly timeline: number;
  };
  readonly streams: {
    readonly id: string;
    readonly campaign: number;
    readonly member: string;
    readonly expires_at: string;
  };
  readonly settings: { readonly name: string; readonly value: string };
  readonly answers: {
    readonly campaign: number;
    readonly key: string;
    readonly request_digest: string;
    readonly reply: string;
    readonly stored_at: string;
  };
}
