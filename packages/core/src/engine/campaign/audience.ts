import type { Engine } from "../engine.ts";
import type { Scope } from "../game-sessions/scope.ts";
import { CAMPAIGN_LINE, type Event } from "../log/event.ts";
import { firstPositionOf } from "../log/refs.ts";
import { DiceRolled } from "../play/dice-rolled.ts";
import { type Campaign, firstKeptOf, type Place, type Timeline } from "./campaign.ts";
import { isAtLeast, type Role } from "./roles.ts";

/** What one reader may see of a campaign's history. Every event that leaves the server passes `sees`. */
export interface Audience {
  readonly timelines: readonly Timeline[];
  readonly sees: (event: Event) => boolean;
  /** For telling it: an event that was hidden and has been revealed is not marked as a secret. */
  readonly asTold: (event: Event) => Event;
  /** For their view of the world. */
  readonly scope: Scope | undefined;
}

export interface Viewer {
  readonly role: Role;
  /** Whether they may see the secret rolls and notes of an author. */
  readonly isAuthor?: (name: string) => boolean;
  readonly scope?: Scope | undefined;
}

export function audienceOf(engine: Engine, campaign: Campaign, { role, isAuthor, scope }: Viewer): Audience {
  const revealed = new Set(campaign.revealed);
  const isRevealed = (event: Event): boolean => revealed.has(firstPositionOf(event));
  const asTold = (event: Event): Event => (isRevealed(event) ? { ...event, hidden: false } : event);
  const timelines = timelinesFor(campaign, role);
  if (isAtLeast(role, "dm")) return { timelines, sees: () => true, asTold, scope: undefined };

  const lines = [
    ...timelines.map(({ line }) => line),
    ...campaign.copies.map((copy) => firstKeptOf(copy) - 1),
  ];
  const heads = lines.map((line) => ({ line, seq: Number.POSITIVE_INFINITY }));
  // What the players have once seen stays open to them, so that a rewind cannot take a roll out of their audit.
  const reach = reachOf(campaign, [...heads, ...campaign.onceShared]);
  const isOwnSecret = (event: Event): boolean =>
    (DiceRolled.is(event)
      ? engine.rules.purposes.some(({ name, open }) => open && name === event.data.purpose)
      : engine.typeOf(event)?.isAuthorsSecret === true) && isAuthor?.(event.actor) === true;
  const isOpen = (event: Event): boolean =>
    (!event.hidden || isRevealed(event)) && (scope?.includes(event) ?? true);
  return {
    timelines,
    sees: (event) => event.seq <= (reach.get(event.line) ?? 0) && (isOpen(event) || isOwnSecret(event)),
    asTold,
    scope,
  };
}

export function timelinesFor({ timelines }: Campaign, role: Role): readonly Timeline[] {
  if (isAtLeast(role, "dm")) return timelines;
  // Another former name may be that of a timeline which the players never saw.
  return timelines.filter(({ shared }) => shared).map((each) => ({ ...each, formerNames: each.sharedNames }));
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
