import * as Struct from "effect/Struct";
import type { Fields } from "../../engine/catalogue/entry.ts";
import { cut, quoted, someOf, tidied } from "../../tables/text.ts";
import { folded, refTo, sameName } from "../../text/names.ts";
import { capitalised, grouped, shortened } from "../../text/words.ts";
import { MAX_ENTRY_LENGTH } from "../roster/named-entries.ts";
import { theParty } from "../roster/party-words.ts";
import { type Character, findParty, membersOf, partyOf, type RosterWorld } from "../roster/roster.ts";
import { FIGURES, figureFields, SHEET_FIELDS, sheetLabels } from "../roster/sheet.ts";
import { levelsIn, readCells, spelled } from "./cells.ts";
import { CHARACTER_HEADERS, FREE_MARK, type Headers, keyFinder, looksSecret, saveIn } from "./headers.ts";
import {
  armourWarnings,
  checkedName,
  describeColumns,
  difference,
  finderOf,
  lookalikes,
  type PlannedRow,
  type SheetPlan,
  withSaves,
} from "./plan.ts";
import { type Column, type Entry, readSheet, type SheetChoices } from "./read-sheet.ts";
import { type SheetFormat, type WrittenColumn, writeSheet } from "./write-sheet.ts";

export interface RosterChoices extends SheetChoices {
  /** Move those who are in another party than the file says, or have left theirs. */
  readonly regroup?: boolean;
}

type FreeField = readonly [name: string, value: string];

/** The free field that keeps "7/9", of which the sheet's level is the highest. */
const CLASS_LEVELS = "Class levels";
const LEVEL_IN_CLASS = /\(?(?:(?:level|lvl\.?) ?)?\d+(?:st|nd|rd|th)?(?:[ -]level)?\)?/gi;
const YES = /^(y|yes|true|x|1|✓|✔)$/i;

/** What a roster's file would add and change. A blank cell changes nothing, and nor does a missing row. */
export function planCharacters(world: RosterWorld, text: string, choices: RosterChoices = {}): SheetPlan {
  const sheet = readSheet(text, headersIn(world), choices);
  const context = { fields: fieldsIn(world), labels: sheetLabels(world), world };
  const [characterCalled, partyCalled] = [finderOf(world.characters), finderOf(world.parties)];
  const warnings = [...sheet.warnings];
  const doubts: string[] = [];
  const unmoved: string[] = [];

  const rows = sheet.entries.map(withLevelApart).flatMap((entry): PlannedRow[] => {
    if (
      entry.cells.some(
        (cell) =>
          isSecret(cell) && /^(is )?(hidden|secret|private)\??$/i.test(cell.header) && YES.test(cell.text),
      )
    ) {
      warnings.push(
        `${entry.place} is marked as secret, so it is left out: the players can see every character.`,
      );
      return [];
    }
    const before = characterCalled(entry.name);
    const name = before?.name ?? checkedName(entry.name, entry.place);
    const own = before?.sheet ?? {};
    const cells = entry.cells.filter((cell) => cell.key !== "party" && !isSecret(cell));
    const read = withSaves(readCells({ ...entry, cells }, context.fields, own, world), own);
    const figures = difference(read.given, own, context);
    const free = freeChanges(entry, read.others, freeFieldsOf(before), (warning) => warnings.push(warning));
    const unset = [figures.input.unset ?? [], free.isReplaced ? "field" : []].flat();
    const input = {
      ...figures.input,
      ...(free.given.length > 0 && { field: free.given }),
      ...(unset.length > 0 && { unset }),
    };
    if (figures.changes.length + free.changes.length > 0) warnings.push(...read.warnings);
    for (const key of ["level", "xp"] as const) {
      const [was, is] = [before?.sheet[key] ?? 0, figures.input[key]];
      if (typeof is === "number" && is < was)
        doubts.push(`${name}'s ${context.labels[key]} from ${grouped(was)} to ${grouped(is)}`);
    }
    if (!before && entry.cells.length === 0 && sheet.columns.length > 2)
      warnings.push(
        `${entry.place} has only a name, ${quoted(name)}. If that is a heading, take it out of the file.`,
      );

    const wanted = entry.cells.find(({ key, text }) => key === "party" && !/^none$/i.test(text))?.text;
    const known = wanted === undefined ? undefined : partyCalled(wanted);
    const current = before && partyOf(world, before.id);
    const differs = wanted !== undefined && (!current || known !== current);
    // Play splits, merges and renames parties, and the spreadsheet is seldom told.
    const stays = differs && !choices.regroup && Boolean(current ?? before?.formerParties);
    if (stays) unmoved.push(`${name} (${current ? `in ${theParty(current)}` : "in no party"})`);
    const party = differs && !stays && (known ? refTo(known) : { name: checkedName(wanted, entry.place) });
    const joining = party
      ? [`party ${current ? `${current.name} → ` : ""}${party.name}${known ? "" : " (new)"}`]
      : [];
    return [
      {
        ...(before && { id: before.id }),
        name,
        input,
        ...(party && { party }),
        changes: [...joining, ...figures.changes, ...free.changes],
      },
    ];
  });

  const secrets = sheet.columns.filter(isSecret).map(({ header }) => header);
  const open = sheet.columns.filter((column) => !isSecret(column));
  return {
    rows,
    how: [
      ...sheet.how,
      ...describeColumns(open, context.labels, "as free fields, which the players can read"),
    ],
    warnings: [
      ...(secrets.length > 0
        ? [
            `Left out, as the players can read a sheet: ${someOf(secrets.map(quoted))}. --column "${secrets[0]}=field" takes one all the same.`,
          ]
        : []),
      ...(unmoved.length > 0
        ? [`The file has another party for ${someOf(unmoved)}. Only --regroup moves them.`]
        : []),
      ...armourWarnings(rows, world),
      ...warnings,
    ],
    doubts: [
      ...(doubts.length > 0 ? [`The file lowers ${someOf(doubts)}.`] : []),
      ...lookalikes(
        rows.filter(({ id }) => !id),
        world.characters,
      ),
      ...lookalikes(
        rows.flatMap(({ party }) => (party && !party.id ? party : [])),
        world.parties,
      ),
    ],
  };
}

/** Party by party, each with its leader first. */
export function writeCharacters(world: RosterWorld, format: SheetFormat, party?: string): string {
  const parties = party === undefined ? world.parties : [findParty(world, party)];
  const members = parties.flatMap((each) => membersOf(world, each));
  const characters = party === undefined ? [...new Set([...members, ...world.characters])] : members;
  const [headers, fields] = [headersIn(world), fieldsIn(world)];
  const cellOf = (character: Character, key: string): string => {
    const field = fields[key];
    if (field) return spelled(field, character.sheet[key], world);
    return (
      (key === "name" ? character : key === "party" ? partyOf(world, character.id) : undefined)?.name ?? ""
    );
  };
  const find = keyFinder(headers);
  const free = characters.map(freeFieldsOf);
  const names = new Map(free.flat().map(([name]) => [folded(name), name]));
  const isPlain = (name: string): boolean =>
    !find(name) &&
    !saveIn(name) &&
    !looksSecret(name) &&
    name.length < 60 &&
    !/^(spells?|magic)$/i.test(name);
  return writeSheet(
    [
      ...Object.entries(headers).map(
        ([key, [header = key]]): WrittenColumn => [header, characters.map((each) => cellOf(each, key))],
      ),
      ...[...names.values()].map(
        (name): WrittenColumn => [
          isPlain(name) ? name : FREE_MARK + name,
          free.map((own) => own.find(([each]) => sameName(each, name))?.[1] ?? ""),
        ],
      ),
    ],
    format,
  );
}

function fieldsIn({ rules }: RosterWorld): Fields {
  return { ...Struct.omit(SHEET_FIELDS, ["field"]), ...figureFields(rules) };
}

function headersIn(world: RosterWorld): Headers {
  return {
    ...CHARACTER_HEADERS,
    ...Object.fromEntries(FIGURES.in(world).map(({ key, label }) => [key, [capitalised(label)]])),
  };
}

/** Under a header such as "Class & level", "Ranger 5" is two cells. A column of levels comes before it. */
function withLevelApart(entry: Entry): Entry {
  const hasLevel = entry.cells.some(({ key }) => key === "level");
  const cells = entry.cells.flatMap((cell) => {
    const levels = cell.text.match(/\d+/g);
    if (cell.key !== "class" || !/level/i.test(cell.header) || !levels) return cell;
    const name = tidied(cell.text.replace(LEVEL_IN_CLASS, " "))
      .replace(/ ?\/ ?/g, "/")
      .replace(/^[ /,]+|[ /,]+$/g, "");
    return [
      ...(name ? [{ ...cell, text: name }] : []),
      ...(hasLevel ? [] : [{ ...cell, key: "level", text: levels.join("/") }]),
    ];
  });
  return { ...entry, cells };
}

function isSecret({ key, isFree, header }: Column): boolean {
  return key === undefined && !isFree && looksSecret(header);
}

function freeFieldsOf(character: Character | undefined): FreeField[] {
  return (character?.sheet.field ?? []).map((text) => {
    const at = text.search(/[:=]/);
    return [tidied(text.slice(0, at)), tidied(text.slice(at + 1))];
  });
}

/** `given` joins the free fields that there are, or else replaces them. */
function freeChanges(
  { place, cells }: Entry,
  others: Entry["cells"],
  before: readonly FreeField[],
  warn: (warning: string) => void,
): { given: string[]; isReplaced: boolean; changes: string[] } {
  const level = cells.find(({ key }) => key === "level")?.text;
  const levels = levelsIn(level ?? "").length > 0 && level;
  const heldFor = (name: string): string | undefined => before.find(([each]) => sameName(each, name))?.[1];
  const wanted = [...(levels ? [{ header: CLASS_LEVELS, text: levels }] : []), ...others];
  const changed = wanted.flatMap(({ header, text }): FreeField[] => {
    const value = cut(text, MAX_ENTRY_LENGTH - header.length - ": ".length).trim();
    if (heldFor(header) === text || heldFor(header) === value) return [];
    if (value !== text)
      warn(`${place}: ${header} is cut short, as a free field holds ${MAX_ENTRY_LENGTH} characters.`);
    return [[header, value]];
  });
  const isStale =
    level !== undefined &&
    heldFor(CLASS_LEVELS) !== undefined &&
    !wanted.some(({ header }) => sameName(header, CLASS_LEVELS));
  const kept = isStale ? before.filter(([name]) => !sameName(name, CLASS_LEVELS)) : [];
  const short = (text: string): string => shortened(text, 60);
  return {
    given: [...kept, ...changed].map(([name, value]) => `${name}: ${value}`),
    isReplaced: isStale,
    changes: [
      ...changed.map(
        ([name, value]) =>
          `${name} ${heldFor(name) ? `${short(heldFor(name) ?? "")} → ` : ""}${short(value)}`,
      ),
      ...(isStale ? [`${CLASS_LEVELS} ${heldFor(CLASS_LEVELS)} → none`] : []),
    ],
  };
}
