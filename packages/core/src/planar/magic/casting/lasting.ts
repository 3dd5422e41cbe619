// The conditions that magic ends and leaves.

import { MAX_NAME_LENGTH } from "../../../engine/catalogue/fields.ts";
import { ConditionEnded, conditionCalled } from "../../../tabletop/conditions/conditions.ts";
import { giveCondition, inRounds } from "../../../tabletop/conditions/giving.ts";
import { PETRIFIED } from "../../../tabletop/conditions/kinds.ts";
import { bearing, type Combatant, isFoe } from "../../../tabletop/fights/combatants.ts";
import { creatureOf } from "../../../tabletop/fights/figures.ts";
import type { MagicWorld } from "../magic.ts";
import type { Leaves } from "../ruling.ts";
import { type Aim, type Casting, type Magic, recipientsOf, stillThere, tell } from "./casting.ts";

export function endConditions(play: Magic, casting: Casting): void {
  for (const who of stillThere(play.world, [...casting.foes, ...recipientsOf(casting)]))
    for (const ended of casting.ruling.ends ?? []) {
      const name = conditionCalled(play.world, who.id, ended)?.name;
      if (name) play.emit(ConditionEnded.make({ ...bearing(who), name }));
    }
}

/** `times` is what the plane has done to its duration. */
export function leaveCondition(play: Magic, casting: Casting, times: number): void {
  const { caster, given, ruling } = casting;
  const leaves = leftBy(casting);
  if (!leaves) return;
  const { name, also, rounds, pounds, tied, outwitted } = leaves;
  const usual = ruling.usualSeconds ?? (rounds && inRounds(play.world, rounds));
  const amount = pounds && pounds.each * (given[pounds.of] ?? pounds.usual ?? 0);
  for (const who of stillThere(play.world, bearersOf(casting))) {
    if (outwitted && isCleverer(play.world, who, casting)) {
      tell(play, casting, `${who.name} is too clever to be ${name}`);
      continue;
    }
    const tiedTo = tied && who.id !== caster?.id && caster?.id;
    const condition = {
      ...bearing(who),
      name,
      ...(name !== PETRIFIED && { magical: true }),
      ...(amount && { amount }),
      ...(tiedTo && { tiedTo }),
    };
    const seconds = usual && Math.ceil(times * usual);
    giveCondition(play, condition, seconds);
    if (also) giveCondition(play, { ...condition, name: also }, seconds);
  }
}

export function bearersOf(casting: Aim): Combatant[] {
  const { caster, targets, foes } = casting;
  const leaves = leftBy(casting);
  if (!leaves) return [];
  if (leaves.on === "recipients") return [...foes, ...recipientsOf(casting)];
  const own =
    leaves.on === "company" && caster && targets.every(({ id }) => id !== caster.id) ? [caster] : [];
  return [...own, ...foes, ...targets];
}

/** Any magic that is given a duration is kept track of, under its own name if it leaves nothing else. */
function leftBy({ name, ruling: { leaves, usualSeconds }, targets, foes }: Aim): Leaves | undefined {
  if (usualSeconds === undefined) return leaves?.onlyIfTimed ? undefined : leaves;
  if (leaves && (!leaves.onlyIfTimed || targets.length + foes.length > 0)) return leaves;
  return { name: `under ${name}`.replace(/\s+/g, " ").slice(0, MAX_NAME_LENGTH).trim(), on: "recipients" };
}

function isCleverer(world: MagicWorld, who: Combatant, { given }: Casting): boolean {
  const int = given.targetInt ?? (isFoe(who) ? creatureOf(world, who).int : who.sheet.int);
  return int !== undefined && given.int !== undefined && int > given.int;
}
