import * as Struct from "effect/Struct";
import { on } from "../../../engine/log/evolve.ts";
import { ownRule } from "../../../engine/log/fact.ts";
import type { RuleSystem } from "../../../engine/rule-system.ts";
import { attributesOf } from "../../../engine/timelines/attributes.ts";
import { changed, without } from "../../../engine/world/lists.ts";
import { defineSlice } from "../../../engine/world/slice.ts";
import { USES } from "../../../engine/world/uses.ts";
import type { World } from "../../../engine/world/world.ts";
import type { EncountersWorld } from "../../../tabletop/encounters/encounters.ts";
import {
  ENCOUNTER_CHECK,
  ENCOUNTER_DISTANCE,
  ENCOUNTER_SIDE,
} from "../../../tabletop/encounters/purposes.ts";
import { ELSEWHERE, REALMS, type Realm } from "../../../tabletop/encounters/realm.ts";
import { PLACES } from "../../../tabletop/places/places.ts";
import { PARTY_VIEWS } from "../../../tabletop/roster/view.ts";
import { ARTICLE, astralRule, GUIDE, INNER_PLANES } from "../credits.ts";
import { PartyPlane } from "../state.ts";
import {
  PlaneAdded,
  PlaneChanged,
  PlaneClosed,
  PlaneRemoved,
  PlaneRenamed,
  planeCommands,
} from "./commands.ts";
import {
  BUILT_IN_PLANES,
  findPlane,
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

export const planes: RuleSystem<World & PlanesWorld> = {
  name: "planes",
  slice: defineSlice(PlanesSlice, {
    version: 1,
    initial: { planes: BUILT_IN_PLANES },
    forPlayers: (world) => ({
      planes: world.planes.map(Struct.pick(["id", "name", "family", "aliases", "touches", "about"])),
    }),
  }),
  commands: planeCommands,
  queries: planeQueries,
  events: [PlaneAdded, PlaneChanged, PlaneClosed, PlaneRenamed, PlaneRemoved],
  evolve: [
    on(PlaneAdded, (world, plane) => ({ planes: [...world.planes, plane] })),
    on(PlaneChanged, (world, { unset: _, ...plane }) => ({
      planes: world.planes.map((each) =>
        each.id === plane.id ? { ...plane, ...Struct.pick(each, ["closed"]) } : each,
      ),
    })),
    on(PlaneRenamed, (world, { plane, name }) => ({
      planes: changed(world.planes, plane.id, () => ({ name })),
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
        touches: plane.touches?.map((id) => findPlane(world, id).name).join(", "),
        "way in": plane.closed ? "closed" : undefined,
      }),
    ),
};
