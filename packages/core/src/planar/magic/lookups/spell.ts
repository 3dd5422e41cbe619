import * as Schema from "effect/Schema";
import { defineQuery } from "../../../engine/catalogue/commands.ts";
import { optional, text } from "../../../engine/catalogue/fields.ts";
import { characterField, findCharacter } from "../../../tabletop/roster/roster.ts";
import { listOf } from "../../../text/words.ts";
import { findPlane, planeField } from "../../foundation/planes/planes.ts";
import { SPELL_ROWS } from "../charts/spell-chart.ts";
import { MEASURE_FIELDS, measuresOn } from "../figures.ts";
import { asKnownTo, type MagicWorld } from "../magic.ts";
import { withNotes } from "../ruling.ts";
import { versionsIn } from "../spells/own.ts";
import { CLASSES, classesOf, type Spell } from "../spells/spell.ts";
import {
  CHART_FIELDS,
  casterClassIn,
  classField,
  readAs,
  spellOn,
  strangeSpellOn,
  versionFor,
} from "../spells/spells.ts";
import { Answer, answerFrom, displayAnswer, farPlaneField } from "./answer.ts";

const Version = Schema.Struct({
  ...Answer.fields,
  classes: Schema.Array(Schema.Literals(CLASSES)),
  /** Its row of Chart H. */
  row: Schema.NullOr(Schema.Literals(SPELL_ROWS)),
});
type Version = typeof Version.Type;

export const spellField = text("The spell's name", 120);

export const lookUpSpell = defineQuery({
  name: "lookup spell",
  summary: "Say what a spell does on a plane",
  role: "observer",
  positionals: ["name"],
  fields: {
    name: spellField,
    plane: planeField("Where it is cast"),
    class: classField,
    character: optional(characterField("Take the caster's class, level and the rest from this sheet")),
    to: farPlaneField,
    ...CHART_FIELDS,
    ...MEASURE_FIELDS,
  },
  answer: Schema.Struct({
    ...Version.fields,
    /** When no class was given and it matters here, the other classes' versions. */
    otherVersions: Schema.Array(Version),
  }),
  run(world: MagicWorld, input) {
    const sheet = input.character === undefined ? {} : findCharacter(world, input.character).sheet;
    const given = { ...measuresOn(sheet), ...input };
    const plane = findPlane(world, input.plane);
    const to = input.to === undefined ? undefined : findPlane(world, input.to);
    const versionOf = (spell: Spell): Version => ({
      ...answerFrom(
        spell.name,
        plane,
        withNotes(
          asKnownTo(world, input.character, spellOn(spell, plane, given)),
          ...readAs(input.name, spell.name),
        ),
        given,
        to,
      ),
      classes: classesOf(spell),
      row: given.row ?? spell.row ?? null,
    });

    const versions = versionsIn(world, input.name);
    const chosen = versionFor(versions, casterClassIn(given.class));
    const [first, ...others] = (chosen ? [chosen] : versions).map(versionOf);
    if (first) return { ...first, otherVersions: plane.family === "astral" ? others : [] };
    const strange = answerFrom(input.name, plane, strangeSpellOn(input.name, plane, given), given);
    return { ...strange, classes: [], row: given.row ?? null, otherVersions: [] };
  },
  display: (answer) =>
    answer.otherVersions.length === 0
      ? displayAnswer(answer)
      : [answer, ...answer.otherVersions].flatMap((each) =>
          displayAnswer(each, `${each.name} (${listOf(each.classes)})`),
        ),
});
