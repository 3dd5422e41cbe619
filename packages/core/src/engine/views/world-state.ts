import { endOf, type KeptBreach } from "../../planar/breaches/breaches.ts";
import { appearanceOf, effectsOf } from "../../planar/breaches/effects.ts";
import { findPlane } from "../../planar/foundation/planes/planes.ts";
import { siteOf } from "../../planar/foundation/sites/sites.ts";
import { describeLeyPlace, describeLine, describeNexus } from "../../planar/ley-lines/descriptions.ts";
import { astrayFrom, findLine, type KeptLine, type Nexus } from "../../planar/ley-lines/lines.ts";
import { isActiveAt } from "../../planar/ley-lines/schedule.ts";
import type { Party } from "../../tabletop/roster/roster.ts";
import type { World } from "../../world.ts";
import { clockOf } from "../world/world.ts";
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

export function breachAsSeen(world: World, breach: KeptBreach): Shown.BreachState {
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

export function lineAsSeen(world: World, line: KeptLine): Shown.LeyLineState {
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

export function nexusState(world: World, nexus: Nexus): Shown.NexusState {
  const lines = nexus.points.map(({ line, km }) => ({ ...findLine(world, line), km }));
  return {
    id: nexus.id,
    plane: findPlane(world, lines[0]?.plane ?? "").name,
    points: lines.map(({ name, km }) => ({ line: name, km })),
    description: describeNexus(world, nexus),
  };
}
