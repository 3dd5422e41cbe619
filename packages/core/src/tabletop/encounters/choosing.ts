import type { InputOf } from "../../engine/catalogue/entry.ts";
import { optional, text } from "../../engine/catalogue/fields.ts";
import type { Play } from "../../engine/play/play.ts";
import type { Subject } from "../../engine/play/rolls.ts";
import { tableField } from "../../engine/tables/tables.ts";
import { refuse } from "../../text/refusal.ts";
import type { Band } from "../bestiary/band.ts";
import { type BestiaryWorld, creatureField, findCreature } from "../bestiary/creatures.ts";
import { plainBand, rollBand, rollNumber } from "./bands.ts";
import type { RolledBand } from "./encounters.ts";

const MOST_APPEARING = 1_000_000;

/** The ways in which a DM says what is met. */
export const BAND_FIELDS = {
  creature: optional(creatureField("A creature from the bestiary")),
  number: optional(text("How many, or dice such as 2d4; by default 1", 200)),
  table: optional(tableField("Roll it on this table")),
  description: optional(text("Your own words for it", 200)),
  note: optional(text("A line for the DM to read when it is met", 2000)),
};

export function chooseBand(
  play: Play<BestiaryWorld>,
  subject: Subject,
  given: InputOf<typeof BAND_FIELDS>,
): RolledBand {
  const { table, creature, number, description, note } = given;
  if (table !== undefined && (creature ?? number) !== undefined) {
    refuse(
      "A table says what is met and how many. Give --table, or --creature and --number, but not both.",
      "usage",
    );
  }
  const band =
    table === undefined
      ? namedBand(play, subject, given)
      : rollBand(play, subject, { tables: [table], besidePrime: true });
  // Words that stand in for a creature's name are counted like one; otherwise they describe the whole band.
  const words = (table ?? creature) !== undefined && description;
  return { ...band, ...(words && { description: words }), notes: [...band.notes, ...(note ? [note] : [])] };
}

function namedBand(play: Play<BestiaryWorld>, subject: Subject, given: InputOf<typeof BAND_FIELDS>): Band {
  const { creature, number: count = "1", description } = given;
  const text =
    (creature === undefined ? description : findCreature(play.world, creature).name) ??
    refuse("Say what is met, with --creature, --table or --description.", "usage");
  const number = rollNumber(play, subject, count);
  if (!Number.isInteger(number) || number < 1 || number > MOST_APPEARING) {
    refuse("--number must be a whole number from 1 to 1,000,000, or dice such as 2d4.", "usage");
  }
  return plainBand(play.world, { text, ...(creature && { creature }) }, number);
}
