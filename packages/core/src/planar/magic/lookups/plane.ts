import * as Schema from "effect/Schema";
import { defineQuery } from "../../../engine/catalogue/commands.ts";
import { grid, heading, paragraph } from "../../../text/display.ts";
import { capitalised } from "../../../text/words.ts";
import { ASTRAL, findPlane, isInner, type Plane, planeField } from "../../foundation/planes/planes.ts";
import { type ChartRow, cellOf, describeCell } from "../charts/changes.ts";
import { ITEM_CHART } from "../charts/item-chart.ts";
import { SPELL_CHART } from "../charts/spell-chart.ts";
import type { MagicWorld } from "../magic.ts";
import { UNCOVERED } from "../ruling.ts";

const ASTRAL_MAGIC = [
  "A spell that fails is spent, except Fly, Jump and Teleport.",
  "No spell crosses a plane line or passes through a gate, unless its own entry says so.",
  "The caster must keep still, and loses a spell that is interrupted.",
  "Projectors have no material components, unless these were first made magical.",
  'Spells can be recovered once a visit. Clerics and druids get only the first two levels, unless their deity lives here ("magic recover").',
  "A flat area becomes a sphere as wide as its shortest side, unless the spell is meant for a surface.",
  "Water smothers fire, ice melts and quenches it, and no heat is felt outside its area.",
  "Spells for plants, animals and insects need subjects that were brought along.",
  "An illusion that is out of place fools no foe of Intelligence 8 or more.",
  "The stunned, the sleeping and the unconscious stop moving. The paralysed do not.",
  "An item does what the spell that it copies does. None can summon from an Inner Plane or make anyone ethereal.",
  "Every plus, good or cursed, moves one step toward 0. Artifacts and bracers are untouched.",
];

const INNER_RULES = [
  "An item goes by its own row of Chart J, or else by the spell that it copies.",
  "Enhancement and reduction never change damage dice. The DM says what a backfire does.",
];

const Cells = Schema.Array(Schema.Struct({ row: Schema.String, text: Schema.String }));

export const lookUpMagic = defineQuery({
  name: "lookup magic",
  summary: "Give a plane's general rules of magic, and its column of Charts H and J",
  role: "observer",
  positionals: ["plane"],
  fields: { plane: planeField("Which plane") },
  answer: Schema.Struct({
    plane: Schema.String,
    rules: Schema.Array(Schema.String),
    spells: Cells,
    items: Cells,
  }),
  run(world: MagicWorld, input) {
    const plane = findPlane(world, input.plane);
    const spellRows = Object.values(SPELL_CHART).flatMap((row) => (row.native ? [row.native, row] : [row]));
    return {
      plane: plane.name,
      rules: rulesOn(plane),
      spells: spellRows.flatMap(({ title, cells }) => changedOn(plane, title, cells)),
      items: Object.entries(ITEM_CHART).flatMap(([title, cells]) => changedOn(plane, title, cells)),
    };
  },
  display: ({ plane, rules, spells, items }) => [
    heading(`Magic · ${plane}`),
    ...rules.map((rule) => paragraph(rule)),
    ...Object.entries({ "Spells that change": spells, "Items that change": items })
      .filter(([, cells]) => cells.length > 0)
      .flatMap(([title, cells]) => [
        heading(title),
        grid(
          [],
          cells.map(({ row, text }) => [row, text]),
        ),
      ]),
  ],
});

function rulesOn(plane: Plane): string[] {
  if (plane.id === ASTRAL) return ASTRAL_MAGIC;
  if (isInner(plane)) return INNER_RULES;
  return [plane.family === "prime" ? "Magic works as written." : UNCOVERED.text];
}

function changedOn(plane: Plane, title: string, cells: ChartRow): typeof Cells.Type {
  const cell = cellOf(cells, plane.id);
  return cell.length === 0 ? [] : [{ row: capitalised(title), text: describeCell(cell) }];
}
