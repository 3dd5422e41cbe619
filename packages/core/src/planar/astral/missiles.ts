import * as Schema from "effect/Schema";
import { defineCommand, defineQuery } from "../../engine/catalogue/commands.ts";
import { integer, optional } from "../../engine/catalogue/fields.ts";
import type { Play } from "../../engine/play/play.ts";
import { displayWorking, Worked } from "../../tabletop/charts/charts.ts";
import { refuseIfHelpless } from "../../tabletop/conditions/conditions.ts";
import type { Blow, Modifier } from "../../tabletop/fights/modifiers.ts";
import { characterField, isAliveOn, partyOf } from "../../tabletop/roster/roster.ts";
import { followLiving } from "../../tabletop/roster/wounds.ts";
import { lookUp, type Ref, refTo } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { counted, grouped } from "../../text/words.ts";
import { ASTRAL } from "../foundation/planes/planes.ts";
import type { AstralWorld } from "./astral.ts";
import { MissileLoosed } from "./travel-events.ts";

const FIRST_PENALTY = -6;

export const looseMissile = defineCommand({
  name: "astral missile",
  summary: "Count a missile shot or thrown on the Astral, and say what its penalty is",
  role: "player",
  positionals: ["character"],
  fields: { character: characterField("Who shoots") },
  applies: (world: AstralWorld, id) => isAliveOn(world, id, ASTRAL),
  run(play: Play<AstralWorld>, input) {
    const character = refTo(followLiving(play, input.character));
    if (partyOf(play.world, character.id)?.plane !== ASTRAL)
      refuse(`${character.name} is not on the Astral.`);
    refuseIfHelpless(play.world, character, "attack");
    play.emit(
      MissileLoosed.make({ character, toHit: penaltyAfter(play.world.astralShots[character.id] ?? 0) }),
    );
  },
});

export const lookUpMissile = defineQuery({
  name: "lookup missile",
  summary: "Work out a missile's penalty and range on the Astral",
  role: "observer",
  fields: {
    character: optional(characterField("Count this character's shots so far")),
    shots: optional(integer("Or say how many have been made on this visit", 0, 1_000_000)),
    range: optional(integer("The weapon's usual longest range, in any unit", 1, 1_000_000)),
  },
  answer: Schema.Struct({ toHit: Schema.Int, longestRange: Schema.NullOr(Schema.Int), ...Worked.fields }),
  run(world: AstralWorld, { character, range, shots = world.astralShots[character ?? ""] ?? 0 }) {
    const toHit = penaltyAfter(shots);
    const reach =
      range === undefined ? "twice as far" : `out to ${grouped(2 * range)}, twice ${grouped(range)}`;
    return {
      toHit,
      longestRange: range === undefined ? null : 2 * range,
      working: [
        `The first shot is at ${FIRST_PENALTY}, and each eases that by 1. There ${shots === 1 ? "has" : "have"} been ${counted(shots, "shot")}.`,
        `Short and medium range are as usual. Long range reaches ${reach}.`,
      ],
      result: toHit === 0 ? "The next shot has no penalty." : `The next shot is at ${toHit} to hit.`,
    };
  },
  display: displayWorking,
});

/** A foe is taken to have the knack already. */
export function missilePenalty(world: AstralWorld, { attacker, isMissile, from }: Blow): Modifier[] {
  if (!isMissile || from !== ASTRAL || !lookUp(world.characters, attacker)) return [];
  const shots = world.astralShots[attacker] ?? 0;
  const toHit = penaltyAfter(shots);
  return toHit === 0 ? [] : [{ reason: `Shot ${shots + 1} on the Astral`, toHit }];
}

export function countShot(play: Play<AstralWorld>, character: Ref): void {
  const toHit = penaltyAfter(play.world.astralShots[character.id] ?? 0);
  if (toHit < 0 && partyOf(play.world, character.id)?.plane === ASTRAL)
    play.emit(MissileLoosed.make({ character, toHit, inAttack: true }));
}

function penaltyAfter(shots: number): number {
  return Math.min(0, FIRST_PENALTY + shots);
}
