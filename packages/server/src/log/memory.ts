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
  /** Likewise, the date in words. */
  readonly dates: Map<string, string>;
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
    dates: new Map(),
    corrections: new Map(),
  }));
}

const MOST_WORLDS = 100;

export function rememberWorld({ worlds }: Projections, hash: string, world: World): void {
  remember(worlds, MOST_WORLDS, hash, world);
}

/** Makes room by forgetting what was remembered longest ago. */
export function remember<A>(known: Map<string, A>, most: number, key: string, value: A): A {
  known.delete(key);
  known.set(key, value);
  const [oldest] = known.keys();
  if (known.size > most && oldest) known.delete(oldest);
  return value;
}
