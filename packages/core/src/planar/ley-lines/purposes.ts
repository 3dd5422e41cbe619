import type { Purpose } from "../../engine/play/rolls.ts";
import { leyRule } from "../foundation/credits.ts";

export const LEY_CONTROL: Purpose = {
  name: "ley-control",
  about: "Control of a ley line",
  open: true,
  rule: leyRule(
    "Focus, Planar Viewing and d20 must reach a moderate difficulty: +2 a kilometre, +3 a companion, mount or wagon, " +
      "+10 a line at a nexus and +5 for a turn. A rescue is 55 out and 42 back.",
  ),
};

export const LEY_MISHAP: Purpose = { name: "ley-mishap", about: "A ley mishap", open: true };
export const LEY_DAMAGE: Purpose = { name: "ley-damage", about: "Damage from a ley mishap", open: true };

export const LEY_TRANSIT_ROLL: Purpose = {
  name: "ley-transit",
  about: "Save against planar transit",
  open: true,
  rule: leyRule(
    "After the worst mishap, or a failure by more than 10 at a nexus, a traveller must beat 15% for each line there or land on another plane.",
  ),
};

export const LEY_PLANE: Purpose = { name: "ley-plane", about: "Where a transit leads" };
