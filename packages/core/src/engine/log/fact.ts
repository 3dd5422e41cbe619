import * as Schema from "effect/Schema";
import type { Suggestion, Tone } from "../../text/display.ts";
import type { Calendar } from "../time/calendar.ts";
import { latestVersion, type Upgrade } from "./upgrade.ts";

/** What happened, before the log has given it a place, an author and a hash. */
export interface Fact<Data = unknown> {
  readonly type: string;
  readonly version: number;
  /** Hidden from players, whole. */
  readonly hidden: boolean;
  readonly data: Data;
}

export interface Telling {
  readonly text: string;
  readonly tone?: Tone;
  readonly next?: Suggestion;
}

/** A game rule in a line, and whose rule it is. */
export const Rule = Schema.Struct({ text: Schema.String, credit: Schema.String });
export type Rule = typeof Rule.Type;

export interface EventSpec<Data> {
  readonly hidden?: boolean;
  /** Left out for bookkeeping that the story passes over. */
  readonly tell?: (data: Data, calendar: Calendar) => Telling | string | undefined;
  /** The heading that a forecast counts this event under. */
  readonly outcome?: (data: Data) => string | undefined;
  /** The id of the thing whose earlier rolls led here. */
  readonly subject?: (data: Data) => string;
  readonly rule?: Rule;
  /** From each earlier version to the next, oldest first. The type's own schema is the latest version's. */
  readonly upgrades?: readonly Upgrade[];
}

export interface EventType<Data = unknown> {
  readonly type: string;
  readonly version: number;
  readonly schema: Schema.Decoder<Data>;
  readonly upgrades: readonly Upgrade[];
  readonly rule: Rule | undefined;
  make(data: Data, visibility?: { readonly hidden: boolean }): Fact<Data>;
  /** Facts come from `make` or from decoding with `schema`, so the type's name settles the shape of the data. */
  is<F extends Fact>(fact: F): fact is F & Fact<Data>;
  tell(fact: Fact, calendar: Calendar): Telling | undefined;
  outcome(fact: Fact): string | undefined;
  subject(fact: Fact): string | undefined;
}

export function defineEvent<Data>(
  type: string,
  schema: Schema.Decoder<Data>,
  spec: EventSpec<NoInfer<Data>> = {},
): EventType<Data> {
  const { upgrades = [] } = spec;
  const version = latestVersion(upgrades);
  const is = <F extends Fact>(fact: F): fact is F & Fact<Data> => fact.type === type;
  return {
    type,
    version,
    schema,
    upgrades,
    rule: spec.rule,
    is,
    make: (data, visibility) => ({ type, version, hidden: visibility?.hidden ?? spec.hidden ?? false, data }),
    tell: (fact, calendar) => {
      const telling = is(fact) ? spec.tell?.(fact.data, calendar) : undefined;
      return typeof telling === "string" ? { text: telling } : telling;
    },
    outcome: (fact) => (is(fact) ? spec.outcome?.(fact.data) : undefined),
    subject: (fact) => (is(fact) ? spec.subject?.(fact.data) : undefined),
  };
}

/** How one type of event changes a projection. It returns only the slices that changed. */
export interface Evolver<State> {
  readonly type: string;
  readonly apply: (state: State, fact: Fact) => Partial<State>;
}

export function on<State, Data>(
  event: EventType<Data>,
  apply: (state: State, data: Data) => Partial<State>,
): Evolver<State> {
  return { type: event.type, apply: (state, fact) => (event.is(fact) ? apply(state, fact.data) : {}) };
}

/** Joins evolvers into one `evolve`. An event that none of them knows changes nothing. */
export function evolveBy<State extends object>(
  evolvers: readonly Evolver<State>[],
): (state: State, fact: Fact) => State {
  const byType = new Map<string, Evolver<State>[]>();
  for (const evolver of evolvers) byType.set(evolver.type, [...(byType.get(evolver.type) ?? []), evolver]);
  return (state, fact) => {
    const own = byType.get(fact.type);
    if (!own) return state;
    // One copy for all of the event's evolvers: copying is most of what a replay or a forecast does.
    const next = { ...state };
    for (const { apply } of own) Object.assign(next, apply(next, fact));
    return next;
  };
}
