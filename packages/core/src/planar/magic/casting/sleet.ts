import { poolsOf } from "../../../dice/expression.ts";
import { parseDice } from "../../../dice/notation.ts";
import { conditionCalled } from "../../../tabletop/conditions/conditions.ts";
import { giveCondition, inRounds } from "../../../tabletop/conditions/giving.ts";
import { bearing, type Combatant } from "../../../tabletop/fights/combatants.ts";
import { counted } from "../../../text/words.ts";
import { HAZARD_ROLL } from "../purposes.ts";
import { IN_SLEET } from "../ruling.ts";
import { type Casting, type Magic, tell } from "./casting.ts";

export const MIST_ROUNDS = "1d4+1";
const MIST_FEET_A_DIE = 10;

/** Fire that strikes into sleet raises a mist. Returns, by id, what it does to those in the sleet in place of its dice. */
export function meetSleet(
  play: Magic,
  casting: Casting,
  struck: readonly Combatant[],
  damage: string | undefined,
): ReadonlyMap<string, number> {
  const soaked = struck.filter(({ id }) => conditionCalled(play.world, id, IN_SLEET));
  if (!casting.ruling.isFire || soaked.length === 0) return new Map();
  const pools = damage === undefined ? [] : poolsOf(parseDice(damage).expression);
  const dice = pools.reduce((sum, { count }) => sum + count, 0);
  tell(
    play,
    casting,
    dice > 0
      ? `In the sleet it does ${counted(dice, "point")}, 1 a die, and raises a mist ${MIST_FEET_A_DIE * dice} feet wide`
      : "In the sleet it raises a mist. Its damage is cut to 1 a die only if it is given as dice",
  );
  blindInMist(play, casting, soaked);
  return new Map(dice > 0 ? soaked.map(({ id }) => [id, dice]) : []);
}

/** The mist shortens no blindness that would outlast it. */
function blindInMist(play: Magic, casting: Casting, victims: readonly Combatant[]): void {
  const about = "Rounds until the mist clears";
  const rounds = play.roll({ subject: casting, purpose: HAZARD_ROLL, about, dice: MIST_ROUNDS });
  const seconds = inRounds(play.world, rounds);
  for (const who of victims) {
    const { endsAt = Number.POSITIVE_INFINITY } = conditionCalled(play.world, who.id, "blinded") ?? {
      endsAt: 0,
    };
    if (endsAt < play.time + seconds) giveCondition(play, { ...bearing(who), name: "blinded" }, seconds);
  }
}
