import * as Equal from "effect/Equal";
import { defineCommand } from "../../engine/catalogue/commands.ts";
import type { Play } from "../../engine/play/play.ts";
import { theParty } from "../../tabletop/roster/party-words.ts";
import { followFreeParty } from "../../tabletop/roster/restraints.ts";
import { livingMembersOf, type Party, partyField } from "../../tabletop/roster/roster.ts";
import { refTo } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { commandLine } from "../../text/words.ts";
import { findPlane } from "../foundation/planes/planes.ts";
import { carryOff } from "../foundation/sites/crossing.ts";
import type { WayHome } from "../foundation/trips/returning.ts";
import {
  bestViewerOf,
  burdenOf,
  COMPANY_FIELDS,
  type Company,
  type CompanyOrders,
  companyOf,
  type Difficulty,
  rollControl,
  workingOf,
} from "./control.ts";
import { astrayFrom, findLine, isAstray, type LeyWorld, type Point } from "./lines.ts";
import { sufferMishaps } from "./mishaps.ts";
import * as Events from "./ride-events.ts";
import { needActive } from "./route.ts";

export const HARD = [42, "hard"] as const;

export const returnFromTransit = defineCommand({
  name: "ley return",
  summary: "Have a Planar Viewer bring a party back to the ley line that flung it away",
  role: "dm",
  positionals: ["party"],
  fields: { party: partyField("Which party"), ...COMPANY_FIELDS },
  applies: isAstray,
  run: (play: Play<LeyWorld>, orders) => comeBack(play, followFreeParty(play, orders.party), orders),
});

export const leyWayHome: WayHome = {
  openTo(play: Play<LeyWorld>, party) {
    if (!astrayFrom(play.world, party)) return undefined;
    if (bestViewerOf(livingMembersOf(play.world, party))) return () => comeBack(play, party, {});
    const fix = commandLine(["silvercord", "ley", "rescue", party.name]);
    return () =>
      refuse(
        `Only a Planar Viewer can bring ${theParty(party)} back along the ley line. Any other means takes "travel". To send a viewer: ${fix}`,
      );
  },
};

/** Those who fail stay where they are, and roll mishaps. */
export function keepsControl(
  play: Play<LeyWorld>,
  company: Company,
  place: Point,
  difficulty: Difficulty,
): boolean {
  const attempt = play.newId("rescue");
  const margin = rollControl(play, attempt, company, difficulty);
  if (margin === 0) return true;
  const at = { party: refTo(company.party), line: refTo(findLine(play.world, place.line)), km: place.km };
  play.emit(
    Events.ControlLost.make({ ...at, viewer: refTo(company.viewer), working: workingOf(difficulty), margin }),
  );
  sufferMishaps(play, { attempt, company, place, allRiskTransit: false });
  return false;
}

export function needAstray(world: LeyWorld, party: Party): Point {
  return astrayFrom(world, party) ?? refuse(`No ley line has flung ${theParty(party)} to another plane.`);
}

function comeBack(play: Play<LeyWorld>, party: Party, orders: CompanyOrders): void {
  const place = needAstray(play.world, party);
  const line = needActive(play.world, party, place.line);
  const company = companyOf(play.world, party, orders);
  const difficulty = [HARD, burdenOf(company)];
  if (!keepsControl(play, company, place, difficulty)) return;
  play.emit(Events.WayBackFound.make({ viewer: refTo(company.viewer), working: workingOf(difficulty) }));
  carryOff(play, party, company.people, findPlane(play.world, line.plane));
  play.emit(Events.RideEnded.make({ party: refTo(party), line: refTo(line), km: place.km, expelled: false }));
  const others = play.world.parties.find(
    ({ id, plane }) =>
      id !== party.id && plane === line.plane && Equal.equals(play.world.leyPlaces[id], place),
  );
  if (others) play.emit(Events.CompanionsFound.make({ party: refTo(party), others: refTo(others) }));
}
