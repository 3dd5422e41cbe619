import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import { Parser } from "htmlparser2";
import { refuse } from "../../../text/refusal.ts";
import { reachOf } from "../../coverage.ts";
import { MAX_MARKUP_LENGTH, MAX_ROWS, refusePast } from "../../limits.ts";
import { readDice } from "../../row-dice.ts";
import { mannerOf, withLinks } from "../../table.ts";
import { idFrom, tidied } from "../../text.ts";
import { isTable, type TableNames, unenriched } from "./enrichers.ts";
import { type Cell, type Draft, type Entry, type Find, refuseAt } from "./reading.ts";

const Text = Schema.optionalKey(Schema.NullOr(Schema.String));
const Switch = Schema.optionalKey(Schema.NullOr(Schema.Boolean));
const Figure = Schema.NullOr(Schema.Union([Schema.Finite, Schema.String]));

/** The fields of a result in every version. Version 10 renamed the links, and 13 both the links and the text. */
const FoundryResult = Schema.Struct({
  range: Schema.optionalKey(Schema.NullOr(Schema.Array(Figure))),
  weight: Schema.optionalKey(Figure),
  drawn: Switch,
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
  replacement: Switch,
  results: Schema.Array(Schema.Unknown),
});
type RollTable = typeof RollTable.Type;

/** A compendium's export, or an adventure. */
const Pack = Schema.Struct({
  items: Schema.optionalKey(Schema.Array(Schema.Unknown)),
  tables: Schema.optionalKey(Schema.Array(Schema.Unknown)),
});

const INLINE_TAGS = new Set(["a", "b", "code", "em", "i", "s", "span", "strong", "sub", "sup", "u"]);

/** Reads one RollTable of Foundry VTT, or a list or a pack of them. */
export function findInFoundry(text: string): Find[] {
  const json = jsonIn(text);
  const packed = Schema.is(Pack)(json) && (json.tables ?? json.items);
  const tables = [packed || json]
    .flat()
    .map((value) =>
      Schema.is(RollTable)(value)
        ? value
        : refuse(
            'This JSON is not a Foundry VTT RollTable, which has a list of "results". In Foundry, right-click the table and choose Export Data.',
          ),
    );
  const names = new Map(tables.flatMap(({ _id, name }) => (_id ? [[_id, tidied(name ?? "")]] : [])));
  return tables.map((table, index) => {
    const title = tidied(table.name ?? "") || undefined;
    const place = `Table ${index + 1}`;
    const prefix = tables.length > 1 ? `${place}, result` : "Result";
    return {
      title,
      place,
      isForRolling: true,
      read: () => [{ title, anchor: title, ...draftOf(table, names, prefix) }],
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

function draftOf(table: RollTable, names: TableNames, prefix: string): Omit<Draft, "title"> {
  refusePast(MAX_ROWS, table.results.length, `${prefix} ${MAX_ROWS + 1}: the table`, "rows");
  const results = table.results.map((value, index) =>
    Schema.is(FoundryResult)(value)
      ? value
      : refuseAt(`${prefix} ${index + 1}`, "this is not a result as Foundry writes one."),
  );
  const formula = table.formula?.trim().replace(/^1$/, "1d1") || undefined;
  // Until a table is normalised, its results have weights and all the same range, or none.
  const isWeighted =
    results.every(({ range }) => String(range) === String(results[0]?.range)) &&
    !holdsEveryRoll(results, formula);
  const entries = results.map((result, index): Entry => {
    const place = `${prefix} ${index + 1}`;
    const { text, links } = cellOf(result, names, place);
    const roll =
      isWeighted || !result.range ? String(result.weight ?? 1) : result.range.map(String).join("-");
    return { place, roll, result: withLinks({ text, ...(result.drawn && { drawn: true as const }) }, links) };
  });
  return {
    dice: formula,
    numbers: isWeighted ? "weights" : "rolls",
    ...mannerOf({ givesEveryRow: !isWeighted && overlap(results), drawsRows: table.replacement === false }),
    hasEnrichers: true,
    entries,
    how: [],
    warnings: [],
  };
}

/** Of results that share one range. That is how a table on 1d1 gives all of its rows at once. */
function holdsEveryRoll([first, ...others]: readonly FoundryResult[], formula = ""): boolean {
  if (!first?.range || others.length === 0) return Boolean(first?.range);
  const reach = readDice(formula) ? reachOf(formula) : undefined;
  return reach !== undefined && Number(first.range[0]) <= reach.min && reach.max <= Number(first.range[1]);
}

function overlap(results: readonly FoundryResult[]): boolean {
  const ranges = results
    .map(({ range }) => (range ?? []).map(Number))
    .sort(([one = 0], [other = 0]) => one - other);
  return ranges.some(([min = 0], index) => min <= (ranges[index - 1]?.[1] ?? Number.NaN));
}

function cellOf(result: FoundryResult, names: TableNames, place: string): Cell {
  const name = tidied(result.name ?? "");
  const html = result.description || result.text || "";
  refusePast(MAX_MARKUP_LENGTH, html.length, place, "characters");
  const { text, links } = unenriched(textOfHtml(html), names);
  const uuid =
    result.documentUuid ??
    `${result.documentCollection ?? result.collection}.${result.documentId ?? result.resultId}`;
  const known = names.get(uuid.split(".").at(-1) ?? "");
  if (known !== undefined || isTable(uuid))
    return {
      text: text || name || (known ?? ""),
      links: [idFrom(known || name || text), ...links].filter(Boolean),
    };
  return { text: [...new Set([name, text])].filter(Boolean).join(": "), links };
}

/** Foundry keeps a result as HTML, so its tags are no part of the text. */
function textOfHtml(html: string): string {
  const pieces: string[] = [];
  const onTag = (tag: string): void => void pieces.push(INLINE_TAGS.has(tag) ? "" : " ");
  new Parser({ ontext: (text) => pieces.push(text), onopentagname: onTag, onclosetag: onTag }).end(html);
  return pieces.join("");
}
