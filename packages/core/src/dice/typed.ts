import { refuse } from "../text/refusal.ts";
import { boundsOfValue } from "./bounds.ts";
import { numberedDie } from "./die.ts";
import { type Expression, poolsOf, withPools } from "./expression.ts";
import { MAX_REPEATS } from "./limits.ts";
import { type Dice, diceIfAny, diceOf, isRange, parseDice } from "./notation.ts";
import { type Comparison, keptCount, type Pool, passes } from "./pool.ts";
import { LABEL } from "./tokens.ts";

/** A roll as a player types it into a chat: "/r 3#1d20+5>=15 adv # stealth". */
export interface Typed {
  readonly dice: Dice;
  readonly times: number;
  readonly target?: Target;
  readonly comment?: string;
  /** How it was read, where that could be in doubt. */
  readonly reading?: string;
}

export interface Target {
  readonly needs: "at-most" | "at-least";
  readonly value: number;
}

const COMMAND = /^[/!](?:r|rr|roll|multiroll)(?![a-ce-z])\s*/i;
const SECRET_COMMAND = /^\/(?:gm?r|gmroll|b(?:lind)?r(?:oll)?|s(?:elf)?r(?:oll)?)\b/i;
const INLINE = /^\[\[(.*)\]\](?=\s*(?:#|$))/s;

/** "3#1d20" and "6 4d6". In "2 d6" the space means nothing, as elsewhere. */
const REPEATS = /^(\d+)(?:#\s*|\s+#\s*(?=[({]|\d*d[\d%f])|\s+(?=\d+d|[({]))/i;
const EDGE = /(?:\s+with\s+)?(?<![a-z])(adv(?:antage)?|dis(?:adv(?:antage)?)?)(?![a-z])/gi;
const LAST_TEST = /^(.*?[^!eor\s])\s*(>=?|<=?|≥|≤|\s(?:vs|dc))\s*(-?\d{1,7})$/is;

export function readTyped(line: string): Typed {
  const roll = line.trim().replace(COMMAND, "").replace(INLINE, "$1").trim().replace(COMMAND, "");
  if (SECRET_COMMAND.test(roll))
    refuse(
      "That is how Roll20 or Foundry hides a roll. Give just the dice, and add --secret. Nothing was rolled.",
    );
  const [repeats = "", times = "1"] = REPEATS.exec(roll) ?? [];
  if (Number(times) < 1 || Number(times) > MAX_REPEATS)
    refuse(`Dice can be rolled from 1 to ${MAX_REPEATS} times at once, not ${times}.`);

  const [, body = "", remark = ""] =
    /^((?:\[[^[\]]*\]|[^#])*)#?(.*)$/s.exec(roll.slice(repeats.length)) ?? [];
  const labels = (body.match(LABEL) ?? []).map((label) => label.slice(1, -1));
  const comment = [...labels, remark]
    .map((each) => each.trim())
    .filter(Boolean)
    .join(", ");
  const unlabelled = body.replace(LABEL, " ");
  const edges = new Set(
    [...unlabelled.matchAll(EDGE)].map(([, word = ""]) => (/^a/i.test(word) ? "kh" : "kl")),
  );
  const { notation, target } = withoutTarget(unlabelled.replace(EDGE, " ").trim());

  refuseUnmarkedComment(notation);
  refuseFoundrysExplosion(notation);
  const plain = parseTypedDice(notation);
  const dice = edges.size === 0 ? plain : withEdge(plain, [...edges]);
  const reading = readingOf(notation, plain);
  return {
    dice,
    times: Number(times),
    ...(target && { target }),
    ...(comment && { comment }),
    ...(reading && { reading }),
  };
}

/** The notation alone, as the log has it. */
export function readLiterally(notation: string): Typed {
  const dice = parseDice(notation);
  return { dice, times: 1, ...(isRange(notation) && { reading: `${notation} read as ${dice.text}` }) };
}

/** As `parseDice`, but a d666 is three d6, as a d66 is two. The range 1-666 is the die of that many sides. */
export function parseTypedDice(notation: string): Dice {
  const dice = parseDice(notation);
  if (isRange(notation) || !dice.text.includes("d666")) return dice;
  const asDigits = (pool: Pool): Pool =>
    pool.die.highest === 666 ? { ...pool, die: numberedDie(6), digits: 3 } : pool;
  return diceOf(withPools(dice.expression, asDigits));
}

/** Taking the words for a comment would roll "1d20 avd" without its advantage. */
function refuseUnmarkedComment(notation: string): void {
  const [, dice, words] = /^(.*?[\d%)!])\s+(\p{L}{2}.*)$/su.exec(notation) ?? [];
  if (dice !== undefined && diceIfAny(dice) && !diceIfAny(notation))
    refuse(
      `Cannot read the dice "${notation}": Avrae and Roll20 take any words after the dice for a comment. Write ${dice} # ${words}`,
    );
}

/** The notation alone reads "3d6x+1" as a product. */
function refuseFoundrysExplosion(notation: string): void {
  const nearest = notation.replace(/(?<=d\d+)x(?=\s*[-+])/gi, "!");
  if (nearest !== notation)
    refuse(
      `Cannot read the dice "${notation}": x explodes in Foundry, and multiplies here. The nearest is ${nearest}.`,
    );
}

/** A last test counts dice if it can tell one die from another, as in 6d10>=7. Otherwise it is a test of the total. */
function withoutTarget(text: string): { notation: string; target?: Target } {
  const [, notation, sign = "", digits] = LAST_TEST.exec(text) ?? [];
  if (notation === undefined || !diceIfAny(notation)) return { notation: text };
  const [value, needs] = [Number(digits) || 0, /[<≤]/.test(sign) ? "at-most" : "at-least"] as const;
  if (sign === "<" || sign === ">") {
    refuse(
      `Cannot read the dice "${text}": ${sign} includes the number itself in Roll20, and leaves it out elsewhere. ` +
        `Write ${notation}${sign}=${value} or ${notation}${sign}=${value + (sign === ">" ? 1 : -1)}.`,
    );
  }
  const whole = diceIfAny(text);
  return whole && countsDice(whole.expression) ? { notation: text } : { notation, target: { needs, value } };
}

function countsDice(expression: Expression): boolean {
  const pool = poolsOf(expression).at(-1);
  if (!pool?.success || pool.explosion?.rule === "!!") return true;
  const { lowest, highest } = boundsOfValue(pool);
  return passes(lowest, pool.success) !== passes(highest, pool.success);
}

/** Advantage and disadvantage together leave one die. */
function withEdge(dice: Dice, [rule, other]: readonly ("kh" | "kl")[]): Dice {
  const [d20, ...more] = poolsOf(dice.expression).filter(({ die }) => die.highest === 20);
  if (!d20 || more.length > 0 || d20.count > 1 || d20.selection !== null) {
    refuse(
      `adv and dis need a single d20, which ${dice.text} lacks. To keep the better of other dice, write it like 2d6kh1.`,
    );
  }
  if (rule === undefined || other !== undefined) return dice;
  return diceOf(
    withPools(dice.expression, (pool) =>
      pool === d20 ? { ...pool, count: 2, selection: { rule, count: 1 } } : pool,
    ),
  );
}

function readingOf(notation: string, { text, expression }: Dice): string | undefined {
  if (isRange(notation)) return `${notation} read as ${text}`;
  const isStrict = /r[ro]\s*[<>](?!=)/i.test(notation);
  // Up to three dice are as often meant as a test of their total.
  const isPlainCount = expression.kind === "pool" && keptCount(expression, expression.count) > 3;
  const doubts = poolsOf(expression).flatMap(({ reroll, explosion, success }) => [
    ...(reroll && isStrict && reroll.when.sign !== "="
      ? [
          `rerolling ${facesIn(reroll.when)} as Avrae does; Roll20 also rerolls a ${reroll.when.target + (reroll.when.sign === "<=" ? 1 : -1)}`,
        ]
      : []),
    ...(explosion && explosion.when.sign !== "=" && !success
      ? [`exploding on ${facesIn(explosion.when)}`]
      : []),
    ...(success && !isPlainCount ? [`counting the dice that show ${facesIn(success)}`] : []),
  ]);
  return doubts.length > 0 ? `${notation} read as ${[...new Set(doubts)].join(", and ")}` : undefined;
}

function facesIn({ sign, target }: Comparison): string {
  return `${target} or ${sign === "<=" ? "less" : "more"}`;
}
