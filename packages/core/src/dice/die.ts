/** A die that one could hold. It shows every whole number from `lowest` to `highest`. */
export interface Die {
  readonly name: string;
  readonly lowest: number;
  readonly highest: number;
}

export const FATE_DIE: Die = { name: "dF", lowest: -1, highest: 1 };

export function numberedDie(sides: number): Die {
  return { name: `d${sides}`, lowest: 1, highest: sides };
}

export function sidesOf(die: Die): number {
  return die.highest - die.lowest + 1;
}

export function facesOf(die: Die): number[] {
  return Array.from({ length: sidesOf(die) }, (_, index) => die.lowest + index);
}
