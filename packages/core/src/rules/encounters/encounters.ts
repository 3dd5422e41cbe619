import * as Schema from "effect/Schema";
import { Ref, refTo } from "../../base/names.ts";
import { refuse } from "../../base/refusal.ts";
import { defineEvent, on } from "../../log/fact.ts";
import type { Play } from "../../play/play.ts";
import { type Purpose, rollOnTable, type Subject } from "../../play/rolls.ts";
import { type RuleSystem, standingsOf } from "../../play/rule-system.ts";
import type { BaseWorld } from "../../play/world.ts";
import type { TableRow } from "../../tables/table.ts";

export const Encounter = Schema.Struct({
  id: Schema.String,
  party: Ref,
  /** The text of the table row. */
  what: Schema.String,
  number: Schema.Int,
  /** Both together, as a DM would say it: "3 night hags". */
  description: Schema.String,
});
export type Encounter = typeof Encounter.Type;

export const EncountersSlice = Schema.Struct({ encounters: Schema.Array(Encounter) });
export type EncountersWorld = BaseWorld & typeof EncountersSlice.Type;

export const EncounterMet = defineEvent("EncounterMet", Encounter, {
  hidden: true,
  tell: ({ description }) => ({ text: `Encounter: ${description}`, tone: "notable" }),
});

export const EncounterEnded = defineEvent("EncounterEnded", Schema.Struct({ id: Schema.String }), {
  hidden: true,
});

const ENCOUNTER_TYPE: Purpose = { name: "encounter-type", about: "Encounter table" };
const ENCOUNTER_CREATURE: Purpose = { name: "encounter-creature", about: "Encounter subtable" };
const ENCOUNTER_NUMBER: Purpose = { name: "encounter-number", about: "Number appearing" };

/** Bounds the rerolls and subtables of one encounter, so that a table that leads to itself ends. */
const MOST_TABLE_ROLLS = 50;

export interface Meeting {
  /** Becomes the encounter's id, and the address of its rolls. */
  readonly id: string;
  readonly party: Ref;
  readonly table: string;
  /** A row that cannot apply here is rolled again from the first table. */
  readonly allows: (row: TableRow) => boolean;
}

export function meet(play: Play<EncountersWorld>, meeting: Meeting): void {
  const subject = { id: meeting.id, party: refTo(meeting.party) };
  const { text, count, plural } = rollRow(play, subject, meeting);
  const number = count === undefined ? 1 : play.roll({ subject, purpose: ENCOUNTER_NUMBER, dice: count });
  const description = number === 1 ? text : `${number} ${plural ?? `× ${text}`}`;
  play.emit(EncounterMet.make({ ...subject, what: text, number, description }));
}

export function encounterOf(world: EncountersWorld, party: string): Encounter | undefined {
  return world.encounters.find((encounter) => encounter.party.id === party);
}

export function endEncounter(play: Play<EncountersWorld>, party: string): void {
  const encounter = encounterOf(play.world, party);
  if (encounter) play.emit(EncounterEnded.make({ id: encounter.id }));
}

export const encounters: RuleSystem<EncountersWorld> = {
  events: [EncounterMet, EncounterEnded],
  evolve: [
    on(EncounterMet, (world, encounter) => ({ encounters: [...world.encounters, encounter] })),
    on(EncounterEnded, (world, ended) => ({
      encounters: world.encounters.filter(({ id }) => id !== ended.id),
    })),
  ],
  purposes: [ENCOUNTER_TYPE, ENCOUNTER_CREATURE, ENCOUNTER_NUMBER],
  standings: (world) =>
    world.encounters.flatMap(({ party, description }) => standingsOf(party, { encounter: description })),
};

function rollRow(play: Play<EncountersWorld>, subject: Subject, { table: first, allows }: Meeting): TableRow {
  let table = first;
  for (let which = 1; which <= MOST_TABLE_ROLLS; which++) {
    const purpose = table === first ? ENCOUNTER_TYPE : ENCOUNTER_CREATURE;
    const row = rollOnTable(play, { subject, purpose, which }, table);
    if (!allows(row)) table = first;
    else if (row.leadsTo === undefined) return row;
    else table = row.leadsTo;
  }
  return refuse(`The table "${first}" gave no usable result in ${MOST_TABLE_ROLLS} rolls. Check its rows.`);
}
