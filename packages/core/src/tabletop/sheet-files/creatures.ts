import * as Equal from "effect/Equal";
import type { Fields } from "../../engine/catalogue/entry.ts";
import { cut, tidied } from "../../tables/text.ts";
import { type BestiaryWorld, BUILT_IN_CREATURES } from "../bestiary/creatures.ts";
import { FIGHTING_LABELS } from "../bestiary/figures.ts";
import { CREATURE_FIELDS, MAX_NOTE_LENGTH } from "../bestiary/system.ts";
import { readCells, spelled, type Values } from "./cells.ts";
import { CREATURE_HEADERS } from "./headers.ts";
import {
  armourWarnings,
  checkedName,
  describeColumns,
  difference,
  finderOf,
  lookalikes,
  type SheetPlan,
  withSaves,
} from "./plan.ts";
import { type Entry, readSheet, type SheetChoices } from "./read-sheet.ts";
import { type SheetFormat, type WrittenColumn, writeSheet } from "./write-sheet.ts";

const FIELDS: Fields<BestiaryWorld> = CREATURE_FIELDS;
const LABELS = { ...FIGHTING_LABELS, hp: "hit points", int: "Intelligence", native: "native plane" };

/** What a bestiary's file would add and change. A creature has no free fields, so other columns go into its note. */
export function planCreatures(world: BestiaryWorld, text: string, choices: SheetChoices = {}): SheetPlan {
  const sheet = readSheet(text, CREATURE_HEADERS, choices);
  const creatureCalled = finderOf(world.creatures);
  const warnings = [...sheet.warnings];
  const rows = sheet.entries.map((entry) => {
    const before = creatureCalled(entry.name);
    const own: Values = before ?? {};
    const read = withSaves(readCells({ ...entry, cells: withHitDice(entry.cells) }, FIELDS, own, world), own);
    const remarks = read.others.map(({ header, text }) => `${header}: ${text}`);
    const written = entry.cells.find(({ key }) => key === "note")?.text;
    const whole = [written ?? noteWithout(before?.note, read.others), ...remarks].filter(Boolean).join("; ");
    const note = cut(whole, MAX_NOTE_LENGTH).trim();
    const isNew = note !== "" && note !== tidied(before?.note ?? "");
    const { input, changes } = difference({ ...read.given, ...(isNew && { note }) }, own, {
      fields: FIELDS,
      labels: LABELS,
      world,
    });
    if (changes.length > 0) warnings.push(...read.warnings);
    if (isNew && note !== whole)
      warnings.push(`${entry.place}: the note is cut short, as it holds ${MAX_NOTE_LENGTH} characters.`);
    return {
      ...(before && { id: before.id }),
      name: before?.name ?? checkedName(entry.name, entry.place),
      input,
      changes,
    };
  });
  return {
    rows,
    how: [...sheet.how, ...describeColumns(sheet.columns, LABELS, "in each creature's note")],
    warnings: [...armourWarnings(rows, world), ...warnings],
    doubts: lookalikes(
      rows.filter(({ id }) => !id),
      world.creatures,
    ),
  };
}

/** The DM's own creatures, and the built-in ones that the DM has changed. No estimate is written. */
export function writeCreatures(world: BestiaryWorld, format: SheetFormat): string {
  const builtIn = new Map(
    BUILT_IN_CREATURES.in(world).flatMap((creatures) => creatures.map((each) => [each.id, each])),
  );
  const creatures: Values[] = world.creatures.filter((each) => !Equal.equals(each, builtIn.get(each.id)));
  const columns = Object.entries(CREATURE_HEADERS).map(([key, [header = key]]): WrittenColumn => {
    const field = FIELDS[key];
    return [
      header,
      creatures.map((each) => (field ? spelled(field, each[key], world) : String(each[key] ?? ""))),
    ];
  });
  return writeSheet(columns, format);
}

/** The note is put together apart. With no hit dice, hit points stand in: "22 (4d8+4)" by its dice, and "22" exactly. */
function withHitDice(all: Entry["cells"]): Entry["cells"] {
  const cells = all.filter(({ key }) => key !== "note");
  if (cells.some(({ key }) => key === "hitDice")) return cells;
  return cells.map((cell) => {
    const text = /^[1-9]\d*$/.test(cell.text) ? `1d1+${Number(cell.text) - 1}` : cell.text;
    return cell.key === "hp" && /\dd\d/i.test(text) ? { ...cell, key: "hitDice", text } : cell;
  });
}

/** What a note says besides the parts that these columns put there. */
function noteWithout(note: string | undefined, columns: Entry["cells"]): string {
  const text = `; ${tidied(note ?? "")}`;
  const starts = columns.map(({ header }) => text.indexOf(`; ${header}: `)).filter((at) => at >= 0);
  return text.slice("; ".length, Math.min(text.length, ...starts));
}
