import { onceFor } from "../../../engine/world/lists.ts";
import { hint } from "../../../text/names.ts";
import { listOf, signed } from "../../../text/words.ts";
import { ASTRAL, isInner, type Plane } from "../../foundation/planes/planes.ts";
import { cellOf, rulingFrom } from "../charts/changes.ts";
import { ITEM_CHART } from "../charts/item-chart.ts";
import { namesOfAll } from "../names.ts";
import {
  AS_AT_HOME,
  altered,
  isWasted,
  MUNDANE,
  normal,
  type Ruling,
  UNCOVERED,
  unknown,
  withNotes,
  workingsOf,
} from "../ruling.ts";
import type { Spell } from "../spells/spell.ts";
import { type Circumstances, spellOn, strangeSpellOn, versionFor, versionsOf } from "../spells/spells.ts";
import { identify, KINDS, plusIn } from "./identify.ts";
import type { Kind } from "./kind.ts";

/** An item as it is on the Prime Material, whether someone carries it or it is only asked about. */
export interface Thing {
  readonly name: string;
  readonly kind: Kind | undefined;
  readonly plus: number | undefined;
  readonly specialPlus: number | undefined;
  /** It has no magic of its own. */
  readonly plain?: boolean;
  /** The Astral has lifted its curse, and it has not been home since. */
  readonly lifted?: boolean;
}

export interface Bonuses {
  readonly plus: number | undefined;
  readonly specialPlus: number | undefined;
  /** False once every bonus has come to 0. */
  readonly magical: boolean;
}

export function thingFrom(
  name: string,
  given: { kind?: string; plus?: number; specialPlus?: number },
): Thing {
  const written = given.plus ?? plusIn(name);
  const kind = identify(given.kind ?? name, written);
  return { name, kind, plus: written ?? kind?.plus, specialPlus: given.specialPlus ?? kind?.specialPlus };
}

/** Always worked from the Prime's figures, so one plane's change never adds to another's. */
export function bonusesOn({ kind, plus, specialPlus, plain, lifted }: Thing, plane: Plane): Bonuses {
  const moved = (base: number | undefined): number | undefined => {
    if (!base) return base;
    if (lifted && plane.family !== "prime") return 0;
    if (plane.id === ASTRAL) return kind?.steadfast ? base : base - Math.sign(base);
    const cells = isInner(plane)
      ? (kind?.rows ?? []).flatMap((row) => cellOf(ITEM_CHART[row], plane.id))
      : [];
    const here = cells.reduce((sum, change) => sum + (change.plus ?? 0), base);
    return base > 0 ? Math.max(0, here) : Math.min(0, here);
  };
  const here = { plus: moved(plus), specialPlus: moved(specialPlus) };
  return { ...here, magical: !plain && (!plus || Boolean(here.plus || here.specialPlus)) };
}

/** `spell` is the one that it is being used for, where it has several or the lists do not know. */
export function thingOn(thing: Thing, plane: Plane, given: Circumstances, spell?: Spell): Ruling {
  if (thing.plain) return MUNDANE;
  const ruled = powersOn(thing, plane, given, spell);
  const powers = spell ? ruled : { ...ruled, ...workingsOf(thing.kind) };
  const here = bonusesOn(thing, plane);
  if (!thing.plus || here.plus === thing.plus) return powers;
  const was = `Its ${signed(thing.plus)}`;
  if (!here.magical) {
    const lapse = plane.id === ASTRAL || thing.lifted ? " until it is back on the Prime" : "";
    return altered(
      `${was} is gone: it is not magical here, and ${thing.plus < 0 ? `its curse is lifted${lapse}` : "has no powers"}.`,
    );
  }
  const special = here.specialPlus
    ? ` Against its chosen foes it has up to ${signed(here.specialPlus)}.`
    : "";
  const text = `${was} is ${here.plus ? signed(here.plus) : "gone"} here.${special}`;
  const isOnlyPlus = powers.text === LOSES_A_PLUS.text || powers.changes?.every(({ plus }) => plus);
  return {
    ...powers,
    outcome: "altered",
    text,
    notes: [...(isOnlyPlus ? [] : [powers.text]), ...(powers.notes ?? [])],
  };
}

const LOSES_A_PLUS = altered("Each plus moves one step toward 0. With none left, it is not magical here.");

function powersOn(
  { name, kind, plus }: Thing,
  plane: Plane,
  given: Circumstances,
  named: Spell | undefined,
): Ruling {
  const spell = named ?? copiedBy(kind);
  const byRow = given.row && isInner(plane) ? strangeSpellOn(name, plane, given) : undefined;
  const copied = spell ? copying(kind, spell, spellOn(spell, plane, given)) : byRow;
  if (!kind && !copied && !(plus && !isInner(plane))) {
    const advice = "Say what it is with --kind, or name the spell that it copies with --spell.";
    return unknown(`"${name}" is not in the lists.${hint(name, namesOfAll(KINDS))} ${advice}`);
  }
  const own = named && kind?.astral && !isWasted(kind.astral) ? undefined : kind?.astral;
  if (plane.id === ASTRAL) return own ?? copied ?? plainlyOnAstral(kind);
  if (!isInner(plane)) return copied ?? (plane.family === "prime" ? AS_AT_HOME : UNCOVERED);
  if (!kind?.rows) return copied ?? normal("Chart J does not list it, so it is unchanged.");
  const cell = kind.rows.flatMap((row) => cellOf(ITEM_CHART[row], plane.id));
  return withNotes(
    { ...rulingFrom(cell, given.alignment), ...workingsOf(copied) },
    `Chart J: ${listOf(kind.rows)}.`,
  );
}

/** A scroll keeps a spell that a caster would keep. A potion is drunk, and a charge spent, all the same. */
function copying(kind: Kind | undefined, { name }: Spell, ruling: Ruling): Ruling {
  return {
    ...ruling,
    retained: Boolean(ruling.retained && kind?.name.startsWith("Scroll")),
    text: `It copies ${name}. ${ruling.text}`,
  };
}

function plainlyOnAstral(kind: Kind | undefined): Ruling {
  if (!kind || kind.arms) return LOSES_A_PLUS;
  if (kind.generic)
    return unknown("That depends on what it does. Name the spell that it copies with --spell.");
  return normal("The astral rules make no exception for it.");
}

const versionsCopiedBy = onceFor(({ copies }: Kind) => (copies ? versionsOf(copies) : []));

function copiedBy(kind: Kind | undefined): Spell | undefined {
  const versions = kind ? versionsCopiedBy(kind) : [];
  const spell = kind?.spell ?? versionFor(versions, "magic-user") ?? versions[0];
  return spell && kind?.summons ? { ...spell, summons: kind.summons } : spell;
}
