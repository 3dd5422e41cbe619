import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import { Parser } from "htmlparser2";
import { refuse } from "../../../text/refusal.ts";
import { MAX_MARKUP_LENGTH, MAX_ROWS, refusePast } from "../../limits.ts";
import { withLinks } from "../../table.ts";
import { idFrom, tidied } from "../../text.ts";
import { type Cell, type Draft, type Entry, type Find, refuseAt } from "./reading.ts";

const Text = Schema.optionalKey(Schema.NullOr(Schema.String));
const Figure = Schema.NullOr(Schema.Union([Schema.Finite, Schema.String]));

/** The fields of a result in every version. Version 10 renamed the links, and 13 both the links and the text. */
const FoundryResult = Schema.Struct({
  range: Schema.optionalKey(Schema.NullOr(Schema.Array(Figure))),
  weight: Schema.optionalKey(Figure),
  text: Text,
  name: Text,
  description: Text,
  collection: Text,
  resultId: Text,
  documentCollection: Text,
  documentId: Text,
  documentUuid: Text,
});
type FoundryResult = typeof FoundryResult.Type;

const RollTable = Schema.Struct({
  _id: Text,
  name: Text,
  formula: Text,
  results: Schema.Array(Schema.Unknown),
});
type RollTable = typeof RollTable.Type;

/** `@UUID[RollTable.abc]{Label}`, and its older forms. */
const DOCUMENT_LINK = /@(\w{1,30})\[([^[\]]{1,200})\](?:\{([^{}]{0,200})\})?/g;

/** `[[/r 2d4]]{label}` and `[[2d4]]`. */
const INLINE_ROLL = /\[\[(?:\/\w{1,12} )?([^[\]#]{1,200})(?:#[^[\]]{0,200})?\]\](?:\{([^{}]{0,200})\})?/g;

const INLINE_TAGS = new Set(["a", "b", "code", "em", "i", "s", "span", "strong", "sub", "sup", "u"]);

/** Reads one RollTable of Foundry VTT, or a list of them. */
export function findInFoundry(text: string): Find[] {
  const tables = [jsonIn(text)]
    .flat()
    .map((value) =>
      Schema.is(RollTable)(value)
        ? value
        : refuse(
            'This JSON is not a Foundry VTT RollTable, which has a list of "results". In Foundry, right-click the table and choose Export Data.',
          ),
    );
  const ids = new Set(tables.flatMap(({ _id }) => _id ?? []));
  return tables.map((table, index) => {
    const title = tidied(table.name ?? "") || undefined;
    const place = `Table ${index + 1}`;
    const prefix = tables.length > 1 ? `${place}, result` : "Result";
    return {
      title,
      place,
      isForRolling: true,
      read: () => [{ title, anchor: title, ...draftOf(table, ids, prefix) }],
    };
  });
}

function jsonIn(text: string): unknown {
  const parsed = Result.try((): unknown => JSON.parse(text));
  if (Result.isSuccess(parsed)) return parsed.success;
  const complaint = parsed.failure instanceof Error ? parsed.failure.message : "";
  const [, position] = /position (\d+)/.exec(complaint) ?? [];
  const place = position ? `Line ${text.slice(0, Number(position)).split("\n").length}` : "The file";
  return refuseAt(
    place,
    `this is not valid JSON (${tidied(complaint)}). Export the table from Foundry again.`,
  );
}

function draftOf(table: RollTable, ids: ReadonlySet<string>, prefix: string): Omit<Draft, "title"> {
  refusePast(MAX_ROWS, table.results.length, `${prefix} ${MAX_ROWS + 1}: the table`, "rows");
  const results = table.results.map((value, index) =>
    Schema.is(FoundryResult)(value)
      ? value
      : refuseAt(`${prefix} ${index + 1}`, "this is not a result as Foundry writes one."),
  );
  // Until a table is normalised, its results have weights and all the same range, or none.
  const isWeighted = results.length > 1 && new Set(results.map(({ range }) => String(range))).size === 1;
  const entries = results.map((result, index): Entry => {
    const place = `${prefix} ${index + 1}`;
    const { text, links } = cellOf(result, ids, place);
    const roll =
      isWeighted || !result.range ? String(result.weight ?? 1) : result.range.map(String).join("-");
    return { place, roll, result: withLinks({ text }, links) };
  });
  const numbers = isWeighted || results.every(({ range }) => !range) ? "weights" : "rolls";
  return { dice: table.formula?.trim() || undefined, numbers, entries, how: [], warnings: [] };
}

function cellOf(result: FoundryResult, ids: ReadonlySet<string>, place: string): Cell {
  const name = tidied(result.name ?? "");
  const html = result.description || result.text || "";
  refusePast(MAX_MARKUP_LENGTH, html.length, place, "characters");
  const { text, links } = unenriched(textOfHtml(html));
  const source = result.documentUuid ?? result.documentCollection ?? result.collection ?? "";
  const isTable = /table/i.test(source) || ids.has(result.documentId ?? result.resultId ?? "");
  if (isTable) return { text: text || name, links: [idFrom(name || text), ...links].filter(Boolean) };
  return { text: [...new Set([name, text])].filter(Boolean).join(": "), links };
}

/** Foundry keeps a result as HTML, so its tags are no part of the text. */
function textOfHtml(html: string): string {
  const pieces: string[] = [];
  const onTag = (tag: string): void => void pieces.push(INLINE_TAGS.has(tag) ? "" : " ");
  new Parser({ ontext: (text) => pieces.push(text), onopentagname: onTag, onclosetag: onTag }).end(html);
  return pieces.join("");
}

function unenriched(text: string): Cell {
  const links = [...text.matchAll(DOCUMENT_LINK)]
    .filter(([, kind, target]) => /table/i.test(`${kind} ${target}`))
    .map(([, , target = "", label]) => idFrom(label ?? target));
  const plain = text
    .replace(DOCUMENT_LINK, (_link, _kind, target: string, label?: string) => label ?? target)
    .replace(INLINE_ROLL, (_roll, dice: string, label?: string) => label ?? dice.trim());
  return { text: tidied(plain), links: links.filter(Boolean) };
}
