import type { Purpose } from "../../engine/play/rolls.ts";
import { astralRule } from "../foundation/credits.ts";

export const TRIP_HOURS: Purpose = {
  name: "trip-hours",
  about: "Hours of travel",
  rule: astralRule("A projected trip takes 1d6+6 hours each way."),
};

export const DELAY_HOURS: Purpose = {
  name: "delay-hours",
  about: "Hours of lingering",
  rule: astralRule(
    "Each attempt to linger adds 1d4+2 hours, and every full four of them add an encounter check.",
  ),
};

export const PATH_CHECK: Purpose = {
  name: "path-check",
  about: "Chance of being spared both later checks",
  rule: astralRule(
    "Find the Path saves four hours and the midpoint check, and half of the time the last check too.",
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
    "In a storm, or against a deity, the leader saves versus magic, or the cord breaks and the whole party dies for good.",
  ),
};

export const CORD_ATTACK: Purpose = {
  name: "cord-attack",
  about: "The deity's blow at the cord",
  rule: astralRule("A deity must hit armour class 0 to lay hold of a silver cord, but only once."),
};

export const CORD_CUT: Purpose = {
  name: "cord-cut",
  about: "The deity's magic resistance",
  rule: astralRule("Each round, a deity that has hit the cord cuts it by rolling its own magic resistance."),
};

export const ITEM_SAVE: Purpose = {
  name: "item-save",
  about: "An item's save versus magic",
  open: true,
  rule: astralRule("A slain projector's item goes home too if it was carried, is still magical, and saves."),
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

export const ASTRAL_DETECTION: Purpose = {
  name: "astral-detection",
  about: "Chance of being noticed from the plane beside",
  rule: astralRule(
    "A party beside a plane is as good as invisible there. Detect Invisibility or Dust of Appearance shows it without a roll.",
  ),
};
