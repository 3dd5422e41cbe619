// What the readers of the three tools' files share.

import * as Schema from "effect/Schema";
import type { Calendar, CalendarDay } from "../../../engine/time/calendar.ts";
import { cut, tidied } from "../../../tables/text.ts";
import { freeName } from "../../../text/names.ts";
import { refuse } from "../../../text/refusal.ts";
import { counted, shortened } from "../../../text/words.ts";
import { MAX_LABEL_LENGTH } from "../checking.ts";

export interface ReadCalendar {
  /** Its `firstDay` is yet to be set. */
  readonly calendar: Calendar;
  /** The tool's current date. */
  readonly today: CalendarDay | undefined;
  /** What the file has that the calendar does not, in phrases. */
  readonly leftOut: readonly string[];
}

/** The tools store what was typed in a box now as a number, now as text, and null for an empty box. */
export const Figure = Schema.Union([Schema.Finite, Schema.FiniteFromString]);
export const Whole = Figure.check(Schema.isInt());

export function maybe<S extends Schema.Top>(schema: S): Schema.optionalKey<Schema.NullOr<S>> {
  return Schema.optionalKey(Schema.NullOr(schema));
}

/** A list that is only counted. */
export const Several = maybe(Schema.Array(Schema.Unknown));

/** A list that is read. It is bounded, since a calendar is checked only when it has been made. */
export function many<S extends Schema.Top>(schema: S): Schema.$Array<S> {
  return Schema.Array(schema).check(Schema.isMaxLength(200));
}

export function decoded<A>(schema: Schema.Decoder<A>, value: unknown, tool: string): A {
  const result = Schema.decodeUnknownResult(schema)(value);
  if (result._tag === "Success") return result.success;
  const fault = shortened(tidied(result.failure.message), 200);
  return refuse(`The file looks like ${tool}'s, but is not as that writes one: ${fault}`);
}

/** A name that can be typed in a date. A byname in brackets goes. */
export function labelFrom(name: string | null | undefined): string {
  const text = tidied(name ?? "");
  const plain = (text.replace(/\([^()]*\)$/, "") || text).replace(/[\s:=,;()]+/g, " ").trim();
  return /[\p{L}\p{N}]/u.test(plain) ? cut(plain, MAX_LABEL_LENGTH - 10).trim() : "";
}

/** No two alike, and none blank. A month's name needs a letter, or a date would be three numbers. */
export function labelsFrom(kind: string, names: readonly (string | null | undefined)[]): string[] {
  const taken: { id: string; name: string }[] = [];
  for (const [index, given] of names.entries()) {
    const label = labelFrom(given) || String(index + 1);
    taken.push({ id: "", name: freeName(taken, /\p{L}/u.test(label) ? label : `${kind} ${label}`) });
  }
  return taken.map(({ name }) => name);
}

/** "12 events", or nothing. */
export function some(things: readonly unknown[] | null | undefined, kind: string): string[] {
  return things?.length ? [counted(things.length, kind)] : [];
}

export function clockLeftOut(hours: number, minutes: number, timeOfDay: boolean): string[] {
  return [
    ...(hours === 24 && minutes === 60
      ? []
      : [`a day of ${hours} hours of ${minutes} minutes (here it is 24 of 60)`]),
    ...(timeOfDay ? ["the time of day (the campaign's clock does not move)"] : []),
  ];
}
