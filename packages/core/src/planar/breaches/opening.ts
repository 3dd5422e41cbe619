import type { Play } from "../../engine/play/play.ts";
import { rollAmong, type Subject } from "../../engine/play/rolls.ts";
import { findTable } from "../../engine/tables/tables.ts";
import { DAY, HOUR, MINUTE } from "../../engine/time/game-time.ts";
import type { TableRow } from "../../tables/table.ts";
import { idFrom } from "../../tables/text.ts";
import { refTo } from "../../text/names.ts";
import { findPlane, lookUpPlane } from "../foundation/planes/planes.ts";
import { findSite, type Site } from "../foundation/sites/sites.ts";
import {
  type Breach,
  type BreachesWorld,
  type Fixed,
  type Plan,
  ROUND,
  type Severity,
  type Trait,
} from "./breaches.ts";
import { chosenTrait, rollSeverity, rollTrait, rowsOfPlane, suitsMinor } from "./choosing.ts";
import { BreachOpened } from "./events.ts";
import { BREACH_DAYS, BREACH_ONSET, BREACH_PLANE, BREACH_RADIUS } from "./purposes.ts";
import { isFleeting, knownTrait, SEVERITY_TABLE } from "./traits.ts";

const DURATIONS: Readonly<Record<Severity, { readonly less: number; readonly atLeast: number }>> = {
  minor: { less: 12 * HOUR, atLeast: 12 * HOUR },
  severe: { less: 48 * HOUR, atLeast: HOUR },
  complete: { less: 72 * HOUR, atLeast: 10 * MINUTE },
};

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
  const home = known && lookUpPlane(play.world, known.plane);
  if (known && home?.id !== site.plane) return { from: home?.name ?? known.plane, fleeting: false };
  const planes = play.world.planes.filter(({ id, family }) => id !== site.plane && family !== "demiplane");
  return { from: rollAmong(play, { subject, purpose: BREACH_PLANE }, planes).name, fleeting: false };
}

function rollDuration(play: Play, subject: Subject, severity: Severity): number {
  const row = findTable(play.world, SEVERITY_TABLE).rows.find(({ effect }) => effect?.key === severity);
  const days = play.roll({ subject, purpose: BREACH_DAYS, dice: row?.effect?.dice ?? "1d6" });
  const { less, atLeast } = DURATIONS[severity];
  return Math.max(days * DAY - less, atLeast);
}

/** A row with no rule is a trait of the DM's own, which no rule knows by its key. */
function traitOf(row: TableRow): Trait {
  const { key, dice } = row.effect ?? { key: `own-${idFrom(row.text)}` };
  return { name: row.text, key, ...(dice && { dice }) };
}
