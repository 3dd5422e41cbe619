import { defineCommand } from "../../engine/catalogue/commands.ts";
import { choice, optional } from "../../engine/catalogue/fields.ts";
import type { Due, Play } from "../../engine/play/play.ts";
import type { RuleSystem } from "../../engine/rule-system.ts";
import { type Attribute, attributesOf } from "../../engine/timelines/attributes.ts";
import { onceFor } from "../../engine/world/lists.ts";
import { defineSlice } from "../../engine/world/slice.ts";
import { USES } from "../../engine/world/uses.ts";
import { OTHER_CONDITIONS } from "../../tabletop/conditions/conditions.ts";
import { RULES_AS_EFFECTS } from "../../tabletop/effects/befalling.ts";
import { characterField, followCharacter } from "../../tabletop/roster/roster.ts";
import { FIGURES } from "../../tabletop/roster/sheet.ts";
import { CHARACTER_VIEWS, PARTY_VIEWS } from "../../tabletop/roster/view.ts";
import { TAKES_PLAIN_ROWS } from "../../tabletop/tables/row-rules.ts";
import { HAPPENINGS, type Happening } from "../../tabletop/waiting/happenings.ts";
import { refTo } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { describeSchedule, isActiveAt, nextChange } from "../foundation/schedule.ts";
import { sites } from "../foundation/sites/system.ts";
import { WAYS_HOME } from "../foundation/trips/returning.ts";
import { describeBaggage, evolveBaggage, mendBaggage } from "./baggage.ts";
import { evolveLey } from "./evolve.ts";
import { lineCommands } from "./line-commands.ts";
import * as LineEvents from "./line-events.ts";
import {
  astrayFrom,
  conditionsFromLey,
  describeLeyPlace,
  describeLine,
  describeNexus,
  describeRiders,
  FOCUS,
  LEY_KM_PER_CHECK,
  LEY_MODERATE,
  LEY_TRANSIT,
  LeySlice,
  type LeyWorld,
  PLANAR_VIEWING,
} from "./lines.ts";
import { CONDITIONS, MISHAPS, MISHAPS_AS_EFFECTS } from "./mishaps.ts";
import * as Purposes from "./purposes.ts";
import { leyWayHome, rescueLost, rescueOdds, returnFromTransit } from "./rescue.ts";
import * as RideEvents from "./ride-events.ts";
import { rideOdds, travelLey } from "./riding.ts";
import { leyLinesView, leyPlaceView, linesAsKnown, linesShown } from "./view.ts";

const recover = defineCommand({
  name: "ley recover",
  summary: "Clear the conditions that ley mishaps left on a character",
  role: "dm",
  positionals: ["character", "condition"],
  fields: {
    character: characterField("Who recovers"),
    condition: optional(choice("Only this one", CONDITIONS)),
  },
  applies: (world: LeyWorld, id) => conditionsFromLey(world, id).length > 0,
  run(play: Play<LeyWorld>, { character: id, condition }) {
    const character = refTo(followCharacter(play, id));
    const conditions = [...new Set(play.world.leyConditions[id])].filter(
      (each) => each === (condition ?? each),
    );
    if (conditions.length === 0)
      refuse(`No ley mishap has left ${character.name} ${condition ?? "with a condition"}.`);
    play.emit(RideEvents.ConditionsCleared.make({ character, conditions }));
  },
});

export const leyLines: RuleSystem<LeyWorld> = {
  name: "ley lines",
  needs: [sites],
  slice: defineSlice(LeySlice, {
    version: 2,
    initial: { leyLines: [], nexuses: [], leyPlaces: {}, leyConditions: {}, leyBaggage: [] },
    forPlayers: linesAsKnown,
  }),
  commands: [...lineCommands, travelLey, rescueLost, returnFromTransit, recover, mendBaggage],
  queries: [rideOdds, rescueOdds],
  events: [...Object.values(LineEvents), ...Object.values(RideEvents)],
  evolve: [...evolveLey, ...evolveBaggage],
  purposes: Object.values(Purposes),
  tables: [MISHAPS],
  options: [LEY_MODERATE, LEY_KM_PER_CHECK, LEY_TRANSIT],
  due: (world) => changesDue(world.leyLines),
  hooks: [
    FIGURES.provide(FOCUS),
    FIGURES.provide(PLANAR_VIEWING),
    WAYS_HOME.provide(leyWayHome),
    OTHER_CONDITIONS.provide({
      of: conditionsFromLey,
      remedy: ({ name }, each) => ["ley", "recover", name, each],
    }),
    HAPPENINGS.provide({ called: "a ley line's change", after: leyHappenings }),
    RULES_AS_EFFECTS.provide(MISHAPS_AS_EFFECTS),
    TAKES_PLAIN_ROWS.provide(MISHAPS.id),
    USES.provide({ of: uses }),
    PARTY_VIEWS.provide(leyPlaceView),
    CHARACTER_VIEWS.provide({
      show: (world: LeyWorld, { id }) => ({ conditions: conditionsFromLey(world, id) }),
    }),
  ],
  view: leyLinesView,
  attributes,
  playersAttributes: (world) => [
    ...partiesPlaces(world),
    ...linesShown(world, "player").flatMap((line) => attributesOf(line, { "ley line": line.description })),
  ],
};

function leyHappenings(world: LeyWorld, after: number): Happening[] {
  return world.leyLines.flatMap(({ name, plane, periods }) => {
    const at = nextChange(periods, after);
    return at === undefined
      ? []
      : { at, plane, text: `the ley line ${name} ${isActiveAt(periods, at) ? "wakes" : "lapses"}` };
  });
}

type Line = LeyWorld["leyLines"][number];

/** Lines change one at a time, so all the others' next changes stand. */
const changeDue = onceFor((line: Line): Due<LeyWorld>[] => {
  const at = nextChange(line.periods, line.toldUntil);
  if (at === undefined) return [];
  const change = isActiveAt(line.periods, at) ? LineEvents.LeyLineWoke : LineEvents.LeyLineLapsed;
  return [{ at, party: undefined, happen: (play) => play.emit(change.make({ line: refTo(line), at })) }];
});

const changesDue = onceFor((lines: readonly Line[]) => lines.flatMap(changeDue));

/** A party that merely stands by a line can do without it, but one that is astray needs it to get back. */
function uses(world: LeyWorld, id: string): string[] {
  return [
    ...world.parties
      .filter((party) => astrayFrom(world, party)?.line === id)
      .map((party) => describeRiders(world, party)),
    ...world.leyLines
      .filter(({ plane, joins }) => plane === id || joins.includes(id))
      .map(
        ({ name, plane }) => `The ley line ${name} ${plane === id ? "runs across" : "is in tune with"} it`,
      ),
  ];
}

function attributes(world: LeyWorld): Attribute[] {
  return [
    ...world.leyLines.flatMap((line) =>
      attributesOf(line, {
        "ley line": describeLine(world, line),
        name: line.name,
        times: describeSchedule(line.periods, world.now, world.calendar),
      }),
    ),
    ...world.nexuses.flatMap((nexus) =>
      attributesOf({ id: nexus.id, name: "A nexus" }, { joins: describeNexus(world, nexus) }),
    ),
    ...partiesPlaces(world),
    ...world.characters.flatMap((each) =>
      attributesOf(each, { mishaps: conditionsFromLey(world, each.id).join(", ") }),
    ),
  ];
}

function partiesPlaces(world: LeyWorld): Attribute[] {
  return world.parties.flatMap((party) =>
    attributesOf(party, {
      "ley line": describeLeyPlace(world, party),
      "mounts and wagons": describeBaggage(world, party.id).join("; "),
    }),
  );
}
