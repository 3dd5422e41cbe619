import { noEffect, useless } from "../ruling.ts";
import { aka, type Spell, spell } from "./spell.ts";

const NO_NATURE = noEffect("The Astral has no wildlife or climate to call on.");
const NO_WEATHER = useless("The Astral has no weather.");
const NO_WILDS = useless("Nothing grows or roams here.");
const NEEDS_ANIMAL = useless("No animal lives here.", {
  unless: "an ordinary animal has been brought along",
});
const NEEDS_PLANT = useless("No plant grows here.", { unless: "a plant has been brought along" });
const NEEDS_INSECTS = useless("No insect lives here.", { unless: "whole hives have been brought along" });

/** Spells of plants, animals and weather. */
export const NATURE_SPELLS: readonly Spell[] = [
  spell("Conjure Animals", "CI", "conjuration", NO_NATURE),
  spell("Control Weather", "C", "energy", NO_NATURE),
  spell("Insect Plague", "C", "conjuration", NO_NATURE),

  spell("Call Lightning", "D", "lightning", NO_WEATHER),
  spell("Control Temperature", "D", "energy", NO_WEATHER, aka("Control Temperature 10' Radius")),
  spell("Control Weather", "DM", "energy", NO_WEATHER),
  spell("Control Winds", "D", "energy", NO_WEATHER),
  spell("Predict Weather", "D", "divination", NO_WEATHER),
  spell("Weather Summoning", "D", "conjuration", NO_WEATHER),

  spell(
    "Animal Friendship",
    "D",
    "enchantment",
    useless("It is won with food, and no animal is hungry here."),
  ),
  ...["", " I", " II", " III"].map((rank) => spell(`Animal Summoning${rank}`, "D", "conjuration", NO_WILDS)),
  spell("Call Woodland Beings", "D", "conjuration", NO_WILDS),
  spell("Commune with Nature", "D", "divination", NO_WILDS),
  spell("Entangle", "D", "matter", NO_WILDS),
  spell("Pass Plant", "D", "matter", NO_WILDS),
  spell("Plant Door", "D", "matter", NO_WILDS),
  spell("Transport via Plants", "D", "matter", NO_WILDS),
  spell("Wall of Thorns", "D", "conjuration", NO_WILDS),

  spell("Animal Growth", "DM", "matter", NEEDS_ANIMAL),
  spell("Anti-Animal Shell", "D", "abjuration", NEEDS_ANIMAL),
  spell("Hold Animal", "D", "enchantment", NEEDS_ANIMAL),
  spell("Invisibility to Animals", "D", "energy", NEEDS_ANIMAL),
  spell("Locate Animals", "D", "divination", NEEDS_ANIMAL),
  spell("Speak with Animals", "CD", "energy", NEEDS_ANIMAL),

  spell("Anti-Plant Shell", "D", "abjuration", NEEDS_PLANT),
  spell("Charm Plants", "M", "enchantment", { ...NEEDS_PLANT, unless: "a plant or a plant creature is met" }),
  spell("Hold Plant", "D", "enchantment", NEEDS_PLANT),
  spell("Locate Plants", "D", "divination", NEEDS_PLANT),
  spell("Plant Growth", "DM", "matter", NEEDS_PLANT),
  spell("Speak with Plants", "CD", "energy", NEEDS_PLANT),

  spell("Creeping Doom", "D", "conjuration", NEEDS_INSECTS),
  spell("Insect Plague", "D", "conjuration", NEEDS_INSECTS),
  spell("Repel Insects", "D", "abjuration", NEEDS_INSECTS),
  spell("Summon Insects", "D", "conjuration", NEEDS_INSECTS),
];
