import * as Predicate from "effect/Predicate";
import type { Engine } from "../engine.ts";
import { idsIn } from "../game-sessions/parties.ts";
import type { Draft, Event } from "../log/event.ts";
import { firstPositionOf } from "../log/refs.ts";
import { CommandGiven } from "../play/command-given.ts";
import type { OnProgress } from "../play/command-run.ts";
import { DiceRolled } from "../play/dice-rolled.ts";
import { groupedBy, patched } from "../world/lists.ts";
import type { Recorded } from "./recorded.ts";
import { type Change, draftsOf, type PlayedAgain, type Retelling } from "./retelling.ts";

/** Gives the text by which an event is paired with its former self, or nothing where this way does not apply to it. */
type Likeness = (event: Draft) => string | undefined;

/**
 * Notes on each new event where it first stood, which is what keeps its ref. An event is the same one as before if it is
 * the same command or roll; or says the same, in whichever command; or is its command's word on the same things.
 */
export function withOrigins(
  engine: Engine,
  commands: readonly Recorded[],
  { amended, merged }: Change,
  retelling: Retelling,
  progress: OnProgress,
): Retelling {
  const subjectOf = (event: Draft): string | undefined => engine.typeOf(event)?.subject(event);
  const likenesses: readonly Likeness[] = [
    (event) =>
      CommandGiven.is(event) ? `${event.command}` : DiceRolled.is(event) ? event.data.address : undefined,
    lines((event) => [event.command, event.gameTime, inOrder(event.data)]),
    // A breach opens on its day whichever command brings that day.
    lines((event) => idsIn(event.data).length > 0 && [event.gameTime, inOrder(event.data)]),
    lines((event) => [event.command, subjectOf(event), idsIn(event.data).sort()]),
    // A line can read the same though something that it does not name has another id.
    lines((event) => {
      const told = engine.typeOf(event)?.tell(event, engine.initialWorld);
      return told !== undefined && [event.command, told.text];
    }),
    lines((event) => event.command === amended?.command && subjectOf(event) === undefined && []),
  ];

  const ours = eventsOf(commands);
  const known = new Set(merged ? ours.map(firstPositionOf) : []);
  const theirs = eventsOf(merged?.theirs ?? []).filter((event) => !known.has(firstPositionOf(event)));
  let [old, fresh] = [[...ours, ...theirs], draftsOf(retelling)];
  const origins = new Map<Draft, number>();
  for (const [pass, likenessOf] of likenesses.entries()) {
    progress(pass, likenesses.length);
    const waiting = groupedBy(old.toReversed(), likenessOf);
    waiting.delete(undefined);
    const paired = new Set<Event>();
    fresh = fresh.filter((draft) => {
      const former = waiting.get(likenessOf(draft))?.pop();
      if (!former) return true;
      origins.set(draft, firstPositionOf(former));
      paired.add(former);
      return false;
    });
    old = old.filter((event) => !paired.has(event));
  }

  const noted = <T extends PlayedAgain>(played: T): T => ({
    ...played,
    drafts: played.drafts.map((draft) => {
      const origin = origins.get(draft);
      return origin === undefined ? draft : patched(draft, { origin });
    }),
  });
  const { inserted, retold } = retelling;
  return { ...retelling, ...(inserted && { inserted: noted(inserted) }), retold: retold.map(noted) };
}

function eventsOf(commands: readonly Recorded[]): Event[] {
  return commands.flatMap(({ given, events }) => [given, ...events]);
}

/** A likeness for what is neither a command nor a roll. */
function lines(partsOf: (event: Draft) => readonly unknown[] | false): Likeness {
  return (event) => {
    const parts = !CommandGiven.is(event) && !DiceRolled.is(event) && partsOf(event);
    return parts ? JSON.stringify([event.type, ...parts]) : undefined;
  };
}

/** Decoding puts an event's fields in the order of its schema, and a rule writes them in any. */
function inOrder(data: unknown): unknown {
  if (Array.isArray(data)) return data.map(inOrder);
  if (!Predicate.isObject(data)) return data;
  return Object.keys(data)
    .sort()
    .map((key) => [key, inOrder(data[key])]);
}
