import { gameSessions } from "../engine/game-sessions/system.ts";
import { type EventType, evolveBy, type Fact } from "../engine/log/fact.ts";
import { settings } from "../engine/options/system.ts";
import { CommandGiven } from "../engine/play/command-given.ts";
import { DiceRolled } from "../engine/play/dice-rolled.ts";
import type { Purpose } from "../engine/play/rolls.ts";
import type { Command, Hooks, Query, RuleSystem } from "../engine/rule-system.ts";
import { COUNTED_DAYS } from "../engine/time/calendar.ts";
import { evolveTime, TimePassed } from "../engine/world/world.ts";
import { bestiary } from "../tabletop/bestiary/system.ts";
import { calendars } from "../tabletop/calendar/system.ts";
import { charts } from "../tabletop/charts/charts.ts";
import type { Realm } from "../tabletop/encounters/realm.ts";
import { encounters, encountersIn } from "../tabletop/encounters/system.ts";
import { healing } from "../tabletop/healing/system.ts";
import { items, itemsKnownBy } from "../tabletop/items/system.ts";
import { notes } from "../tabletop/notes/system.ts";
import { freeRolls } from "../tabletop/rolls/system.ts";
import { regrouping } from "../tabletop/roster/regrouping.ts";
import { roster } from "../tabletop/roster/system.ts";
import { dmTables, tableRolls } from "../tabletop/tables/system.ts";
import { advancing } from "../tabletop/waiting/system.ts";
import type { World } from "../world.ts";
import { ASTRAL_REALM } from "./astral/realm.ts";
import { astral } from "./astral/system.ts";
import { astralWayHome } from "./astral/travel.ts";
import { breaches } from "./breaches/system.ts";
import { INNER_REALM } from "./ether/encounters/realm.ts";
import { NOBODY_IN_THE_ETHER } from "./ether/ether.ts";
import { ether } from "./ether/system.ts";
import { etherWayHome } from "./ether/travel/travel.ts";
import { BUILT_IN_CREATURES } from "./foundation/creatures/creatures.ts";
import { BUILT_IN_PLANES } from "./foundation/planes/planes.ts";
import { planes } from "./foundation/planes/system.ts";
import { sites } from "./foundation/sites/system.ts";
import { travellers } from "./foundation/travellers/system.ts";
import { returningBy } from "./foundation/trips/returning.ts";
import { staysIn } from "./foundation/trips/stays.ts";
import { trips } from "./foundation/trips/system.ts";
import { leyWayHome } from "./ley-lines/returning.ts";
import { leyLines } from "./ley-lines/system.ts";
import { ITEM_LORE } from "./magic/items/carried.ts";
import { isHeldCaptive } from "./magic/magic.ts";
import { magic } from "./magic/system.ts";
import { wards } from "./wards/system.ts";

const REALMS: readonly Realm<World>[] = [ASTRAL_REALM, INNER_REALM];

/** The one list of rule systems. They react to an event in this order. */
const RULES: readonly RuleSystem<World>[] = [
  roster,
  planes,
  itemsKnownBy<World>(ITEM_LORE),
  items,
  bestiary,
  travellers,
  charts,
  encounters,
  encountersIn(REALMS),
  trips,
  staysIn<World>(REALMS, isHeldCaptive),
  returningBy<World>([astralWayHome, leyWayHome, etherWayHome]),
  sites,
  astral,
  ether,
  breaches,
  wards,
  leyLines,
  calendars,
  advancing,
  healing,
  regrouping,
  magic,
  gameSessions,
  notes,
  freeRolls,
  tableRolls,
];

export const PURPOSES: readonly Purpose[] = RULES.flatMap((system) => system.purposes ?? []);

const OPTIONS = RULES.flatMap((system) => system.options ?? []);

const TABLES = RULES.flatMap((system) => system.tables ?? []);

export const SYSTEMS: readonly RuleSystem<World>[] = [
  ...RULES,
  dmTables(TABLES),
  settings(OPTIONS, PURPOSES),
];
export const COMMANDS: readonly Command<World>[] = SYSTEMS.flatMap((system) => system.commands ?? []);
export const QUERIES: readonly Query<World>[] = SYSTEMS.flatMap((system) => system.queries ?? []);

export const HOOKS: Hooks<World> = {
  react: SYSTEMS.flatMap((system) => system.react ?? []),
  due: SYSTEMS.flatMap((system) => system.due ?? []),
};

export const EVENT_TYPES: readonly EventType[] = [
  CommandGiven,
  DiceRolled,
  TimePassed,
  ...SYSTEMS.flatMap((system) => system.events ?? []),
];

export const INITIAL_WORLD: World = {
  now: 0,
  calendar: COUNTED_DAYS,
  clocks: {},
  tables: TABLES,
  options: {},
  gameSessionsStarted: 0,
  openGameSessions: [],
  planes: BUILT_IN_PLANES,
  characters: [],
  parties: [],
  items: [],
  creatures: BUILT_IN_CREATURES,
  encounters: [],
  prepared: [],
  planeEncounters: [],
  trips: [],
  projections: [],
  shifts: [],
  adjacent: {},
  comas: [],
  weakened: [],
  revivedOnlyBy: {},
  astralShots: {},
  astralSeconds: {},
  sites: [],
  partySites: {},
  candidates: [],
  sitesCheckedAt: 0,
  plannedBreaches: [],
  breaches: [],
  wards: [],
  wardsCheckedAt: 0,
  holes: [],
  leyLines: [],
  nexuses: [],
  leyPlaces: {},
  leyConditions: {},
  restSeconds: {},
  afflictions: [],
  detectMagic: {},
  spellsRecovered: [],
  liftedCurses: [],
  ...NOBODY_IN_THE_ETHER,
};

/** The clocks move last, so that a rule system can tell how much time is passing. */
const EVOLVERS = [...SYSTEMS.flatMap((system) => system.evolve ?? []), evolveTime];

/** Needs neither dice nor rules: events state their outcomes. */
export const evolve: (world: World, fact: Fact) => World = evolveBy<World>(EVOLVERS);

/** The types of event that change nothing, which a replay need not read. */
export const INERT_TYPES: readonly string[] = EVENT_TYPES.map(({ type }) => type).filter((type) =>
  EVOLVERS.every((evolver) => evolver.type !== type),
);

const EVENT_TYPES_BY_NAME = new Map(EVENT_TYPES.map((type) => [type.type, type]));

export function typeOf(fact: Fact): EventType | undefined {
  return EVENT_TYPES_BY_NAME.get(fact.type);
}
