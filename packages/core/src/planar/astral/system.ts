import { ownRule } from "../../engine/log/fact.ts";
import type { Play } from "../../engine/play/play.ts";
import { type Reactor, upon } from "../../engine/play/play.ts";
import type { RuleSystem } from "../../engine/rule-system.ts";
import { formatDate } from "../../engine/time/game-time.ts";
import { type Attribute, attributesOf } from "../../engine/timelines/attributes.ts";
import type { Contribution } from "../../engine/world/rules.ts";
import { defineSlice, knownOf } from "../../engine/world/slice.ts";
import { USES } from "../../engine/world/uses.ts";
import { charts } from "../../tabletop/charts/charts.ts";
import { RULES_AS_EFFECTS } from "../../tabletop/effects/befalling.ts";
import { HINDRANCES } from "../../tabletop/encounters/outrunning.ts";
import { REALMS } from "../../tabletop/encounters/realm.ts";
import { AttackMade, CharacterFell } from "../../tabletop/fights/events.ts";
import { raiseIfMended } from "../../tabletop/fights/falling.ts";
import { BLOW_RULES } from "../../tabletop/fights/modifiers.ts";
import { HEALING_INFLUENCES, WoundsMended } from "../../tabletop/healing/system.ts";
import { items } from "../../tabletop/items/system.ts";
import {
  CharacterHealed,
  CharacterSlain,
  LeaderChosen,
  PartiesMerged,
  PartyJoined,
  PartyLeft,
  PartyPlaced,
  PartySplit,
  SheetChanged,
} from "../../tabletop/roster/events.ts";
import { partyDoes, partyIs } from "../../tabletop/roster/party-words.ts";
import { RESTRAINTS } from "../../tabletop/roster/restraints.ts";
import { findCharacter, findParty } from "../../tabletop/roster/roster.ts";
import { CHARACTER_VIEWS, PARTY_VIEWS } from "../../tabletop/roster/view.ts";
import { HAPPENINGS } from "../../tabletop/waiting/happenings.ts";
import type { Ref } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { planarCreatures } from "../foundation/creatures/system.ts";
import { ASTRAL, findPlane } from "../foundation/planes/planes.ts";
import { sites } from "../foundation/sites/system.ts";
import { ARRIVALS } from "../foundation/sites/visiting.ts";
import { travellers } from "../foundation/travellers/system.ts";
import { TripCompleted } from "../foundation/trips/events.ts";
import { WAYS_HOME } from "../foundation/trips/returning.ts";
import { resuming } from "../foundation/trips/run-trip.ts";
import {
  ASTRAL_RULES,
  AstralSlice,
  type AstralWorld,
  METHODS,
  PLAIN_VOYAGE,
  projectionOf,
  refuseProjectors,
  shiftOf,
  whereBodiesLie,
} from "./astral.ts";
import {
  comasDue,
  regainStrengthIfHealed,
  sendHomeIfProjecting,
  slayBody,
  WEAKNESS_TO_HIT,
} from "./astral-death.ts";
import { ASTRAL_TRIP } from "./astral-trip.ts";
import { comeToBodies, enterPlane, rejoinBodiesIfHome } from "./bodies.ts";
import * as DeathEvents from "./death-events.ts";
import { detectParty } from "./detection.ts";
import { evolveDeath } from "./evolve-death.ts";
import { evolveTravel } from "./evolve-travel.ts";
import { countShot, lookUpMissile, looseMissile, missilePenalty } from "./missiles.ts";
import { checkSighting, lookUpDistance, lookUpSighting, lookUpSpeed } from "./movement-charts.ts";
import { WIND_AS_EFFECTS, WIND_CHANCE } from "./psychic-wind.ts";
import * as Purposes from "./purposes.ts";
import { ASTRAL_REALM, checkOnArriving } from "./realm.ts";
import { cutCord } from "./silver-cord.ts";
import { ASTRAL_TABLES } from "./tables.ts";
import { lookUpAstralTime, refuseRestOnAstral } from "./timelessness.ts";
import { astralWayHome, travelAstral } from "./travel.ts";
import * as TravelEvents from "./travel-events.ts";
import { astralDeathView, cordView, describeCord } from "./view.ts";
import { voyageCommands } from "./voyage.ts";

/** Projectors come to their bodies' site first: once they have rejoined them, where they lay is forgotten. */
const react: readonly Reactor<AstralWorld>[] = [
  resuming(METHODS, ASTRAL_TRIP),
  upon(TripCompleted, (play, { trip, party, through, plane }) => {
    comeToBodies(play, party, { party, plane });
    rejoinBodiesIfHome(play, party);
    const isBlownIn = plane.id === ASTRAL && through.id !== ASTRAL;
    if (isBlownIn) checkOnArriving(play, party, trip);
  }),
  upon(PartyPlaced, (play, placed) => {
    comeToBodies(play, placed.party, placed);
    rejoinBodiesIfHome(play, placed.party);
  }),
  upon(PartySplit, (play, split) => comeToBodies(play, split.from, split)),
  upon(AttackMade, (play, { attacker, missile }) => {
    if (missile) countShot(play, attacker);
  }),
  upon(CharacterFell, (play, { party, character }) => {
    if (isProjecting(play.world, party)) play.emit(CharacterSlain.make({ character }));
  }),
  upon(CharacterSlain, (play, { character }) => sendHomeIfProjecting(play, character.id)),
  upon(DeathEvents.ComaEnded, (play, { character }) => raiseIfMended(play, character)),
  upon(CharacterHealed, (play, { character, byRest }) => {
    if (byRest) refuseRestOnAstral(play.world, character);
    regainStrengthIfHealed(play, character.id);
  }),
  upon(SheetChanged, (play, { character, unset }) => {
    if (unset?.includes("hp")) regainStrengthIfHealed(play, character.id);
  }),
  upon(PartiesMerged, (play, { party, into }) => rejoinCord(play, party, into)),
  ...[PartyJoined, PartyLeft, LeaderChosen].map((event) =>
    upon(event, (play: Play<AstralWorld>, { party }) => {
      if (!projectionOf(play.world, party.id)) return;
      refuse(`${partyIs(party)} on one silver cord. Members and leader can change once they are home.`);
    }),
  ),
];

const hooks: readonly Contribution[] = [
  RULES_AS_EFFECTS.provide(WIND_AS_EFFECTS),
  REALMS.provide(ASTRAL_REALM),
  WAYS_HOME.provide(astralWayHome),
  RESTRAINTS.provide({ bars: ["cross"], holds: isProjecting, refuse: refuseProjectors }),
  RESTRAINTS.provide({
    bars: ["split"],
    holds: isProjecting,
    refuse: (_world, party) =>
      refuse(`${partyIs(party)} on one silver cord. "strand" leaves someone behind.`),
  }),
  RESTRAINTS.provide({
    bars: ["open-pack"],
    holds: isProjecting,
    refuse: (_world, party) =>
      refuse(
        `${partyIs(party)} projecting, and the pack lies with the bodies. Nothing goes in or out of it.`,
      ),
  }),
  ARRIVALS.provide({
    arrive(play: Play<AstralWorld>, party, plane) {
      if (plane.id === ASTRAL) checkOnArriving(play, party, play.newId("crossing"));
    },
  }),
  HEALING_INFLUENCES.provide({ halts: (_world, { plane }) => plane === ASTRAL }),
  HINDRANCES.provide({
    slowed: ({ weakened }: AstralWorld, { id }, speed) =>
      weakened.includes(id) ? Math.floor(speed / 2) : speed,
  }),
  BLOW_RULES.provide({ modifiers: missilePenalty }),
  BLOW_RULES.provide({
    modifiers: ({ weakened }: AstralWorld, { attacker }) =>
      weakened.includes(attacker) ? [{ reason: "Weak from the coma", toHit: WEAKNESS_TO_HIT }] : [],
  }),
  USES.provide({ of: uses }),
  HAPPENINGS.provide({ called: "a coma's end" }),
  PARTY_VIEWS.provide(cordView),
  CHARACTER_VIEWS.provide(astralDeathView),
];

export const astral: RuleSystem<AstralWorld> = {
  name: "astral",
  needs: [sites, items, planarCreatures, travellers, charts],
  slice: defineSlice(AstralSlice, {
    version: 2,
    initial: {
      projections: [],
      shifts: [],
      adjacent: {},
      comas: [],
      weakened: [],
      revivedOnlyBy: {},
      astralShots: {},
      astralSeconds: {},
    },
    forPlayers: (world, knows) => ({
      adjacent: knownOf(world.adjacent, knows),
      comas: world.comas.filter(({ character }) => knows(character)),
      weakened: world.weakened.filter(knows),
      revivedOnlyBy: knownOf(world.revivedOnlyBy, knows),
      astralShots: knownOf(world.astralShots, knows),
      astralSeconds: knownOf(world.astralSeconds, knows),
      projections: world.projections
        .filter(({ party }) => knows(party))
        .map(({ party, cord, method, bodies }) => ({
          party,
          cord,
          method,
          bodies,
          voyage: PLAIN_VOYAGE,
          seized: false,
        })),
    }),
  }),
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
  cites: {
    [WoundsMended.type]: ownRule(
      "A wounded character regains a hit point a day, anywhere but on the Astral.",
    ),
  },
  react,
  due: comasDue,
  hooks,
  attributes,
  playersAttributes: (world) =>
    world.projections.flatMap((each) =>
      attributesOf(findParty(world, each.party), { "silver cord": describeCord(world, each) }),
    ),
};

function isProjecting(world: AstralWorld, { id }: Ref): boolean {
  return projectionOf(world, id) !== undefined;
}

function rejoinCord(play: Play<AstralWorld>, party: Ref, into: Ref): void {
  const [own, theirs] = [party, into].map(({ id }) => projectionOf(play.world, id)?.cord);
  if (own !== theirs) {
    refuse("Projectors can join only those on the same silver cord. Let each party go home its own way.");
  }
  if (own) play.emit(DeathEvents.CordLeft.make({ party }));
}

function uses(world: AstralWorld, id: string): string[] {
  const ofParties = world.parties.flatMap((party) => {
    const projection = projectionOf(world, party.id);
    if (projection && [...party.members, projection.siteId, projection.bodies.plane].includes(id))
      return `${partyDoes(party, "have", "has")} left their bodies ${whereBodiesLie(world, projection)}`;
    if (shiftOf(world, party.id)?.home === id)
      return `${partyDoes(party, "have", "has")} yet to return there`;
    return world.adjacent[party.id] === id ? `${partyIs(party)} beside it` : [];
  });
  const comas = world.comas.filter(({ character }) => character === id);
  return [...ofParties, ...comas.map(() => `${findCharacter(world, id).name} is in a coma`)];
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
