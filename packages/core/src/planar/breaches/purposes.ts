import type { Purpose } from "../../engine/play/rolls.ts";
import { breachRule } from "../foundation/credits.ts";

export const BREACH_CHECK: Purpose = {
  name: "breach-check",
  about: "Breach check",
  rule: breachRule("A candidate site has a 4% chance of a breach each day, and a breach ends its candidacy."),
};

export const BREACH_SEVERITY: Purpose = { name: "breach-severity", about: "Breach severity" };

export const BREACH_TRAIT: Purpose = {
  name: "breach-trait",
  about: "Breach trait",
  rule: breachRule(
    "A minor breach takes only an alignment, magic, elemental or energy trait; others are rerolled.",
  ),
};

export const BREACH_PLANE: Purpose = { name: "breach-plane", about: "The breaching plane" };
export const BREACH_ONSET: Purpose = { name: "breach-onset", about: "Rounds of onset, and of recession" };
export const BREACH_RADIUS: Purpose = { name: "breach-radius", about: "Radius in feet" };

export const BREACH_DAYS: Purpose = {
  name: "breach-days",
  about: "Days that a breach lasts",
  rule: breachRule(
    "It lasts 1d6 days, less 12, 48 or 72 hours by severity, and at least 12 hours, 1 hour or 10 minutes.",
  ),
};

export const BREACH_SLIP: Purpose = {
  name: "breach-slip",
  about: "Chance of slipping through",
  open: true,
  rule: breachRule(
    "Whoever enters a severe breach, or is there when it opens, slips across 20% of the time.",
  ),
};

export const BREACH_KNOWLEDGE: Purpose = {
  name: "breach-knowledge",
  about: "Knowledge (the planes)",
  open: true,
  rule: breachRule("A Knowledge (the planes) check of 15 makes crossing a severe breach certain."),
};

export const BREACH_DAMAGE: Purpose = {
  name: "breach-damage",
  about: "Damage in a breach",
  open: true,
  rule: breachRule("A fire-dominant breach, severe or complete, burns all in it for 3d10 a round."),
};
