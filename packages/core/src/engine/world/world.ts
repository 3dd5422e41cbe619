import * as Schema from "effect/Schema";
import { Table } from "../../tables/table.ts";
import { hint, lookUp, type Ref } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { type Field, nameOf } from "../catalogue/fields.ts";
import { defineEvent, type Evolver, on } from "../log/fact.ts";
import { Calendar } from "../time/calendar.ts";

/** The slices of the world that every rule system can count on. */
export const BaseWorld = Schema.Struct({
  /** The latest date that any clock has come to. */
  now: Schema.Int,
  calendar: Calendar,
  /** Each party's own date, by party id. */
  clocks: Schema.Record(Schema.String, Schema.Int),
  tables: Schema.Array(Table),
  /** Only the options that a DM has set. */
  options: Schema.Record(Schema.String, Schema.Union([Schema.String, Schema.Int])),
});
export type BaseWorld = typeof BaseWorld.Type;

export const TimePassed = defineEvent(
  "TimePassed",
  Schema.Struct({ parties: Schema.Array(Schema.String), to: Schema.Int }),
);

export const evolveTime: Evolver<BaseWorld> = on(TimePassed, (world: BaseWorld, { parties, to }) => ({
  now: Math.max(world.now, to),
  clocks: { ...world.clocks, ...Object.fromEntries(parties.map((party) => [party, to])) },
}));

export function clockOf(world: BaseWorld, party: string | undefined): number {
  return (party === undefined ? undefined : world.clocks[party]) ?? world.now;
}

export function findTable(world: BaseWorld, name: string): Table {
  const found = lookUp(world.tables, name.toLowerCase());
  if (found) return found;
  const [ids, titles] = [world.tables.map(({ id }) => id), world.tables.map((table) => table.name)];
  return refuse(`There is no table called "${name}".${hint(name, ids, titles)}`, "not-found");
}

/** A table is typed by its id, not by its title. */
export function tableField(help: string): Field<Schema.String, BaseWorld> {
  const find = (world: BaseWorld, name: string): Ref => {
    const { id } = findTable(world, name);
    return { id, name: id };
  };
  return nameOf("table", find, help);
}

/** The date of the party that is furthest behind. */
export function earliestClock({ now, clocks }: BaseWorld): number {
  return Math.min(now, ...Object.values(clocks));
}
