import { refuse } from "../text/refusal.ts";
import { boundsOf, boundsOfValue } from "./bounds.ts";
import { FATE_DIE, sidesOf } from "./die.ts";
import { type Expression, isDivision, poolsOf } from "./expression.ts";
import { MAX_DICE, MAX_SIDES, withCommas } from "./limits.ts";
import { explosionChance, keptCount, type Pool, rerolledSides, startingDice } from "./pool.ts";
import { spell } from "./spell.ts";

/** Refuses what is well formed but cannot be rolled, so that nothing later has to doubt an expression. */
export function checkRollable(expression: Expression): void {
  const pools = poolsOf(expression);
  for (const pool of pools) {
    checkSize(pool);
    checkRollingAgain(pool);
    checkClamp(pool);
    checkSelection(pool);
  }
  if (pools.reduce((dice, pool) => dice + averageDice(pool), 0) > MAX_DICE) {
    refuse(
      `${spell(expression)} is too many dice to log. ` +
        `Roll at most ${withCommas(MAX_DICE)} at once, counting rerolls and explosions.`,
    );
  }
  checkArithmetic(expression);
}

function checkSize(pool: Pool): void {
  if (pool.count === 0) refuse(`${spell(pool)} rolls no dice. Roll at least one.`);
  const sides = sidesOf(pool.die);
  if (sides < 1 || sides > MAX_SIDES) {
    refuse(`There is no ${pool.die.name}. Give a die from 1 to ${withCommas(MAX_SIDES)} sides.`);
  }
}

function checkRollingAgain(pool: Pool): void {
  if (pool.reroll === null && pool.explosion === null) return;
  const text = spell(pool);
  if (pool.digits > 1 || pool.die === FATE_DIE) {
    refuse(`${text} cannot be rolled: d66 and Fate dice neither reroll nor explode. Use ordinary dice.`);
  }
  if (pool.reroll !== null) {
    const rerolled = rerolledSides(pool);
    if (rerolled === 0) refuse(`${text} rerolls nothing. Name a face from 1 to ${pool.die.highest}.`);
    if (rerolled === sidesOf(pool.die)) refuse(`${text} rerolls every face. Let at least one stand.`);
  }
  if (pool.explosion !== null) {
    const chance = explosionChance(pool);
    if (chance === 0) refuse(`${text} never explodes, as no die can end on such a face. Leave out the !.`);
    if (chance === 1) refuse(`${text} always explodes, so it would never end. Leave out the !.`);
  }
}

function checkClamp(pool: Pool): void {
  if (pool.least === null && pool.most === null) return;
  if (pool.explosion !== null)
    refuse(`${spell(pool)} cannot be rolled: dice that explode take no min or max. Leave one out.`);
  const { lowest, highest } = boundsOfValue(pool);
  if (lowest === highest) {
    refuse(
      `${spell(pool)} makes every die count as ${lowest}: min and max apply to each die. ` +
        "To limit the total, write it like max(2d6,7) or min(2d6,7).",
    );
  }
}

function checkSelection(pool: Pool): void {
  const kept = keptCount(pool, pool.count);
  if (kept < 1) refuse(`${spell(pool)} leaves no dice to count. Keep at least one.`);
  if (kept > pool.count) refuse(`${spell(pool)} keeps more dice than it rolls. Keep at most ${pool.count}.`);
}

function averageDice(pool: Pool): number {
  const rerollChance = rerolledSides(pool) / sidesOf(pool.die);
  const throwsPerDie = pool.reroll?.rule === "ro" ? 1 + rerollChance : 1 / (1 - rerollChance);
  return (startingDice(pool) * throwsPerDie) / (1 - explosionChance(pool));
}

/** Works from the leaves up, because the bounds of a part mean nothing until its own parts have passed. */
function checkArithmetic(expression: Expression): void {
  if (expression.kind === "negation") checkArithmetic(expression.operand);
  if (expression.kind !== "operation") return;
  checkArithmetic(expression.left);
  checkArithmetic(expression.right);
  const right = boundsOf(expression.right, MAX_DICE);
  if (isDivision(expression.operator) && right.lowest <= 0 && right.highest >= 0) {
    refuse(`${spell(expression)} could divide by zero. Divide by something that stays above zero.`);
  }
  const { lowest, highest } = boundsOf(expression, MAX_DICE);
  if (!Number.isSafeInteger(lowest) || !Number.isSafeInteger(highest)) {
    refuse(`${spell(expression)} could be too large to count exactly. Use smaller numbers.`);
  }
}
