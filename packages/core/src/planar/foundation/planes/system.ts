import * as Struct from "effect/Struct";
import { on } from "../../../engine/log/evolve.ts";
import type { FactType } from "../../../engine/log/fact.ts";
import { ownRule } from "../../../engine/log/fact.ts";
import type { Play } from "../../../engine/play/play.ts";
import { upon } from "../../../engine/play/play.ts";
import type { RuleSystem } from "../../../engine/rule-system.ts";
import { attributesOf } from "../../../engine/timelines/attributes.ts";
import { changed, without } from "../../../engine/world/lists.ts";
import { defineSlice } from "../../../engine/world/slice.ts";
import { USES } from "../../../engine/world/uses.ts";
import type { EncountersWorld } from "../../../tabletop/encounters/encounters.ts";
import {
  ENCOUNTER_CHECK,
  ENCOUNTER_DISTANCE,
  ENCOUNTER_SIDE,
} from "../../../tabletop/encounters/purposes.ts";
import { ELSEWHERE, REALMS, type Realm } from "../../../tabletop/encounters/realm.ts";
import { HEALING_INFLUENCES } from "../../../tabletop/healing/system.ts";
import { PLACES } from "../../../tabletop/places/places.ts";
import { PartyFormed, PartyJoined, PartySplit } from "../../../tabletop/roster/events.ts";
import { roster } from "../../../tabletop/roster/system.ts";
import { PARTY_VIEWS } from "../../../tabletop/roster/view.ts";
import type { Ref } from "../../../text/names.ts";
import { ARTICLE, astralRule, GUIDE, INNER_PLANES } from "../credits.ts";
import { PartyPlane } from "../state.ts";
import { planeCommands } from "./commands.ts";
import type { AtlasWorld } from "./discovery.ts";
import { acquaint, evolveDiscoveries, planesAsKnown } from "./discovery.ts";
import {
  PlaneAdded,
  PlaneChanged,
  PlaneClosed,
  PlaneDescribed,
  PlaneDetailed,
  PlaneFound,
  PlaneRemoved,
  PlaneRenamed,
} from "./events.ts";
import { describeRates } from "./lore.ts";
import {
  BUILT_IN_PLANES,
  findPlane,
  PlaneDetails,
  PlanesSlice,
  type PlanesWorld,
  PRIME,
  planeOf,
  thePlane,
} from "./planes.ts";
import { planeQueries } from "./queries.ts";

type PlacedWorld = EncountersWorld & PlanesWorld;

/** It has no table until the DM gives it one, but the monsters that stay there can be met. */
const PRIME_REALM: Realm<PlacedWorld> = {
  ...ELSEWHERE,
  covers: (world, party) => planeOf(world, party).family === "prime",
  ground: (world, party) => ({ ...ELSEWHERE.ground(world, party), besidePrime: true }),
};

export const planes: RuleSystem<AtlasWorld> = {
  name: "planes",
  needs: [roster],
  slice: defineSlice(PlanesSlice, {
    version: 2,
    initial: { planes: BUILT_IN_PLANES, discoveries: {}, hidesPlanes: false },
    forPlayers: planesAsKnown,
  }),
  commands: planeCommands,
  queries: planeQueries,
  events: [
    PlaneAdded,
    PlaneChanged,
    PlaneClosed,
    PlaneRenamed,
    PlaneRemoved,
    PlaneDetailed,
    PlaneFound,
    PlaneDescribed,
  ],
  react: [PartyFormed, PartyJoined, PartySplit].map((event: FactType<{ party: Ref }>) =>
    upon(event, (play: Play<AtlasWorld>, { party }) => acquaint(play, party)),
  ),
  evolve: [
    ...evolveDiscoveries,
    on(PlaneDetailed, (world, { plane, unset: _, ...details }) => ({
      planes: world.planes.map((each) =>
        each.id === plane.id ? { ...Struct.omit(each, Struct.keys(PlaneDetails.fields)), ...details } : each,
      ),
    })),
    on(PlaneAdded, (world, plane) => ({ planes: [...world.planes, plane] })),
    on(PlaneChanged, (world, { unset: _, ...plane }) => ({
      planes: world.planes.map((each) =>
        each.id === plane.id ? { ...plane, ...Struct.pick(each, ["closed"]) } : each,
      ),
    })),
    on(PlaneRenamed, (world, { plane, name }) => ({
      planes: changed(world.planes, plane.id, (before) => ({
        name,
        // To be shown by one of its other names is to change places with that.
        aliases: before.aliases.map((alias) => (alias === name ? before.name : alias)),
      })),
    })),
    on(PlaneRemoved, (world, { plane }) => ({ planes: without(world.planes, ({ id }) => id === plane.id) })),
    on(PlaneClosed, (world, { plane, closed }) => ({
      planes: changed(world.planes, plane.id, () => ({ closed })),
    })),
  ],
  cites: {
    [ENCOUNTER_CHECK.name]: {
      text:
        "On the Astral a 1 on d20 is an encounter: projectors check on leaving, halfway and on arriving, and others every four hours. " +
        "The Inner Planes check a percentage for each ten miles. The Guide's three checks a trip need a 20.",
      credit: `${ARTICLE}; ${INNER_PLANES}; ${GUIDE}`,
    },
    [ENCOUNTER_SIDE.name]: ownRule("At an interface, either element's creatures are as likely."),
    [ENCOUNTER_DISTANCE.name]: astralRule(
      "On the Astral large beings are seen at 50-500 yards and others at 30-300, or a tenth of that by the surprised. Elsewhere Silvercord uses 60-240.",
    ),
  },
  hooks: [
    PLACES.provide({
      start: findPlane({ planes: BUILT_IN_PLANES }, PRIME),
      find: (world: PlacedWorld, name) => findPlane(world, name),
      spoken: thePlane,
      daySeconds: (world: PlacedWorld, id) => findPlane(world, id).daySeconds,
    }),
    HEALING_INFLUENCES.provide({
      rate: (world: PlacedWorld, party) => (planeOf(world, party).healingPercent ?? 100) / 100,
    }),
    USES.provide({
      of: (world: PlacedWorld, id) =>
        world.planes
          .filter((plane) => plane.id !== id && plane.touches?.includes(id))
          .map((plane) => `${thePlane(plane)} is said to touch it`),
    }),
    REALMS.provide(PRIME_REALM),
    PARTY_VIEWS.provide({
      fields: PartyPlane.fields,
      show: (world: PlacedWorld, party) => ({ state: { planeFamily: planeOf(world, party).family } }),
    }),
  ],
  attributes: (world) =>
    world.planes.flatMap((plane) =>
      attributesOf(plane, {
        family: plane.family,
        name: plane.name,
        "other names": plane.aliases.join(", "),
        description: plane.about,
        rates: describeRates(plane).join(" "),
        secrecy: plane.secret ? "secret until it is reached" : undefined,
        touches: plane.touches?.map((id) => findPlane(world, id).name).join(", "),
        "way in": plane.closed ? "closed" : undefined,
      }),
    ),
};
