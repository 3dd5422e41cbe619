import type { Purpose } from "../../engine/play/rolls.ts";
import { innerRule } from "../foundation/credits.ts";

const CHART_I = innerRule(
  "Each day, Chart I gives crowded permanent spells a chance of a Rift, then a Door, then a Warp. The first to come up ends the rolls.",
);

export const RIFT_CHECK: Purpose = { name: "rift-check", about: "Rift check", rule: CHART_I };
export const DOOR_CHECK: Purpose = { name: "door-check", about: "Door check", rule: CHART_I };
export const WARP_CHECK: Purpose = { name: "warp-check", about: "Warp check", rule: CHART_I };

export const HOLE_PLANE: Purpose = { name: "hole-plane", about: "Where a hole leads" };
export const HOLE_TIME: Purpose = { name: "hole-time", about: "The minute of the day when a hole opens" };
export const HOLE_PLACE: Purpose = { name: "hole-place", about: "The ten-foot square where a hole opens" };

export const HOLE_ROUNDS: Purpose = {
  name: "hole-rounds",
  about: "Rounds that a hole lasts",
  rule: innerRule("A hole lasts 1d20 one-minute rounds for each spell."),
};

export const WARP_STRENGTH: Purpose = {
  name: "warp-strength",
  about: "Chance of a Warp with no save",
  rule: innerRule("One Warp in ten allows no save, and takes whole objects up to a cube of 3d100 feet."),
};

export const WARP_SIZE: Purpose = { name: "warp-size", about: "Feet on a side that a Warp can take" };

export const WARP_VISIT: Purpose = {
  name: "warp-visit",
  about: "Chance of a visitor to close a Warp",
  rule: innerRule(
    "Four Warps in five draw a being that comes to close them, and that resents whoever caused them.",
  ),
};

export const WARP_CLOSER: Purpose = { name: "warp-closer", about: "Who comes to close a Warp" };

export const HOLE_SAVE: Purpose = {
  name: "hole-save",
  about: "Save against a hole's pull",
  open: true,
  rule: innerRule("A save versus magic resists a Door within 100 feet, and at -3 a Warp within 200."),
};

export const HOLE_CLOSES: Purpose = {
  name: "hole-closes",
  about: "Chance of the hole's closing",
  rule: innerRule("Each passage closes a Rift 60% of the time, a Door 50% and a Warp 40%."),
};
