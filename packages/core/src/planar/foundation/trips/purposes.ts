import type { Purpose } from "../../../engine/play/rolls.ts";
import { guideRule } from "../credits.ts";

export const LOST_DAYS: Purpose = {
  name: "lost-days",
  about: "Days lost",
  rule: guideRule(
    "The Psychic Wind loses a party for 2d10 days, or 4d10 in a storm. The Ether Cyclone loses it for 5d12, or 10-20 in a storm.",
  ),
};
