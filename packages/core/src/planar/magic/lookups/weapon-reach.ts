import * as Schema from "effect/Schema";
import { defineQuery } from "../../../engine/catalogue/commands.ts";
import { choice, optional } from "../../../engine/catalogue/fields.ts";
import { displayWorking, Worked } from "../../../tabletop/charts/charts.ts";
import { refuse } from "../../../text/refusal.ts";
import { capitalised, signed } from "../../../text/words.ts";
import {
  ASTRAL,
  findPlane,
  isInner,
  type Plane,
  POSITIVE,
  planeField,
  thePlane,
} from "../../foundation/planes/planes.ts";
import { describeRoute, touches } from "../../foundation/planes/routes.ts";
import { bonusesOn, type Thing } from "../items/on-planes.ts";
import type { MagicWorld } from "../magic.ts";
import { THING_FIELDS, thingAskedAbout } from "./item.ts";

const LEANINGS = ["good", "evil", "unaligned"] as const;

const Reach = Schema.Struct({
  /** Null where no rule says. */
  reaches: Schema.NullOr(Schema.Boolean),
  plusNeeded: Schema.NullOr(Schema.Int),
  /** What a hit across the plane line does. */
  damage: Schema.Int,
  ...Worked.fields,
});
type Reach = typeof Reach.Type;

const FROM_ASTRAL =
  "No weapon strikes into or out of the Astral, but for Mordenkainen's Sword and a blow at a gaze monster that is attacking.";

export const lookUpReach = defineQuery({
  name: "lookup reach",
  summary: "Say whether a weapon can strike a creature on another plane",
  role: "observer",
  positionals: ["name"],
  fields: {
    ...THING_FIELDS,
    to: planeField("Where the creature is"),
    from: optional(planeField("Where the wielder is; for a character's weapon, by default where it is")),
    leaning: optional(choice("The weapon's own alignment", LEANINGS, { neutral: "unaligned" })),
  },
  answer: Reach,
  run(world: MagicWorld, input) {
    const { thing, plane: from } = thingAskedAbout(world, input, input.from, "--from");
    const to = findPlane(world, input.to);
    if (to.id === from.id)
      refuse(`Both are on ${thePlane(to)}, so there is no plane line to cross.`, "usage");
    return reachOf(world, thing, from, to, input.leaning);
  },
  display: displayWorking,
});

export function reachOf(
  world: MagicWorld,
  thing: Thing,
  from: Plane,
  to: Plane,
  given?: (typeof LEANINGS)[number],
): Reach {
  if (thing.kind && thing.kind.arms !== "weapon")
    return settled(false, "Only a weapon reaches across planes.");
  if (!touches(from, to)) return settled(false, describeRoute(world, from, to));
  if (from.id === ASTRAL || to.id === ASTRAL) return settled(false, FROM_ASTRAL);
  // The text gives no figure for a blow into the Prime, so the line is as hard to cross in either direction.
  const line = to.family === "prime" ? from : to;
  if (!isInner(line)) return settled(null, "The rules say nothing of a blow between these planes.");

  if (thing.plus === undefined && !thing.plain) refuse("Give the weapon's plus with --plus N.", "usage");
  const { plus = 0 } = bonusesOn(thing, from);
  const leaning = given ?? thing.kind?.leaning ?? "unaligned";
  const plusNeeded = plusToCross(line, leaning);
  const reaches = plus >= plusNeeded;
  return {
    reaches,
    plusNeeded,
    damage: reaches ? plus : 0,
    working: [
      `On ${thePlane(from)} it ${plus ? `is ${signed(plus)}` : "has no plus"}.`,
      `${capitalised(thePlane(to))} takes +${plusNeeded}${line.family === "energy" ? ` of ${leaning === "good" ? "a" : "an"} ${leaning} weapon` : ""}.`,
    ],
    result: reaches
      ? `It reaches, at +${plus} to hit and for ${plus} damage. Its dice, its powers and Strength add nothing.`
      : "It does not reach.",
  };
}

function plusToCross({ id, family }: Plane, leaning: (typeof LEANINGS)[number]): number {
  if (family === "elemental") return 4;
  if (family === "ethereal" || leaning === "unaligned") return 3;
  return (id === POSITIVE) === (leaning === "good") ? 2 : 4;
}

function settled(reaches: false | null, reason: string): Reach {
  const result = reaches === null ? "The DM decides." : "It does not reach.";
  return { reaches, plusNeeded: null, damage: 0, working: [reason], result };
}
