import * as Struct from "effect/Struct";
import { defineCommand } from "../../engine/catalogue/commands.ts";
import type { Play } from "../../engine/play/play.ts";
import { formatDate, wholeMinute } from "../../engine/time/game-time.ts";
import { helplessness } from "../../tabletop/conditions/conditions.ts";
import { leaveEncounter } from "../../tabletop/encounters/meeting.ts";
import { carriedBy } from "../../tabletop/items/items.ts";
import { partyDoes, partyIs, theParty } from "../../tabletop/roster/party-words.ts";
import { followFreeParty, isFreeTo, refuseUnlessFreeTo } from "../../tabletop/roster/restraints.ts";
import {
  chosenMembers,
  findParty,
  leaderOf,
  livingMembersOf,
  type Party,
  partyField,
  whoField,
} from "../../tabletop/roster/roster.ts";
import { split } from "../../tabletop/roster/splitting.ts";
import { lookUp, type Ref, refTo, sameName } from "../../text/names.ts";
import { refuse, withRemedy } from "../../text/refusal.ts";
import { capitalised } from "../../text/words.ts";
import { ASTRAL, findPlane, planeOf, thePlane } from "../foundation/planes/planes.ts";
import { siteOf } from "../foundation/sites/sites.ts";
import { carryOff, comeTo } from "../foundation/sites/visiting.ts";
import type { WayHome } from "../foundation/trips/returning.ts";
import { isBetweenTrips } from "../foundation/trips/trips.ts";
import { PortalFound, PortalPassed } from "./events.ts";
import type { PortalsWorld } from "./portals.ts";
import {
  describeSighting,
  endAsKnown,
  endAt,
  endsInReach,
  findPortal,
  inTruth,
  isPortalOpenAt,
  nextTurn,
  type Portal,
  portalField,
} from "./portals.ts";

export const travelPortal = defineCommand({
  name: "travel portal",
  summary: "Take a party through a portal on its plane, in no time",
  role: "dm",
  positionals: ["party"],
  fields: { party: partyField("Which party"), through: portalField("Which portal"), who: whoField },
  applies: hasPortalInReach,
  run(play: Play<PortalsWorld>, { party, through, who }) {
    passThrough(play, followFreeParty(play, party), findPortal(play.world, through), who);
  },
});

export const showPortal = defineCommand({
  name: "portal show",
  summary: "Have a party find a portal on its plane. The players learn where it is, and not where it leads",
  role: "dm",
  positionals: ["party", "portal"],
  fields: { party: partyField("Which party"), portal: portalField("Which portal") },
  applies: hasPortalInReach,
  run(play: Play<PortalsWorld>, input) {
    const [party, portal] = [followFreeParty(play, input.party), findPortal(play.world, input.portal)];
    const [end = refuseOutOfReach(play.world, party, portal)] = endsInReach(play.world, party, portal);
    const from = endAsKnown(play.world, endAt(play.world, portal[end]));
    if (from.site) comeTo(play, party, from.site);
    const known = play.world.portalsFound.some(
      ({ portal: { id, to }, by }) =>
        id === portal.id && to && (!by || party.members.some((each) => by.includes(each))),
    );
    if (known) refuse(`${partyDoes(party, "know")} ${portal.name} already, and where it leads.`);
    play.emit(PortalFound.make({ party: refTo(party), portal: { ...refTo(portal), from } }));
  },
});

/** Back through the portal that it came by, if that leads back. */
export const portalWayHome: WayHome = {
  openTo(play: Play<PortalsWorld>, party) {
    const last = play.world.portalTrails[leaderOf(play.world, party).id]?.at(-1);
    const portal = last?.plane === party.plane ? lookUp(play.world.portals, last.portal) : undefined;
    if (!portal || !entranceFor(play.world, party, portal) || !isFreeTo(play.world, party, "cross"))
      return undefined;
    return () => passThrough(play, party, portal);
  },
};

function passThrough(play: Play<PortalsWorld>, party: Party, portal: Portal, who?: readonly string[]): void {
  const { world } = play;
  refuseUnlessFreeTo(world, party, "cross");
  const entrance = entranceFor(world, party, portal) ?? refuseOutOfReach(world, party, portal);
  const [from, to] = [
    endAsKnown(world, endAt(world, portal.from)),
    endAsKnown(world, endAt(world, portal.to)),
  ];
  const [near, far] = entrance === "from" ? [from, to] : [to, from];
  const going = chosenMembers(world, party, who);
  refuseUnlessPassable(play, party, portal);
  if (near.plane.id === ASTRAL && findPlane(world, far.plane.id).closed)
    refuse(`A deity has closed ${thePlane(far.plane)} against the Astral.`);
  if (!livingMembersOf(world, party).some(({ id }) => helplessness(world, id) === undefined))
    refuse(`Nobody in ${theParty(party)} is able to move.`);

  if (going.length === party.members.length) leaveEncounter(play, party.id);
  if (near.site) comeTo(play, party, near.site);
  const seen = { ...refTo(portal), from, to, oneWay: portal.oneWay, ...(portal.key && { key: portal.key }) };
  play.emit(PortalPassed.make({ party: refTo(party), characters: going.map(refTo), portal: seen, to: far }));
  let arrived: Ref = party;
  if (far.plane.id !== party.plane) arrived = carryOff(play, party, going, far.plane);
  else if (going.length < party.members.length) arrived = split(play, party, going, far.plane);
  if (far.site) comeTo(play, arrived, far.site);
}

function refuseUnlessPassable({ world, time }: Play<PortalsWorld>, party: Party, portal: Portal): void {
  const { name, key } = portal;
  const atHand = [...party.members, party.id].flatMap((owner) => carriedBy(world, owner));
  if (key && !atHand.some((item) => sameName(item.name, key)))
    refuse(
      `${capitalised(name)} opens only with an item called "${key}", and nobody in ${theParty(party)} has one.`,
    );
  if (isPortalOpenAt(portal, time)) return;
  const shut = `${capitalised(name)} is shut on ${formatDate(time, world.calendar)}`;
  const opens = nextTurn(portal, time) ?? refuse(`${shut}, and will not open again.`);
  const when = formatDate(wholeMinute(opens), world.calendar);
  refuse(
    withRemedy(
      `${shut}. It opens on ${when}.`,
      "To wait for it",
      "advance",
      "--party",
      party.name,
      "--to",
      when,
    ),
  );
}

/** Undefined if the party is on neither end's plane, or only at the far end of a portal that does not lead back. */
function entranceFor(world: PortalsWorld, party: Party, portal: Portal): "from" | "to" | undefined {
  const [end] = endsInReach(world, party, portal);
  return end === "to" && portal.oneWay ? undefined : end;
}

function hasPortalInReach(world: PortalsWorld, id: string): boolean {
  const party = findParty(world, id);
  return (
    isBetweenTrips(world, id) && world.portals.some((portal) => endsInReach(world, party, portal).length > 0)
  );
}

function refuseOutOfReach(world: PortalsWorld, party: Party, portal: Portal): never {
  const site = siteOf(world, party.id);
  const here = `${site ? `at ${site.name} ` : ""}on ${thePlane(planeOf(world, party))}`;
  return refuse(
    `${partyIs(party)} ${here}, and ${portal.name} leads ${describeSighting(Struct.omit(inTruth(world, portal), ["key"]))}.`,
  );
}
