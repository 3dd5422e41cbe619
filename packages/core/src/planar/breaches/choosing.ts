import * as Schema from "effect/Schema";
import type { Play } from "../../engine/play/play.ts";
import { nth, type Purpose, rollAmong, rollOnTable, type Subject } from "../../engine/play/rolls.ts";
import { findTable } from "../../engine/tables/tables.ts";
import { refuseRow, type TableRow } from "../../tables/table.ts";
import { lookUp } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { lookUpPlane } from "../foundation/planes/planes.ts";
import type { Site } from "../foundation/sites/sites.ts";
import { type BreachesWorld, type Fixed, Severity } from "./breaches.ts";
import { BREACH_SEVERITY, BREACH_TRAIT } from "./purposes.ts";
import { knownTrait, NOT_MINOR, SEVERITY_TABLE, TRAITS_TABLE } from "./traits.ts";

/** With the tables as printed, so many misses in a row do not happen. */
const MOST_REROLLS = 100;

/** The table's row for the trait that the DM chose, if any. */
export function chosenTrait(world: BreachesWorld, { trait: key, severity }: Fixed): TableRow | undefined {
  if (key === undefined) return undefined;
  const row =
    findTable(world, TRAITS_TABLE).rows.find(({ effect }) => effect?.key === key) ??
    refuse(`The table ${TRAITS_TABLE} no longer has the trait ${key}.`);
  if (severity === "minor" && !suitsMinor(row)) {
    refuse(`${row.text} is a physical trait, which a minor breach cannot have. Make it severe or complete.`);
  }
  return row;
}

export function rollSeverity(play: Play, subject: Subject, mayBeMinor: boolean): Severity {
  const row = rollUntil(
    play,
    subject,
    BREACH_SEVERITY,
    SEVERITY_TABLE,
    (each) => mayBeMinor || each.effect?.key !== "minor",
  );
  const key = row.effect?.key;
  return Schema.is(Severity)(key) ? key : refuseRow(row);
}

/** A plane that the DM named gives one of its own traits. No plane breaches into itself. */
export function rollTrait(
  play: Play<BreachesWorld>,
  subject: Subject,
  site: Site,
  severity: Severity,
  from?: string,
): TableRow {
  const isAllowed = (row: TableRow): boolean => severity !== "minor" || suitsMinor(row);
  const native = rowsOfPlane(play.world, from).filter(isAllowed);
  if (native.length > 0) return rollAmong(play, { subject, purpose: BREACH_TRAIT }, native);
  const own = rowsOfPlane(play.world, site.plane);
  return rollUntil(play, subject, BREACH_TRAIT, TRAITS_TABLE, (row) => isAllowed(row) && !own.includes(row));
}

export function rowsOfPlane(world: BreachesWorld, name: string | undefined): TableRow[] {
  const plane = name === undefined ? undefined : lookUpPlane(world, name);
  if (!plane) return [];
  return findTable(world, TRAITS_TABLE).rows.filter(({ effect }) => {
    const home = knownTrait(effect?.key)?.plane;
    return home !== undefined && lookUp([plane], home) !== undefined;
  });
}

export function suitsMinor({ effect }: TableRow): boolean {
  return effect?.value !== NOT_MINOR;
}

function rollUntil(
  play: Play,
  subject: Subject,
  purpose: Purpose,
  table: string,
  suits: (row: TableRow) => boolean,
): TableRow {
  for (let count = 1; count <= MOST_REROLLS; count++) {
    const row = rollOnTable(play, { subject, purpose, ...nth(count) }, table);
    if (suits(row)) return row;
  }
  return refuse(
    `${MOST_REROLLS} rolls on the table ${table} gave no row that suits this breach. Check the table.`,
  );
}
