// What a creature fights by: the DM's own figures, over a game's estimates.

import * as Struct from "effect/Struct";
import { valuesOf } from "../../engine/catalogue/form.ts";
import { choiceOption } from "../../engine/options/options.ts";
import { defineHook, type Hook } from "../../engine/world/rules.ts";
import type { World } from "../../engine/world/world.ts";
import { PROWESS_LABELS } from "../roster/prowess.ts";
import { type Creature, FIGHTING_FIELDS, type FightingFigures } from "./creatures.ts";

export const ARMOUR_CLASS = {
  ...choiceOption(
    "armour-class",
    ["descending", "ascending"],
    "Whether a better armour class is lower (descending, with THAC0) or higher (ascending, with a bonus to hit)",
  ),
  isOpen: true,
};

/** Armour class 10 is bare skin either way, and THAC0 20 is no bonus: the two ways are mirrored about this. */
export const MIRROR = 20;

/** By creature id, with descending armour class. They are kept apart so that no event stores one as the DM's own. */
export const ESTIMATES: Hook<Readonly<Record<string, FightingFigures>>> = defineHook();

export function fightingFiguresOf(
  world: World,
  creature: Creature,
): FightingFigures & { readonly estimated: string[] } {
  const own = Struct.pick(creature, Struct.keys(FIGHTING_FIELDS));
  const estimate = ESTIMATES.in(world).find((each) => creature.id in each)?.[creature.id] ?? {};
  const usable = Struct.omit(
    asCampaignCounts(world, estimate),
    "thac0" in own || "toHit" in own ? ["thac0", "toHit"] : [],
  );
  return { ...usable, ...own, estimated: Object.keys(usable).filter((key) => !(key in own)) };
}

/** "hit dice 4d8, armour class 5, attacks claws 1d6". Each figure that is `starred` gets a star. */
export function describeFightingFigures(figures: FightingFigures, starred: readonly string[] = []): string {
  return Struct.keys(FIGHTING_LABELS)
    .flatMap((key) =>
      key in figures
        ? `${FIGHTING_LABELS[key]} ${valuesOf(figures[key]).join("; ")}${starred.includes(key) ? "*" : ""}`
        : [],
    )
    .join(", ");
}

export const FIGHTING_LABELS: Readonly<Record<keyof FightingFigures, string>> = {
  hitDice: "hit dice",
  ...PROWESS_LABELS,
  xp: "experience value",
};

function asCampaignCounts(world: World, estimate: FightingFigures): FightingFigures {
  const { ac, thac0, ...rest } = estimate;
  if (ARMOUR_CLASS.valueIn(world) === "descending") return estimate;
  return {
    ...rest,
    ...(ac !== undefined && { ac: MIRROR - ac }),
    ...(thac0 !== undefined && { toHit: MIRROR - thac0 }),
  };
}
