import { refuse } from "../text/refusal.ts";
import { type Fraction, inLowestTerms } from "./odds/fraction.ts";

/** A cursor over the words, numbers and signs of a notation. Spaces and labels only separate them. */
export class Tokens {
  readonly #notation: string;
  readonly #tokens: readonly string[];
  #position = 0;

  constructor(notation: string) {
    this.#notation = notation.trim();
    this.#tokens = tokensOf(notation);
  }

  peek(): string | undefined {
    return this.#tokens[this.#position];
  }

  /** Takes the next token if it is one of the choices. */
  take<const Choice extends string>(...choices: readonly Choice[]): Choice | undefined {
    const next = this.peek();
    const taken = choices.find((choice) => choice === next);
    if (taken !== undefined) this.#position += 1;
    return taken;
  }

  takeNumber(): number | undefined {
    const next = this.peek();
    if (next === undefined || !/^\d/.test(next)) return undefined;
    if (next.includes(".")) this.refuse(`${next} can only multiply or divide, as in 2d6*1.5.`);
    if (!Number.isSafeInteger(Number(next))) this.refuse(`${next} is too large. Use a smaller number.`);
    this.#position += 1;
    return Number(next);
  }

  /** Takes a number with a decimal point, as a fraction in lowest terms. */
  takeDecimal(): Fraction | undefined {
    const [next, whole, decimals] = /^(\d*)\.(\d+)$/.exec(this.peek() ?? "") ?? [];
    if (whole === undefined || decimals === undefined) return undefined;
    if (decimals.length === 3 && Number(whole) > 0)
      this.refuse(
        `${next} could be a fraction or ${whole}${decimals}. Write ${whole}${decimals}, or ${next}0 for the fraction.`,
      );
    if (whole.length + decimals.length > 15) this.refuse(`${next} has too many digits. Use fewer.`);
    this.#position += 1;
    return inLowestTerms({
      numerator: BigInt(whole + decimals),
      denominator: 10n ** BigInt(decimals.length),
    });
  }

  refuseExpecting(wanted: string): never {
    const next = this.peek();
    const place = next === undefined ? "at the end" : `in place of "${next}"`;
    return this.refuse(`expected ${wanted} ${place}. Write dice like d20, 2d6+3 or 4d6kh3.`);
  }

  refuse(problem: string): never {
    return refuse(`Cannot read the dice "${this.#notation}": ${problem}`);
  }
}

export function tokensOf(notation: string): readonly string[] {
  const text = notation.toLowerCase().replace(LABEL, " ").replace(BARE_DROP, "dl");
  const plain = HAS_LIST.test(text) ? text : text.replace(THOUSANDS, (number) => number.replaceAll(",", ""));
  const tokens = plain.match(TOKEN) ?? [];
  return tokens.map((token) => SYNONYMS.get(token) ?? token);
}

export const LABEL = /\[[^[\]]*\]/g;

/** The second d of "4d6d1". After a space it is more likely another die, with its plus sign forgotten. */
const BARE_DROP = /(?<=d(?:\d+|[%f])(?:r[ro][<>=]*\d+)?!*)d(?=\d)/g;

/** In "max(1d6,1,000)" every comma parts the list. */
const HAS_LIST = /(?:min|max)\s*\(|\{/;
const THOUSANDS = /(?<![d\d.])\d{1,3}(?:,\d{3})+(?![d\d])|(?<=d)10{0,2}(?:,000)+(?!\d)/g;

const TOKEN = /\d*\.\d+|\d+|floor|ceil|digits|min?|max?|[kdp][hl]|r[ro]|!!|[<>]=|\S/gu;

/** A typesetter's signs, and the words of other dice rollers. */
const SYNONYMS: ReadonlyMap<string, string> = new Map([
  ["x", "*"],
  ["×", "*"],
  ["÷", "/"],
  ["–", "-"],
  ["—", "-"],
  ["−", "-"],
  ["≤", "<="],
  ["≥", ">="],
  ["k", "kh"],
  ["ph", "dh"],
  ["pl", "dl"],
  ["mi", "min"],
  ["ma", "max"],
]);
