import { groupedBy } from "../world/lists.ts";
import type { Fact, FactType } from "./fact.ts";

/** How one type of fact bears on a projection: it changes some of its keys, or implies further facts. */
export type Evolver<State> = { readonly type: string } & (
  | { readonly apply: (state: State, fact: Fact) => Partial<State> }
  | { readonly imply: (state: State, fact: Fact) => readonly Fact[] }
);

/** A state that facts are applied to, one after another. */
export interface Projection<State> {
  /** `onImplied` hears of each fact that the given one implies. */
  apply(fact: Fact, onImplied?: (implied: Fact) => void): void;
  /** As it is now. No later fact changes what this has given. */
  readonly state: State;
}

export type Project<State> = (start: State) => Projection<State>;

/** `apply` returns only the keys that changed. It must not keep `state`, which later facts alter. */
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

/** Joins evolvers, to be run in order. A fact that none of them knows changes nothing. */
export function projectBy<State extends object>(evolvers: readonly Evolver<State>[]): Project<State> {
  const byType = groupedBy(evolvers, ({ type }) => type);
  return (start) => new Draft(byType, start);
}

export function evolved<State>(project: Project<State>, start: State, facts: Iterable<Fact>): State {
  const projection = project(start);
  for (const fact of facts) projection.apply(fact);
  return projection.state;
}

/** Evolvers change one draft, which is copied only when someone looks. Copying would else be most of a replay. */
class Draft<State extends object> implements Projection<State> {
  readonly #byType: ReadonlyMap<string, readonly Evolver<State>[]>;
  readonly #draft: State;
  #copy: State | undefined;

  constructor(byType: ReadonlyMap<string, readonly Evolver<State>[]>, start: State) {
    this.#byType = byType;
    // With another spread before it, every draft has the same hidden class, and is copied some twenty times as fast.
    this.#draft = { ...{}, ...start };
    this.#copy = start;
  }

  get state(): State {
    this.#copy ??= { ...this.#draft };
    return this.#copy;
  }

  apply(fact: Fact, onImplied?: (implied: Fact) => void): void {
    for (const evolver of this.#byType.get(fact.type) ?? []) {
      this.#copy = undefined;
      if ("apply" in evolver) Object.assign(this.#draft, evolver.apply(this.#draft, fact));
      else {
        for (const implied of evolver.imply(this.#draft, fact)) {
          this.apply(implied, onImplied);
          onImplied?.(implied);
        }
      }
    }
  }
}
