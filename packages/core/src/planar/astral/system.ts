import type { Fact } from "../../engine/log/fact.ts";
import type { Play } from "../../engine/play/play.ts";
import { type Attribute, attributesOf, type RuleSystem } from "../../engine/rule-system.ts";
import { formatDate } from "../../engine/time/game-time.ts";
import {
  CharacterHealed,
  CharacterSlain,
  LeaderChosen,
  PartiesMerged,
  PartyJoined,
  PartyLeft,
  PartyPlaced,
} from "../../tabletop/roster/events.ts";
import { partyIs } from "../../tabletop/roster/party-words.ts";
import { findCharacter, findParty } from "../../tabletop/roster/roster.ts";
import type { Ref } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { ASTRAL, findPlane } from "../foundation/planes/planes.ts";
import { TripCompleted } from "../foundation/trips/events.ts";
import { resumeIfOurs } from "../foundation/trips/run-trip.ts";
import { ASTRAL_RULES, type AstralWorld, METHODS, projectionOf, whereBodiesLie } from "./astral.ts";
import { sendHomeIfProjecting, slayBody } from "./astral-death.ts";
import { ASTRAL_TRIP } from "./astral-trip.ts";
import { enterPlane, rejoinBodiesIfHome } from "./bodies.ts";
import { comasDue, regainStrengthIfHealed } from "./coma.ts";
import * as DeathEvents from "./death-events.ts";
import { detectParty } from "./detection.ts";
import { evolveDeath } from "./evolve-death.ts";
import { evolveTravel } from "./evolve-travel.ts";
import { lookUpMissile, looseMissile } from "./missiles.ts";
import { checkSighting, lookUpDistance, lookUpSighting, lookUpSpeed } from "./movement-charts.ts";
import { WIND_CHANCE } from "./psychic-wind.ts";
import * as Purposes from "./purposes.ts";
import { checkOnArriving } from "./realm.ts";
import { cutCord } from "./silver-cord.ts";
import { ASTRAL_TABLES } from "./tables.ts";
import { lookUpAstralTime, refuseRestOnAstral } from "./timelessness.ts";
import { travelAstral } from "./travel.ts";
import * as TravelEvents from "./travel-events.ts";
import { voyageCommands } from "./voyage.ts";

export const astral: RuleSystem<AstralWorld> = {
  commands: [
    travelAstral,
    ...voyageCommands,
    enterPlane,
    detectParty,
    looseMissile,
    slayBody,
    cutCord,
    checkSighting,
  ],
  queries: [lookUpSpeed, lookUpDistance, lookUpSighting, lookUpMissile, lookUpAstralTime],
  events: [...Object.values(TravelEvents), ...Object.values(DeathEvents)],
  evolve: [...evolveDeath, ...evolveTravel],
  purposes: Object.values(Purposes),
  tables: ASTRAL_TABLES,
  options: [ASTRAL_RULES, WIND_CHANCE],
  react,
  due: comasDue,
  attributes,
};

function react(play: Play<AstralWorld>, fact: Fact): void {
  resumeIfOurs(play, fact, METHODS, ASTRAL_TRIP);
  if (TripCompleted.is(fact)) {
    const { trip, party, through, plane } = fact.data;
    rejoinBodiesIfHome(play, party);
    const isBlownIn = plane.id === ASTRAL && through.id !== ASTRAL;
    if (isBlownIn) checkOnArriving(play, party, trip);
  } else if (PartyPlaced.is(fact)) {
    rejoinBodiesIfHome(play, fact.data.party);
  } else if (CharacterSlain.is(fact)) {
    sendHomeIfProjecting(play, fact.data.character.id);
  } else if (CharacterHealed.is(fact)) {
    if (fact.data.byRest) refuseRestOnAstral(play.world, fact.data.character);
    regainStrengthIfHealed(play, fact.data.character.id);
  } else if (PartiesMerged.is(fact)) {
    rejoinCord(play, fact.data.party, fact.data.into);
  } else if (PartyJoined.is(fact) || PartyLeft.is(fact) || LeaderChosen.is(fact)) {
    const { party } = fact.data;
    if (projectionOf(play.world, party.id)) {
      refuse(`${partyIs(party)} on one silver cord. Members and leader can change once they are home.`);
    }
  }
}

function rejoinCord(play: Play<AstralWorld>, party: Ref, into: Ref): void {
  const [own, theirs] = [party, into].map(({ id }) => projectionOf(play.world, id)?.cord);
  if (own !== theirs) {
    refuse("Projectors can join only those on the same silver cord. Let each party go home its own way.");
  }
  if (own) play.emit(DeathEvents.CordLeft.make({ party }));
}

function attributes(world: AstralWorld): Attribute[] {
  return [
    ...world.projections.flatMap((projection) =>
      attributesOf(findParty(world, projection.party), {
        "silver cord": `bodies ${whereBodiesLie(world, projection)}`,
      }),
    ),
    ...Object.entries(world.adjacent).flatMap(([party, plane]) =>
      attributesOf(findParty(world, party), { beside: findPlane(world, plane).name }),
    ),
    ...world.comas.flatMap(({ character, endsAt }) =>
      attributesOf(findCharacter(world, character), { coma: `until ${formatDate(endsAt, world.calendar)}` }),
    ),
    ...world.weakened.flatMap((id) => attributesOf(findCharacter(world, id), { condition: "weak" })),
  ];
}
