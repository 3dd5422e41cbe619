import type * as Schema from "effect/Schema";
import { isAtLeast } from "../../../engine/campaign/roles.ts";
import { clockOf } from "../../../engine/time/clocks.ts";
import { listOfAll, type View } from "../../../engine/views/view.ts";
import { defineHook, type Hook } from "../../../engine/world/rules.ts";
import { type Knows, knownOf } from "../../../engine/world/slice.ts";
import type { PartyView } from "../../../tabletop/roster/view.ts";
import { headedRows, paragraph } from "../../../text/display.ts";
import { findPlane } from "../planes/planes.ts";
import { PartySite, SiteBasics } from "../state.ts";
import { isForgotten, MEMORY_DAYS } from "./daily-checks.ts";
import { asKnown, type Site, type SitesSlice, type SitesWorld, siteOf } from "./sites.ts";

/** What a rule system adds to each site in a DM's `state`. */
export interface SiteView {
  readonly fields?: Schema.Struct.Fields;
  show(world: SitesWorld, site: Site): ShownOfSite;
}

export interface ShownOfSite {
  readonly state?: object;
  /** Parts of its description. */
  readonly remarks?: readonly string[];
  /** Another list names it, so it needs no row here unless there is something to say. */
  readonly isListedElsewhere?: boolean;
}

export const SITE_VIEWS: Hook<SiteView> = defineHook();

/** The players know only the sites that their parties are at, and by the names that they were told. */
export function sitesInUse(world: SitesWorld, knows: Knows): typeof SitesSlice.Type {
  const [{ sites }, partySites] = [world, knownOf(world.partySites, knows)];
  const inUse = sites.filter(({ id }) => Object.values(partySites).includes(id));
  return {
    sites: inUse.map((site) => ({ ...asKnown(site), plane: site.plane, implied: false, visits: [] })),
    partySites,
  };
}

export const sitesView: View<SitesWorld> = {
  fields: (rules) => ({ sites: listOfAll(SiteBasics, SITE_VIEWS.in({ rules })) }),
  show(world, role) {
    const sites = isAtLeast(role, "dm") ? world.sites.map((site) => showSite(world, site)) : [];
    return {
      state: { sites: sites.map(({ state }) => state) },
      blocks: {
        places: headedRows(
          "Sites",
          sites.flatMap(({ rows }) => rows),
        ),
      },
    };
  },
};

export const partySiteView: PartyView = {
  fields: PartySite.fields,
  show(world: SitesWorld, { id }) {
    const site = siteOf(world, id)?.name ?? null;
    const forgotten = `Breaches and holes that ended over ${MEMORY_DAYS} days ago are no longer kept, so it may miss some`;
    return {
      state: { site },
      blocks: {
        date: isForgotten(clockOf(world, id), world.now) ? [paragraph(forgotten, "notable")] : [],
        place: site ? [paragraph(`At ${site}`)] : [],
      },
    };
  },
};

function showSite(world: SitesWorld, site: Site): { state: object; rows: string[][] } {
  const parts = SITE_VIEWS.in(world).map((view) => view.show(world, site));
  const { id, name } = site;
  const plane = findPlane(world, site.plane).name;
  const description = parts.flatMap(({ remarks = [] }) => remarks).join("; ");
  const hasRow = description !== "" || !parts.some(({ isListedElsewhere }) => isListedElsewhere);
  return {
    state: Object.assign({ id, name, plane, description }, ...parts.map(({ state }) => state)),
    rows: hasRow ? [[name, plane, description || "no candidate for a breach"]] : [],
  };
}
