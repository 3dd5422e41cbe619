import { withLinks } from "../../table.ts";
import { someOf, tidied } from "../../text.ts";
import { unenriched } from "./enrichers.ts";
import type { Entry, Find } from "./reading.ts";

const ITEM = /^\s*!import-table-item\s/;

export function looksLikeRoll20(text: string): boolean {
  return /^[ \t]*!import-table(-item)?[ \t]+--/m.test(text);
}

/** Reads the chat commands of Roll20's TableExport script: `!import-table-item --Table --Result --Weight --Picture`. */
export function findInRoll20(text: string): Find[] {
  const tables = new Map<string, Entry[]>();
  const skipped: string[] = [];
  for (const [index, line] of text.split("\n").entries()) {
    const place = `Line ${index + 1}`;
    const [, title = "", result, weight] = line.split(/(?<=\s)--/).map(unescaped);
    if (!ITEM.test(line) || result === undefined) {
      if (!/^\s*(!import-table\s|\/\/|$)/.test(line)) skipped.push(place);
      continue;
    }
    const { text, links } = unenriched(result);
    const entries = tables.get(title) ?? [];
    entries.push({ place, roll: weight || "1", result: withLinks({ text }, links) });
    tables.set(title, entries);
  }
  const warnings = skipped.length > 0 ? [`${someOf(skipped)}: no item of a table, so it is left out.`] : [];
  return [...tables].map(([title, entries]) => ({
    title,
    place: entries[0]?.place ?? "",
    isForRolling: true,
    read: () => [
      { title, anchor: title, numbers: "weights", hasEnrichers: true, entries, how: [], warnings },
    ],
  }));
}

/** The script writes a bracket or a dash as its code, so that the chat leaves it alone. */
function unescaped(text: string): string {
  return tidied(text.replace(/<%%(\d{1,4})%%>/g, (_whole, code) => String.fromCharCode(Number(code))));
}
