import { candidateAt, chanceAt, endOf, isOpenAt, type KeptBreach } from "../../planar/breaches/breaches.ts";
import { describeBreach, describeCandidate } from "../../planar/breaches/effects.ts";
import { findPlane } from "../../planar/foundation/planes/planes.ts";
import { MEMORY_DAYS } from "../../planar/foundation/sites/happenings.ts";
import { findSite, type Site } from "../../planar/foundation/sites/sites.ts";
import { describeLine } from "../../planar/ley-lines/descriptions.ts";
import type { KeptLine } from "../../planar/ley-lines/lines.ts";
import { describeSchedule, spansOf } from "../../planar/ley-lines/schedule.ts";
import { dailyChancesOf, describeWard } from "../../planar/wards/chart.ts";
import { describeHole, effectsOfHole } from "../../planar/wards/kinds.ts";
import { canBeMet, findWard, type Hole, isHoleOpenAt, type Ward } from "../../planar/wards/wards.ts";
import type { World } from "../../world.ts";
import { DAY, formatDate } from "../time/game-time.ts";
import type * as Shown from "./world-schema.ts";
import { breachAsSeen, lineAsSeen, nexusState } from "./world-state.ts";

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
    effects: canBeMet(world, hole) ? effectsOfHole(hole, ward.caster) : [],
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
