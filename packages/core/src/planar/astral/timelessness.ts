import * as Schema from "effect/Schema";
import { defineQuery } from "../../engine/catalogue/commands.ts";
import { duration, integer, optional } from "../../engine/catalogue/fields.ts";
import { DAY, formatDuration, YEAR } from "../../engine/time/game-time.ts";
import { displayWorking, Worked } from "../../tabletop/charts/charts.ts";
import { characterField, partyOf } from "../../tabletop/roster/roster.ts";
import type { Ref } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { counted } from "../../text/words.ts";
import { ASTRAL } from "../foundation/planes/planes.ts";
import type { AstralWorld } from "./astral.ts";

/** A thousand years on the Astral tell on a body as one day does elsewhere. */
const SLOWING = (1000 * YEAR) / DAY;

export const lookUpAstralTime = defineQuery({
  name: "lookup astral-time",
  summary: "Work out what time on the Astral does to age, wounds and a corpse",
  role: "observer",
  positionals: ["duration"],
  fields: {
    duration: optional(duration("Time on the Astral")),
    years: optional(integer("Or so many years", 1, 100_000_000)),
    character: optional(characterField("Or all the time that this character has spent there")),
  },
  answer: Schema.Struct({
    astralSeconds: Schema.Int,
    bodySeconds: Schema.Int,
    hitPoints: Schema.Int,
    ...Worked.fields,
  }),
  run(world: AstralWorld, { duration, years, character }) {
    const spent = character === undefined ? undefined : (world.astralSeconds[character] ?? 0);
    const [astralSeconds, ...others] = [duration, years && years * YEAR, spent].filter(
      (each) => each !== undefined,
    );
    if (astralSeconds === undefined || others.length > 0)
      refuse("Give one of DURATION, --years and --character.", "usage");
    const bodySeconds = Math.floor(astralSeconds / SLOWING);
    const hitPoints = Math.floor(bodySeconds / DAY);
    const aged = bodySeconds > 0 ? formatDuration(bodySeconds) : "less than a second";
    return {
      astralSeconds,
      bodySeconds,
      hitPoints,
      working: [`${formatDuration(astralSeconds)} on the Astral, at 1 to 365,000, is ${aged}.`],
      result: `A body ages, or lies dead, for ${aged}. Rest heals ${counted(hitPoints, "hit point")}.`,
    };
  },
  display: displayWorking,
});

export function refuseRestOnAstral(world: AstralWorld, character: Ref): void {
  if (partyOf(world, character.id)?.plane !== ASTRAL) return;
  refuse(
    "Rest heals nothing on the Astral: a hit point takes 1,000 years. Magic and cell adjustment work as usual.",
  );
}
