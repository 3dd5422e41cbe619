import { unladenSpeed } from "../../astral/movement.ts";
import { type Formula, formula, type Measured, withUnit } from "../figures.ts";

/** The text prints 3.45, which cannot be the weight of the volume that it gives. */
const POUNDS_PER_GALLON = 8.35;

const PACE = "feet a round";

export const CASTER_PACE = formula("Speed", "30 feet a point of the caster's Intelligence", PACE, (of) =>
  unladenSpeed(of("int")),
);

export const HAIL_DAMAGE = formula("A hailstone's damage", "1 for each full 10 yards a second", "hp", (of) =>
  Math.floor(of("speed") / (30 * 60)),
);

export const TELEKINESIS = [
  formula("A resisting foe moves", "the spell's speed less the foe's own", PACE, (of) =>
    Math.max(0, of("speed") - unladenSpeed(of("targetInt"))),
  ),
  HAIL_DAMAGE,
  formula("Water weighs", "8.35 lb a gallon", "lb", (of) => POUNDS_PER_GALLON * of("gallons")),
  formula("Each of short, medium and long range", "a third of the spell's", "feet", (of) => of("range") / 3),
];

export const SLEET = [
  formula("A fire spell in it does", "1 a die", "hp", (of) => of("fireDice")),
  formula("Width of the mist", "10 feet a die", "feet", (of) => 10 * of("fireDice")),
];

export const MAGES_FIRE_WALL = formula("Radius", "1″, and ¼″ a level", "″", (of) => 1 + of("level") / 4);

export const HAND_HIT_POINTS = formula(
  "The Hand",
  "the caster's hit points, and armour class too",
  "hp",
  (of) => of("hp"),
);

export const INTERPOSED = formula(
  "The foe advances",
  "at half speed if cleverer, or else not at all",
  PACE,
  (of) => (lead(of) >= 0 ? 0 : unladenSpeed(of("targetInt")) / 2),
);

export const SIDESTEP = formula(
  "A dull foe learns to sidestep after",
  "8 less its Intelligence",
  "tries",
  (of) => (of("targetInt") >= 1 && of("targetInt") <= 7 ? 8 - of("targetInt") : undefined),
);

export const CLOUD_PACE = formula(
  "Speed",
  "10 feet a point of the caster's Intelligence",
  PACE,
  (of) => 10 * of("int"),
);

export const GATED_NERVE = formula(
  "It leaves if set against",
  "twice its own value, or more",
  "XP",
  (of) => 2 * of("xp"),
);

export const OVERWHELMING = formula("Chance", "100%, less 10% for each of the viewer's levels", "%", (of) =>
  overwhelmPercent(of("level")),
);

export const FREEDOM = [
  formula("Failure", "1%, and 1% a year up to 99%", "%", (of) => freedomFailPercent(of("years"), false)),
  formula("Failure with a wish", "20 points less, and at least 1%", "%", (of) =>
    freedomFailPercent(of("years"), true),
  ),
];

export function perLevel(label: string, each: number, unit: string): Formula {
  return formula(label, `${withUnit(each, unit)} for each level`, unit, (of) => each * of("level"));
}

export function pushing(feetPerPoint: number): Formula {
  const rule = `${feetPerPoint} feet a point of Intelligence between them`;
  return formula("A duller foe is pushed back", rule, PACE, (of) =>
    lead(of) > 0 ? feetPerPoint * lead(of) : undefined,
  );
}

export function yielding(feetPerPoint: number): Formula {
  const rule = `${feetPerPoint} feet a point of Intelligence between them`;
  return formula("An equal or cleverer foe advances", rule, PACE, (of) =>
    lead(of) > 0 ? undefined : feetPerPoint * Math.abs(lead(of)),
  );
}

export function overwhelmPercent(level: number): number {
  return Math.max(0, 100 - 10 * level);
}

export function freedomFailPercent(years: number, withWish: boolean): number {
  return Math.max(1, Math.min(99, 1 + years) - (withWish ? 20 : 0));
}

/** How much cleverer the caster is than the target. */
function lead(of: Measured): number {
  return of("int") - of("targetInt");
}
