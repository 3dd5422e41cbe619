import type { Fact } from "../../engine/log/fact.ts";
import { DiceRolled } from "../../engine/play/dice-rolled.ts";
import type { Play } from "../../engine/play/play.ts";
import { type Attribute, attributesOf, type RuleSystem } from "../../engine/rule-system.ts";
import { findItem } from "../../tabletop/items/items.ts";
import { counted } from "../../text/words.ts";
import { resumeIfOurs } from "../foundation/trips/run-trip.ts";
import { ELEMENTAL_CHANCE, TABLES_BY_PLANE } from "./encounters/ground.ts";
import { hostilityChart, reactionChart } from "./encounters/reaction-charts.ts";
import * as Reactions from "./encounters/reaction-commands.ts";
import { BY_ETHER, type EtherWorld } from "./ether.ts";
import * as Crystals from "./hazards/crystals.ts";
import { EddyEntered, enterEddy } from "./hazards/eddies.ts";
import * as Purposes from "./purposes.ts";
import { noticeChart } from "./sight/noticing.ts";
import { sightChart } from "./sight/sight.ts";
import { CYCLONE_CHANCE, ETHER_CYCLONE } from "./travel/cyclone.ts";
import { distortionChart } from "./travel/distortion-chart.ts";
import { ETHER_TRIP } from "./travel/ether-trip.ts";
import * as TravelEvents from "./travel/events.ts";
import { evolveTravel } from "./travel/evolve.ts";
import { countFinishedTrips } from "./travel/experience.ts";
import { fixPosition } from "./travel/fixing.ts";
import { describeBelief, describeTruePosition } from "./travel/position.ts";
import { travelEther } from "./travel/travel.ts";
import { lookUpEtherTravel, spaceChart } from "./travel/travel-charts.ts";

const CHARTS = [reactionChart, hostilityChart, sightChart, noticeChart, distortionChart, spaceChart];

export const ether: RuleSystem<EtherWorld> = {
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
  evolve: [...evolveTravel, ...Reactions.evolveDemeanours, ...Crystals.evolveCrystals],
  purposes: Object.values(Purposes),
  tables: [...Object.values(TABLES_BY_PLANE), ETHER_CYCLONE],
  options: [CYCLONE_CHANCE, ELEMENTAL_CHANCE],
  react,
  attributes,
};

function react(play: Play<EtherWorld>, fact: Fact): void {
  if (DiceRolled.is(fact)) return;
  resumeIfOurs(play, fact, [BY_ETHER], ETHER_TRIP);
  // Any rule system may move a character or an item, so these look at the world and not at the event.
  countFinishedTrips(play);
  Crystals.explodeCrystals(play);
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
