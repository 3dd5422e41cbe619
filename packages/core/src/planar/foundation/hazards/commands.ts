import * as Schema from "effect/Schema";
import { defineCommand, defineQuery } from "../../../engine/catalogue/commands.ts";
import { duration, flag, integer, optional } from "../../../engine/catalogue/fields.ts";
import type { Play } from "../../../engine/play/play.ts";
import { findTable, tableField } from "../../../engine/tables/tables.ts";
import { MINUTE } from "../../../engine/time/game-time.ts";
import { linksOf } from "../../../tables/table.ts";
import { effectsOf } from "../../../tabletop/effects/befalling.ts";
import { grid, paragraph } from "../../../text/display.ts";
import { Ref, refTo } from "../../../text/names.ts";
import { refuse } from "../../../text/refusal.ts";
import { findPlane, planeField, thePlane } from "../planes/planes.ts";
import { describeChecks, Hazard, HazardRemoved, HazardSet, type HazardsWorld } from "./hazards.ts";

const SHORTEST_INTERVAL = MINUTE;
const MOST_HAZARDS_EACH = 20;

export const setHazard = defineCommand({
  name: "plane hazard",
  summary: "Give a plane a table of hazards, whose effects befall parties as time passes there",
  role: "dm",
  positionals: ["plane"],
  fields: {
    plane: planeField("Which plane"),
    table: optional(tableField("What can happen there. A plane can have several")),
    chance: optional(integer("The percent chance at each check", 0, 100)),
    every: optional(duration("The time between checks, such as 4h")),
    clear: flag("Take that table off the plane, or with no table all of its hazards"),
  },
  doubts(world: HazardsWorld, { plane, table: id, clear }) {
    const isSet = world.hazards.some((each) => each.plane === plane && each.table === id);
    if (id === undefined || clear || isSet) return [];
    const { name, rows } = findTable(world, id);
    return rows.some((row) => effectsOf(world, id, row) || linksOf(row).length > 0)
      ? []
      : [`No row of ${name} has an effect such as "damage 2d6", so its hazards will only be told.`];
  },
  run(play: Play<HazardsWorld>, { plane: id, table, clear, ...given }) {
    const plane = refTo(findPlane(play.world, id));
    if (clear) {
      if (Object.keys(given).length > 0) refuse("Give --clear by itself, or with --table.", "usage");
      return clearHazards(play, plane, table);
    }
    if (table === undefined) refuse('Say what can happen with --table. "table list" has the ids.', "usage");
    const others = play.world.hazards.filter((each) => each.plane === id);
    const before = others.find((each) => each.table === table);
    if (!before && others.length >= MOST_HAZARDS_EACH)
      refuse(`A plane has at most ${MOST_HAZARDS_EACH} hazards.`, "too-large");
    const chance =
      given.chance ?? before?.chance ?? refuse("Give the percent chance with --chance.", "usage");
    const intervalSeconds =
      given.every ?? before?.intervalSeconds ?? refuse("Say how often with --every, as in 4h.", "usage");
    if (intervalSeconds < SHORTEST_INTERVAL) refuse("--every must be a minute or more.", "usage");
    const hazard = { id: before?.id ?? play.newId("hazard"), chance, intervalSeconds };
    play.emit(HazardSet.make({ ...hazard, plane, table: refTo(findTable(play.world, table)) }));
  },
});

function clearHazards(play: Play<HazardsWorld>, plane: Ref, table: string | undefined): void {
  const gone = play.world.hazards.filter(
    (each) => each.plane === plane.id && each.table === (table ?? each.table),
  );
  if (gone.length === 0)
    refuse(`There is no hazard${table ? ` from ${table}` : ""} on ${thePlane(plane)}.`, "not-found");
  for (const each of gone)
    play.emit(HazardRemoved.make({ id: each.id, plane, table: refTo(findTable(play.world, each.table)) }));
}

export const listHazards = defineQuery({
  name: "plane hazards",
  summary: "List the hazards of one plane, or of all",
  role: "dm",
  positionals: ["plane"],
  fields: { plane: optional(planeField("Only this plane")) },
  answer: Schema.Struct({
    hazards: Schema.Array(Schema.Struct({ ...Hazard.fields, plane: Ref, table: Ref })),
  }),
  run: (world: HazardsWorld, { plane }) => ({
    hazards: world.hazards
      .filter((each) => each.plane === (plane ?? each.plane))
      .map((each) => ({
        ...each,
        plane: refTo(findPlane(world, each.plane)),
        table: refTo(findTable(world, each.table)),
      })),
  }),
  display: ({ hazards }) => [
    hazards.length > 0
      ? grid(
          ["Plane", "Table", "Id", "Checks"],
          hazards.map((each) => [each.plane.name, each.table.name, each.table.id, describeChecks(each)]),
        )
      : paragraph("There are no hazards.", "quiet"),
  ],
});
