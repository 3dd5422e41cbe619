import { refuse } from "../text/refusal.ts";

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
    if (!Number.isSafeInteger(Number(next))) this.refuse(`${next} is too large. Use a smaller number.`);
    this.#position += 1;
    return Number(next);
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
  const tokens = notation.toLowerCase().replace(LABEL, " ").match(TOKEN) ?? [];
  return tokens.map((token) => SYNONYMS.get(token) ?? token);
}

const LABEL = /\[[^[\]]*\]/g;

const TOKEN = /\d+|floor|ceil|min|max|[kd][hl]|r[ro]|[<>]=|\S/gu;

/** Dice pasted from a book come with a typesetter's signs. */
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
]);
