import * as Record from "effect/Record";
import { type Evolver, implies, on } from "../../../engine/log/evolve.ts";
import { PartyPlaced, PartySplit, SheetChanged } from "../../../tabletop/roster/events.ts";
import { PartyEnded } from "../../../tabletop/roster/implied.ts";
import { findParty, livingMembersOf } from "../../../tabletop/roster/roster.ts";
import { ASTRAL, findPlane, isInner } from "../../foundation/planes/planes.ts";
import { BearingsFound } from "../../foundation/sites/evolve.ts";
import { TripCalledOff, TripCompleted, TripStarted } from "../../foundation/trips/events.ts";
import { BY_ETHER, ETHER_TRIPS, type EtherWorld, type Passage, passageOf, WHOLLY_WITHIN } from "../ether.ts";
import { toHundredths } from "../measures.ts";
import * as Events from "./events.ts";
import { CARRIED_OFF, reckoningOf } from "./position.ts";

type Change = Partial<EtherWorld>;

const AT_REST = { leg: null, truth: null, shareCovered: 0, timesCarriedOff: 0 } as const;

export const evolveTravel: readonly Evolver<EtherWorld>[] = [
  on(TripStarted, (world, { party, from, method }) =>
    method === BY_ETHER && isInner(findPlane(world, from.id)) ? {} : dropReckoning(world, party.id),
  ),
  on(Events.WayChosen, (world, { party, home, mode, dry, leg }) =>
    setPassage(world, { ...passageOf(world, party.id), ...AT_REST, home: home.id, mode, dry, leg }),
  ),
  on(Events.CourseRolled, (world, { party, truth }) => changePassage(world, party.id, { truth })),
  on(Events.MilesCovered, (world, { party, share, believedMiles, trueMiles, uncheckedFeet }) => {
    const before = reckoningOf(world, party.id);
    const reckoning = {
      ...before,
      believedMiles: toHundredths(before.believedMiles + believedMiles),
      trueMiles: toHundredths(before.trueMiles + trueMiles),
    };
    const miles = livingMembersOf(world, findParty(world, party.id)).map(
      ({ id }) => [id, toHundredths((world.etherMiles[id] ?? 0) + trueMiles)] as const,
    );
    return {
      ...changePassage(world, party.id, {
        shareCovered: share,
        ...(uncheckedFeet !== undefined && { uncheckedFeet }),
      }),
      reckonings: { ...world.reckonings, [party.id]: reckoning },
      etherMiles: { ...world.etherMiles, ...Object.fromEntries(miles) },
    };
  }),
  on(Events.PartyStrayed, (world, { party, how }) => stray(world, party.id, how)),
  on(Events.CycloneStruck, (world, { party, carriesOff }) => {
    if (!carriesOff) return {};
    const timesCarriedOff = passageOf(world, party.id).timesCarriedOff + 1;
    return {
      ...changePassage(world, party.id, { timesCarriedOff }),
      ...(timesCarriedOff === 1 && stray(world, party.id, CARRIED_OFF)),
    };
  }),
  on(Events.PositionFixed, (world, { party }) => dropReckoning(world, party.id)),
  on(BearingsFound, (world, { party }) => dropReckoning(world, party)),
  on(Events.InnerPlanesLeft, (world, { characters }) => ({
    etherMiles: Record.filter(world.etherMiles, (_, id) => !characters.includes(id)),
  })),
  implies(Events.InnerPlanesLeft, (_world, { credited }) =>
    credited.map(({ character, trips }) =>
      SheetChanged.make({ character, changes: { [ETHER_TRIPS.key]: trips } }),
    ),
  ),
  on(TripCalledOff, (world, { party }) => changePassage(world, party.id, AT_REST)),
  on(TripCompleted, (world, { party, through, plane }) => ({
    ...(plane.id === through.id
      ? changePassage(world, party.id, AT_REST)
      : settle(world, party.id, plane.id)),
    ...(plane.id === ASTRAL && dropReckoning(world, party.id)),
  })),
  on(PartyPlaced, (world, { party, plane }) => ({
    ...settle(world, party.id, plane.id),
    ...dropReckoning(world, party.id),
  })),
  on(PartySplit, (world, { from, party, plane }) => inherit(world, from.id, party.id, plane.id)),
  on(PartyEnded, (world, { party }) => ({
    passages: otherPassages(world, party),
    ...dropReckoning(world, party),
  })),
];

/** A party has come to another plane. */
function settle(world: EtherWorld, party: string, plane: string): Change {
  if (passageOf(world, party).home === plane) return { passages: otherPassages(world, party) };
  return changePassage(world, party, { ...AT_REST, mode: WHOLLY_WITHIN, uncheckedFeet: 0 });
}

/** Those who split off keep their way home, and their place too if they stay on the same plane. */
function inherit(world: EtherWorld, from: string, party: string, plane: string): Change {
  if (!world.passages.some((passage) => passage.party === from)) return {};
  const copied = setPassage(world, { ...passageOf(world, from), ...AT_REST, party });
  if (world.parties.find(({ id }) => id === from)?.plane !== plane)
    return settle({ ...world, ...copied }, party, plane);
  return { ...copied, reckonings: { ...world.reckonings, [party]: reckoningOf(world, from) } };
}

function stray(world: EtherWorld, party: string, how: string): Change {
  const before = reckoningOf(world, party);
  return {
    reckonings: { ...world.reckonings, [party]: { ...before, strayings: [...before.strayings, how] } },
  };
}

function dropReckoning(world: EtherWorld, party: string): Change {
  return party in world.reckonings ? { reckonings: Record.remove(world.reckonings, party) } : {};
}

function setPassage(world: EtherWorld, passage: Passage): Change {
  return { passages: [...otherPassages(world, passage.party), passage] };
}

function changePassage(world: EtherWorld, party: string, change: Partial<Passage>): Change {
  return { passages: world.passages.map((each) => (each.party === party ? { ...each, ...change } : each)) };
}

function otherPassages(world: EtherWorld, party: string): Passage[] {
  return world.passages.filter((passage) => passage.party !== party);
}
