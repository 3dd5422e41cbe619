import type { Play } from "../../engine/play/play.ts";
import { rollsUnder, succeeds } from "../../engine/play/rolls.ts";
import { wholeMinute, YEAR } from "../../engine/time/game-time.ts";
import { bonusToCheck } from "../../tabletop/rolls/checks.ts";
import { type Character, concerning, type Party, partyOf } from "../../tabletop/roster/roster.ts";
import { split } from "../../tabletop/roster/splitting.ts";
import { wait } from "../../tabletop/roster/waiting.ts";
import { type Ref, refTo } from "../../text/names.ts";
import { PlaneAdded } from "../foundation/planes/events.ts";
import { findPlane, planeOf } from "../foundation/planes/planes.ts";
import { asKnown, findSite } from "../foundation/sites/sites.ts";
import { carryOff, comeTo } from "../foundation/sites/visiting.ts";
import { type Breach, type BreachesWorld, endOf, farSideOf } from "./breaches.ts";
import { BreachLeft, BreachOutlasted, BreachTried } from "./events.ts";
import { BREACH_KNOWLEDGE, BREACH_SLIP } from "./purposes.ts";

const SLIP_PERCENT = 20;

const KNOWLEDGE_DC = 15;

/** One who means to cross has a bonus. If the check fails, the usual chance remains. */
export function getsThrough(
  play: Play<BreachesWorld>,
  entry: string,
  character: Character,
  bonus: number | undefined,
): boolean {
  const subject = concerning(play.world, `${entry}/${character.id}`, character);
  const knowsHow =
    bonus !== undefined &&
    succeeds(
      play,
      { subject, purpose: BREACH_KNOWLEDGE },
      {
        dice: "1d20",
        needs: "at-least",
        value: KNOWLEDGE_DC - bonus - bonusToCheck(play.world, character.id),
      },
    );
  const crosses = knowsHow || rollsUnder(play, { subject, purpose: BREACH_SLIP }, SLIP_PERCENT);
  play.emit(BreachTried.make({ character: refTo(character), crosses, willingly: bonus !== undefined }));
  return crosses;
}

export function takeAcross(
  play: Play<BreachesWorld>,
  party: Party,
  characters: readonly Ref[],
  breach: Breach,
): void {
  if (characters.length === 0) return;
  const isComingBack = party.plane !== breach.on.id;
  const crossed = carryOff(play, party, characters, isComingBack ? breach.on : planeBeyond(play, breach));
  if (isComingBack && findSite(play.world, breach.site.id).plane === breach.on.id)
    comeTo(play, crossed, breach.site);
}

/** Where time runs slow, a round is a year or the rest of the breach. Companions outside stay behind. */
export function outlast(
  play: Play<BreachesWorld>,
  entrants: readonly Character[],
  breach: Breach,
  rounds: number,
): void {
  const parties = [...new Set(entrants.flatMap(({ id }) => partyOf(play.world, id) ?? []))].map((party) => {
    const inside = entrants.filter(({ id }) => party.members.includes(id));
    return inside.length === party.members.length
      ? party
      : split(play, party, inside, planeOf(play.world, party));
  });
  const [entered, end] = [play.time, wholeMinute(endOf(breach))];
  const until = Math.min(end, entered + rounds * YEAR);
  wait(
    play,
    parties.map(({ id }) => id),
    until,
  );
  play.emit(BreachOutlasted.make({ seconds: until - entered, ...(until < end && { rounds }) }));
  if (until < end) for (const party of parties) keepToEdge(play, party, breach);
}

/** Those who have crossed, or ceased to be a party, have no edge to keep to. */
export function keepToEdge(play: Play<BreachesWorld>, party: Ref, { site }: Breach): void {
  if (play.world.partySites[party.id] === site.id)
    play.emit(BreachLeft.make({ party: refTo(party), site: asKnown(findSite(play.world, site.id)) }));
}

/** A demiplane that ends with its breach touches no other plane, so no wind or mishap leads there. */
function planeBeyond(play: Play<BreachesWorld>, breach: Breach): Ref {
  const { from: name = "", fleeting } = breach;
  if (!farSideOf(play.world, breach)) {
    const plane = { id: play.newId("plane"), name, family: "demiplane", aliases: [] } as const;
    play.emit(PlaneAdded.make({ ...plane, ...(fleeting && { touches: [] }) }));
  }
  return findPlane(play.world, name);
}
