import type { Campaign, Correction, Event, Head, World } from "@silvercord/core/engine";
import * as Context from "effect/Context";
import * as Layer from "effect/Layer";

export interface CampaignLog {
  readonly campaign: Campaign;
  /** The last event of the campaign's own line. */
  readonly head: Head;
}

/** Where a campaign stood after one write. */
export interface Tip {
  readonly log: CampaignLog;
  readonly lastEvent: Event;
}

interface Projections {
  /** As this process's latest write to each campaign left it. */
  readonly tips: Map<number, Tip>;
  readonly campaigns: Map<number, CampaignLog>;
  /** By the hash of the event that they follow. */
  readonly worlds: Map<string, World>;
  /** By the line of the amendment that made them. */
  readonly corrections: Map<string, readonly Correction[]>;
}

/**
 * Projections that this process has already made. Each is tied to an event's hash and checked against the
 * database before use, so neither a rollback nor another process's write can make one wrong.
 */
export class Memory extends Context.Service<Memory, Projections>()("Memory") {
  static readonly layer: Layer.Layer<Memory> = Layer.sync(Memory, () => ({
    tips: new Map(),
    campaigns: new Map(),
    worlds: new Map(),
    corrections: new Map(),
  }));
}

const MOST_WORLDS = 100;

export function rememberWorld({ worlds }: Projections, hash: string, world: World): void {
  worlds.delete(hash);
  worlds.set(hash, world);
  const [oldest] = worlds.keys();
  if (worlds.size > MOST_WORLDS && oldest) worlds.delete(oldest);
}
