import type { Purpose } from "../../play/rolls.ts";
import { astralRule } from "./credit.ts";

export const TRIP_HOURS: Purpose = {
  name: "trip-hours",
  about: "Hours of travel",
  rule: astralRule("A projected trip takes 1d6+6 hours each way."),
};

export const ENCOUNTER_CHECK: Purpose = {
  name: "encounter-check",
  about: "Encounter check",
  rule: astralRule(
    "A 1 on d20 is an encounter. Projectors check on leaving, halfway and on arriving, and every four hours while lost.",
  ),
};

export const WIND_CHECK: Purpose = {
  name: "wind-check",
  about: "Psychic Wind check",
  rule: astralRule("Each crossing risks the Psychic Wind: 5%, unless the option wind-chance says otherwise."),
};

export const WIND_EFFECT: Purpose = {
  name: "wind-effect",
  about: "What the Psychic Wind does",
  rule: astralRule(
    "On d20 the Wind slows a party (1-12), loses it (13-16), diverts it (17-19) or storms (20).",
  ),
};

export const WIND_DELAY: Purpose = {
  name: "wind-delay",
  about: "Hours of delay",
  rule: astralRule("A slowed trip takes 1d4+2 hours more, and makes one more encounter check."),
};

export const WIND_DESTINATION: Purpose = {
  name: "wind-destination",
  about: "Where the Wind leads",
  rule: astralRule("A diverted party comes out on time, at a random plane that touches the Astral."),
};

export const CORD_SAVE: Purpose = {
  name: "cord-save",
  about: "Save versus magic for the silver cord",
  open: true,
  rule: astralRule(
    "In a storm the leader saves versus magic, or the cord breaks and the whole party dies for good.",
  ),
};

export const LOST_DAYS: Purpose = {
  name: "lost-days",
  about: "Days lost",
  rule: astralRule(
    "A lost party wanders for 2d10 days, or 4d10 after a storm, and then returns to its bodies.",
  ),
};

export const COMA_DAYS: Purpose = {
  name: "coma-days",
  about: "Days in a coma",
  rule: astralRule("A projector who is slain goes home, and lies in a coma for 1d4+1 days."),
};

export const SYSTEM_SHOCK: Purpose = {
  name: "system-shock",
  about: "System shock",
  open: true,
  rule: astralRule(
    "At the end of the coma, a made system shock roll means waking at 1 hit point; a failed one, death.",
  ),
};
