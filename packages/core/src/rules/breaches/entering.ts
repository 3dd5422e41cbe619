import { formatDate } from "../../base/game-time.ts";
import { type Ref, refTo } from "../../base/names.ts";
import { refuse } from "../../base/refusal.ts";
import { capitalised } from "../../base/words.ts";
import { flag, integer, optional } from "../../catalogue/fields.ts";
import type { Play } from "../../play/play.ts";
import { nth, rollsUnder, succeeds } from "../../play/rolls.ts";
import { defineCommand } from "../../play/rule-system.ts";
import { projectionOf, refuseProjectors } from "../astral/astral.ts";
import { PlaneAdded } from "../planes/commands.ts";
import { findPlane } from "../planes/planes.ts";
import { type Character, concerning, type Party, partyField, partyOf, planeOf } from "../roster/roster.ts";
import { split } from "../roster/splitting.ts";
import { wait } from "../roster/waiting.ts";
import { carryOff, chosenMembers, whoField, woundIfCounted } from "../sites/crossing.ts";
import { refuseIfForgotten } from "../sites/happenings.ts";
import { findSite, type Site, siteField } from "../sites/sites.ts";
import { comeTo, followVisitor } from "../sites/visiting.ts";
import {
  type Breach,
  type BreachesWorld,
  breachAt,
  endOf,
  farSideOf,
  hasTrait,
  wholeMinute,
} from "./breaches.ts";
import { appearanceOf, effectsOf } from "./effects.ts";
import { BreachOutlasted, BreachSeen, BreachTried } from "./events.ts";
import { BREACH_DAMAGE, BREACH_KNOWLEDGE, BREACH_SLIP } from "./purposes.ts";

const SLIP_PERCENT = 20;
const KNOWLEDGE_DC = 15;

export const enterBreach = defineCommand({
  name: "breach enter",
  summary: "Take a party into a breach from either side, or have one open around it",
  role: "dm",
  positionals: ["party", "site"],
  fields: {
    party: partyField("Which party"),
    site: siteField("Where the breach is"),
    who: whoField,
    cross: flag("They mean to reach the other plane"),
    knowledge: optional(
      integer("Their bonus to Knowledge (the planes), for crossing a severe breach", -20, 100),
    ),
    rounds: optional(integer("Rounds spent inside, for a breach that does damage; by default 1", 1, 100)),
    stay: flag("They are inside already, so nobody slips through"),
  },
  run(play: Play<BreachesWorld>, { who, cross = false, knowledge = 0, rounds = 1, stay, ...input }) {
    const party = followVisitor(play, input.party);
    const breach = needBreach(play, findSite(play.world, input.site));
    const entrants = chosenMembers(play.world, party, who);
    if (cross && breach.severity === "minor") refuse("A minor breach is too slight to cross.");
    if (cross && stay && breach.severity === "severe")
      refuse("To try crossing again, they must enter afresh: leave out --stay.");
    if (cross) refuseProjectors(play.world, party);
    if (breach.severity === "minor" || farSideOf(play.world, breach)?.id !== party.plane)
      comeTo(play, party, breach.site);
    if (!stay) showBreach(play, party, breach);
    if (breach.severity === "minor") return;

    const entry = play.newId("entry");
    for (const entrant of entrants) burn(play, entry, entrant, breach, rounds);
    if (breach.severity === "complete") {
      if (cross) takeAcross(play, party, entrants, breach);
    } else if (!stay && !projectionOf(play.world, party.id)) {
      const crossing = entrants.filter((entrant) =>
        getsThrough(play, entry, entrant, cross ? knowledge : undefined),
      );
      takeAcross(play, party, crossing, breach);
    }
    if (hasTrait(breach, "flowing-time")) outlast(play, entrants, breach);
  },
});

export const lookAtBreach = defineCommand({
  name: "breach show",
  summary: "Bring a party to the edge of a breach, and tell the players what it is like",
  role: "dm",
  positionals: ["party", "site"],
  fields: { party: partyField("Which party"), site: siteField("Where the breach is") },
  run(play: Play<BreachesWorld>, input) {
    const party = followVisitor(play, input.party);
    const breach = needBreach(play, findSite(play.world, input.site));
    comeTo(play, party, breach.site);
    showBreach(play, party, breach);
  },
});

function needBreach({ world, time }: Play<BreachesWorld>, site: Site): Breach {
  const breach = breachAt(world, site.id, time);
  if (breach) return breach;
  refuseIfForgotten(world, time);
  const later = world.breaches.find((each) => each.site.id === site.id && each.startsAt > time);
  const soon = later ? ` One opens on ${formatDate(later.startsAt, world.calendar)}.` : "";
  return refuse(
    `No breach is open at ${site.name} on ${formatDate(time, world.calendar)}, the party's date.${soon}`,
  );
}

function showBreach(play: Play<BreachesWorld>, party: Ref, breach: Breach): void {
  const lines = [`${capitalised(breach.site.name)} has ${appearanceOf(breach)}`, ...effectsOf(breach)];
  play.emit(BreachSeen.make({ party: refTo(party), site: breach.site, lines }));
}

function burn(
  play: Play<BreachesWorld>,
  entry: string,
  character: Character,
  breach: Breach,
  rounds: number,
): void {
  const harmful = breach.traits.find(({ dice }) => dice !== undefined);
  if (!harmful?.dice || character.status === "dead") return;
  const subject = concerning(play.world, `${entry}/${character.id}`, character);
  const roll = { subject, purpose: BREACH_DAMAGE, about: `Damage to ${character.name}`, dice: harmful.dice };
  let damage = 0;
  for (let round = 1; round <= rounds; round++) damage += play.roll({ ...roll, ...nth(round) });
  woundIfCounted(play, character, damage);
}

/** One who means to cross has a bonus. If the check fails, the usual chance remains. */
function getsThrough(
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
      { dice: "1d20", needs: "at-least", value: KNOWLEDGE_DC - bonus },
    );
  const crosses = knowsHow || rollsUnder(play, { subject, purpose: BREACH_SLIP }, SLIP_PERCENT);
  play.emit(BreachTried.make({ character: refTo(character), crosses, willingly: bonus !== undefined }));
  return crosses;
}

function takeAcross(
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

/** A demiplane that ends with its breach touches no other plane, so no wind or mishap leads there. */
function planeBeyond(play: Play<BreachesWorld>, breach: Breach): Ref {
  const { from: name = "", fleeting } = breach;
  if (!farSideOf(play.world, breach)) {
    const plane = { id: play.newId("plane"), name, family: "demiplane", aliases: [] } as const;
    play.emit(PlaneAdded.make({ ...plane, ...(fleeting && { touches: [] }) }));
  }
  return findPlane(play.world, name);
}

/** Where time runs slow, those inside come out when the breach ends, and their companions outside stay behind. */
function outlast(play: Play<BreachesWorld>, entrants: readonly Character[], breach: Breach): void {
  const parties = [...new Set(entrants.flatMap(({ id }) => partyOf(play.world, id) ?? []))].map((party) => {
    const inside = entrants.filter(({ id }) => party.members.includes(id));
    return inside.length === party.members.length
      ? party
      : split(play, party, inside, planeOf(play.world, party));
  });
  const [entered, until] = [play.time, wholeMinute(endOf(breach))];
  wait(
    play,
    parties.map(({ id }) => id),
    until,
  );
  play.emit(BreachOutlasted.make({ seconds: until - entered }));
}
