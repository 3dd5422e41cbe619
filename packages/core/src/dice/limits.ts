/** The most dice in one roll, rerolls and explosions included. Every face is logged, so this bounds an event. */
export const MAX_DICE = 1_000;

/** The most rolls that one line asks for, as "6 4d6k3" does. */
export const MAX_REPEATS = 50;

export const MAX_SIDES = 1_000_000;

/** The most characters in a notation, both as typed and in its canonical spelling. */
export const MAX_NOTATION_LENGTH = 200;

/** How deep brackets may nest, those of functions included. */
export const MAX_NESTING = 10;

/** Groups digits for a message. `toLocaleString` would make the words depend on the machine. */
export function withCommas(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}
