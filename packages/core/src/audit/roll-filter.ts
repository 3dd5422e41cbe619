import { findNamed, lookUp, type Named, type Ref, sameName } from "../base/names.ts";
import type { InputOf } from "../catalogue/entry.ts";
import { choice, integer, narrowed, optional, text } from "../catalogue/fields.ts";
import { parseDice } from "../dice/notation.ts";
import { diceIn } from "../dice/roll.ts";
import { PURPOSES } from "../engine.ts";
import { ROLL_SOURCES } from "../play/dice-rolled.ts";
import type { RollEvent } from "./causes.ts";

export const ROLL_FILTERS = {
  person: optional(text("Only rolls in this person's commands", 120)),
  party: optional(text("Only rolls for this party", 120)),
  character: optional(text("Only rolls for this character", 120)),
  purpose: optional(text("Only rolls with this purpose, such as cord-save", 120)),
  die: optional(
    narrowed(text("Only rolls with this die, such as d20", 20), /^1?d?(\d+|%|f)$/i, "a die such as d20"),
  ),
  source: optional(choice("Only rolls whose faces came from here", ROLL_SOURCES)),
  session: optional(integer("Only rolls in this game session", 1, 1_000_000)),
};
export type RollFilters = InputOf<typeof ROLL_FILTERS>;

type NamedFilter = "person" | "party" | "character";
const NAMED_FILTERS: readonly NamedFilter[] = ["person", "party", "character"];

/** Picks rolls out of a history. A name can be today's, or one that only old rolls still carry. */
export class RollFilter {
  readonly #filters: RollFilters;
  readonly #today: Readonly<Record<NamedFilter, readonly Named[]>>;
  readonly #met = {
    person: new Map<string, Ref>(),
    party: new Map<string, Ref>(),
    character: new Map<string, Ref>(),
  };
  readonly #ids: Readonly<Partial<Record<NamedFilter, string | undefined>>>;
  readonly #purpose: string | undefined;
  readonly #die: string | undefined;

  constructor(filters: RollFilters, today: Readonly<Record<NamedFilter, readonly Named[]>>) {
    this.#filters = filters;
    this.#today = today;
    this.#ids = Object.fromEntries(
      NAMED_FILTERS.map((kind) => [kind, filters[kind] && lookUp(today[kind], filters[kind])?.id]),
    );
    const purposes = PURPOSES.map(({ name }) => ({ id: name, name }));
    this.#purpose = filters.purpose && findNamed("purpose", purposes, filters.purpose).id;
    this.#die = filters.die && diceIn(parseDice(filters.die.replace(/^(1?d)?/i, "d")))[0];
  }

  admits({ actor, gameSession, data }: RollEvent): boolean {
    const { source, session } = this.#filters;
    const named = [
      this.#isNamed("person", { id: actor, name: actor }),
      this.#isNamed("party", data.party),
      this.#isNamed("character", data.character),
    ];
    return (
      !named.includes(false) &&
      (this.#purpose === undefined || this.#purpose === data.purpose) &&
      (source === undefined || source === data.source) &&
      (session === undefined || session === gameSession) &&
      (this.#die === undefined || diceIn(parseDice(data.dice)).includes(this.#die))
    );
  }

  /** After a search that found nothing, refuses a name that nobody has or had. */
  refuseUnknownNames(): void {
    for (const kind of NAMED_FILTERS) {
      const name = this.#filters[kind];
      const known = new Map([
        ...this.#today[kind].map((each) => [each.name, each] as const),
        ...this.#met[kind],
      ]);
      if (name !== undefined) findNamed(kind, [...known.values()], name);
    }
  }

  #isNamed(kind: NamedFilter, thing: Ref | undefined): boolean {
    const name = this.#filters[kind];
    if (name === undefined) return true;
    if (thing === undefined) return false;
    this.#met[kind].set(thing.name, thing);
    return thing.id === this.#ids[kind] || sameName(thing.name, name);
  }
}
