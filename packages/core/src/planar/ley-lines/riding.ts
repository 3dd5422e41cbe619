import * as Schema from "effect/Schema";
import { defineCommand, defineQuery } from "../../engine/catalogue/commands.ts";
import type { Play } from "../../engine/play/play.ts";
import { leaveEncounter } from "../../tabletop/encounters/meeting.ts";
import { followFreeParty, refuseUnlessFreeTo } from "../../tabletop/roster/restraints.ts";
import { findParty, partyField } from "../../tabletop/roster/roster.ts";
import { grid, paragraph } from "../../text/display.ts";
import { refTo } from "../../text/names.ts";
import { percent } from "../../text/words.ts";
import { leaveSite } from "../foundation/sites/visiting.ts";
import { isBetweenTrips } from "../foundation/trips/trips.ts";
import { COMPANY_FIELDS, chanceOfControl, companyOf, rollControl, totalOf, workingOf } from "./control.ts";
import { conditionsFromLey, describePoint, LEY_TRANSIT, type LeyWorld, linesAt } from "./lines.ts";
import { sufferMishaps } from "./mishaps.ts";
import { ControlKept, ControlLost, RideBegan, RideEnded } from "./ride-events.ts";
import { legsOf, ROUTE_FIELDS, stretchesOf } from "./route.ts";

/** A failure at a nexus by more than this risks another plane. */
const SAFE_MARGIN = 10;

const RIDE_FIELDS = { party: partyField("Which party"), ...ROUTE_FIELDS, ...COMPANY_FIELDS };

export const travelLey = defineCommand({
  name: "travel ley",
  summary: 'Ride ley lines, in no time. "ley odds" gives the chance of arriving first',
  role: "dm",
  positionals: ["party"],
  fields: RIDE_FIELDS,
  applies: isBetweenTrips,
  run(play: Play<LeyWorld>, orders) {
    const party = followFreeParty(play, orders.party);
    refuseUnlessFreeTo(play.world, party, "cross");
    const legs = legsOf(play.world, party, orders);
    const company = companyOf(play.world, party, orders);
    const [viewer, attempt] = [refTo(company.viewer), play.newId("ride")];
    let place = { party: refTo(party), line: refTo(legs[0].line), km: legs[0].fromKm };
    leaveEncounter(play, party.id);
    leaveSite(play, party);
    const conditions = conditionsFromLey(play.world, viewer.id);
    play.emit(RideBegan.make({ ...place, viewer, bonus: company.bonus, conditions }));

    let count = 0;
    for (const { line, km, difficulty } of stretchesOf(play.world, company, legs)) {
      place = { ...place, line: refTo(line), km };
      const [margin, working] = [
        rollControl(play, attempt, company, difficulty, describePoint(line, km), ++count),
        workingOf(difficulty),
      ];
      if (margin === 0) {
        play.emit(ControlKept.make({ ...place, working }));
        continue;
      }
      play.emit(ControlLost.make({ ...place, viewer, working, margin }));
      play.emit(RideEnded.make({ ...place, expelled: true }));
      const isNexus = linesAt(play.world, { line: line.id, km }, play.time).length > 1;
      const allRiskTransit = isNexus && (margin > SAFE_MARGIN || LEY_TRANSIT.valueIn(play.world) === "any");
      sufferMishaps(play, { attempt, company, place: { line: line.id, km }, allRiskTransit });
      return;
    }
    play.emit(RideEnded.make({ ...place, expelled: false }));
  },
});

const Check = Schema.Struct({
  place: Schema.String,
  difficulty: Schema.Int,
  working: Schema.String,
  chance: Schema.Finite,
  /** The chance of making this roll and all before it. */
  chanceSoFar: Schema.Finite,
});

export const rideOdds = defineQuery({
  name: "ley odds",
  summary: "Work out the exact chance that a ley-line ride arrives, roll by roll",
  role: "dm",
  positionals: ["party"],
  fields: RIDE_FIELDS,
  answer: Schema.Struct({
    viewer: Schema.String,
    bonus: Schema.Int,
    to: Schema.String,
    chance: Schema.Finite,
    /** They end at the first that cannot be made. */
    checks: Schema.Array(Check),
  }),
  run(world: LeyWorld, orders) {
    const party = findParty(world, orders.party);
    const legs = legsOf(world, party, orders);
    const company = companyOf(world, party, orders);
    const checks: (typeof Check.Type)[] = [];
    let chanceSoFar = 1;
    for (const { line, km, difficulty } of stretchesOf(world, company, legs)) {
      const chance = chanceOfControl(company.bonus, difficulty);
      chanceSoFar *= chance;
      checks.push({
        place: describePoint(line, km),
        difficulty: totalOf(difficulty),
        working: workingOf(difficulty),
        chance,
        chanceSoFar,
      });
      if (chance === 0) break;
    }
    const { line, toKm } = legs.at(-1) ?? legs[0];
    return {
      viewer: company.viewer.name,
      bonus: company.bonus,
      to: describePoint(line, toKm),
      chance: chanceSoFar,
      checks,
    };
  },
  display: ({ viewer, bonus, to, chance, checks }) => [
    grid(
      ["To reach", "Difficulty", "Chance", "So far"],
      checks.map((check) => [check.place, check.working, percent(check.chance), percent(check.chanceSoFar)]),
    ),
    paragraph(
      `${viewer} rolls d20+${bonus}, and ${chance > 0 ? `reaches ${to} ${percent(chance)} of the time` : `cannot reach ${to} in one ride`}.`,
      "notable",
    ),
  ],
});
