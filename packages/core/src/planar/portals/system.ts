import * as Record from "effect/Record";
import type { Evolver } from "../../engine/log/evolve.ts";
import { on } from "../../engine/log/evolve.ts";
import type { RuleSystem } from "../../engine/rule-system.ts";
import type { Attribute } from "../../engine/timelines/attributes.ts";
import { attributesOf } from "../../engine/timelines/attributes.ts";
import { without } from "../../engine/world/lists.ts";
import { defineSlice } from "../../engine/world/slice.ts";
import { USES } from "../../engine/world/uses.ts";
import { items } from "../../tabletop/items/system.ts";
import { findParty } from "../../tabletop/roster/roster.ts";
import type { Happening } from "../../tabletop/waiting/happenings.ts";
import { HAPPENINGS } from "../../tabletop/waiting/happenings.ts";
import { lookUp, type Ref } from "../../text/names.ts";
import { PRIME } from "../foundation/planes/planes.ts";
import { SHORTCUTS } from "../foundation/planes/routes.ts";
import { sites } from "../foundation/sites/system.ts";
import { TripStarted } from "../foundation/trips/events.ts";
import { WAYS_HOME } from "../foundation/trips/returning.ts";
import { portalCommands } from "./commands.ts";
import * as Events from "./events.ts";
import { portalWayHome, showPortal, travelPortal } from "./passing.ts";
import type { PortalsWorld } from "./portals.ts";
import {
  describeSighting,
  describeTimes,
  endAt,
  isPortalOpenAt,
  nextTurn,
  PortalsSlice,
  type Sighting,
  sightingsIn,
} from "./portals.ts";
import { listPortals, portalShortcuts, portalsAsFound, portalsView } from "./view.ts";

/** How many portals back `return` can retrace. */
const LONGEST_TRAIL = 20;

const evolve: readonly Evolver<PortalsWorld>[] = [
  on(Events.PortalRecorded, ({ portals, portalsFound }, { from, to, unset: _, ...terms }) => {
    const portal = { ...terms, from: (from.site ?? from.plane).id, to: (to.site ?? to.plane).id };
    const isNew = !portals.some(({ id }) => id === portal.id);
    return {
      portals: isNew ? [...portals, portal] : portals.map((each) => (each.id === portal.id ? portal : each)),
      portalsFound: without(
        portalsFound,
        (found) => !portal.known && !found.by && found.portal.id === portal.id,
      ),
    };
  }),
  on(Events.PortalRemoved, ({ portals, portalsFound }, { portal }) => ({
    portals: without(portals, ({ id }) => id === portal.id),
    portalsFound: without(portalsFound, (found) => found.portal.id === portal.id),
  })),
  on(Events.PortalFound, (world, { party, portal }) => learn(world, portal, party)),
  on(Events.PortalPassed, (world, { party, characters, portal, to }) => {
    const isHome = to.plane.id === PRIME;
    const trails = characters.map(({ id }) => {
      const trail = world.portalTrails[id] ?? [];
      if (isHome) return [id, []] as const;
      if (to.plane.id === findParty(world, party.id).plane) return [id, trail] as const;
      if (trail.at(-1)?.portal === portal.id) return [id, trail.slice(0, -1)] as const;
      return [id, [...trail, { portal: portal.id, plane: to.plane.id }].slice(-LONGEST_TRAIL)] as const;
    });
    return {
      ...learn(world, portal, party),
      portalTrails: { ...world.portalTrails, ...Object.fromEntries(trails) },
    };
  }),
  on(TripStarted, (world, { party }) => {
    const { members } = findParty(world, party.id);
    if (!members.some((id) => id in world.portalTrails)) return {};
    return { portalTrails: Record.filter(world.portalTrails, (_, id) => !members.includes(id)) };
  }),
];

export const portals: RuleSystem<PortalsWorld> = {
  name: "portals",
  needs: [sites, items],
  slice: defineSlice(PortalsSlice, {
    version: 1,
    initial: { portals: [], portalsFound: [], portalTrails: {} },
    forPlayers: portalsAsFound,
  }),
  commands: [...portalCommands, showPortal, travelPortal],
  queries: [listPortals],
  events: Object.values(Events),
  evolve,
  hooks: [
    SHORTCUTS.provide({ all: portalShortcuts }),
    WAYS_HOME.provide(portalWayHome),
    HAPPENINGS.provide({ called: "a portal's opening", after: openings }),
    USES.provide({
      of: ({ portals }: PortalsWorld, id) =>
        portals
          .filter(({ from, to }) => from === id || to === id)
          .map(({ name }) => `The portal ${name} has an end there`),
    }),
  ],
  view: portalsView,
  attributes,
  playersAttributes: attributes,
};

/** A party's sighting replaces what all of its members knew before. */
function learn(world: PortalsWorld, portal: Sighting, party: Ref | undefined): Partial<PortalsWorld> {
  const by = party ? findParty(world, party.id).members : null;
  const isReplaced = (found: PortalsWorld["portalsFound"][number]): boolean =>
    found.portal.id === portal.id && (by ? (found.by?.every((id) => by.includes(id)) ?? false) : !found.by);
  return { portalsFound: [...without(world.portalsFound, isReplaced), { portal, by }] };
}

function openings(world: PortalsWorld, after: number): Happening[] {
  return world.portals.flatMap((portal) => {
    const turn = nextTurn(portal, after);
    const at = turn === undefined || isPortalOpenAt(portal, turn) ? turn : nextTurn(portal, turn);
    const plane = endAt(world, portal.from).plane.id;
    return at === undefined ? [] : { at, plane, text: `the portal ${portal.name} opens`, unannounced: true };
  });
}

function attributes(world: PortalsWorld): Attribute[] {
  return sightingsIn(world).flatMap((sighting) => {
    const truth = lookUp(world.portals, sighting.id);
    return attributesOf(sighting, {
      portal: describeSighting(sighting),
      name: sighting.name,
      times: truth && describeTimes(truth, world.calendar),
      found: truth && world.portalsFound.some(({ portal }) => portal.id === truth.id) ? "yes" : undefined,
    });
  });
}
