import type { TablesImported } from "@silvercord/core/engine";
import { mannerInSentences } from "@silvercord/core/tables";
import { counted } from "@silvercord/core/text";
import { html, type TemplateResult } from "lit";
import { inOwnWords } from "../commands/words.ts";
import { tableRows } from "./rows.ts";

export function importPreview({ tables, notices }: TablesImported): TemplateResult {
  const warn = (warning: string): TemplateResult =>
    html`<p class="tone-notable">${inOwnWords(warning, "table import")}</p>`;
  return html`${notices.map(warn)}
    ${tables.map(
      (table) => html`<h4>${table.name} · ${table.dice} · ${counted(table.rows.length, "row")}</h4>
        <p class="hint">${table.replaces ? "It replaces a table that you have. " : ""}How it was read: ${inOwnWords(table.how.join("; "), "table import")}.</p>
        ${mannerInSentences(table).map((sentence) => html`<p class="hint">${sentence}</p>`)}
        ${table.warnings.map(warn)}${tableRows(table)}`,
    )}`;
}
