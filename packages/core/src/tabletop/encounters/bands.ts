import { parseDice } from "../../dice/notation.ts";
import type { Play } from "../../engine/play/play.ts";
import { addressOf, rollAmong, rollOnTable, type Subject } from "../../engine/play/rolls.ts";
import { defineHook, type Hook } from "../../engine/world/rules.ts";
import type { World } from "../../engine/world/world.ts";
import { diceInText } from "../../tables/row-dice.ts";
import { linkedTable, linksOf, type TableRow } from "../../tables/table.ts";
import { sameName } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { grouped } from "../../text/words.ts";
import type { Band } from "../bestiary/band.ts";
import type { Creature } from "../bestiary/creatures.ts";
import { type BestiaryWorld, findCreature, lookUpCreature } from "../bestiary/creatures.ts";
import { TableResults } from "../tables/results.ts";
import type { RolledBand, Setting } from "./encounters.ts";
import { ENCOUNTER_CREATURE, ENCOUNTER_NUMBER, ENCOUNTER_SIDE, ENCOUNTER_TYPE } from "./purposes.ts";

/** Rolls what a row calls for, and returns what that adds to the plain band. */
export type Particulars = (play: Play<BestiaryWorld>, subject: Subject, row: TableRow) => Partial<Band>;

/** What an effect key means on a row of any encounter table. */
export interface RowRule {
  readonly key: string;
  readonly particulars?: Particulars;
  /** The row is then rolled again. */
  readonly isOutOfPlace?: (setting: Setting) => boolean;
}

export const ROW_RULES: Hook<RowRule> = defineHook();

/** Bounds the rerolls and subtables of one encounter, so that a table that leads to itself ends. */
const MOST_TABLE_ROLLS = 50;

export function rollBand(play: Play<BestiaryWorld>, subject: Subject, setting: Setting): RolledBand {
  const results = new TableResults(play, subject);
  const { rolled, hits, asides } = rollRow(play, subject, setting);
  const rolls = hits.map(({ address }) => address);
  const effects = hits.map(({ table, row }) => results.note(table, row, rolls)).at(-1);
  // In "2d6 fire damage", the dice count nobody.
  const counted = withCreature(play.world, rolled);
  const isSomeone =
    (counted.creature ?? rolled.count ?? ruleOf(play.world, rolled)?.particulars) !== undefined;
  const isNobody = Boolean(effects) && !isSomeone;
  const row = isNobody ? rolled : counted;
  const number = rollNumber(play, subject, row.count ?? "1");
  const text = results.withDiceRolled(row.text, effects);
  const plain = plainBand(
    play.world,
    { ...row, text, ...(row.plural === row.text && { plural: text }) },
    number,
  );
  const band = { ...plain, ...ruleOf(play.world, row)?.particulars?.(play, subject, row) };
  const notes = [...band.notes, ...results.following(asides)];
  const { befallings } = results;
  return { ...band, notes, ...(befallings.length > 0 && { befallings }), ...(isNobody && { isNobody }) };
}

/** `count` is a number or dice. Whatever is met, there is at least one of it. */
export function rollNumber(play: Play, subject: Subject, count: string): number {
  const dice = parseDice(count).text;
  return dice.includes("d")
    ? Math.max(1, play.roll({ subject, purpose: ENCOUNTER_NUMBER, dice }))
    : Number(dice);
}

export function plainBand(
  world: BestiaryWorld,
  row: Pick<TableRow, "text" | "creature" | "plural">,
  number: number,
): Band {
  const { text } = row;
  // A table that a DM has imported names its creatures only in words.
  const entry = row.creature === undefined ? lookUpCreature(world, text) : findCreature(world, row.creature);
  const plural = row.plural ?? entry?.plural ?? `× ${text}`;
  const description = number === 1 ? text : `${grouped(number)} ${plural}`;
  return { what: text, number, description, ...(entry && { creature: entry.id }), members: [], notes: [] };
}

interface Hit {
  readonly table: string;
  readonly row: TableRow;
  readonly address: string;
}

/** A row that cannot apply here is rolled again from the first table. `asides` are further tables met on the way. */
function rollRow(
  play: Play,
  subject: Subject,
  setting: Setting,
): { rolled: TableRow; hits: Hit[]; asides: string[] } {
  const first = rollAmong(play, { subject, purpose: ENCOUNTER_SIDE }, setting.tables);
  let table = first;
  let [hits, asides]: [Hit[], string[]] = [[], []];
  for (let which = 1; which <= MOST_TABLE_ROLLS; which++) {
    const purpose = table === first ? ENCOUNTER_TYPE : ENCOUNTER_CREATURE;
    const row = rollOnTable(play, { subject, purpose, which }, table);
    if (ruleOf(play.world, row)?.isOutOfPlace?.(setting)) {
      [table, hits, asides] = [first, [], []];
      continue;
    }
    hits.push({ table, row, address: addressOf({ subject, purpose, which }) });
    // "2d4 cultists, with [[treasure]]" is itself what is met.
    const next = row.leadsTo && !saysHowMany(row) && linkedTable(play.world.tables, row.leadsTo);
    if (!next) return { rolled: row, hits, asides: [...asides, ...linksOf(row)] };
    [table, asides] = [next.id, [...asides, ...(row.alsoLeadsTo ?? [])]];
  }
  return refuse(`The table "${first}" gave no usable result in ${MOST_TABLE_ROLLS} rolls. Check its rows.`);
}

function ruleOf(world: World, { effect }: TableRow): RowRule | undefined {
  return ROW_RULES.in(world).find(({ key }) => key === effect?.key);
}

/** Reads a row as DMs write one: "2-8 lammasu" is 2d4 of the bestiary's lammasu. */
export function withCreature(world: BestiaryWorld, row: TableRow): TableRow {
  const { count, rest } = row.count === undefined ? counting(row.text) : { count: undefined, rest: row.text };
  const named = row.creature === undefined ? creatureCalled(world, rest) : undefined;
  if (named) return { ...row, creature: named.id, ...(count && { text: named.name, count }) };
  // "99 red lanterns" is best left as it stands.
  return count?.includes("d") ? { ...row, text: rest, plural: rest, count } : row;
}

export function saysHowMany({ count, text }: TableRow): boolean {
  return (count ?? counting(text).count) !== undefined;
}

function counting(text: string): { count: string | undefined; rest: string } {
  const [dice] = diceInText(text);
  const [digits] = /^[1-9]\d{0,3}/.exec(text) ?? [];
  const [count, end] = dice?.start === 0 ? [dice.dice, dice.end] : [digits, digits?.length ?? 0];
  return count && text[end] === " " ? { count, rest: text.slice(end + 1) } : { count: undefined, rest: text };
}

function creatureCalled({ creatures }: BestiaryWorld, text: string): Creature | undefined {
  const called = text.replace(/^(an?|the) |\.$/gi, "");
  return creatures.find(({ name, plural }) =>
    [name, plural, `${name}s`].some((each) => sameName(each, called)),
  );
}
