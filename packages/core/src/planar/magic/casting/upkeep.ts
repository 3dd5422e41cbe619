import { defineCommand } from "../../../engine/catalogue/commands.ts";
import { choice, flag, optional } from "../../../engine/catalogue/fields.ts";
import { refuseIfHelpless } from "../../../tabletop/conditions/conditions.ts";
import { characterField, followCharacter, isAliveOn } from "../../../tabletop/roster/roster.ts";
import { followLiving } from "../../../tabletop/roster/wounds.ts";
import { refTo } from "../../../text/names.ts";
import { refuse } from "../../../text/refusal.ts";
import { listOf } from "../../../text/words.ts";
import { ASTRAL, findPlane, planeField } from "../../foundation/planes/planes.ts";
import { SpellsRecovered } from "../events.ts";
import { AFFLICTIONS, afflictionsOf, isCaptivity, type MagicWorld, planeUnder } from "../magic.ts";
import { casterClassIn, classField } from "../spells/spells.ts";
import { lift } from "./afflicting.ts";
import { release } from "./captives.ts";
import type { Magic } from "./casting.ts";
import { driveOut } from "./minds.ts";

const HIGHEST_PRAYER = 2;

export const recoverSpells = defineCommand({
  name: "magic recover",
  summary: "Use a character's one chance to pray or study on this visit to the Astral",
  role: "dm",
  positionals: ["character"],
  fields: {
    character: characterField("Who prays or studies"),
    class: classField,
    residentDeity: flag("Their deity lives on the Astral"),
  },
  applies: (world: MagicWorld, id) => isAliveOn(world, id, ASTRAL) && !world.spellsRecovered.includes(id),
  run(play: Magic, input) {
    const character = followLiving(play, input.character);
    if (planeUnder(play.world, character.id).id !== ASTRAL) {
      refuse(`${character.name} is not on the Astral, and recovers spells as usual.`);
    }
    refuseIfHelpless(play.world, character, "pray or study");
    if (play.world.spellsRecovered.includes(character.id)) {
      refuse(`${character.name} has recovered spells once on this visit, and cannot again.`);
    }
    const casterClass =
      casterClassIn(input.class ?? character.sheet.class) ??
      refuse(`Say with --class what ${character.name} casts as.`, "usage");
    const isCutOff = (casterClass === "cleric" || casterClass === "druid") && !input.residentDeity;
    play.emit(
      SpellsRecovered.make({ character: refTo(character), highestLevel: isCutOff ? HIGHEST_PRAYER : null }),
    );
  },
});

export const endAffliction = defineCommand({
  name: "magic end",
  summary:
    "End what magic has done to a character: open the gem or flask, restore the mind, drive out the searcher",
  role: "dm",
  positionals: ["character", "affliction"],
  fields: {
    character: characterField("Who is afflicted"),
    affliction: optional(choice("Which, if there are several", AFFLICTIONS)),
    plane: optional(planeField("Where a captive is let out; by default the Astral")),
  },
  applies: (world: MagicWorld, id) => afflictionsOf(world, id).length > 0,
  run(play: Magic, input) {
    const character = followCharacter(play, input.character);
    const all = afflictionsOf(play.world, character.id);
    const [affliction, ...others] = all.filter(({ kind }) => kind === (input.affliction ?? kind));
    if (!affliction) refuse(`${character.name} is under no such magic.`);
    if (others.length > 0)
      refuse(
        `Say which to end: ${listOf(
          all.map(({ kind }) => kind),
          "or",
        )}.`,
        "usage",
      );
    const isOfMind = !isCaptivity(affliction);
    if (isOfMind && input.plane) refuse("--plane is for letting out a captive.", "usage");
    if (affliction.kind === "possessed") driveOut(play, character, affliction);
    else if (isOfMind) lift(play, character, affliction);
    else release(play, character, affliction, findPlane(play.world, input.plane ?? ASTRAL));
  },
});
