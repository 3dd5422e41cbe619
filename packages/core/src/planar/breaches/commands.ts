import * as Struct from "effect/Struct";
import { type Command, defineCommand } from "../../engine/catalogue/commands.ts";
import type { InputOf } from "../../engine/catalogue/entry.ts";
import {
  choice,
  date,
  duration,
  flag,
  integer,
  nameOf,
  newName,
  optional,
  text,
  typedOnly,
} from "../../engine/catalogue/fields.ts";
import { unsetField, unsetIn } from "../../engine/catalogue/unset.ts";
import type { Play } from "../../engine/play/play.ts";
import { clockOf } from "../../engine/time/clocks.ts";
import { formatDate } from "../../engine/time/game-time.ts";
import { followParty, partyField } from "../../tabletop/roster/roster.ts";
import { refuseLongStep } from "../../tabletop/roster/waiting.ts";
import { lookUp, refTo, refuseTakenName } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { PRIME, planeField } from "../foundation/planes/planes.ts";
import { findSite, type Site, siteField } from "../foundation/sites/sites.ts";
import { recordSite } from "../foundation/sites/visiting.ts";
import {
  type Breach,
  type BreachesWorld,
  breachAt,
  type Candidate,
  candidateAt,
  findUnfinished,
  isOpenAt,
  Severity,
} from "./breaches.ts";
import { chosenTrait } from "./choosing.ts";
import { catchParty } from "./entering.ts";
import { BreachCalledOff, BreachPlanned, SiteMarked, SiteRelieved } from "./events.ts";
import { openBreach } from "./opening.ts";
import { closeBreach, standingIn } from "./passing-time.ts";
import { TRAITS } from "./traits.ts";

const CANDIDACY = {
  candidate: flag("It is checked for a breach each midnight, until it has one"),
  cause: optional(text("The event that makes it a candidate, such as an eruption", 200)),
  chance: optional(integer("It is a candidate with a percent a day of its own", 0, 100)),
  recurring: flag("It is a candidate, and stays one after a breach"),
};

const unsetTerms = unsetField(["cause", "chance", "recurring"]);

const addSite = defineCommand({
  name: "site add",
  summary: "Name a place, where parties can go and breaches can open",
  role: "dm",
  positionals: ["name"],
  fields: {
    name: newName("What it is called"),
    plane: optional(planeField("Where it is; by default the Prime Material")),
    ...CANDIDACY,
  },
  run(play: Play<BreachesWorld>, { name, plane, ...candidacy }) {
    const known = lookUp(play.world.sites, name);
    if (!known?.implied) refuseTakenName("site", play.world.sites, name);
    const site = recordSite(play, { ...known, name, plane: plane ?? known?.plane ?? PRIME, implied: false });
    setCandidacy(play, site, candidacy);
  },
});

const setSite = defineCommand({
  name: "site set",
  summary: "Make a site a candidate for a breach or (--no-candidate) stop that, or rename or move it",
  role: "dm",
  positionals: ["site"],
  fields: {
    site: siteField("Which site"),
    name: optional(newName("A new name")),
    plane: optional(planeField("The plane that it is really on")),
    ...CANDIDACY,
    resume: typedOnly(
      flag("It is a candidate again, with the cause, chance and recurrence that it last had"),
    ),
    unset: unsetTerms,
  },
  stored(world: BreachesWorld, id) {
    const [{ name, plane }, terms] = [findSite(world, id), candidateAt(world, id)];
    return { ...terms, name, plane, candidate: terms !== undefined };
  },
  run(play: Play<BreachesWorld>, { site: id, name, plane, resume, ...given }) {
    const site = findSite(play.world, id);
    const candidacy = resume ? { candidate: true, ...formerTerms(play.world, id), ...given } : given;
    if (!name && !plane && Object.keys(candidacy).length === 0) {
      refuse(
        "Say what to change: --candidate, --no-candidate, --cause, --chance, --recurring, --unset, --name or --plane.",
        "usage",
      );
    }
    if (name)
      refuseTakenName(
        "site",
        play.world.sites.filter((other) => other !== site),
        name,
      );
    if (name || plane)
      recordSite(play, { id, name: name ?? site.name, plane: plane ?? site.plane, implied: false });
    setCandidacy(play, findSite(play.world, id), candidacy);
  },
});

const forceBreach = defineCommand({
  name: "breach open",
  summary: "Force a breach, as a spell or an item can. Whatever is not given is rolled",
  role: "dm",
  positionals: ["site"],
  fields: {
    site: siteField("Where"),
    severity: optional(choice("How severe", Severity.literals)),
    trait: optional(
      choice(
        "The trait that leaks",
        TRAITS.map(({ key }) => key),
      ),
    ),
    from: optional(planeField("The breaching plane")),
    radius: optional(integer("Its radius in feet", 1, 100_000)),
    duration: optional(duration("How long it lasts")),
    onset: optional(integer("Rounds that it takes to come, and to go", 0, 1000)),
    date: optional(date("When; by default the campaign's now. A later date arranges it ahead")),
    party: optional(partyField("Or on this party's own date")),
  },
  run(play: Play<BreachesWorld>, { site: id, date: given, party, ...fixed }) {
    const site = findSite(play.world, id);
    if (party && given !== undefined) refuse("Give --date or --party, but not both.", "usage");
    if (party) followParty(play, party);
    const plan = { id: play.newId("breach"), site: refTo(site), at: given ?? play.time, fixed };
    if (fixed.from === site.plane)
      refuse(`${site.name} is on that plane, and no plane breaches into itself.`);
    refuseLongStep(fixed.duration ?? 0);
    if (breachAt(play.world, id, plan.at)) {
      refuse(`${site.name} has a breach already on ${formatDate(plan.at, play.world.calendar)}.`);
    }
    chosenTrait(play.world, fixed);
    if (plan.at > play.world.now) return play.emit(BreachPlanned.make(plan));
    openBreach(play, plan);
    for (const breach of play.world.breaches.filter((each) => each.id === plan.id)) {
      const caught = standingIn(play.world, breach).filter((each) =>
        isOpenAt(breach, clockOf(play.world, each.id)),
      );
      for (const each of caught) catchParty(play, each, breach);
    }
  },
});

const endBreach = defineCommand({
  name: "breach close",
  summary: "End a site's breach early, or call off one that was arranged",
  role: "dm",
  positionals: ["site"],
  fields: {
    site: optional(siteField("Where")),
    breach: optional(nameOf("breach", findUnfinished, "Exactly which one, by its site and when it begins")),
    party: optional(partyField("On this party's own date, not the campaign's now")),
  },
  run(play: Play<BreachesWorld>, { site, breach: named, party }) {
    if (party) followParty(play, party);
    const id = named ?? breachMeantAt(play, site ?? refuse("Say which breach, or at which site.", "usage"));
    const plan = play.world.plannedBreaches.find((each) => each.id === id);
    const breach = play.world.breaches.find((each) => each.id === id);
    if (site && site !== (plan ?? breach)?.site.id)
      refuse(`That breach is not at ${findSite(play.world, site).name}.`, "usage");
    if (plan) play.emit(BreachCalledOff.make({ breach: plan.id, site: plan.site }));
    if (!breach) return;
    if (!party && !isOpenAt(breach, play.time)) followLatestToFind(play, breach);
    if (!isOpenAt(breach, play.time))
      refuse(`That breach is not open on ${formatDate(play.time, play.world.calendar)}.`);
    closeBreach(play, breach, play.time);
  },
});

export const breachCommands: readonly Command<BreachesWorld>[] = [addSite, setSite, forceBreach, endBreach];

/** The id of the one that is open there, or else of one that is arranged. */
function breachMeantAt({ world, time }: Play<BreachesWorld>, site: string): string {
  const meant = breachAt(world, site, time) ?? world.plannedBreaches.find((plan) => plan.site.id === site);
  return (
    meant?.id ??
    refuse(`No breach is open at ${findSite(world, site).name} on ${formatDate(time, world.calendar)}.`)
  );
}

/** A breach that is over by now ends on the latest date that has been played while it was open. */
function followLatestToFind(play: Play<BreachesWorld>, breach: Breach): void {
  const [latest] = play.world.parties
    .map(({ id }) => ({ id, clock: clockOf(play.world, id) }))
    .filter(({ clock }) => isOpenAt(breach, clock))
    .sort((one, other) => other.clock - one.clock);
  if (latest) play.follow(latest.id);
}

function formerTerms(world: BreachesWorld, id: string): Omit<Candidate, "site" | "since"> {
  const former = world.formerCandidates.find(({ site }) => site === id);
  return former && !candidateAt(world, id) ? Struct.omit(former, ["site", "since"]) : {};
}

function setCandidacy(
  play: Play<BreachesWorld>,
  site: Site,
  { candidate, ...terms }: InputOf<typeof CANDIDACY & { unset: typeof unsetTerms }>,
): void {
  const current = candidateAt(play.world, site.id);
  const unset = unsetIn(terms);
  const isMarked = candidate ?? (terms.recurring || terms.cause !== undefined || terms.chance !== undefined);
  if (candidate === false && current) play.emit(SiteRelieved.make({ site: refTo(site) }));
  else if (isMarked || (current && Object.keys(terms).length > 0)) {
    const kept = current && Struct.omit(current, unset);
    play.emit(SiteMarked.make({ since: play.world.now, ...kept, ...terms, site: refTo(site) }));
  } else if (unset.length > 0)
    refuse(`${site.name} is no candidate for a breach, so there is nothing to unset.`);
}
