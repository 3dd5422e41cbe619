import { defineCommand } from "../../engine/catalogue/commands.ts";
import { flag, integer, optional } from "../../engine/catalogue/fields.ts";
import type { Play } from "../../engine/play/play.ts";
import { nth } from "../../engine/play/rolls.ts";
import { formatDate } from "../../engine/time/game-time.ts";
import { followFreeParty, isFreeTo, refuseUnlessFreeTo } from "../../tabletop/roster/restraints.ts";
import {
  type Character,
  chosenMembers,
  concerning,
  findParty,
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
} from "./breaches.ts";
import { getsThrough, outlast, takeAcross } from "./crossing.ts";
import { appearanceOf, effectsOf } from "./effects.ts";
import { BreachSeen, BreachTried } from "./events.ts";
import { BREACH_DAMAGE } from "./purposes.ts";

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
    if (!stay) showBreach(play, party, breach);
    if (breach.severity === "minor") return;

    const entry = play.newId("entry");
    for (const entrant of entrants) burn(play, entry, entrant, breach, rounds);
    if (breach.severity === "complete") {
      const crossing = cross ? entrants : [];
      for (const each of crossing)
        play.emit(BreachTried.make({ character: refTo(each), crosses: true, willingly: true }));
      takeAcross(play, party, crossing, breach);
    } else if (!stay && isFreeTo(play.world, party, "cross")) {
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
  applies: hasBreachInReach,
  run(play: Play<BreachesWorld>, input) {
    const party = followFreeParty(play, input.party);
    const breach = needBreach(play, findSite(play.world, input.site));
    comeTo(play, party, breach.site);
    showBreach(play, party, breach);
  },
});

function hasBreachInReach(world: BreachesWorld, party: string): boolean {
  return breachesOpenTo(world, findParty(world, party)).length > 0;
}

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
