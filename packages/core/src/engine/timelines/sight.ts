import type { Draft, Event } from "../log/event.ts";
import { firstPositionOf } from "../log/refs.ts";
import { DiceRolled } from "../play/dice-rolled.ts";
import type { Narrator } from "../views/story.ts";
import type { SightChange } from "./report-schema.ts";

/** How a retelling changes who can see each line and roll, where that is settled. `revealed` holds first positions. */
export function sightChanges(
  narrator: Narrator,
  events: readonly Event[],
  successors: ReadonlyMap<number, Draft>,
  revealed: ReadonlySet<number>,
): SightChange[] {
  const textOf = (draft: Draft): string => narrator.text({ ...draft, seq: 0 });
  return events.flatMap((event) => {
    const { seq, ref, hidden } = event;
    const next = successors.get(firstPositionOf(event));
    const note = (change: SightChange["change"]): SightChange => ({
      seq,
      ref,
      text: textOf(next ?? event),
      change,
    });
    if (revealed.has(firstPositionOf(event))) {
      if (!next) return note("gone");
      return textOf(next) === textOf(event) ? [] : note("reworded");
    }
    const isLine = DiceRolled.is(event) || narrator.telling(event) !== undefined;
    return next && next.hidden !== hidden && isLine ? note(hidden ? "shown" : "hidden") : [];
  });
}
