import * as Schema from "effect/Schema";
import { isAtLeast } from "../../../engine/campaign/roles.ts";
import { defineQuery, type Query } from "../../../engine/catalogue/commands.ts";
import { grid, heading, paragraph } from "../../../text/display.ts";
import { capitalised, listOf } from "../../../text/words.ts";
import { loreOf } from "./lore.ts";
import { findPlane, type Plane, PlaneFamily, type PlanesWorld, planeField } from "./planes.ts";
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
      planes.map(({ name, family, aliases }) => [name, capitalised(family), aliases.join(", ")]),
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
  run(world: PlanesWorld, input, actor) {
    const plane = findPlane(world, input.plane);
    const { about = null, differences = [], details = [] } = loreOf(plane) ?? {};
    const secrets = [...details, ...(plane.closed ? ["A deity has closed it against the Astral."] : [])];
    const rules = isAtLeast(actor.role, "dm") ? [...differences, ...secrets] : differences;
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
  summary: "Say whether two planes touch, and find the way between them",
  role: "observer",
  positionals: ["from", "to"],
  fields: { from: planeField("Where from"), to: planeField("Where to") },
  answer: Schema.Struct({ touches: Schema.Boolean, route: Lines, description: Schema.String }),
  run(world: PlanesWorld, input) {
    const [from, to] = [findPlane(world, input.from), findPlane(world, input.to)];
    return {
      touches: touches(from, to),
      route: routeBetween(world, from, to)?.map(({ name }) => name) ?? [],
      description: describeRoute(world, from, to),
    };
  },
  display: ({ description }) => [paragraph(description)],
});

export const planeQueries: readonly Query<PlanesWorld>[] = [listPlanes, lookUpPlane, lookUpRoute];

function known(world: PlanesWorld, plane: Plane): typeof KnownPlane.Type {
  const { id, name, family, aliases } = plane;
  return { id, name, family, aliases, touches: neighboursOf(world, plane).map((other) => other.name) };
}
