import { diceInText } from "../../tables/row-dice.ts";
import type { TableRow } from "../../tables/table.ts";
import { sameName } from "../../text/names.ts";
import type { BestiaryWorld, Creature } from "../bestiary/creatures.ts";

/** Reads a row as DMs write one: "2-8 lammasu" is 2d4 of the bestiary's lammasu. */
export function withCreature(world: BestiaryWorld, row: TableRow): TableRow {
  const { count, rest } = row.count === undefined ? counting(row.text) : { count: undefined, rest: row.text };
  const named = row.creature === undefined ? creatureCalled(world, rest) : undefined;
  if (named) return { ...row, creature: named.id, ...(count && { text: named.name, count }) };
  // "99 red lanterns" is best left as it stands.
  return count?.includes("d") ? { ...row, text: rest, plural: rest, count } : row;
}

export function saysHowMany({ count, text }: TableRow): boolean {
  return (count ?? counting(text).count) !== undefined;
}

function counting(text: string): { count: string | undefined; rest: string } {
  const [dice] = diceInText(text);
  const [digits] = /^[1-9]\d{0,3}/.exec(text) ?? [];
  const [count, end] = dice?.start === 0 ? [dice.dice, dice.end] : [digits, digits?.length ?? 0];
  return count && text[end] === " " ? { count, rest: text.slice(end + 1) } : { count: undefined, rest: text };
}

function creatureCalled({ creatures }: BestiaryWorld, text: string): Creature | undefined {
  const called = text.replace(/^(an?|the) |\.$/gi, "");
  return creatures.find(({ name, plural }) =>
    [name, plural, `${name}s`].some((each) => sameName(each, called)),
  );
}
