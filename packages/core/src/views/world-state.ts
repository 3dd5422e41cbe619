import { DAY, formatDate } from "../base/game-time.ts";
import { clockOf } from "../play/world.ts";
import { candidateAt, chanceAt, endOf, isOpenAt, type KeptBreach } from "../rules/breaches/breaches.ts";
import { appearanceOf, describeBreach, describeCandidate, effectsOf } from "../rules/breaches/effects.ts";
import { describeLeyPlace, describeLine, describeNexus } from "../rules/ley-lines/descriptions.ts";
import { astrayFrom, findLine, type KeptLine, type Nexus } from "../rules/ley-lines/lines.ts";
import { describeSchedule, isActiveAt, spansOf } from "../rules/ley-lines/schedule.ts";
import { findPlane } from "../rules/planes/planes.ts";
import type { Party } from "../rules/roster/roster.ts";
import { MEMORY_DAYS } from "../rules/sites/happenings.ts";
import { findSite, type Site, siteOf } from "../rules/sites/sites.ts";
import { dailyChancesOf, describeWard } from "../rules/wards/chart.ts";
import { describeHole, effectsOfHole } from "../rules/wards/kinds.ts";
import { findWard, type Hole, isHoleOpenAt, type Ward } from "../rules/wards/wards.ts";
import type { World } from "../world.ts";
import type * as Shown from "./world-schema.ts";

export function surroundingsForPlayers(world: World): Shown.Surroundings {
  const known = world.leyLines.filter((line) => line.known);
  const nexuses = world.nexuses.map(({ id, points }) => ({
    id,
    points: points.filter(({ line }) => findLine(world, line).known),
  }));
  return {
    sites: [],
    breaches: world.breaches.filter(({ seen }) => seen).map((breach) => breachAsSeen(world, breach)),
    wards: [],
    holes: [],
    leyLines: known.map((line) => lineAsSeen(world, line)),
    nexuses: nexuses.filter(({ points }) => points.length > 1).map((nexus) => nexusState(world, nexus)),
  };
}

export function surroundingsForDms(world: World): Shown.Surroundings {
  return {
    sites: world.sites.map((site) => siteState(world, site)),
    breaches: world.breaches.map((breach) => trueBreach(world, breach)),
    wards: world.wards.map((ward) => wardState(world, ward)),
    holes: world.holes.map((hole) => holeState(world, hole)),
    leyLines: world.leyLines.map((line) => trueLine(world, line)),
    nexuses: world.nexuses.map((nexus) => nexusState(world, nexus)),
  };
}

/** It draws on what the reader is shown of the world, so it can tell them nothing more. */
export function bearingsOf(world: World, party: Party, shown: Shown.Surroundings): Shown.Bearings {
  const [clock, plane] = [clockOf(world, party.id), findPlane(world, party.plane).name];
  const isOpen = ({ startsAt, endsAt }: Pick<Shown.BreachState, "startsAt" | "endsAt">): boolean =>
    startsAt <= clock && (endsAt === null || clock < endsAt);
  const [place, description] = [world.leyPlaces[party.id], describeLeyPlace(world, party)];
  const astray = astrayFrom(world, party) !== undefined;
  return {
    site: siteOf(world, party.id)?.name ?? null,
    ley:
      place && description
        ? { line: findLine(world, place.line).name, km: place.km, astray, description }
        : null,
    behindSeconds: world.now - clock,
    openBreaches: shown.breaches
      .filter(
        (each) =>
          isOpen(each) && (each.plane === plane || (each.from === plane && each.severity !== "minor")),
      )
      .map(({ id }) => id),
    openHoles: shown.holes
      .filter((each) => isOpen(each) && [each.plane, each.to].includes(plane))
      .map(({ id }) => id),
  };
}

function siteState(world: World, { id, name, plane }: Site): Shown.SiteState {
  const candidate = candidateAt(world, id);
  const plans = world.plannedBreaches.filter(({ site }) => site.id === id);
  return {
    id,
    name,
    plane: findPlane(world, plane).name,
    breachChance: candidate ? chanceAt(world, candidate) : null,
    description: [
      ...(candidate ? [describeCandidate(world, candidate)] : []),
      ...plans.map(({ at }) => `a breach is arranged for ${formatDate(at, world.calendar)}`),
    ].join("; "),
  };
}

function breachAsSeen(world: World, breach: KeptBreach): Shown.BreachState {
  const { site, on, severity, traits, radiusFeet, seen } = breach;
  const hasEnded = endOf(breach) <= clockOf(world, seen?.by);
  return {
    // A breach's own id says on which day it opened.
    id: `${site.id}/seen-${seen?.at}`,
    site: site.name,
    plane: on.name,
    from: null,
    severity,
    trait: traits[0]?.name ?? "",
    radiusFeet,
    startsAt: seen?.at ?? breach.startsAt,
    endsAt: hasEnded ? endOf(breach) : null,
    open: !hasEnded,
    description: appearanceOf(breach),
    effects: effectsOf(breach),
  };
}

function trueBreach(world: World, breach: KeptBreach): Shown.BreachState {
  return {
    ...breachAsSeen(world, breach),
    id: breach.id,
    site: findSite(world, breach.site.id).name,
    from: breach.from ?? null,
    startsAt: breach.startsAt,
    endsAt: endOf(breach),
    open: isOpenAt(breach, world.now),
    description: describeBreach(breach, world.calendar),
  };
}

function wardState(world: World, ward: Ward): Shown.WardState {
  const { id, name, spells } = ward;
  const site = findSite(world, ward.site);
  const plane = findPlane(world, site.plane).name;
  return {
    id,
    name,
    site: site.name,
    plane,
    spells,
    daily: dailyChancesOf(ward),
    description: describeWard(ward),
  };
}

function holeState(world: World, hole: Hole): Shown.HoleState {
  const [ward, to] = [findWard(world, hole.ward), findPlane(world, hole.to)];
  return {
    id: hole.id,
    ward: ward.name,
    plane: findPlane(world, findSite(world, ward.site).plane).name,
    to: to.name,
    kind: hole.kind,
    startsAt: hole.opensAt,
    endsAt: hole.closesAt,
    open: isHoleOpenAt(hole, world.now),
    description: describeHole({ ...hole, to }, `on ${formatDate(hole.opensAt, world.calendar)}`),
    effects: effectsOfHole(hole, ward.caster),
  };
}

function lineAsSeen(world: World, line: KeptLine): Shown.LeyLineState {
  const { id, name, km } = line;
  const active = isActiveAt(line.periods, world.now);
  const description = `${describeLine(world, { ...line, joins: [] })}; ${active ? "active" : "dormant"}`;
  return {
    id,
    name,
    km,
    plane: findPlane(world, line.plane).name,
    joins: [],
    active,
    spans: [],
    description,
  };
}

function trueLine(world: World, line: KeptLine): Shown.LeyLineState {
  const { now, calendar } = world;
  return {
    ...lineAsSeen(world, line),
    joins: line.joins.map((plane) => findPlane(world, plane).name),
    spans: spansOf(line.periods, Math.max(0, now - MEMORY_DAYS * DAY), now + MEMORY_DAYS * DAY),
    description: `${describeLine(world, line)}; ${describeSchedule(line.periods, now, calendar)}`,
  };
}

function nexusState(world: World, nexus: Nexus): Shown.NexusState {
  const lines = nexus.points.map(({ line, km }) => ({ ...findLine(world, line), km }));
  return {
    id: nexus.id,
    plane: findPlane(world, lines[0]?.plane ?? "").name,
    points: lines.map(({ name, km }) => ({ line: name, km })),
    description: describeNexus(world, nexus),
  };
}
