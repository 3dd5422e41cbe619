import * as Equal from "effect/Equal";
import { hasDice } from "../../dice/expression.ts";
import { parseDice } from "../../dice/notation.ts";
import type { World } from "../../engine/world/world.ts";
import { canRollARow, coverageWarnings } from "../../tables/coverage.ts";
import * as Limits from "../../tables/limits.ts";
import {
  linkedTable,
  linksOf,
  mannerOf,
  rangeOf,
  type Table,
  type TableRow,
  withLinks,
} from "../../tables/table.ts";
import { idFrom, quoted, someOf, tidied } from "../../tables/text.ts";
import { refuse } from "../../text/refusal.ts";
import { grouped } from "../../text/words.ts";
import { type BestiaryWorld, findCreature } from "../bestiary/creatures.ts";
import { checkedEffects } from "../effects/names.ts";
import { boundedDice, effectChecker, idleRuleWarnings } from "./row-rules.ts";

const { refusePast } = Limits;

/** Every table passes here on its way into the world. It comes out tidy and in order, or is refused. */
export function checkedTable(world: BestiaryWorld, table: Table): Table {
  const { id } = table;
  if (id === "" || idFrom(id) !== id) {
    refuse(
      `${quoted(id)} cannot be a table's id. Use small letters, digits and hyphens, as in my-deities.`,
      "usage",
    );
  }
  refusePast(Limits.MAX_ROWS, table.rows.length, `The table ${id}`, "rows");
  const [name, credit] = [tidied(table.name) || id, tidied(table.credit ?? "")];
  refusePast(Limits.MAX_TITLE_LENGTH, name.length, `The title of ${id}`, "characters");
  refusePast(Limits.MAX_ROW_LENGTH, credit.length, `The credit of ${id}`, "characters");
  const dice = parseDice(table.dice);
  if (!hasDice(dice.expression)) refuse(`${dice.text} has no dice in it. Give dice such as d20 or 2d6.`);

  const effectOf = effectChecker(world, id);
  const rows = table.rows
    .map((row) => checkedRow(world, id, row, effectOf(row)))
    .sort((one, other) => one.min - other.min);
  const checked = { id, name, dice: dice.text, rows, ...(credit && { credit }), ...mannerOf(table) };
  if (!canRollARow(checked))
    refuse(`${dice.text} could not roll any row of ${id}. Change its dice with --die, or its rows.`);
  return checked;
}

/** What a DM should know about a table, though it can be rolled. */
export function warningsAbout(world: World, table: Table, tables: readonly Table[] = world.tables): string[] {
  const known = new Set(tables.flatMap(({ id, name }) => [id, idFrom(name)]));
  const missing = [...new Set(table.rows.flatMap(linksOf))].filter((link) => !known.has(link));
  const loops = table.rows.every(({ leadsTo }) => leadsTo && linkedTable([table], leadsTo));
  return [
    ...coverageWarnings(table),
    ...(missing.length > 0
      ? [`Rows lead to ${someOf(missing)}, which the campaign lacks. Until it has, they stop at their text.`]
      : []),
    ...idleRuleWarnings(world, table),
    ...(loops ? ["Every row leads back to this table."] : []),
  ];
}

export function refuseOverfull(tables: readonly Table[]): void {
  const rows = tables.reduce((sum, table) => sum + table.rows.length, 0);
  refusePast(Limits.MAX_TABLES_IN_CAMPAIGN, tables.length, "With that, the campaign", "tables");
  refusePast(Limits.MAX_ROWS_IN_CAMPAIGN, rows, "With that, the campaign", "rows in its tables");
}

function checkedRow(
  world: BestiaryWorld,
  table: string,
  row: TableRow,
  effect: TableRow["effect"],
): TableRow {
  const { min, max, count, creature } = row;
  const place = `Row ${rangeOf(row)}`;
  if (min > max) refuse(`${place} runs backwards. Put its low end first.`);
  if (Math.max(-min, max) > Limits.MAX_FACE)
    refuse(`${place} goes past ${grouped(Limits.MAX_FACE)}.`, "too-large");
  const [text, plural] = [tidied(row.text), tidied(row.plural ?? "")];
  if (text === "") refuse(`${place} has no text.`);
  refusePast(Limits.MAX_ROW_LENGTH, Math.max(text.length, plural.length), place, "characters");
  const links = linksOf(row).map(idFrom).filter(Boolean);
  const mentions = (row.mentions ?? []).map(idFrom).filter(Boolean).slice(0, Limits.MAX_LINKS);
  refusePast(Limits.MAX_LINKS, links.length, place, "links to tables");
  const effects = checkedEffects(table, row);
  const checked = {
    min,
    max,
    text,
    ...(creature && { creature: findCreature(world, creature).id }),
    ...(count && { count: boundedDice(count, row) }),
    ...(plural && { plural }),
    ...(effect && { effect }),
    ...(mentions.length > 0 && { mentions }),
    ...(row.drawn && { drawn: row.drawn }),
    ...(effects && { effects }),
  };
  return withLinks(checked, links);
}

export function originOf({ rules }: World, table: Table): "built-in" | "edited" | "yours" {
  const original = rules.tables.find(({ id }) => id === table.id);
  if (!original) return "yours";
  return Equal.equals(original, table) ? "built-in" : "edited";
}
