import type { Due, Play } from "../../../engine/play/play.ts";
import { addressOf, check, inHundred, type Purpose } from "../../../engine/play/rolls.ts";
import { findTable } from "../../../engine/tables/tables.ts";
import { clockOf } from "../../../engine/time/clocks.ts";
import { befall } from "../../../tabletop/effects/befalling.ts";
import { type FightsWorld, isFighting } from "../../../tabletop/fights/fights.ts";
import { onTheClock } from "../../../tabletop/roster/own-time.ts";
import { findParty, followParty, livingMembersOf } from "../../../tabletop/roster/roster.ts";
import { TableResults } from "../../../tabletop/tables/results.ts";
import { refTo } from "../../../text/names.ts";
import { type Hazard, HazardChecked, HazardStruck, type HazardsWorld } from "./hazards.ts";

export const HAZARD_CHECK: Purpose = { name: "hazard-check", about: "Hazard check" };

/** A check that falls in a fight is made when time next passes after it. */
export function hazardsDue(world: HazardsWorld & FightsWorld): Due<HazardsWorld>[] {
  return world.exposures.flatMap(({ hazard: id, party, since }) => {
    const hazard = world.hazards.find((each) => each.id === id);
    if (!hazard?.chance || isFighting(world, party)) return [];
    if (livingMembersOf(world, findParty(world, party)).length === 0) return [];
    const at = Math.max(since + onTheClock(world, party, hazard.intervalSeconds), clockOf(world, party));
    return [{ at, party, happen: (play: Play<HazardsWorld>) => checkHazard(play, hazard, party, at) }];
  });
}

function checkHazard(play: Play<HazardsWorld>, hazard: Hazard, id: string, at: number): void {
  const party = refTo(followParty(play, id));
  const table = findTable(play.world, hazard.table);
  play.emit(HazardChecked.make({ hazard: hazard.id, party: id, since: at }));
  const subject = { id: `${id}/${hazard.id}/at-${at}`, party };
  const occasion = { subject, purpose: HAZARD_CHECK, about: `Check for ${table.name}` };
  if (!check(play, occasion, inHundred(hazard.chance))) return;
  const rolled = new TableResults(play, subject, [addressOf(occasion)]);
  const results = rolled.of(table);
  play.emit(HazardStruck.make({ party, what: rolled.rows[0]?.text ?? table.name, results }));
  befall(play, subject, rolled.befallings);
}
