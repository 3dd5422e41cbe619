import type { Draft, Event } from "../log/event.ts";
import { firstPositionOf } from "../log/refs.ts";
import { DiceRolled } from "../play/dice-rolled.ts";
import type { Narrator } from "../views/story.ts";
import type { SightChange } from "./report-schema.ts";

export interface SightPlan {
  readonly narrator: Narrator;
  /** The new events, by the first positions of those that they succeed. */
  readonly successors: ReadonlyMap<number, Draft>;
  /** The first positions of the hidden events that the players have been shown. */
  readonly revealed: ReadonlySet<number>;
  /** Whether players see only their own parties. */
  readonly isKeptToParties: boolean;
}

/** How a retelling changes who can see each line and roll of a command. */
export function sightChanges(
  { narrator, successors, revealed, isKeptToParties }: SightPlan,
  events: readonly Event[],
  isUnsettled: boolean,
): SightChange[] {
  const textOf = (draft: Draft): string => narrator.text({ ...draft, seq: 0 });
  return events.flatMap((event) => {
    const { seq, ref, hidden, parties } = event;
    const isRevealed = revealed.has(firstPositionOf(event));
    const next = isUnsettled ? undefined : successors.get(firstPositionOf(event));
    const note = (change: SightChange["change"]): SightChange => ({
      seq,
      ref,
      text: textOf(next ?? event),
      change,
    });
    if (!next) return isRevealed ? note(isUnsettled ? "in-doubt" : "gone") : [];
    if (!DiceRolled.is(event) && narrator.telling(event) === undefined) return [];
    if (!isRevealed && next.hidden !== hidden) return note(hidden ? "shown" : "hidden");
    const isRefiled = isKeptToParties && parties !== undefined && String(parties) !== String(next.parties);
    if (isRefiled && (isRevealed || !hidden)) return note("refiled");
    return isRevealed && textOf(next) !== textOf(event) ? note("reworded") : [];
  });
}
