import {
  findItem,
  type Item,
  type ItemLore,
  isOwnersItem,
  type Qualities,
} from "../../../tabletop/items/items.ts";
import { partyWith } from "../../../tabletop/items/owners.ts";
import type { Sheet } from "../../../tabletop/roster/sheet.ts";
import { hint, sameName } from "../../../text/names.ts";
import { refuse } from "../../../text/refusal.ts";
import { projectionOf } from "../../astral/astral.ts";
import { findPlane, type Plane, PRIME } from "../../foundation/planes/planes.ts";
import type { MagicWorld } from "../magic.ts";
import { calledExactly, namesOfAll, wordsOf } from "../names.ts";
import { type Spellbook, versionsOfOwn } from "../spells/own.ts";
import { copyOf, identify, KINDS, plusIn } from "./identify.ts";
import { type Thing, thingFrom, thingOn } from "./on-planes.ts";
import { POTION } from "./potions.ts";
import { soundsMagical } from "./well-known.ts";

export const MAGIC_ITEMS: ItemLore = { usualQualities, soundsMagical, isUsedUp, describeHere };

export function thingOf(world: MagicWorld, item: Item): Thing {
  const { name, kind, plus, specialPlus } = item;
  return {
    name,
    kind: identify(kind ?? name, plus),
    ...(!kind && ownCopyIn(world, name)),
    plus,
    specialPlus,
    ...(!item.magical && { plain: true }),
    ...(world.liftedCurses.includes(item.id) && { lifted: true }),
  };
}

/** "Scroll of Hex" holds a spell that the DM added. */
export function ownCopyIn({ ownSpells }: Spellbook, name: string): Pick<Thing, "kind"> | undefined {
  if (ownSpells.length === 0) return undefined;
  const kind = copyOf(wordsOf(name).join(" "), (title) =>
    calledExactly(ownSpells, title).flatMap(versionsOfOwn),
  );
  return kind?.spell ? { kind } : undefined;
}

export function planeOfItem(world: MagicWorld, item: Item): Plane {
  // The pack of a party that is projecting lies with the bodies.
  const apart = item.away ?? projectionOf(world, item.owner)?.bodies;
  return findPlane(world, apart?.plane ?? partyWith(world, item.owner)?.plane ?? PRIME);
}

/** Undefined when no character has an item of that name, which may still name a kind of item. */
export function lookUpCarried(world: MagicWorld, name: string): Item | undefined {
  const isCalled = (item: Item): boolean => sameName(item.name, name) || isOwnersItem(world, item, name);
  return world.items.some(isCalled) ? findItem(world, name) : undefined;
}

export function refuseUnknownKind(kind: string | undefined): void {
  if (kind === undefined || identify(kind)) return;
  const advice = hint(kind, namesOfAll(KINDS)) || ' "magic list --items" names them.';
  refuse(`There is no kind of item called "${kind}".${advice}`, "not-found");
}

/** A pack has none. */
export function ownersAlignment(world: MagicWorld, item: Item): Sheet["alignment"] {
  return world.characters.find(({ id }) => id === item.owner)?.sheet.alignment;
}

function isUsedUp({ name, kind = name, plus }: Item): boolean {
  const known = identify(kind, plus);
  return Boolean(known?.rows?.includes("potions")) || /\bscrolls?( of\b|$)/i.test(known?.name ?? kind);
}

function usualQualities(name: string, kind: string | undefined, world?: MagicWorld): Partial<Qualities> {
  const { kind: known, plus, specialPlus } = thingFrom(name, { ...(kind && { kind }) });
  const magical =
    Boolean(kind ?? plusIn(name) ?? (world && ownCopyIn(world, name))) ||
    known === POTION ||
    (known !== undefined && !known.generic);
  return { magical, ...(plus && { plus }), ...(specialPlus && { specialPlus }) };
}

/** Undefined where the plane makes no difference, or nothing is known. */
function describeHere(world: MagicWorld, item: Item): string | undefined {
  if (!item.magical) return undefined;
  const alignment = ownersAlignment(world, item);
  const { outcome, text } = thingOn(thingOf(world, item), planeOfItem(world, item), {
    ...(alignment && { alignment }),
  });
  return outcome !== "normal" && outcome !== "unknown" ? text : undefined;
}
