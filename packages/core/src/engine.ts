import { COUNTED_DAYS } from "./base/calendar.ts";
import { type EventType, evolveBy, type Fact } from "./log/fact.ts";
import { CommandGiven } from "./play/command-given.ts";
import { DiceRolled } from "./play/dice-rolled.ts";
import type { Purpose } from "./play/rolls.ts";
import type { Command, Hooks, Query, RuleSystem } from "./play/rule-system.ts";
import { evolveTime, TimePassed } from "./play/world.ts";
import { ASTRAL_REALM } from "./rules/astral/realm.ts";
import { astral } from "./rules/astral/system.ts";
import { astralWayHome } from "./rules/astral/travel.ts";
import { BUILT_IN_CREATURES } from "./rules/bestiary/built-in.ts";
import { bestiary } from "./rules/bestiary/system.ts";
import { breaches } from "./rules/breaches/system.ts";
import { charts } from "./rules/charts/charts.ts";
import type { Realm } from "./rules/encounters/realm.ts";
import { encounters, encountersIn } from "./rules/encounters/system.ts";
import { INNER_REALM } from "./rules/ether/encounters/realm.ts";
import { NOBODY_IN_THE_ETHER } from "./rules/ether/ether.ts";
import { ether } from "./rules/ether/system.ts";
import { etherWayHome } from "./rules/ether/travel/travel.ts";
import { items, itemsKnownBy } from "./rules/items/system.ts";
import { leyWayHome } from "./rules/ley-lines/returning.ts";
import { leyLines } from "./rules/ley-lines/system.ts";
import { ITEM_LORE } from "./rules/magic/items/carried.ts";
import { isHeldCaptive } from "./rules/magic/magic.ts";
import { magic } from "./rules/magic/system.ts";
import { BUILT_IN_PLANES } from "./rules/planes/planes.ts";
import { planes } from "./rules/planes/system.ts";
import { roster } from "./rules/roster/system.ts";
import { sites } from "./rules/sites/system.ts";
import { dmTables, tableRolls } from "./rules/tables/system.ts";
import { freeRolls } from "./rules/tabletop/free-rolls.ts";
import { gameSessions } from "./rules/tabletop/game-sessions.ts";
import { notes } from "./rules/tabletop/notes.ts";
import { settings } from "./rules/tabletop/settings.ts";
import { advancing } from "./rules/time/advance.ts";
import { calendars } from "./rules/time/calendar.ts";
import { healing } from "./rules/time/healing.ts";
import { regrouping } from "./rules/time/regrouping.ts";
import { travellers } from "./rules/travellers/system.ts";
import { returningBy } from "./rules/trips/returning.ts";
import { staysIn } from "./rules/trips/stays.ts";
import { trips } from "./rules/trips/system.ts";
import { wards } from "./rules/wards/system.ts";
import type { World } from "./world.ts";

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
