import { formula, type Measured } from "../figures.ts";

const CUBIC_FEET_PER_GALLON = 0.1337;

export const WATER_RADIUS = formula("Radius", "a sphere of 0.1337 cubic feet a gallon", "feet", (of) =>
  sphereRadius(CUBIC_FEET_PER_GALLON * of("gallons")),
);

export const HALF_RADIUS = formula("Radius of each half", "a sphere of half the water", "feet", (of) =>
  sphereRadius((CUBIC_FEET_PER_GALLON * of("gallons")) / 2),
);

export const FIRE_STORM = formula(
  "Diameter",
  "a sphere of the usual volume",
  "feet",
  (of) => 2 * sphereRadius(of("volume")),
);

export const INCENDIARY_CLOUD = formula(
  "Diameter",
  "100 times the fire's volume, and at least 20 feet",
  "feet",
  (of) => Math.max(20, 2 * sphereRadius(100 * of("volume"))),
);

export const DUST_RADIUS = formula(
  "Radius of the dust",
  "a hemisphere of 1,000 times what is dug",
  "feet",
  (of) => sphereRadius(2 * 1000 * of("volume")),
);

export const SHELL_RADIUS = formula("Radius", "a sphere with that much surface", "feet", shellRadius);

export const BURNING_ROCK = formula(
  "Reach from a round rock's centre",
  "its radius and 5 feet",
  "feet",
  (of) => shellRadius(of) + 5,
);

function sphereRadius(cubicFeet: number): number {
  return Math.cbrt((3 * cubicFeet) / (4 * Math.PI));
}

function shellRadius(of: Measured): number {
  return Math.sqrt(of("area") / (4 * Math.PI));
}
