import * as Schema from "effect/Schema";
import * as Struct from "effect/Struct";
import { isAtLeast } from "../../../engine/campaign/roles.ts";
import { defineQuery, type Query } from "../../../engine/catalogue/commands.ts";
import { grid, heading, paragraph } from "../../../text/display.ts";
import { capitalised, listOf } from "../../../text/words.ts";
import { describeRates, loreOf } from "./lore.ts";
import { findPlane, type Plane, PlaneFamily, type PlanesWorld, planeField } from "./planes.ts";
import type { RoutesWorld } from "./routes.ts";
import { describeRoute, neighboursOf, routeBetween, touches } from "./routes.ts";

const Lines = Schema.Array(Schema.String);

/** What anyone may know of a plane. */
const KnownPlane = Schema.Struct({
  id: Schema.String,
  name: Schema.String,
  family: PlaneFamily,
  aliases: Lines,
  /** The names of its neighbours. */
  touches: Lines,
  /** Only a DM is told. */
  secret: Schema.optionalKey(Schema.Boolean),
});

const listPlanes = defineQuery({
  name: "planes",
  summary: "List the planes and their other names",
  role: "observer",
  fields: {},
  answer: Schema.Struct({ planes: Schema.Array(KnownPlane) }),
  run: (world: PlanesWorld) => ({ planes: world.planes.map((plane) => known(world, plane)) }),
  display: ({ planes }) => [
    grid(
      ["Plane", "Family", "Also called"],
      planes.map(({ name, family, aliases, secret }) => [
        name,
        `${capitalised(family)}${secret ? ", secret" : ""}`,
        aliases.join(", "),
      ]),
    ),
  ],
});

const lookUpPlane = defineQuery({
  name: "lookup plane",
  summary: "Say what a plane is like, what works differently there, and what it touches",
  role: "observer",
  positionals: ["plane"],
  fields: { plane: planeField("Which plane") },
  answer: Schema.Struct({ ...KnownPlane.fields, about: Schema.NullOr(Schema.String), rules: Lines }),
  run(world: PlanesWorld, input, role) {
    const plane = findPlane(world, input.plane);
    const { about = null, differences = [], details = [] } = loreOf(plane) ?? {};
    const secrets = [
      ...details,
      ...describeRates(plane),
      ...(plane.secret ? ["It is secret from the players until they reach it."] : []),
      ...(plane.closed ? ["A deity has closed it against the Astral."] : []),
    ];
    const rules = isAtLeast(role, "dm") ? [...differences, ...secrets] : differences;
    return { ...known(world, plane), about, rules };
  },
  display: ({ name, about, rules, touches }) => [
    heading(name),
    ...(about ? [paragraph(about, "notable")] : []),
    ...rules.map((rule) => paragraph(rule)),
    paragraph(`It touches ${listOf(touches) || "no other plane"}.`, "quiet"),
  ],
});

const lookUpRoute = defineQuery({
  name: "lookup route",
  summary: "Say whether two planes touch, and find the way between them, by any portal",
  role: "observer",
  positionals: ["from", "to"],
  fields: { from: planeField("Where from"), to: planeField("Where to") },
  answer: Schema.Struct({
    touches: Schema.Boolean,
    route: Lines,
    portals: Lines,
    description: Schema.String,
  }),
  run(world: RoutesWorld, input) {
    const [from, to] = [findPlane(world, input.from), findPlane(world, input.to)];
    const steps = routeBetween(world, from, to) ?? [];
    return {
      touches: touches(from, to),
      route: steps.map(({ plane }) => plane.name),
      portals: steps.flatMap(({ by }) => by?.name ?? []),
      description: describeRoute(world, from, to),
    };
  },
  display: ({ description }) => [paragraph(description)],
});

export const planeQueries: readonly Query<RoutesWorld>[] = [listPlanes, lookUpPlane, lookUpRoute];

function known(world: PlanesWorld, plane: Plane): typeof KnownPlane.Type {
  return {
    ...Struct.pick(plane, ["id", "name", "family", "aliases", "secret"]),
    touches: neighboursOf(world, plane).map((other) => other.name),
  };
}
