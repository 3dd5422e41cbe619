import { defineQuery } from "../../engine/catalogue/commands.ts";
import { earliestClock } from "../../engine/time/clocks.ts";
import type { View } from "../../engine/views/view.ts";
import type { Knows } from "../../engine/world/slice.ts";
import { grid, headedRows, paragraph } from "../../text/display.ts";
import { lookUp } from "../../text/names.ts";
import type { Shortcut } from "../foundation/planes/routes.ts";
import type { PortalsWorld } from "./portals.ts";
import {
  describeEnd,
  describeSighting,
  describeTimes,
  type End,
  isPortalOpenAt,
  sightingsIn,
} from "./portals.ts";
import { type PortalState, Portals } from "./state.ts";

/** Of what several tables have learned of one portal, a player has the fullest and latest that they share in. */
export function portalsAsFound({ portalsFound }: PortalsWorld, knows: Knows): Partial<PortalsWorld> {
  const shared = portalsFound.filter(({ by }) => by?.some(knows) ?? true).map(({ portal }) => portal);
  const fullestLast = [...shared.filter(({ to }) => !to), ...shared.filter(({ to }) => to)];
  const byId = new Map(fullestLast.map((portal) => [portal.id, portal]));
  return { portalsFound: [...byId.values()].map((portal) => ({ portal, by: null })) };
}

export const portalsView: View<PortalsWorld> = {
  fields: Portals.fields,
  show(world) {
    const portals = portalsShown(world);
    return { state: { portals }, blocks: { places: headedRows("Portals", portals.map(rowOf)) } };
  },
};

export const listPortals = defineQuery({
  name: "portal list",
  summary: "List the portals. A player is given those that have been found",
  role: "observer",
  fields: {},
  answer: Portals,
  run: (world: PortalsWorld) => ({ portals: portalsShown(world) }),
  display: ({ portals }) => [
    portals.length > 0
      ? grid(["Portal", "Where it leads"], portals.map(rowOf))
      : paragraph("No portal is known.", "quiet"),
  ],
});

export function portalsShown(world: PortalsWorld): PortalState[] {
  return sightingsIn(world).map((sighting) => {
    const { id, name, from, to, oneWay = false, key = null } = sighting;
    const truth = lookUp(world.portals, id);
    const found = world.portalsFound.some(({ portal }) => portal.id === id);
    const open = truth ? isPortalOpenAt(truth, world.now) : null;
    const times = truth && describeTimes(truth, world.calendar);
    return {
      id,
      name,
      from: from.plane.name,
      to: to?.plane.name ?? null,
      fromSite: from.site?.name ?? null,
      toSite: to?.site?.name ?? null,
      oneWay,
      key,
      open,
      found,
      description: [
        describeSighting(sighting),
        times,
        open === false && "shut now",
        !found && "not found yet",
      ]
        .filter(Boolean)
        .join("; "),
    };
  });
}

/** Each way through each portal whose far end is known, unless that has shut for good. */
export function portalShortcuts(world: PortalsWorld): Shortcut[] {
  return sightingsIn(world).flatMap(({ id, name, from, to, oneWay, key }) => {
    const truth = lookUp(world.portals, id);
    if (!to || (truth?.period?.until ?? Infinity) <= earliestClock(world)) return [];
    const terms = [key && `with the key ${key}`, truth && describeTimes(truth, world.calendar)].filter(
      Boolean,
    );
    const way = (near: End, far: End): Shortcut => ({
      name,
      from: near.plane.id,
      to: far.plane.id,
      description: `the portal ${name}${near.site ? ` at ${near.site.name}` : ""} to ${describeEnd(far)}${terms.length > 0 ? ` (${terms.join("; ")})` : ""}`,
    });
    return oneWay ? way(from, to) : [way(from, to), way(to, from)];
  });
}

function rowOf({ name, description }: PortalState): string[] {
  return [name, description];
}
