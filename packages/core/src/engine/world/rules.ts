import type { Table } from "../../tables/table.ts";
import type { CampaignOption } from "../options/options.ts";
import type { Purpose } from "../play/rolls.ts";

/** What the rule systems of one engine bring between them. */
export interface Rules {
  readonly tables: readonly Table[];
  readonly options: readonly CampaignOption[];
  readonly purposes: readonly Purpose[];
  readonly contributions: readonly Contribution[];
}

/** For a part of a rule system that depends on what the others bring. */
export type FromRules<T> = T | ((rules: Rules) => T);

export function resolved<T extends object>(part: FromRules<T>, rules: Rules): T {
  return typeof part === "function" ? part(rules) : part;
}

/**
 * A question that one rule system asks, and that others answer without being imported. Declare the functions of `T`
 * as methods, so that whoever answers can ask for their own slices: a hook is always handed the whole world.
 */
export interface Hook<T> {
  /** Makes an entry for a rule system's `hooks`. */
  readonly provide: (value: T) => Contribution<T>;
  /** All that is provided, in the order of the rule systems. */
  readonly in: (world: { readonly rules: Rules }) => readonly T[];
}

export interface Contribution<T = unknown> {
  readonly hook: object;
  readonly value: T;
}

export function defineHook<T>(): Hook<T> {
  const gathered = new WeakMap<Rules, T[]>();
  const isOwn = (contribution: Contribution): contribution is Contribution<T> => contribution.hook === hook;
  const hook: Hook<T> = {
    provide: (value) => ({ hook, value }),
    in({ rules }) {
      const known = gathered.get(rules);
      if (known) return known;
      const values = rules.contributions.filter(isOwn).map(({ value }) => value);
      gathered.set(rules, values);
      return values;
    },
  };
  return hook;
}
