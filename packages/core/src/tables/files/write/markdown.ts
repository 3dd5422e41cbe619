import { type Detail, detailsOf, mannerInWords, TABLE_HEADERS } from "../../details.ts";
import { rangeOf, type Table } from "../../table.ts";

/** With no details it is a lookup table that Obsidian's Dice Roller can roll. */
export function tableAsMarkdown(table: Table): string {
  const { name, dice, credit, rows } = table;
  const manner: Detail = {
    header: TABLE_HEADERS.manner,
    of: (row) => (row === rows[0] ? mannerInWords(table) : ""),
  };
  const details = [...detailsOf(rows), ...(mannerInWords(table) ? [manner] : [])];
  const head = [`dice: ${dice}`, "Result", ...details.map(({ header }) => header)];
  const body = rows.map((row) => [rangeOf(row), row.text, ...details.map(({ of }) => String(of(row) ?? ""))]);
  const parts = [`# ${escaped(name)}`, ...(credit ? [`Credit: ${escaped(credit)}`] : [])];
  return [...parts, gridAsMarkdown([head, ...body])].join("\n\n");
}

export function gridAsMarkdown([head = [], ...body]: readonly (readonly string[])[]): string {
  return [head, head.map(() => "---"), ...body]
    .map((cells) => `| ${cells.map(escaped).join(" | ")} |\n`)
    .join("");
}

/** Users' text stays text: no emphasis, link, embed, tag, HTML or new cell. */
function escaped(text: string): string {
  return text.replace(/[\\`*_[\]<>#|~$&^]|=(?==)|%(?=%)/g, "\\$&");
}
