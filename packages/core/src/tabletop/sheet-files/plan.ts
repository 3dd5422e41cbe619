// What an import would change, for characters and creatures alike.

import * as Equal from "effect/Equal";
import * as Result from "effect/Result";
import type { Fields } from "../../engine/catalogue/entry.ts";
import { newName } from "../../engine/catalogue/fields.ts";
import { valuesOf } from "../../engine/catalogue/form.ts";
import type { World } from "../../engine/world/world.ts";
import { quoted, someOf, tidied } from "../../tables/text.ts";
import { folded, type Ref } from "../../text/names.ts";
import { attempt, refuse } from "../../text/refusal.ts";
import { searchWords } from "../../text/search-words.ts";
import { shortened } from "../../text/words.ts";
import { ARMOUR_CLASS } from "../bestiary/figures.ts";
import { joinedProwess } from "../roster/prowess.ts";
import type { Row } from "../roster/rows.ts";
import { type ReadCells, spelled, type Value, type Values } from "./cells.ts";
import { saveIn } from "./headers.ts";
import type { Column, Entry } from "./read-sheet.ts";

export interface PlannedRow extends Row {
  /** In phrases: "level 7 → 8". With none, the row stays as it is. */
  readonly changes: readonly string[];
}

export interface SheetPlan {
  readonly rows: readonly PlannedRow[];
  /** How the file was read, in phrases. */
  readonly how: readonly string[];
  readonly warnings: readonly string[];
  /** What is more often an old file or a slip than meant. */
  readonly doubts: readonly string[];
}

const MOST_CHARACTERS_SHOWN = 60;
const NAME = newName("");

export function checkedName(name: string, place: string): string {
  return String(
    NAME.read(name, undefined) ?? refuse(`${place}: ${quoted(name)} is not ${NAME.form.expects}.`),
  );
}

/** Makes a function that finds a thing by its name as a cell would hold it. */
export function finderOf<Thing extends Ref>(things: readonly Thing[]): (name: string) => Thing | undefined {
  const byName = new Map(things.map((thing) => [folded(tidied(thing.name)), thing]));
  return (name) => byName.get(folded(name));
}

/** A doubt for each new name that differs from another only in its accents, its punctuation or a "the". */
export function lookalikes(added: readonly { readonly name: string }[], known: readonly Ref[]): string[] {
  const plain = (name: string): string => searchWords(name.replace(/^the /i, "")).join("");
  const seen = new Map(known.map(({ name }) => [plain(name), name]));
  const pairs = added.flatMap(({ name }) => {
    const other = seen.get(plain(name)) ?? name;
    seen.set(plain(name), other);
    return folded(other) === folded(name) ? [] : `${quoted(name)} beside ${quoted(other)}`;
  });
  return pairs.length > 0 ? [`The file adds ${someOf([...new Set(pairs)])}.`] : [];
}

/** The input that makes `before` into what is given, and its changes in words. A list of attacks replaces the old one. */
export function difference<W>(
  given: ReadCells["given"],
  before: Values,
  { fields, labels, world }: { fields: Fields<W>; labels: Readonly<Record<string, string>>; world: W },
): { input: Record<string, Value>; changes: string[] } {
  const input: Record<string, Value> = {};
  const unset: string[] = [];
  const changes = Object.entries(fields).flatMap(([key, field]) => {
    const [was, value] = [before[key], given[key]];
    if (value === undefined || Equal.equals(valuesOf(value ?? undefined), valuesOf(was))) return [];
    if (value !== null) input[key] = value;
    if (was !== undefined && (value === null || field.form.adds)) unset.push(key);
    const [from, to] = [was, value ?? undefined].map((each) =>
      shortened(spelled(field, each, world), MOST_CHARACTERS_SHOWN),
    );
    return `${labels[key] ?? key} ${from ? `${from} → ` : ""}${to || "none"}`;
  });
  return { input: { ...input, ...(unset.length > 0 && { unset }) }, changes };
}

/** Takes the columns that each hold one save from among the others, and joins all saves to those there were. */
export function withSaves({ given, others, warnings }: ReadCells, before: Values): ReadCells {
  const isRoll = ({ text, isFree }: Entry["cells"][number]): boolean => !isFree && /^\d{1,2}$/.test(text);
  const named = others.filter((cell) => isRoll(cell) && saveIn(cell.header));
  // Alone, "Spells" may as well be how many are known.
  const saves = others.filter(
    (cell) =>
      named.includes(cell) || (named.length > 0 && isRoll(cell) && /^(spells?|magic)$/i.test(cell.header)),
  );
  const save = [
    ...valuesOf(given.save ?? undefined).map(String),
    ...saves.map(({ header, text }) => `${saveIn(header) ?? header.toLowerCase()} ${text}`),
  ];
  const joined = attempt(
    () => joinedProwess({ save: valuesOf(before.save).map(String) }, { save }).save ?? [],
  );
  return {
    given: { ...given, ...(save.length > 0 && { save: Result.getOrElse(joined, () => save) }) },
    others: others.filter((cell) => !saves.includes(cell)),
    warnings,
  };
}

/** `rest` says what becomes of the columns that are no field's. */
export function describeColumns(
  columns: readonly Column[],
  labels: Readonly<Record<string, string>>,
  rest: string,
): string[] {
  const read = columns.flatMap(({ header, key, isFree }) => {
    const save = key === undefined && !isFree && saveIn(header);
    const label = save ? "a save" : key && (labels[key] ?? key);
    return label ? [folded(label) === folded(header) ? quoted(header) : `${quoted(header)} as ${label}`] : [];
  });
  const others = columns.filter(
    ({ key, header, isFree }) => key === undefined && (isFree || !saveIn(header)),
  );
  return [
    `columns ${read.join(", ")}`,
    ...(others.length > 0
      ? [
          `${someOf(
            others.map(({ header }) => quoted(header)),
            20,
          )} ${rest}`,
        ]
      : []),
  ];
}

/** A sheet that counts armour class the other way would turn the best armour into the worst. */
export function armourWarnings(rows: readonly Row[], world: World): string[] {
  const classes = rows.flatMap(({ input }) => (typeof input.ac === "number" ? input.ac : []));
  const way = ARMOUR_CLASS.valueIn(world);
  const odd = classes.filter((ac) => (way === "descending" ? ac > 10 : ac < 10));
  const other = way === "descending" ? "ascending" : "descending";
  return 2 * odd.length > classes.length
    ? [
        `Armour classes such as ${odd[0]} look ${other}, but the campaign's option armour-class is ${way}. Change it before a fight.`,
      ]
    : [];
}
