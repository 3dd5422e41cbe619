import * as Schema from "effect/Schema";
import { capitalised } from "../../text/words.ts";
import { type BestiaryWorld, type Creature, findCreature, Size } from "./creatures.ts";

export const Member = Schema.Struct({
  role: Schema.Literals(["leader", "henchman", "ally", "companion"]),
  class: Schema.String,
  level: Schema.Int,
});
export type Member = typeof Member.Type;

/** Whoever or whatever is met, apart from where and how. */
export const Band = Schema.Struct({
  /** The text of the table row. */
  what: Schema.String,
  number: Schema.Int,
  /** As a DM would say it: "3 night hags". */
  description: Schema.String,
  /** The id of its entry in the bestiary, if it has one. */
  creature: Schema.optionalKey(Schema.String),
  /** Its own Intelligence, where that was rolled. */
  int: Schema.optionalKey(Schema.Int),
  /** The size of a thing that is not alive. */
  relic: Schema.optionalKey(Size),
  members: Schema.Array(Member),
  notes: Schema.Array(Schema.String),
});
export type Band = typeof Band.Type;

/** The band's figures as the bestiary has them now, so that a DM's correction counts at once. */
export function figuresOf(world: BestiaryWorld, { creature: id, int }: Band): Creature | undefined {
  if (id === undefined) return undefined;
  const creature = findCreature(world, id);
  return int === undefined ? creature : { ...creature, int };
}

/** "Led by cleric 15; henchmen: thief 5, fighter 5; ally: druid 14." */
export function describeMembers(members: readonly Member[]): string {
  const headings = [
    ["leader", "led by ", "led by "],
    ["henchman", "henchman: ", "henchmen: "],
    ["ally", "ally: ", "allies: "],
    ["companion", "with ", "with "],
  ] as const;
  const parts = headings.flatMap(([role, one, many]) => {
    const those = members
      .filter((member) => member.role === role)
      .map((each) => `${each.class} ${each.level}`);
    const heading = those.length > 1 ? many : one;
    return those.length === 0 ? [] : [`${members.length > 1 ? heading : ""}${those.join(", ")}`];
  });
  return `${capitalised(parts.join("; "))}.`;
}
