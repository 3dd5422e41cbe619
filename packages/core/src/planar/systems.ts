import type { RuleSystem } from "../engine/rule-system.ts";
import { bestiary } from "../tabletop/bestiary/system.ts";
import { calendars } from "../tabletop/calendar/system.ts";
import { charts } from "../tabletop/charts/charts.ts";
import { conditions } from "../tabletop/conditions/system.ts";
import type { EffectsWorld } from "../tabletop/effects/stroke.ts";
import { effects } from "../tabletop/effects/system.ts";
import { encounters } from "../tabletop/encounters/system.ts";
import { fights } from "../tabletop/fights/system.ts";
import { type HealingWorld, healing } from "../tabletop/healing/system.ts";
import { items } from "../tabletop/items/system.ts";
import { notes } from "../tabletop/notes/system.ts";
import { freeRolls } from "../tabletop/rolls/system.ts";
import { roster } from "../tabletop/roster/system.ts";
import type { SpoilsWorld } from "../tabletop/spoils/purses.ts";
import { spoils } from "../tabletop/spoils/system.ts";
import { dmTables } from "../tabletop/tables/system.ts";
import { waiting } from "../tabletop/waiting/system.ts";
import { astral } from "./astral/system.ts";
import type { BreachesWorld } from "./breaches/breaches.ts";
import { breaches } from "./breaches/system.ts";
import type { EtherWorld } from "./ether/ether.ts";
import { ether } from "./ether/system.ts";
import { planarCreatures } from "./foundation/creatures/system.ts";
import type { HazardsWorld } from "./foundation/hazards/hazards.ts";
import { hazards } from "./foundation/hazards/system.ts";
import { planes } from "./foundation/planes/system.ts";
import { sites } from "./foundation/sites/system.ts";
import { travellers } from "./foundation/travellers/system.ts";
import { trips } from "./foundation/trips/system.ts";
import type { LeyWorld } from "./ley-lines/lines.ts";
import { leyLines } from "./ley-lines/system.ts";
import type { MagicWorld } from "./magic/magic.ts";
import { magic } from "./magic/system.ts";
import type { PortalsWorld } from "./portals/portals.ts";
import { portals } from "./portals/system.ts";
import { recaps } from "./recaps.ts";
import { wards } from "./wards/system.ts";
import type { WardsWorld } from "./wards/wards.ts";

export type PlanarWorld = MagicWorld &
  SpoilsWorld &
  EffectsWorld &
  HazardsWorld &
  EtherWorld &
  BreachesWorld &
  WardsWorld &
  LeyWorld &
  PortalsWorld &
  HealingWorld;

/** The planar game. The order settles ties, so changing it changes how old commands are retold. */
export const PLANAR_SYSTEMS: readonly RuleSystem<PlanarWorld>[] = [
  roster,
  planes,
  items,
  spoils,
  bestiary,
  planarCreatures,
  travellers,
  charts,
  conditions,
  encounters,
  fights,
  trips,
  sites,
  portals,
  astral,
  ether,
  breaches,
  wards,
  leyLines,
  calendars,
  waiting,
  healing,
  magic,
  notes,
  freeRolls,
  dmTables,
  effects,
  hazards,
  recaps,
];
