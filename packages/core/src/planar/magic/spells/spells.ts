import type { InputOf } from "../../../engine/catalogue/entry.ts";
import { choice, flag, optional } from "../../../engine/catalogue/fields.ts";
import { alignmentField } from "../../../tabletop/roster/alignment.ts";
import { ASTRAL, FIRE, isInner, type Plane } from "../../foundation/planes/planes.ts";
import { cellOf, describeCell, rulingFrom } from "../charts/changes.ts";
import { SPELL_CHART, SPELL_ROWS, type SpellRow } from "../charts/spell-chart.ts";
import { called, slipHint, wordsOf } from "../names.ts";
import { AS_AT_HOME, type Ruling, reading, UNCOVERED, unknown, withNotes, workingsOf } from "../ruling.ts";
import { FIRE_AND_AIR_SPELLS, WATER_AND_EARTH_SPELLS } from "./elements.ts";
import { MOTION_SPELLS } from "./motion.ts";
import { NATURE_SPELLS } from "./nature.ts";
import { ORDINARY_SPELLS } from "./ordinary.ts";
import { PLANAR_SPELLS } from "./planar.ts";
import { SEEING_SPELLS } from "./seeing.ts";
import { type CasterClass, CLASSES, classesOf, type Spell } from "./spell.ts";
import { WASTED_SPELLS } from "./wasted.ts";
import { WORKINGS_BY_NAME, WORKINGS_BY_ROW } from "./workings.ts";

export const SPELLS: readonly Spell[] = [
  ...WASTED_SPELLS,
  ...NATURE_SPELLS,
  ...WATER_AND_EARTH_SPELLS,
  ...FIRE_AND_AIR_SPELLS,
  ...MOTION_SPELLS,
  ...SEEING_SPELLS,
  ...PLANAR_SPELLS,
  ...ORDINARY_SPELLS,
].map((spell) => ({ ...WORKINGS_BY_NAME.get(spell.name), ...spell }));

const OTHER_CLASS_NAMES: Readonly<Record<string, CasterClass>> = {
  mu: "magic-user",
  "m-u": "magic-user",
  magicuser: "magic-user",
  mage: "magic-user",
  wizard: "magic-user",
  priest: "cleric",
  paladin: "cleric",
};

export const classField = optional(choice("Whose version of the spell", CLASSES, OTHER_CLASS_NAMES));

/** What picks a cell of the Inner Planes' charts. */
export const CHART_FIELDS = {
  row: optional(
    choice("On an Inner Plane, the spell's row of Chart H, in place of the engine's own choice", SPELL_ROWS, {
      summoning: "conjuration",
      charm: "enchantment",
      invocation: "evocation",
      phantasm: "illusion",
    }),
  ),
  native: flag("It summons from the plane where it is cast, or enchants a native of it"),
  alignment: optional(alignmentField("The caster's alignment")),
};
export type Circumstances = InputOf<typeof CHART_FIELDS> & { readonly isAimedAtNatives?: boolean };

const NAME_A_ROW = "Name its row of Chart H with --row.";
const ASTRAL_FIRE = "Water smothers it, and ice melts and puts it out. No heat is felt outside its area.";
const FIRE_ON_FIRE =
  "The same text elsewhere calls fire spells useless on this plane. The engine follows the chart.";

/** Every version of the built-in spell that goes by a name. */
export function versionsOf(name: string): Spell[] {
  return called(SPELLS, name);
}

/** Undefined where versions differ and the class settles nothing. */
export function versionFor(
  versions: readonly Spell[],
  casterClass: CasterClass | undefined,
): Spell | undefined {
  if (versions.length === 1) return versions[0];
  return versions.find((spell) => casterClass && classesOf(spell).includes(casterClass));
}

/** The spell-casting class in a sheet's free text, such as "Fighter/Magic User". */
export function casterClassIn(text = ""): CasterClass | undefined {
  const words = `-${wordsOf(text).join("-")}-`;
  const names = [...CLASSES.map((name) => [name, name] as const), ...Object.entries(OTHER_CLASS_NAMES)];
  return names.find(([name]) => words.includes(`-${name}-`))?.[1];
}

export function spellOn(spell: Spell, plane: Plane, given: Circumstances): Ruling {
  const row = spell.row ?? given.row;
  const usual = spell.spellEffect ? undefined : row && WORKINGS_BY_ROW[row];
  const ruling = { ...usual, ...workingsOf(spell), ...placedOn(spell, plane, given) };
  return withNotes(spell.row ? ruling : reading(ruling, ...(usual ? ["row"] : [])), ...(spell.notes ?? []));
}

function placedOn({ row: own, astral, summons, on }: Spell, plane: Plane, given: Circumstances): Ruling {
  if (plane.family === "prime") return AS_AT_HOME;
  if (plane.id === ASTRAL)
    return own === "fire" ? withNotes({ ...astral, isFire: true }, ASTRAL_FIRE) : astral;
  if (!isInner(plane)) return UNCOVERED;
  const row = given.row ?? own;
  if (!row) return unknown(`It has no row of Chart H. ${NAME_A_ROW}`);
  const ruling = rowOn(row, plane, given, summons === undefined ? undefined : summons === plane.id);
  const remark = on?.[plane.id];
  return withNotes(ruling, ...(remark ? [remark] : []));
}

/** A spell that is not in the lists. Only Chart H can speak for it, and only once the DM names its row. */
export function strangeSpellOn(name: string, plane: Plane, given: Circumstances): Ruling {
  if (given.row && isInner(plane))
    return { ...WORKINGS_BY_ROW[given.row], ...rowOn(given.row, plane, given) };
  const advice = isInner(plane) ? NAME_A_ROW : "Judge it by the nearest spell that is.";
  return unknown(`"${name}" is not in the lists.${slipHint(name, SPELLS)} ${advice}`);
}

/** Says so when a name was taken for another. */
export function readAs(typed: string, name: string): string[] {
  return wordsOf(typed).join(" ").includes(wordsOf(name).join(" ")) ? [] : [`"${typed}" is read as ${name}.`];
}

/** `summonsHere` is known for magic that always draws on one plane. */
function rowOn(name: SpellRow, plane: Plane, given: Circumstances, summonsHere?: boolean): Ruling {
  const usual = SPELL_CHART[name];
  const native = summonsHere ?? given.native ?? (name === "enchantment" ? given.isAimedAtNatives : undefined);
  const { title, cells } = (native && usual.native) || usual;
  const other = native === undefined ? usual.native : undefined;
  const flags = ["row", ...(usual.native && summonsHere === undefined ? ["native"] : [])];
  return withNotes(
    reading(rulingFrom(cellOf(cells, plane.id), given.alignment), ...flags),
    `Chart H: ${title}.`,
    ...(other ? [`${other.when} (--native): ${describeCell(cellOf(other.cells, plane.id))}`] : []),
    ...(name === "fire" && plane.id === FIRE ? [FIRE_ON_FIRE] : []),
  );
}
