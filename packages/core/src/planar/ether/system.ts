import type { FactType } from "../../engine/log/fact.ts";
import type { Play } from "../../engine/play/play.ts";
import { upon } from "../../engine/play/play.ts";
import type { RuleSystem } from "../../engine/rule-system.ts";
import { type Attribute, attributesOf } from "../../engine/timelines/attributes.ts";
import { defineSlice } from "../../engine/world/slice.ts";
import { USES } from "../../engine/world/uses.ts";
import { charts } from "../../tabletop/charts/charts.ts";
import { RULES_AS_EFFECTS } from "../../tabletop/effects/befalling.ts";
import { REALMS } from "../../tabletop/encounters/realm.ts";
import { ItemGiven, ItemsRegained, StackGiven } from "../../tabletop/items/events.ts";
import { findItem } from "../../tabletop/items/items.ts";
import { items } from "../../tabletop/items/system.ts";
import { PartiesMerged, PartyFormed, PartyJoined, PartySplit } from "../../tabletop/roster/events.ts";
import { PartyMoved } from "../../tabletop/roster/implied.ts";
import { partyDoes } from "../../tabletop/roster/party-words.ts";
import { FIGURES } from "../../tabletop/roster/sheet.ts";
import { CHARACTER_VIEWS, PARTY_VIEWS } from "../../tabletop/roster/view.ts";
import { counted } from "../../text/words.ts";
import { planarCreatures } from "../foundation/creatures/system.ts";
import { VISITORS } from "../foundation/creatures/visitors.ts";
import { PlaneDescribed } from "../foundation/planes/events.ts";
import { SiteReached } from "../foundation/sites/events.ts";
import { sites } from "../foundation/sites/system.ts";
import { travellers } from "../foundation/travellers/system.ts";
import { TripCalledOff } from "../foundation/trips/events.ts";
import { WAYS_HOME } from "../foundation/trips/returning.ts";
import { resuming } from "../foundation/trips/run-trip.ts";
import { ELEMENTAL_CHANCE, TABLES_BY_PLANE } from "./encounters/ground.ts";
import { hostilityChart, reactionChart } from "./encounters/reaction-charts.ts";
import * as Reactions from "./encounters/reaction-commands.ts";
import { rollReaction } from "./encounters/reactions.ts";
import { INNER_REALM } from "./encounters/realm.ts";
import { BY_ETHER, ETHER_TRIPS, EtherSlice, type EtherWorld } from "./ether.ts";
import * as Crystals from "./hazards/crystals.ts";
import { EddyEntered, enterEddy } from "./hazards/eddies.ts";
import * as Purposes from "./purposes.ts";
import { evolveInvisibility } from "./sight/invisibility.ts";
import { noticeChart } from "./sight/noticing.ts";
import { sightChart } from "./sight/sight.ts";
import { CYCLONE_AS_EFFECTS, CYCLONE_CHANCE, ETHER_CYCLONE } from "./travel/cyclone.ts";
import { distortionChart } from "./travel/distortion-chart.ts";
import { ETHER_TRIP } from "./travel/ether-trip.ts";
import * as TravelEvents from "./travel/events.ts";
import { evolveTravel } from "./travel/evolve.ts";
import { countFinishedTrips } from "./travel/experience.ts";
import { fixPosition } from "./travel/fixing.ts";
import { describeBelief, describeTruePosition } from "./travel/position.ts";
import { etherWayHome, travelEther } from "./travel/travel.ts";
import { lookUpEtherTravel, spaceChart } from "./travel/travel-charts.ts";
import { asReckoned, experienceView, reckoningView } from "./view.ts";

const CHARTS = [reactionChart, hostilityChart, sightChart, noticeChart, distortionChart, spaceChart];

/** Whatever can take a character or an item to another plane, and what is told of that before anything else. */
const MOVES: readonly FactType[] = [
  PartyMoved,
  PartyFormed,
  PartyJoined,
  PartySplit,
  PartiesMerged,
  ItemGiven,
  StackGiven,
  ItemsRegained,
  TripCalledOff,
  PlaneDescribed,
  SiteReached,
  TravelEvents.MilesCovered,
  Crystals.CrystalsExploded,
];

export const ether: RuleSystem<EtherWorld> = {
  name: "ether",
  needs: [sites, items, planarCreatures, travellers, charts],
  slice: defineSlice(EtherSlice, {
    version: 2,
    initial: {
      passages: [],
      reckonings: {},
      demeanours: {},
      etherMiles: {},
      crystals: [],
      invisibleSince: {},
    },
    forPlayers: asReckoned,
  }),
  commands: [
    travelEther,
    fixPosition,
    Reactions.setDemeanour,
    Reactions.reactAgain,
    Crystals.gatherCrystals,
    enterEddy,
    ...CHARTS.map(({ check }) => check),
  ],
  queries: [lookUpEtherTravel, ...CHARTS.map(({ lookUp }) => lookUp)],
  events: [
    ...Object.values(TravelEvents),
    Reactions.DemeanourSet,
    Crystals.CrystalsCharged,
    Crystals.CrystalsExploded,
    EddyEntered,
  ],
  evolve: [...evolveTravel, ...Reactions.evolveDemeanours, ...Crystals.evolveCrystals, ...evolveInvisibility],
  purposes: Object.values(Purposes),
  tables: [...Object.values(TABLES_BY_PLANE), ETHER_CYCLONE],
  options: [CYCLONE_CHANCE, ELEMENTAL_CHANCE],
  react: [
    resuming([BY_ETHER], ETHER_TRIP),
    ...MOVES.flatMap((move) => [upon(move, countFinishedTrips), upon(move, Crystals.explodeCrystals)]),
  ],
  hooks: [
    RULES_AS_EFFECTS.provide(CYCLONE_AS_EFFECTS),
    REALMS.provide(INNER_REALM),
    VISITORS.provide({
      tableOf: (plane) => TABLES_BY_PLANE[plane]?.id,
      react: (play: Play<EtherWorld>, subject, party, creature, wasDragged) =>
        rollReaction(play, subject, party, creature, { wasDragged }),
    }),
    WAYS_HOME.provide(etherWayHome),
    FIGURES.provide(ETHER_TRIPS),
    USES.provide({ of: uses }),
    PARTY_VIEWS.provide(reckoningView),
    CHARACTER_VIEWS.provide(experienceView),
  ],
  attributes,
};

function uses({ parties, passages }: EtherWorld, id: string): string[] {
  return parties
    .filter((party) => passages.some((each) => each.party === party.id && each.home === id))
    .map((party) => `${partyDoes(party, "have", "has")} yet to return there`);
}

function attributes(world: EtherWorld): Attribute[] {
  return [
    ...world.parties.flatMap((party) => {
      const demeanour = world.demeanours[party.id];
      return attributesOf(party, {
        reckoning: describeBelief(world, party.id),
        "true position": describeTruePosition(world, party.id),
        demeanour: demeanour && Reactions.describeDemeanour(world, demeanour),
      });
    }),
    ...world.crystals.flatMap(({ item, charged }) =>
      attributesOf(findItem(world, item), { "holding Light": counted(charged, "crystal") }),
    ),
  ];
}
