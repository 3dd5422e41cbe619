import * as Schema from "effect/Schema";
import { DAY, HOUR, MINUTE } from "../../base/game-time.ts";
import { refTo } from "../../base/names.ts";
import { refuse } from "../../base/refusal.ts";
import type { Play } from "../../play/play.ts";
import { nth, type Purpose, rollAmong, rollOnTable, type Subject } from "../../play/rolls.ts";
import { findTable } from "../../play/world.ts";
import { refuseRow, type TableRow } from "../../tables/table.ts";
import { findPlane, lookUpPlane } from "../planes/planes.ts";
import { findSite, type Site } from "../sites/sites.ts";
import {
  type Breach,
  type BreachesWorld,
  type Fixed,
  type Plan,
  ROUND,
  Severity,
  type Trait,
} from "./breaches.ts";
import { BreachOpened } from "./events.ts";
import {
  BREACH_DAYS,
  BREACH_ONSET,
  BREACH_PLANE,
  BREACH_RADIUS,
  BREACH_SEVERITY,
  BREACH_TRAIT,
} from "./purposes.ts";
import { isFleeting, knownTrait, NOT_MINOR, SEVERITY_TABLE, TRAITS_TABLE } from "./traits.ts";

const DURATIONS: Readonly<Record<Severity, { readonly less: number; readonly atLeast: number }>> = {
  minor: { less: 12 * HOUR, atLeast: 12 * HOUR },
  severe: { less: 48 * HOUR, atLeast: HOUR },
  complete: { less: 72 * HOUR, atLeast: 10 * MINUTE },
};

/** With the tables as printed, so many misses in a row do not happen. */
const MOST_REROLLS = 100;

/** Rolls whatever the DM has not fixed, and opens the breach. */
export function openBreach(play: Play<BreachesWorld>, { id, site: { id: siteId }, at, fixed }: Plan): void {
  const site = findSite(play.world, siteId);
  const subject = { id };
  const chosen = chosenTrait(play.world, fixed);
  const severity = fixed.severity ?? rollSeverity(play, subject, !chosen || suitsMinor(chosen));
  const trait = traitOf(chosen ?? rollTrait(play, subject, site, severity, fixed.from));
  const beyond =
    severity === "minor" && !fixed.from ? { fleeting: false } : farSide(play, subject, site, trait, fixed);
  const others =
    severity === "complete"
      ? [beyond.from, site.plane].flatMap((plane) => rowsOfPlane(play.world, plane))
      : [];

  const onset = fixed.onset ?? play.roll({ subject, purpose: BREACH_ONSET, dice: "1d4" });
  const radiusFeet = fixed.radius ?? play.roll({ subject, purpose: BREACH_RADIUS, dice: "10d10" });
  play.emit(
    BreachOpened.make({
      id,
      site: refTo(site),
      on: refTo(findPlane(play.world, site.plane)),
      severity,
      traits: [trait, ...others.map(traitOf).filter(({ key }) => key !== trait.key)],
      ...beyond,
      radiusFeet,
      startsAt: at,
      onsetSeconds: onset * ROUND,
      durationSeconds: fixed.duration ?? rollDuration(play, subject, severity),
    }),
  );
}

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

function rollSeverity(play: Play, subject: Subject, mayBeMinor: boolean): Severity {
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
function rollTrait(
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

function farSide(
  play: Play<BreachesWorld>,
  subject: Subject,
  site: Site,
  trait: Trait,
  fixed: Fixed,
): Pick<Breach, "from" | "fleeting"> {
  if (fixed.from) return { from: findPlane(play.world, fixed.from).name, fleeting: false };
  const known = knownTrait(trait.key);
  if (known && isFleeting(known)) return { from: `${known.plane} at ${site.name}`, fleeting: true };
  if (known && lookUpPlane(play.world, known.plane)?.id !== site.plane)
    return { from: known.plane, fleeting: false };
  const planes = play.world.planes.filter(({ id, family }) => id !== site.plane && family !== "demiplane");
  return { from: rollAmong(play, { subject, purpose: BREACH_PLANE }, planes).name, fleeting: false };
}

function rollDuration(play: Play, subject: Subject, severity: Severity): number {
  const row = findTable(play.world, SEVERITY_TABLE).rows.find(({ effect }) => effect?.key === severity);
  const days = play.roll({ subject, purpose: BREACH_DAYS, dice: row?.effect?.dice ?? "1d6" });
  const { less, atLeast } = DURATIONS[severity];
  return Math.max(days * DAY - less, atLeast);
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

function rowsOfPlane(world: BreachesWorld, name: string | undefined): TableRow[] {
  const plane = name === undefined ? undefined : lookUpPlane(world, name);
  if (!plane) return [];
  return findTable(world, TRAITS_TABLE).rows.filter(
    ({ effect }) => knownTrait(effect?.key)?.plane === plane.name,
  );
}

function suitsMinor({ effect }: TableRow): boolean {
  return effect?.value !== NOT_MINOR;
}

function traitOf(row: TableRow): Trait {
  const { key, dice } = row.effect ?? refuseRow(row);
  return { name: row.text, key, ...(dice && { dice }) };
}
