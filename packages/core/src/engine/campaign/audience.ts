import { CAMPAIGN_LINE, type Event } from "../log/event.ts";
import { DiceRolled } from "../play/dice-rolled.ts";
import type { Campaign, Place, Timeline } from "./campaign.ts";
import { isAtLeast, type Role } from "./roles.ts";

/** What one role may see of a campaign's history. Every event that leaves the server passes `sees`. */
export interface Audience {
  readonly timelines: readonly Timeline[];
  readonly sees: (event: Event) => boolean;
  /** For telling it: an event that was hidden and has been revealed is not marked as a secret. */
  readonly asTold: (event: Event) => Event;
}

export function audienceOf(campaign: Campaign, role: Role): Audience {
  const revealed = new Set(campaign.revealed);
  const isRevealed = (event: Event): boolean => revealed.has(firstPositionOf(event));
  const asTold = (event: Event): Event => (isRevealed(event) ? { ...event, hidden: false } : event);
  if (isAtLeast(role, "dm")) return { timelines: campaign.timelines, sees: () => true, asTold };

  const timelines = campaign.timelines.filter(({ shared }) => shared);
  const heads = timelines.map(({ line }) => ({ line, seq: Number.POSITIVE_INFINITY }));
  // What the players have once seen stays open to them, so that a rewind cannot take a roll out of their audit.
  const reach = reachOf(campaign, [...heads, ...campaign.onceShared]);
  return {
    // A former name may be that of a timeline which the players never saw.
    timelines: timelines.map((timeline) => ({ ...timeline, formerNames: [] })),
    sees: (event) => event.seq <= (reach.get(event.line) ?? 0) && (!event.hidden || isRevealed(event)),
    asTold,
  };
}

/** Where an event first stood: a carried roll is one with its original. */
export function firstPositionOf(event: Event): number {
  const isCarried = DiceRolled.is(event) && event.data.source === "carried";
  return (isCarried ? event.data.original : undefined) ?? event.position;
}

/** For each line, the last event that leads up to one of the heads. */
function reachOf({ lines }: Campaign, heads: readonly Place[]): Map<number, number> {
  const reach = new Map([[CAMPAIGN_LINE, Number.POSITIVE_INFINITY]]);
  const extend = ({ line, seq }: Place): void => {
    reach.set(line, Math.max(seq, reach.get(line) ?? 0));
  };
  heads.forEach(extend);
  for (const { id, parent } of lines.toReversed()) if (parent && reach.has(id)) extend(parent);
  return reach;
}
