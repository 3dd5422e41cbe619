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

export interface Tables {
  readonly campaigns: CampaignRow;
  readonly events: StoredEvent & { readonly campaign: number };
  readonly snapshots: SnapshotRow;
  /** The large values of snapshots, each stored once under its digest. */
  readonly snapshot_parts: { readonly campaign: number; readonly digest: string; readonly text: string };
  readonly roll_index: RollIndexRow;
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
  };
}
