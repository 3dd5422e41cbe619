import { groupedBy } from "../world/lists.ts";
import type { Fact, FactType } from "./fact.ts";

/** How one type of fact bears on a projection: it changes some of its keys, or implies further facts. */
export type Evolver<State> = { readonly type: string } & (
  | { readonly apply: (state: State, fact: Fact) => Partial<State> }
  | { readonly imply: (state: State, fact: Fact) => readonly Fact[] }
);

/** `onImplied` hears of each fact that the given one implies. */
export type Evolve<State> = (state: State, fact: Fact, onImplied?: (implied: Fact) => void) => State;

/** `apply` returns only the keys that changed. */
export function on<State, Data>(
  event: FactType<Data>,
  apply: (state: State, data: Data) => Partial<State>,
): Evolver<State> {
  return { type: event.type, apply: (state, fact) => (event.is(fact) ? apply(state, fact.data) : {}) };
}

/** How an event reaches another system's slice: it implies facts which that system's own evolvers apply. */
export function implies<State, Data>(
  event: FactType<Data>,
  imply: (state: State, data: Data) => readonly Fact[],
): Evolver<State> {
  return { type: event.type, imply: (state, fact) => (event.is(fact) ? imply(state, fact.data) : []) };
}

/** Joins evolvers into one function, which runs them in order. A fact that none of them knows changes nothing. */
export function evolveBy<State extends object>(evolvers: readonly Evolver<State>[]): Evolve<State> {
  const byType = groupedBy(evolvers, ({ type }) => type);
  const change = (draft: State, fact: Fact, onImplied?: (implied: Fact) => void): State => {
    for (const evolver of byType.get(fact.type) ?? []) {
      if ("apply" in evolver) Object.assign(draft, evolver.apply(draft, fact));
      else {
        for (const implied of evolver.imply(draft, fact)) {
          change(draft, implied, onImplied);
          onImplied?.(implied);
        }
      }
    }
    return draft;
  };
  // One copy for all of the fact's evolvers: copying is most of what a replay or a forecast does.
  return (state, fact, onImplied) => (byType.has(fact.type) ? change({ ...state }, fact, onImplied) : state);
}
