import { parseDice } from "../../dice/notation.ts";
import type { Play } from "../../engine/play/play.ts";
import { rollAmong, rollOnTable, type Subject } from "../../engine/play/rolls.ts";
import { CREATURE_PARTICULARS } from "../../planar/foundation/creatures/system.ts";
import { TRAVELLER_PARTICULARS } from "../../planar/foundation/travellers/system.ts";
import { linkedTable, linksOf, type TableRow } from "../../tables/table.ts";
import { refuse } from "../../text/refusal.ts";
import { grouped } from "../../text/words.ts";
import type { Band, Particulars } from "../bestiary/band.ts";
import { type BestiaryWorld, findCreature, lookUpCreature } from "../bestiary/creatures.ts";
import { TableResults } from "../tables/results.ts";
import type { Setting } from "./encounters.ts";
import { saysHowMany, withCreature } from "./own-rows.ts";
import { ENCOUNTER_CREATURE, ENCOUNTER_NUMBER, ENCOUNTER_SIDE, ENCOUNTER_TYPE } from "./purposes.ts";

/** The effect of a row that can only be met within reach of the Prime Material. */
export const NEEDS_PRIME = { key: "needs-prime" } as const;

const PARTICULARS: ReadonlyMap<string | undefined, Particulars> = new Map(
  Object.entries({ ...CREATURE_PARTICULARS, ...TRAVELLER_PARTICULARS }),
);

/** The effect keys that mean something in any encounter table. */
export const ENCOUNTER_EFFECTS: readonly string[] = [
  NEEDS_PRIME.key,
  ...[...PARTICULARS.keys()].flatMap((key) => key ?? []),
];

/** Bounds the rerolls and subtables of one encounter, so that a table that leads to itself ends. */
const MOST_TABLE_ROLLS = 50;

export function rollBand(play: Play<BestiaryWorld>, subject: Subject, setting: Setting): Band {
  const results = new TableResults(play, subject);
  const { rolled, asides } = rollRow(play, subject, setting);
  const row = withCreature(play.world, rolled);
  const number = rollNumber(play, subject, row.count ?? "1");
  const text = results.withDiceRolled(row.text);
  const plain = plainBand(
    play.world,
    { ...row, text, ...(row.plural === row.text && { plural: text }) },
    number,
  );
  const band = { ...plain, ...PARTICULARS.get(row.effect?.key)?.(play, subject, row) };
  return { ...band, notes: [...band.notes, ...results.following(asides)] };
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

/** A row that cannot apply here is rolled again from the first table. `asides` are further tables met on the way. */
function rollRow(
  play: Play,
  subject: Subject,
  { tables, besidePrime }: Setting,
): { rolled: TableRow; asides: string[] } {
  const first = rollAmong(play, { subject, purpose: ENCOUNTER_SIDE }, tables);
  let table = first;
  let asides: string[] = [];
  for (let which = 1; which <= MOST_TABLE_ROLLS; which++) {
    const purpose = table === first ? ENCOUNTER_TYPE : ENCOUNTER_CREATURE;
    const row = rollOnTable(play, { subject, purpose, which }, table);
    if (row.effect?.key === NEEDS_PRIME.key && !besidePrime) {
      [table, asides] = [first, []];
      continue;
    }
    // "2d4 cultists, with [[treasure]]" is itself what is met.
    const next = row.leadsTo && !saysHowMany(row) && linkedTable(play.world.tables, row.leadsTo);
    if (!next) return { rolled: row, asides: [...asides, ...linksOf(row)] };
    [table, asides] = [next.id, [...asides, ...(row.alsoLeadsTo ?? [])]];
  }
  return refuse(`The table "${first}" gave no usable result in ${MOST_TABLE_ROLLS} rolls. Check its rows.`);
}
