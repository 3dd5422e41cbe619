// The spells that a DM adds, and how a name is found among them and the built-in ones.

import * as Schema from "effect/Schema";
import type { InputOf } from "../../../engine/catalogue/entry.ts";
import { choice, newName, optional, text } from "../../../engine/catalogue/fields.ts";
import { lastsField } from "../../../tabletop/conditions/giving.ts";
import { Ref } from "../../../text/names.ts";
import { refuse } from "../../../text/refusal.ts";
import { SPELL_ROWS } from "../charts/spell-chart.ts";
import { called, slipHint } from "../names.ts";
import {
  altered,
  DOINGS,
  noEffect,
  normal,
  type Ruling,
  unknown,
  useless,
  type Workings,
} from "../ruling.ts";
import { leaving, type Spell } from "./spell.ts";
import { SPELLS, versionsOf } from "./spells.ts";

const ON_THE_ASTRAL = {
  normal: normal("It works as usual."),
  altered: altered("The plane changes it, as the DM says."),
  useless: useless("It has nothing to act on here."),
  "no-effect": noEffect("It does not take hold here."),
  retained: noEffect("It does not take hold here.", { retained: true }),
};

const UNJUDGED = unknown("Nobody has said what it does on the Astral.");

export const likeField = optional(text("A spell that it plays as, on every plane", 120));
export const doesField = optional(choice("What its amount does", DOINGS, { heals: "heal", harms: "harm" }));
export const conditionField = optional(
  newName("A condition that it leaves on its targets, or with none on its caster, such as asleep"),
);
export const forField = optional(
  lastsField("How long it lasts on the Prime: rounds, such as 3r, or game time"),
);

export const OWN_SPELL_FIELDS = {
  like: likeField,
  row: optional(choice("Its row of Chart H, for the Inner Planes", SPELL_ROWS)),
  astral: optional(
    choice("What comes of it on the Astral; a retained one fails but is not forgotten", [
      "normal",
      "altered",
      "useless",
      "no-effect",
      "retained",
    ]),
  ),
  about: optional(text("A line about it, which players can look up", 1000)),
  does: doesField,
  amount: optional(text("What it usually heals or harms: hit points, or dice such as 1d8", 200)),
  condition: conditionField,
  for: forField,
};
export type OwnFigures = InputOf<typeof OWN_SPELL_FIELDS>;

export const OwnSpell = Schema.Struct({ ...Ref.fields, ...OWN_SPELL_FIELDS });
export type OwnSpell = typeof OwnSpell.Type;

export interface Spellbook {
  readonly ownSpells: readonly OwnSpell[];
}

export function spellsIn({ ownSpells }: Spellbook): Spell[] {
  return [...ownSpells.flatMap(versionsOfOwn), ...SPELLS];
}

/** Every version of the spell that goes by a name, whether it is the DM's or built in. */
export function versionsIn(world: Spellbook, name: string): Spell[] {
  return called(spellsIn(world), name);
}

/** The figures of a spell that is just like another. What a DM's own is like is always a built-in one. */
export function figuresLike(world: Spellbook, name: string): OwnFigures {
  const [spell] = versionsIn(world, name);
  if (!spell)
    refuse(
      `--like needs a spell in the lists, and "${name}" is not.${slipHint(name, spellsIn(world))}`,
      "not-found",
    );
  const own = world.ownSpells.find((each) => each.name === spell.name);
  if (!own) return { like: spell.name };
  const { id: _id, name: _name, about: _about, ...figures } = own;
  return figures;
}

export function versionsOfOwn(own: OwnFigures & { readonly name: string }): Spell[] {
  const { name, like, row, astral, about } = own;
  const workings = workingsGiven(own);
  const models = like === undefined ? [undefined] : versionsOf(like);
  return models.map((model) => {
    const there: Ruling = astral ? ON_THE_ASTRAL[astral] : (model?.astral ?? UNJUDGED);
    return {
      initials: "",
      ...model,
      ...workings,
      name,
      aliases: [],
      row: row ?? model?.row,
      astral: { ...there, ...workings },
      notes: [about ?? [], model ? `It plays as ${model.name}.` : []].flat(),
    };
  });
}

/** The workings that a DM gives, for a spell or for one casting. */
export function workingsGiven({ does, amount, condition, for: seconds }: OwnFigures): Workings {
  return {
    ...(does && { does }),
    ...(amount && { usualAmount: amount }),
    ...(condition && leaving(condition, { on: "recipients" })),
    ...(seconds && { usualSeconds: seconds }),
  };
}
