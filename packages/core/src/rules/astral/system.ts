import { formatDate } from "../../base/game-time.ts";
import { refuse } from "../../base/refusal.ts";
import type { Fact } from "../../log/fact.ts";
import type { Play } from "../../play/play.ts";
import { type RuleSystem, type Standing, standingsOf } from "../../play/rule-system.ts";
import { ASTRAL } from "../planes/planes.ts";
import {
  CharacterHealed,
  CharacterSlain,
  LeaderChosen,
  PartyJoined,
  PartyLeft,
  PartyPlaced,
} from "../roster/events.ts";
import { partyIs } from "../roster/party-words.ts";
import { findCharacter, findParty } from "../roster/roster.ts";
import { TripResumed } from "../trips/events.ts";
import { runTrip } from "../trips/run-trip.ts";
import { tripOf } from "../trips/trips.ts";
import { comasDue, regainStrengthIfHealed, sendHomeIfProjecting } from "./astral-death.ts";
import { astralCommands } from "./commands.ts";
import { ASTRAL_EVENTS } from "./events.ts";
import { evolveAstral } from "./evolve.ts";
import { PROJECTED_TRIP } from "./projected-trip.ts";
import { type AstralWorld, projectionOf, rejoinBodiesIfHome, whereBodiesLie } from "./projection.ts";
import { WIND_CHANCE } from "./psychic-wind.ts";
import * as Purposes from "./purposes.ts";
import { ASTRAL_TABLES } from "./tables.ts";

export const astral: RuleSystem<AstralWorld> = {
  commands: astralCommands,
  events: ASTRAL_EVENTS,
  evolve: evolveAstral,
  purposes: Object.values(Purposes),
  tables: ASTRAL_TABLES,
  options: [WIND_CHANCE],
  react,
  due: comasDue,
  standings,
};

function react(play: Play<AstralWorld>, fact: Fact): void {
  if (TripResumed.is(fact)) {
    const { party, stage, auto } = fact.data;
    const isOurs = tripOf(play.world, party.id)?.through === ASTRAL;
    if (isOurs) runTrip(play, PROJECTED_TRIP, { party: party.id, stage, auto });
  } else if (CharacterSlain.is(fact)) {
    sendHomeIfProjecting(play, fact.data.character.id);
  } else if (CharacterHealed.is(fact)) {
    regainStrengthIfHealed(play, fact.data.character.id);
  } else if (PartyPlaced.is(fact)) {
    rejoinBodiesIfHome(play, fact.data.party.id);
  } else if (PartyJoined.is(fact) || PartyLeft.is(fact) || LeaderChosen.is(fact)) {
    const { party } = fact.data;
    if (projectionOf(play.world, party.id)) {
      refuse(`${partyIs(party)} on one silver cord. Members and leader can change once they are home.`);
    }
  }
}

function standings(world: AstralWorld): Standing[] {
  return [
    ...world.projections.flatMap((projection) =>
      standingsOf(findParty(world, projection.party), {
        "silver cord": `${projection.stranded ? "stranded; " : ""}bodies ${whereBodiesLie(world, projection)}`,
      }),
    ),
    ...world.comas.flatMap(({ character, endsAt }) =>
      standingsOf(findCharacter(world, character), { coma: `until ${formatDate(endsAt)}` }),
    ),
    ...world.weakened.flatMap((id) => standingsOf(findCharacter(world, id), { condition: "weak" })),
  ];
}
