import { describeRow, linksOf, rangeOf, type TableRow } from "@silvercord/core/tables";
import { nothing } from "lit";
import type { Values } from "../api/requests.ts";
import { emptiedFrom } from "../commands/draft.ts";
import { openCommand } from "../commands/open.ts";
import type { Cells } from "./lines.ts";

/** What `clear` calls the part of a row that each field is in. */
const PARTS: Readonly<Record<string, string>> = { leadsTo: "leads-to", ruleDice: "rule", ruleValue: "rule" };

/** Names a row by all that it holds, so that an edit is refused if another DM has changed it meanwhile. */
export function nameOfRow(row: TableRow): Values {
  return { rowRange: rangeOf(row), rowText: describeRow(row) };
}

/** All of a row in one form. It starts from what is typed over the row, and from the name of its creature. */
export function openRow(
  table: string,
  row: TableRow,
  { creature, ...typed }: Cells & { creature: string | undefined },
  done: () => void,
): void {
  const { text, count: number, effect } = row;
  const links = linksOf(row);
  const cells = { range: rangeOf(row), text };
  const details = {
    effect: row.effects,
    number,
    creature,
    leadsTo: links.length > 0 ? links : undefined,
    rule: effect?.key,
    ruleDice: effect?.dice,
    ruleValue: effect?.value,
  };
  const named = { table, ...nameOfRow(row) };
  const inputFor = (values: Values): Values => {
    if (String(values.drop) === "true") return { ...named, drop: true };
    // A range that is given takes its faces from any row that overlaps it, so one that is untouched is left out.
    const changed = (key: keyof typeof cells): Values[string] =>
      String(values[key]) === cells[key] ? undefined : (values[key] ?? "");
    const clear = emptiedFrom(details, values).map((key) => PARTS[key] ?? key);
    return { ...values, range: changed("range"), text: changed("text"), clear };
  };
  openCommand({
    name: "table edit",
    title: text,
    intro: nothing,
    values: { ...named, ...cells, ...details, ...typed },
    asks: [...Object.keys(cells), ...Object.keys(details), "drop"],
    shows: [...Object.keys(details).filter((key) => key !== "leadsTo"), "drop"],
    call: (values) => ({ name: "table edit", input: inputFor(values) }),
    submit: "Change the row",
    done,
  });
}
