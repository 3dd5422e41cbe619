import * as Schema from "effect/Schema";
import { integer, newName, optional, text } from "../../engine/catalogue/fields.ts";
import { flagFor } from "../../engine/catalogue/form.ts";
import { refuse } from "../../text/refusal.ts";
import { commandLine } from "../../text/words.ts";
import { alignmentField } from "./alignment.ts";

/** A sheet holds only what the planar rules ask for. Every field may be left blank until a rule needs it. */
export const SHEET_FIELDS = {
  player: optional(newName("The member who plays them, and may keep this sheet")),
  class: optional(text("Class, such as magic-user", 60)),
  level: optional(integer("Level", 0, 100)),
  hp: optional(integer("Hit points when unhurt", 1, 9999)),
  int: optional(integer("Intelligence", 0, 50)),
  alignment: optional(alignmentField("Alignment")),
  saveMagic: optional(integer("The d20 roll needed to save versus magic", 1, 30)),
  systemShock: optional(integer("Percent chance to survive system shock", 0, 100)),
  move: optional(integer("Feet a round on foot, for outrunning what is met", 0, 10_000)),
  etherTrips: optional(
    integer("Full trips made through the Inner Planes; the engine counts on from it", 0, 10_000),
  ),
  focus: optional(integer("Focus, for riding ley lines", 0, 100)),
  planarViewing: optional(integer("Levels of Planar Viewing", 0, 100)),
};

export const Sheet = Schema.Struct(SHEET_FIELDS);
export type Sheet = typeof Sheet.Type;

const LABELS: Readonly<Record<keyof Sheet, string>> = {
  player: "player",
  class: "class",
  level: "level",
  hp: "hit points",
  int: "Intelligence",
  alignment: "alignment",
  saveMagic: "save versus magic",
  systemShock: "system shock",
  move: "movement rate",
  etherTrips: "ether trips",
  focus: "Focus",
  planarViewing: "Planar Viewing",
};

/** "class fighter, level 12, hit points 80". */
export function describeSheet(sheet: Sheet): string {
  const values: Readonly<Record<string, string | number>> = sheet;
  return Object.entries(LABELS)
    .flatMap(([key, label]) => (key in values ? [`${label} ${values[key]}`] : []))
    .join(", ");
}

type Sheeted = { readonly name: string; readonly sheet: Sheet };

/** A number that a rule cannot do without. It is asked for by name, never guessed. */
export function needFromSheet(
  character: Sheeted,
  key: Exclude<keyof Sheet, "player" | "class" | "alignment">,
): number {
  return character.sheet[key] ?? refuse(askFor(character, key));
}

export function askFor(character: Sheeted, key: keyof Sheet): string {
  const fix = commandLine(["silvercord", "character", "set", character.name, flagFor(key), "N"]);
  return `${character.name}'s sheet has no ${LABELS[key]}. Set it with: ${fix}`;
}
