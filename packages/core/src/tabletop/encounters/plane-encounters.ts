import * as Schema from "effect/Schema";
import { defineCommand } from "../../engine/catalogue/commands.ts";
import { duration, flag, integer, optional } from "../../engine/catalogue/fields.ts";
import { Unset, unsetField, unsetIn, withUnset } from "../../engine/catalogue/unset.ts";
import { defineEvent, type TellingContext } from "../../engine/log/fact.ts";
import type { Play } from "../../engine/play/play.ts";
import { findTable, tableField } from "../../engine/tables/tables.ts";
import { formatDuration, MINUTE } from "../../engine/time/game-time.ts";
import { Ref } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { findPlace, placeField, thePlace } from "../places/places.ts";
import { type EncountersWorld, PlaneEncounters } from "./encounters.ts";
import { encountersOn } from "./realm.ts";

const SHORTEST_INTERVAL = 10 * MINUTE;

export const PlaneEncountersSet = defineEvent(
  "PlaneEncountersSet",
  Schema.Struct({
    ...PlaneEncounters.fields,
    /** Left out where the rules know it. */
    tableName: Schema.optionalKey(Schema.String),
    unset: Unset,
  }),
  {
    hidden: true,
    tell: ({ unset, ...set }, context) =>
      withUnset(
        `Encounters on ${thePlace(context, set.plane)}: ${describePlaneEncounters(set, set.tableName ?? builtInName(context, set.table))}`,
        unset && ["checks as time passes"],
      ),
  },
);

export const PlaneEncountersCleared = defineEvent("PlaneEncountersCleared", Schema.Struct({ plane: Ref }), {
  hidden: true,
  tell: ({ plane }, context) => `Encounters on ${thePlace(context, plane)} go by the standard rules again`,
});

export const setPlaneEncounters = defineCommand({
  name: "plane encounters",
  summary: "Give a plane an encounter table, and have parties that stay there checked as time passes",
  role: "dm",
  positionals: ["plane"],
  fields: {
    plane: placeField("Which plane"),
    table: optional(tableField("What is met there")),
    chance: optional(integer("The percent chance at each check", 0, 100)),
    every: optional(duration("The time between checks, such as 8h")),
    clear: flag("Go back to the standard rules"),
    unset: unsetField(["chance", "every"]),
  },
  stored(world: EncountersWorld, id) {
    const { table, checks } = encountersOn(world, id) ?? {};
    return { table, chance: checks?.chance, every: checks?.intervalSeconds };
  },
  run(play: Play<EncountersWorld>, { plane: id, clear, ...given }) {
    const plane = findPlace(play.world, id);
    if (clear) {
      if (Object.keys(given).length > 0) refuse("Give --clear by itself.", "usage");
      play.emit(PlaneEncountersCleared.make({ plane }));
      return;
    }
    const before = encountersOn(play.world, id);
    // Checks need both of their figures, so to take away either ends them.
    const kept = unsetIn(given).length > 0 ? undefined : before?.checks;
    const { table = before?.table, chance = kept?.chance, every = kept?.intervalSeconds, unset } = given;
    if (table === undefined) refuse('Say what is met there with --table. "table list" has the ids.', "usage");
    const checks = chance !== undefined && every !== undefined && { chance, intervalSeconds: every };
    if (!checks && (chance ?? every) !== undefined) refuse("Checks need both --chance and --every.", "usage");
    if (checks && checks.intervalSeconds < SHORTEST_INTERVAL)
      refuse("Checks come at least 10 minutes apart.");
    const { name } = findTable(play.world, table);
    const named = name !== builtInName(play.world, table) && { tableName: name };
    play.emit(
      PlaneEncountersSet.make({
        plane,
        table,
        ...named,
        ...(checks && { checks }),
        ...(unset && { unset }),
      }),
    );
  },
});

export function describePlaneEncounters({ table, checks }: PlaneEncounters, name = table): string {
  return checks ? `${name}, ${checks.chance}% every ${formatDuration(checks.intervalSeconds)}` : name;
}

function builtInName({ rules }: TellingContext, table: string): string | undefined {
  return rules.tables.find(({ id }) => id === table)?.name;
}
