import * as Equal from "effect/Equal";
import * as Schema from "effect/Schema";
import { defineCommand, defineQuery } from "../../engine/catalogue/commands.ts";
import type { InputOf } from "../../engine/catalogue/entry.ts";
import { flag, optional } from "../../engine/catalogue/fields.ts";
import type { Play } from "../../engine/play/play.ts";
import { displayWorking, Worked } from "../../tabletop/charts/charts.ts";
import { PartiesMerged, PartyJoined, PartyLeft } from "../../tabletop/roster/events.ts";
import { partyIs, theParty } from "../../tabletop/roster/party-words.ts";
import { followFreeParty, refuseUnlessFreeTo } from "../../tabletop/roster/restraints.ts";
import {
  findParty,
  livingMembersOf,
  membersOf,
  type Party,
  partyField,
} from "../../tabletop/roster/roster.ts";
import { waitFor } from "../../tabletop/roster/waiting.ts";
import { refTo } from "../../text/names.ts";
import { refuse, withRemedy } from "../../text/refusal.ts";
import { percent } from "../../text/words.ts";
import { findPlane, planeOf, thePlane } from "../foundation/planes/planes.ts";
import { carryOff } from "../foundation/sites/visiting.ts";
import type { WayHome } from "../foundation/trips/returning.ts";
import {
  bestViewerOf,
  burdenOf,
  COMPANY_FIELDS,
  type Company,
  type CompanyOrders,
  chanceOfControl,
  companyOf,
  controlBonusOf,
  type Difficulty,
  rollControl,
  workingOf,
} from "./control.ts";
import { astrayFrom, describePoint, findLine, isAstray, type LeyWorld, type Point } from "./lines.ts";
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
  applies: (world: LeyWorld, id) => isAstray(world, id) && hasViewer(world, id),
  run: (play: Play<LeyWorld>, orders) => comeBack(play, followFreeParty(play, orders.party), orders),
});

export const leyWayHome: WayHome = {
  openTo(play: Play<LeyWorld>, party) {
    if (!astrayFrom(play.world, party)) return undefined;
    if (hasViewer(play.world, party.id)) return () => comeBack(play, party, {});
    return () =>
      refuse(
        withRemedy(
          `Only a Planar Viewer can bring ${theParty(party)} back along the ley line. Any other means takes "travel".`,
          "To send a viewer",
          "ley",
          "rescue",
          party.name,
        ),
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
  const line = refTo(findLine(play.world, place.line));
  const margin = rollControl(play, attempt, company, difficulty, describePoint(line, place.km));
  if (margin === 0) return true;
  const at = { party: refTo(company.party), line, km: place.km };
  play.emit(
    Events.ControlLost.make({ ...at, viewer: refTo(company.viewer), working: workingOf(difficulty), margin }),
  );
  sufferMishaps(play, { attempt, company, place, allRiskTransit: false });
  return false;
}

export function needAstray(world: LeyWorld, party: Party): Point {
  return astrayFrom(world, party) ?? refuse(`No ley line has flung ${theParty(party)} to another plane.`);
}

function hasViewer(world: LeyWorld, party: string): boolean {
  return bestViewerOf(livingMembersOf(world, findParty(world, party))) !== undefined;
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

const EXTREME = [55, "extreme"] as const;

const RESCUE_FIELDS = {
  lost: partyField("The party that was flung to another plane"),
  by: optional(partyField("The party that goes for it; by default the one left where it was lost")),
  alone: flag("The viewer goes alone, which is easier both ways"),
  ...COMPANY_FIELDS,
};

export const rescueLost = defineCommand({
  name: "ley rescue",
  summary: "Send a Planar Viewer after those whom a ley line flung to another plane",
  role: "dm",
  positionals: ["lost"],
  fields: RESCUE_FIELDS,
  applies: (world: LeyWorld, id) => isAstray(world, id) && !hasViewer(world, id),
  run(play: Play<LeyWorld>, orders) {
    const lost = followFreeParty(play, orders.lost);
    const { company, place, outward } = planRescue(play.world, orders);
    const party = followFreeParty(play, company.party.id);
    refuseUnlessFreeTo(play.world, party, "cross");
    const line = refTo(needActive(play.world, party, place.line));
    waitFor(play, lost, party);
    if (findParty(play.world, lost.id).plane !== lost.plane)
      refuse(`${partyIs(lost)} no longer there by then.`);
    // A breach may have opened or closed during the wait.
    const bonus = controlBonusOf(play.world, company.viewer);
    if (!keepsControl(play, { ...company, bonus }, place, outward)) return;

    const [viewer, plane] = [refTo(company.viewer), refTo(planeOf(play.world, lost))];
    play.emit(Events.LostReached.make({ viewer, lost: refTo(lost), plane, working: workingOf(outward) }));
    const isWhole = company.people.length === party.members.length;
    if (isWhole) {
      carryOff(play, party, company.people, plane);
      play.emit(PartiesMerged.make({ party: refTo(lost), into: refTo(party) }));
    } else {
      play.emit(PartyLeft.make({ party: refTo(party), character: viewer }));
      play.emit(PartyJoined.make({ party: refTo(lost), character: viewer }));
    }
    play.emit(Events.WayBackHeld.make({ party: refTo(isWhole ? party : lost), line, km: place.km }));
  },
});

export const rescueOdds = defineQuery({
  name: "ley rescue-odds",
  summary: "Work out the chances of a ley-line rescue, out and back",
  role: "dm",
  positionals: ["lost"],
  fields: RESCUE_FIELDS,
  answer: Schema.Struct({ outward: Schema.Finite, back: Schema.Finite, ...Worked.fields }),
  run(world: LeyWorld, orders) {
    const { company, lost, outward } = planRescue(world, orders);
    const homeward = [HARD, burdenOf({ ...company, people: [...company.people, ...membersOf(world, lost)] })];
    const [out, back] = [chanceOfControl(company.bonus, outward), chanceOfControl(company.bonus, homeward)];
    return {
      outward: out,
      back,
      working: [
        `${company.viewer.name} rolls d20+${company.bonus}. Each failure is a mishap for all who go, and can be tried again.`,
        `Out ("ley rescue"): ${workingOf(outward)}, a chance of ${percent(out)}.`,
        `Back ("ley return"): ${workingOf(homeward)}, a chance of ${percent(back)}.`,
      ],
      result: `Both at the first try: ${percent(out * back)}.`,
    };
  },
  display: displayWorking,
});

function planRescue(
  world: LeyWorld,
  orders: InputOf<typeof RESCUE_FIELDS>,
): { company: Company; lost: Party; place: Point; outward: Difficulty } {
  const lost = findParty(world, orders.lost);
  const place = needAstray(world, lost);
  const line = findLine(world, place.line);
  const isOnTheSpot = ({ id, plane }: Party): boolean =>
    plane === line.plane && world.leyPlaces[id]?.line === line.id;
  const party = orders.by === undefined ? world.parties.find(isOnTheSpot) : findParty(world, orders.by);
  if (!party)
    refuse(
      `Nobody was left on ${line.name}. Name rescuers with --by; or a Planar Viewer among the lost can try "ley return".`,
    );
  if (party.plane !== line.plane) {
    refuse(
      `A rescue starts from ${line.name} on ${thePlane(findPlane(world, line.plane))}, and not from where ${theParty(party)} would.`,
    );
  }
  const everyone = companyOf(world, party, orders);
  const company = orders.alone ? { ...everyone, people: [everyone.viewer] } : everyone;
  return { company, lost, place, outward: [EXTREME, burdenOf(company)] };
}
