import { idFrom, tidied } from "../../text.ts";
import type { Cell } from "./reading.ts";

/** The names of the tables in a file, by Foundry's ids for them. */
export type TableNames = ReadonlyMap<string, string>;

/** What stands for a document that a link gives only by its id. */
const UNNAMED = "(unnamed link)";

/** What is in square brackets, which may hold others: `2d6[fire]`. */
const INSIDE = String.raw`((?:[^[\]]|\[[^[\]]{0,200}\]){1,300})`;

/** `@UUID[Item.abc]`, `&Reference[Prone]`, `[[/r 2d4]]` or `[[2d4]]`, each perhaps with a `{label}`. */
const ENRICHER = new RegExp(
  String.raw`(?:[@&](\w{1,30})\[${INSIDE}\]|\[\[(?:/(\w{1,12}) )?${INSIDE}\]\])(?:\{([^{}]{0,200})\})?`,
  "g",
);

const LINK_KINDS = /^(UUID|Embed|Compendium|Actor|Item|JournalEntry|RollTable|Scene|Macro|Cards|Playlist)$/i;

/** Settings that say how a roll looks or behaves, and nothing of what it is. */
const SETTINGS = /^(format|average|extended|apply|activity|traits|options|showDC|name)\b/;

/** Puts words in place of the markup that Foundry and Roll20 turn into buttons. */
export function unenriched(source: string, names: TableNames = new Map()): Cell {
  const links: string[] = [];
  const text = source.replace(
    ENRICHER,
    (...[, kind = "", target, command = "", roll = "", label]: (string | undefined)[]) => {
      const [, roll20Table] = /^\s*1t\[(.+)\]\s*$/.exec(roll) ?? [];
      if (roll20Table === undefined && !LINK_KINDS.test(kind))
        return label ?? inWords(target ?? roll, command);
      const uuid = roll20Table
        ? `RollTable.${roll20Table}`
        : `${kind}.${target}`.replace(/^(UUID\.|Embed\.(\S+).*)/i, "$2");
      const id = uuid.split(".").at(-1) ?? "";
      const name = names.get(id) ?? label ?? (isId(id) ? undefined : id);
      if (name && (names.has(id) || isTable(uuid))) links.push(idFrom(name));
      return label ?? name ?? UNNAMED;
    },
  );
  return { text: tidied(text), links: links.filter(Boolean) };
}

/** A UUID ends in a type and an id. Old links into a compendium have only its name there, which may tell. */
export function isTable(uuid: string): boolean {
  return /(^|[^a-z]|roll)table|tables$/i.test(uuid.split(".").at(-2) ?? "");
}

/** Whether text that has been through `unenriched` still lacks something that only Foundry or Roll20 knows. */
export function isUnresolved(text: string): boolean {
  return text.includes(UNNAMED) || /\[\[|[@&]\w+\[|(?<!\w)@[a-z{]/.test(text);
}

function isId(text: string): boolean {
  return /^[a-z\d]{16}$/i.test(text) && !/^[A-Z][a-z]+$/.test(text);
}

/** "4d10 type=force" is "4d10 force", and a save's "dex 15" is "dex DC 15". */
function inWords(source: string, command: string): string {
  const words = source
    .replace(/#.*|["\]]/g, "")
    .split(/[\s|[]+/)
    .filter((word) => !SETTINGS.test(word))
    .map((word) => (/^(save|check|skill|tool)$/.test(command) ? word.replace(/^(?=\d+$)/, "dc=") : word))
    .map((word) => word.replace(/^dc[=:]/, "DC ").replace(/^[a-z]+[=:]/i, ""));
  return words.join(" ").trim();
}
