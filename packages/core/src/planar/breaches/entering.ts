import { defineCommand } from "../../engine/catalogue/commands.ts";
import { flag, integer, optional } from "../../engine/catalogue/fields.ts";
import type { Play } from "../../engine/play/play.ts";
import { nth, type Subject } from "../../engine/play/rolls.ts";
import { findTable } from "../../engine/tables/tables.ts";
import { formatDate } from "../../engine/time/game-time.ts";
import { befall, effectsOfRows } from "../../tabletop/effects/befalling.ts";
import { followFreeParty, isFreeTo, refuseUnlessFreeTo } from "../../tabletop/roster/restraints.ts";
import {
  type Character,
  chosenMembers,
  concerning,
  findParty,
  followParty,
  membersOf,
  type Party,
  partyField,
  whoField,
} from "../../tabletop/roster/roster.ts";
import { woundIfCounted } from "../../tabletop/roster/wounds.ts";
import { type Ref, refTo } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { capitalised } from "../../text/words.ts";
import { refuseIfForgotten } from "../foundation/sites/daily-checks.ts";
import { asKnown, findSite, type Site, siteField } from "../foundation/sites/sites.ts";
import { comeTo } from "../foundation/sites/visiting.ts";
import {
  type Breach,
  type BreachesWorld,
  breachAt,
  breachesOpenTo,
  farSideOf,
  hasTrait,
  type KeptBreach,
} from "./breaches.ts";
import { getsThrough, keepToEdge, outlast, takeAcross } from "./crossing.ts";
import { appearanceOf, effectsOf } from "./effects.ts";
import { BreachSeen, BreachTried, PartyCaught } from "./events.ts";
import { BREACH_DAMAGE } from "./purposes.ts";
import { SEVERITY_TABLE, TRAITS_TABLE } from "./traits.ts";

export const enterBreach = defineCommand({
  name: "breach enter",
  summary: "Take a party into a breach from either side",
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
    rounds: optional(integer("Rounds spent inside, where those burn or are years; by default 1", 1, 100)),
    stay: flag("They are inside already, so nobody slips through"),
  },
  applies: hasBreachInReach,
  run(play: Play<BreachesWorld>, { who, cross = false, knowledge = 0, rounds = 1, stay, ...input }) {
    const party = followFreeParty(play, input.party);
    const breach = needBreach(play, findSite(play.world, input.site));
    const entrants = chosenMembers(play.world, party, who);
    if (cross && breach.severity === "minor") refuse("A minor breach is too slight to cross.");
    if (cross && stay && breach.severity === "severe")
      refuse("To try crossing again, they must enter afresh: leave out --stay.");
    if (cross) refuseUnlessFreeTo(play.world, party, "cross");
    if (breach.severity === "minor" || farSideOf(play.world, breach)?.id !== party.plane)
      comeTo(play, party, breach.site);
    if (!stay || breach.atEdge?.some((id) => party.members.includes(id))) showBreach(play, party, breach);
    const id = play.newId("entry");
    if (!stay) meetRows(play, { id, party }, breach, entrants);
    if (breach.severity !== "minor")
      undergo(play, party, breach, {
        id,
        entrants,
        rounds,
        isNew: !stay,
        ...(cross && { knowledge }),
      });
  },
});

export const lookAtBreach = defineCommand({
  name: "breach show",
  summary: "Bring a party to the edge of a breach, and tell the players what it is like",
  role: "dm",
  positionals: ["party", "site"],
  fields: { party: partyField("Which party"), site: siteField("Where the breach is") },
  applies: hasBreachInReach,
  run(play: Play<BreachesWorld>, input) {
    const party = followFreeParty(play, input.party);
    const breach = needBreach(play, findSite(play.world, input.site));
    comeTo(play, party, breach.site);
    showBreach(play, party, breach);
    keepToEdge(play, party, breach);
  },
});

/** A severe or complete breach opens around a party, which is in it for a round before it can do anything. */
export function catchParty(play: Play<BreachesWorld>, { id }: Ref, breach: Breach): void {
  const party = followParty(play, id);
  play.emit(PartyCaught.make({ party: refTo(party), site: breach.site }));
  showBreach(play, party, breach);
  const entrants = membersOf(play.world, party);
  meetRows(play, { id: `${breach.id}/caught/${id}`, party }, breach, entrants);
  undergo(play, party, breach, { id: `${breach.id}/caught`, entrants, rounds: 1, isNew: true });
  if (breach.traits.some(({ dice }) => dice !== undefined)) keepToEdge(play, party, breach);
}

/** Whoever comes into a breach meets the effects that a DM has given to the rows of its severity and traits. */
function meetRows(
  play: Play<BreachesWorld>,
  subject: Subject,
  breach: Breach,
  entrants: readonly Ref[],
): void {
  const [severities, traits] = [findTable(play.world, SEVERITY_TABLE), findTable(play.world, TRAITS_TABLE)];
  const rows = [
    severities.rows.find(({ effect }) => effect?.key === breach.severity),
    ...breach.traits.map(({ name }) => traits.rows.find(({ text }) => text === name)),
  ];
  befall(play, subject, effectsOfRows(rows), entrants);
}

/** Some of a party's time inside a severe or complete breach. */
interface Stay {
  /** The address of its rolls. */
  readonly id: string;
  readonly entrants: readonly Character[];
  readonly rounds: number;
  /** They have only just come in, and so may slip through. */
  readonly isNew: boolean;
  /** Their bonus, if they mean to cross. */
  readonly knowledge?: number;
}

function undergo(play: Play<BreachesWorld>, party: Party, breach: Breach, stay: Stay): void {
  const { id, entrants, rounds, isNew, knowledge } = stay;
  for (const entrant of entrants) burn(play, id, entrant, breach, rounds);
  // A fight holds its party in the place, and to the round.
  if (!isFreeTo(play.world, party, "go-about")) return;
  if (breach.severity === "complete") {
    const crossing = knowledge === undefined ? [] : entrants;
    for (const each of crossing)
      play.emit(BreachTried.make({ character: refTo(each), crosses: true, willingly: true }));
    takeAcross(play, party, crossing, breach);
  } else if (isNew && isFreeTo(play.world, party, "split")) {
    takeAcross(
      play,
      party,
      entrants.filter((entrant) => getsThrough(play, id, entrant, knowledge)),
      breach,
    );
  }
  if (hasTrait(breach, "flowing-time")) outlast(play, entrants, breach, rounds);
}

function hasBreachInReach(world: BreachesWorld, party: string): boolean {
  return breachesOpenTo(world, findParty(world, party)).length > 0;
}

function needBreach({ world, time }: Play<BreachesWorld>, site: Site): KeptBreach {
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
  const site = asKnown(findSite(play.world, breach.site.id));
  const lines = [`${capitalised(site.name)} has ${appearanceOf(breach)}`, ...effectsOf(breach)];
  play.emit(BreachSeen.make({ party: refTo(party), site, lines }));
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
  for (let round = 1; round <= rounds; round++)
    damage += play.roll({ ...roll, where: `round ${round} of ${rounds}`, ...nth(round) });
  woundIfCounted(play, character, damage);
}
