import { type Block, grid } from "../text/display.ts";
import { counted } from "../text/words.ts";
import { mannerInWords } from "./details.ts";
import { linksOf, rangeOf, type Table, type TableRow } from "./table.ts";

/** "1d20, 4 rows". */
export function describeTable(table: Table): string {
  return [table.dice, counted(table.rows.length, "row"), mannerInWords(table)].filter(Boolean).join(", ");
}

export function mannerInSentences({ givesEveryRow, drawsRows }: Table): string[] {
  return [
    ...(givesEveryRow ? ["A roll gives every row that holds it."] : []),
    ...(drawsRows ? ["A row that comes up is drawn, and stays out until the table is reset."] : []),
  ];
}

/** "Night hag (number: 1d4)". */
export function describeRow(row: TableRow): string {
  const details = detailsIn(row);
  return details ? `${row.text} (${details})` : row.text;
}

export function displayRows({ dice, rows }: Table): Block {
  return grid(
    [dice, "Result", ""],
    rows.map((row) => [rangeOf(row), row.text, detailsIn(row)]),
  );
}

function detailsIn(row: TableRow): string {
  const { count, effect, effects } = row;
  const links = linksOf(row).join(" and ");
  const rule =
    effect && [effect.key, effect.value, effect.dice].filter((part) => part !== undefined).join(" ");
  return [
    count && `number: ${count}`,
    links && `leads to: ${links}`,
    rule && `rule: ${rule}`,
    effects && `effect: ${effects}`,
    row.drawn && "drawn",
  ]
    .filter(Boolean)
    .join("; ");
}
