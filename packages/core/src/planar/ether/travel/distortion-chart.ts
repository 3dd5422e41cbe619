import * as Schema from "effect/Schema";
import type { InputOf } from "../../../engine/catalogue/entry.ts";
import { integer, optional } from "../../../engine/catalogue/fields.ts";
import { formatDuration } from "../../../engine/time/game-time.ts";
import { creatureField, findCreature } from "../../../tabletop/bestiary/creatures.ts";
import { defineChart, Worked } from "../../../tabletop/charts/charts.ts";
import { characterField, findCharacter } from "../../../tabletop/roster/roster.ts";
import { refuse } from "../../../text/refusal.ts";
import { counted } from "../../../text/words.ts";
import { type EtherWorld, etherTripsOf, Pace } from "../ether.ts";
import { inSpeed, secondsFor } from "../measures.ts";
import {
  describeError,
  describeTruth,
  distorted,
  LEAST_RISK,
  neverErrs,
  POINTS_PER_TRIP,
  type Risk,
  Risks,
  risksAt,
  rollErrors,
} from "./distortion.ts";
import { speedField } from "./pace.ts";

export const NAVIGATOR_FIELDS = {
  trips: optional(integer("Full trips that the navigator has made; by default none", 0, 10_000)),
  character: optional(characterField("Or use this character's count")),
  creature: optional(creatureField("Or a creature that is an experienced traveller")),
};

const NO_RISK: Risk = { chance: 0, most: 0 };

export const distortionChart = defineChart({
  name: "distortion",
  about: "how distance and speed are misjudged on the Inner Planes (Chart G)",
  role: "dm",
  fields: {
    speed: speedField("Feet a minute"),
    miles: optional(integer("The distance meant", 1, 1_000_000)),
    ...NAVIGATOR_FIELDS,
  },
  answer: Schema.Struct({ ...Risks.fields, meant: Schema.NullOr(Pace), ...Worked.fields }),
  work(world: EtherWorld, { speed: feetPerMinute, miles, ...who }) {
    const { trips, working } = experienceOf(world, who);
    const risks = trips === null ? { distance: NO_RISK, speed: NO_RISK } : risksAt(feetPerMinute, trips);
    return {
      ...risks,
      meant: miles === undefined ? null : { miles, feetPerMinute },
      working: [
        `Chart G at ${inSpeed(feetPerMinute)}: ${describeRisks(risksAt(feetPerMinute, 0))}.`,
        ...working,
      ],
      result: trips === null ? "Nothing is misjudged." : `It misjudges ${describeRisks(risks)}.`,
    };
  },
  roll(play, subject, { meant, distance, speed }) {
    const errors = rollErrors(play, subject, { distance, speed });
    if (!meant) return `Distance ${describeError(errors.distance)}, speed ${describeError(errors.speed)}`;
    const truth = distorted(meant, errors);
    return `In truth ${describeTruth(truth, errors)}, taking ${formatDuration(secondsFor(truth))}`;
  },
});

/** `trips` is null for a being that never errs. */
export function experienceOf(
  world: EtherWorld,
  given: InputOf<typeof NAVIGATOR_FIELDS>,
): { trips: number | null; working: string[] } {
  if (Object.keys(given).length > 1) refuse("Give only one of --trips, --character and --creature.", "usage");
  const floors = `a ${LEAST_RISK.chance}% chance of ${LEAST_RISK.most}%`;
  if (given.creature !== undefined) {
    const creature = findCreature(world, given.creature);
    return neverErrs(creature)
      ? { trips: null, working: [`${creature.name}: it never errs.`] }
      : { trips: Infinity, working: [`${creature.name}: an experienced traveller is down to ${floors}.`] };
  }
  const character = given.character === undefined ? undefined : findCharacter(world, given.character);
  const trips = given.trips ?? (character ? etherTripsOf(character) : 0);
  const easing =
    trips === 0
      ? "no easing"
      : `${POINTS_PER_TRIP * trips} points off each figure, but never below ${floors}`;
  return {
    trips,
    working: [`${character?.name ?? "The navigator"} has made ${counted(trips, "full trip")}: ${easing}.`],
  };
}

function describeRisks({ distance, speed }: Risks): string {
  const describe = ({ chance, most }: Risk): string => `${chance}% of the time, by up to ${most}%`;
  return `distance ${describe(distance)}; speed ${describe(speed)}`;
}
