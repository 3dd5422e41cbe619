import * as Schema from "effect/Schema";
import * as Struct from "effect/Struct";
import type { InputOf } from "../../../engine/catalogue/entry.ts";
import { choice, duration, flag, integer, optional } from "../../../engine/catalogue/fields.ts";
import { inThousand, succeeds } from "../../../engine/play/rolls.ts";
import { formatDuration } from "../../../engine/time/game-time.ts";
import { defineChart, Worked } from "../../../tabletop/charts/charts.ts";
import { characterField, findCharacter, partyOf } from "../../../tabletop/roster/roster.ts";
import { refuse } from "../../../text/refusal.ts";
import { counted } from "../../../text/words.ts";
import {
  findPlane,
  isInner,
  NEGATIVE,
  type Plane,
  POSITIVE,
  PRIME,
  planeField,
  thePlane,
} from "../../foundation/planes/planes.ts";
import { refuseRoute } from "../../foundation/planes/routes.ts";
import type { EtherWorld } from "../ether.ts";
import { inSpeed } from "../measures.ts";
import { SIGHT_CHECK } from "../purposes.ts";
import { speedField } from "../travel/pace.ts";
import { CHART_D, CHART_E, CHART_F, CHART_F1, OF_LIKE_SIZE, readChart } from "./charts.ts";
import { secondsInvisible } from "./invisibility.ts";

const SIGHT_FIELDS = {
  from: planeField("The Inner Plane that the observer is on"),
  range: optional(integer("For a still observer: feet to what is looked for", 0, 1_000_000_000)),
  speed: optional(speedField("For a moving observer: feet a minute")),
  size: optional(choice("The nearest size. A moving observer needs it", Struct.keys(CHART_F1), OF_LIKE_SIZE)),
  character: optional(
    characterField(
      "Who is looked for. That gives their plane, their size and how long they have been invisible",
    ),
  ),
  invisible: optional(duration("How long the figure has been invisible on the Prime")),
  into: optional(planeField("The plane that it is on; by default the Prime Material")),
  bright: flag("It stands in daylight or a Light spell, which matters from the Positive"),
};
type Looking = InputOf<typeof SIGHT_FIELDS>;

/** One figure from one chart. The chance is the product of them all. */
interface Factor {
  readonly value: number;
  readonly working: string;
}

const LEAST_PERCENT = 0.1;

export const sightChart = defineChart({
  name: "ether-sight",
  about: "the chance to see something from an Inner Plane (Charts D, E, F and F-1)",
  role: "observer",
  positionals: ["from"],
  fields: SIGHT_FIELDS,
  answer: Schema.Struct({ percent: Schema.Finite, ...Worked.fields }),
  work(world: EtherWorld, given) {
    const looking = { ...figuresOfTarget(world, given), ...given };
    const [from, into] = [findPlane(world, looking.from), findPlane(world, looking.into ?? PRIME)];
    if (!isInner(from)) {
      refuse(
        `These charts are for an observer on an Inner Plane. From the Prime, use "lookup ether-notice".`,
      );
    }
    if (!isInner(into) && into.family !== "prime") {
      refuseRoute(world, from, into, "Sight reaches only the Prime and the Inner Planes.");
    }
    const factors = factorsOf(from, looking);
    const barrier = barrierTo(from, into, looking);
    if (barrier) return { percent: 0, working: [barrier], result: "It cannot be seen." };

    // Eight places hold all that the charts can make, and drop the noise of binary fractions.
    const product = Number(factors.reduce((so, { value }) => so * value, 1).toFixed(8));
    const isTooFaint = looking.speed !== undefined && product < LEAST_PERCENT;
    const percent = isTooFaint ? 0 : Math.round(Number((10 * product).toFixed(7))) / 10;
    return {
      percent,
      working: [
        ...factors.map(({ working }) => working),
        ...(factors.length > 1 ? [`${factors.map(({ value }) => value).join(" × ")} = ${product}%.`] : []),
        ...(percent === 0 ? [`Less than ${LEAST_PERCENT}% is no chance at all.`] : []),
      ],
      result: percent === 0 ? "It cannot be seen." : `It is seen ${percent}% of the time.`,
    };
  },
  roll(play, subject, { percent }) {
    if (percent === 0) return "It cannot be seen";
    const isSeen = succeeds(play, { subject, purpose: SIGHT_CHECK }, inThousand(Math.round(10 * percent)));
    return isSeen ? "It is seen, though nothing is heard, smelt or felt across planes" : "It is not seen";
  },
});

/** Chart E is only for a figure on a Prime Material. */
function figuresOfTarget(world: EtherWorld, { character: id }: Looking): Partial<Looking> {
  if (id === undefined) return {};
  const into = partyOf(world, id)?.plane ?? PRIME;
  const invisible =
    findPlane(world, into).family === "prime" ? secondsInvisible(world, findCharacter(world, id)) : undefined;
  return { into, size: "human", ...(invisible !== undefined && { invisible }) };
}

function factorsOf(from: Plane, looking: Looking): Factor[] {
  const { invisible } = looking;
  const seeing =
    looking.speed === undefined ? whileStill(from, looking) : whileMoving(from, looking.speed, looking);
  if (invisible === undefined) return seeing;
  const value = readChart(CHART_E, from.id, invisible);
  return [...seeing, { value, working: `Chart E, invisible for ${formatDuration(invisible)}: × ${value}.` }];
}

function whileStill(from: Plane, { range }: Looking): Factor[] {
  if (range === undefined)
    refuse("Give --range for a still observer, or --speed and --size for a moving one.", "usage");
  const value = readChart(CHART_D, from.id, range);
  return [
    {
      value,
      working: `Chart D, still on ${thePlane(from)}, at ${counted(range, "foot", "feet")}: ${value}%.`,
    },
  ];
}

function whileMoving(from: Plane, speed: number, { range, size }: Looking): Factor[] {
  if (range !== undefined)
    refuse("Range does not count for a moving observer. Give --range or --speed, but not both.", "usage");
  if (size === undefined)
    refuse("A moving observer's chance depends on what is looked for. Give --size.", "usage");
  const value = readChart(CHART_F, from.id, speed);
  return [
    { value, working: `Chart F, on ${thePlane(from)} at ${inSpeed(speed)}: ${value}% for something huge.` },
    { value: CHART_F1[size], working: `Chart F-1, ${size.replace("-", " ")}: × ${CHART_F1[size]}.` },
  ];
}

/** Why nothing can be seen, whatever the charts say. */
function barrierTo(from: Plane, into: Plane, { size, speed, bright }: Looking): string | undefined {
  if (size === "coin" && from.id !== into.id) {
    return "Coins, stars and writing of two inches or less cannot be made out across planes.";
  }
  if (from.id !== POSITIVE) return undefined;
  if (into.id === NEGATIVE || into.family === "elemental") {
    return "From the Positive nothing is seen of the Negative or the elements.";
  }
  const isMasked = into.family === "prime" && speed === undefined && !bright;
  return isMasked
    ? "The Positive's glare hides all of the Prime that is not brightly lit (--bright)."
    : undefined;
}
