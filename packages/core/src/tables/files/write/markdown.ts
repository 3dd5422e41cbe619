import { detailsOf } from "../../details.ts";
import { rangeOf, type Table } from "../../table.ts";

/** With no details it is a lookup table that Obsidian's Dice Roller can roll. */
export function tableAsMarkdown({ name, dice, credit, rows }: Table): string {
  const details = detailsOf(rows);
  const head = [`dice: ${dice}`, "Result", ...details.map(({ header }) => header)];
  const body = rows.map((row) => [rangeOf(row), row.text, ...details.map(({ of }) => String(of(row) ?? ""))]);
  const lines = [head, head.map(() => "---"), ...body].map(
    (cells) => `| ${cells.map(escaped).join(" | ")} |`,
  );
  const parts = [`# ${escaped(name)}`, ...(credit ? [`Credit: ${escaped(credit)}`] : []), lines.join("\n")];
  return `${parts.join("\n\n")}\n`;
}

/** Users' text stays text: no emphasis, link, embed, tag, HTML or new cell. */
function escaped(text: string): string {
  return text.replace(/[\\`*_[\]<>#|~$&^]|=(?==)|%(?=%)/g, "\\$&");
}
