import * as Schema from "effect/Schema";
import { defineQuery } from "../../engine/catalogue/commands.ts";
import { type Evolver, implies, on } from "../../engine/log/evolve.ts";
import type { RuleSystem } from "../../engine/rule-system.ts";
import { findTable } from "../../engine/tables/tables.ts";
import { Calendar } from "../../engine/time/calendar.ts";
import { formatDate } from "../../engine/time/game-time.ts";
import { type Attribute, attributesOf } from "../../engine/timelines/attributes.ts";
import { defineSlice } from "../../engine/world/slice.ts";
import { USES } from "../../engine/world/uses.ts";
import { type Block, headedRows, heading, paragraph } from "../../text/display.ts";
import { bestiary } from "../bestiary/system.ts";
import { conditions } from "../conditions/system.ts";
import { findPlace } from "../places/places.ts";
import { PartyPlaced } from "../roster/events.ts";
import { PartyEnded, StayRenewed } from "../roster/implied.ts";
import { partyIs } from "../roster/party-words.ts";
import { PARTY_VIEWS } from "../roster/view.ts";
import { callingCommands, NothingMet } from "./calling.ts";
import {
  detailsOf,
  EffectsMet,
  type Encounter,
  EncounterEnded,
  EncounterMet,
  EncounterSetAside,
  EncounterShown,
  EncountersSlice,
  type EncountersWorld,
  PlaneEncounters,
  ReactionChanged,
  summaryOf,
} from "./encounters.ts";
import {
  describePlaneEncounters,
  PlaneEncountersCleared,
  PlaneEncountersSet,
  setPlaneEncounters,
} from "./plane-encounters.ts";
import { discardEncounter, EncounterPrepared, PreparationRemoved, prepareEncounter } from "./prepared.ts";
import * as Purposes from "./purposes.ts";
import { endEncounter, evade, lookUpEvasion, showEncounter } from "./running.ts";
import { StayChecked, staysDue } from "./stays.ts";
import { encountersAsShown, encounterView } from "./view.ts";

type Change = Partial<EncountersWorld>;

const listEncounters = defineQuery({
  name: "encounter list",
  summary: "List the encounters in hand, those prepared, and the planes' own tables",
  role: "dm",
  fields: {},
  answer: Schema.Struct({
    ...EncountersSlice.fields,
    planeEncounters: Schema.Array(Schema.Struct({ ...PlaneEncounters.fields, tableName: Schema.String })),
    calendar: Calendar,
  }),
  run: ({ encounters, prepared, planeEncounters, calendar, tables }: EncountersWorld) => ({
    encounters,
    prepared,
    planeEncounters: planeEncounters.map((each) => ({
      ...each,
      tableName: findTable({ tables }, each.table).name,
    })),
    calendar,
  }),
  display: ({ encounters, prepared, planeEncounters, calendar }) => [
    ...(encounters.length > 0
      ? encounters.flatMap((encounter) => displayEncounter(encounter, calendar))
      : [paragraph("No encounter is in hand.", "quiet")]),
    ...headedRows(
      "Prepared",
      prepared.map(({ name, band }) => [name, band.description]),
    ),
    ...headedRows(
      "Planes with a table of their own",
      planeEncounters.map((each) => [each.plane.name, describePlaneEncounters(each, each.tableName)]),
    ),
  ],
});

const evolveEncounters: readonly Evolver<EncountersWorld>[] = [
  on(EncounterMet, (world, met) => ({ encounters: [...others(world, met.party.id), met] })),
  on(EncounterShown, (world, { party, description }) => revise(world, party.id, { shownAs: description })),
  on(ReactionChanged, (world, { party, reaction }) => revise(world, party.id, { reaction })),
  on(EncounterEnded, (world, { party }) => forget(world, party.id)),
  on(EncounterSetAside, (world, { party }) => forget(world, party.id)),
  on(PartyPlaced, (world, { party }) => forget(world, party.id)),
  on(PartyEnded, (world, { party }) => forget(world, party)),
  implies(StayChecked, (_world, { party, at }) => [StayRenewed.make({ party, since: at })]),
  on(EncounterPrepared, (world, prepared) => ({ prepared: [...world.prepared, prepared] })),
  on(PreparationRemoved, (world, { prepared }) => ({
    prepared: world.prepared.filter(({ id }) => id !== prepared.id),
  })),
  on(PlaneEncountersSet, (world, { unset: _, tableName: _name, ...set }) => ({
    planeEncounters: [...world.planeEncounters.filter(({ plane }) => plane.id !== set.plane.id), set],
  })),
  on(PlaneEncountersCleared, (world, cleared) => ({
    planeEncounters: world.planeEncounters.filter(({ plane }) => plane.id !== cleared.plane.id),
  })),
];

export const encounters: RuleSystem<EncountersWorld> = {
  name: "encounters",
  needs: [conditions, bestiary],
  slice: defineSlice(EncountersSlice, {
    version: 1,
    initial: { encounters: [], prepared: [], planeEncounters: [] },
    forPlayers: (world: EncountersWorld, knows) => ({
      encounters: encountersAsShown(world).filter(({ party }) => knows(party.id)),
    }),
  }),
  commands: [
    showEncounter,
    endEncounter,
    prepareEncounter,
    discardEncounter,
    setPlaneEncounters,
    ...callingCommands,
    evade,
  ],
  queries: [listEncounters, lookUpEvasion],
  events: [
    EncounterMet,
    EffectsMet,
    EncounterShown,
    ReactionChanged,
    EncounterEnded,
    EncounterSetAside,
    EncounterPrepared,
    PreparationRemoved,
    PlaneEncountersSet,
    PlaneEncountersCleared,
    NothingMet,
    StayChecked,
  ],
  evolve: evolveEncounters,
  purposes: Object.values(Purposes),
  due: staysDue,
  hooks: [PARTY_VIEWS.provide(encounterView), USES.provide({ of: uses })],
  attributes,
};

function uses({ encounters, prepared, planeEncounters }: EncountersWorld, id: string): string[] {
  return [
    ...encounters
      .filter(({ creature }) => creature === id)
      .map(({ party }) => `${partyIs(party)} meeting it`),
    ...prepared
      .filter(({ band }) => band.creature === id)
      .map(({ name }) => `The prepared encounter "${name}" has it`),
    ...planeEncounters.filter(({ plane }) => plane.id === id).map(() => "It has an encounter table"),
  ];
}

function attributes(world: EncountersWorld): Attribute[] {
  return [
    ...world.encounters.flatMap((encounter) =>
      attributesOf(encounter.party, { encounter: summaryOf(encounter) }),
    ),
    ...world.prepared.flatMap((prepared) => attributesOf(prepared, { prepared: prepared.band.description })),
    ...world.planeEncounters.flatMap((each) =>
      attributesOf(findPlace(world, each.plane.id), {
        encounters: describePlaneEncounters(each, findTable(world, each.table).name),
      }),
    ),
  ];
}

function displayEncounter(encounter: Encounter, calendar: Calendar): Block[] {
  const { party, metAt, shownAs } = encounter;
  return [
    heading(`${party.name} · ${formatDate(metAt, calendar)}`),
    paragraph(summaryOf(encounter), "notable"),
    ...detailsOf(encounter).map((line) => paragraph(line)),
    paragraph(
      shownAs === undefined ? "The players have not been shown it." : `The players see: ${shownAs}`,
      "quiet",
    ),
  ];
}

function others(world: EncountersWorld, party: string): Encounter[] {
  return world.encounters.filter((encounter) => encounter.party.id !== party);
}

function forget(world: EncountersWorld, party: string): Change {
  return { encounters: others(world, party) };
}

function revise(world: EncountersWorld, party: string, change: Partial<Encounter>): Change {
  return {
    encounters: world.encounters.map((each) => (each.party.id === party ? { ...each, ...change } : each)),
  };
}
