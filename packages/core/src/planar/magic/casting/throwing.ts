import { aimedIfAble, hits } from "../../../tabletop/fights/attacking.ts";
import type { Combatant } from "../../../tabletop/fights/combatants.ts";
import { prowessOf } from "../../../tabletop/fights/figures.ts";
import { means } from "../../../tabletop/fights/powers.ts";
import type { Character } from "../../../tabletop/roster/roster.ts";
import { looseMissile } from "../../astral/missiles.ts";
import type { Casting, Magic } from "./casting.ts";

/** The casting without those whom a thrown spell misses. Undefined if it misses them all. */
export function afterThrowing(play: Magic, casting: Casting): Casting | undefined {
  const { name, caster, ruling, given } = casting;
  const isAimed = casting.foes.length + casting.targets.length > 0;
  if (!ruling.isThrown || !caster || !isAimed || given.result) return casting;
  const isHit = (target: Combatant): boolean =>
    target.id === caster.id || throwAt(play, caster, target, name);
  const [foes, targets] = [casting.foes.filter(isHit), casting.targets.filter(isHit)];
  return foes.length + targets.length > 0 ? { ...casting, foes, targets } : undefined;
}

/** Without the figures for a roll, the throw is counted and its penalty told, and it is taken to hit. */
function throwAt(play: Magic, attacker: Character, target: Combatant, name: string): boolean {
  const { thac0, toHit } = attacker.sheet;
  const canRoll = (thac0 ?? toHit) !== undefined && prowessOf(play.world, target).ac !== undefined;
  const attack = means(name, { isMissile: true });
  const aimed = canRoll && aimedIfAble(play.world, { id: play.newId("attack"), attacker, target, attack });
  if (aimed) return hits(play, aimed);
  looseMissile.run(play, { character: attacker.id });
  return true;
}
