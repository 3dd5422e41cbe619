import { EFFECT_EXAMPLES, linksOf, rangeOf, type Table, type TableRow } from "@silvercord/core/tables";
import { html, type TemplateResult } from "lit";
import { follow, linkTo } from "../app/address.ts";
import { tableList } from "../commands/choices.ts";
import { inWords } from "../ui/wording.ts";

/** A table's rows, only to read. */
export function tableRows({ rows }: Table): TemplateResult {
  return html`<ul class="table-rows">
    ${rows.map((row) => html`<li><span class="range">${rangeOf(row)}</span><span class="narration">${row.text}</span>${rowDetails(row)}${row.effects && html`<span class="effect">${row.effects}</span>`}</li>`)}
  </ul>`;
}

export function rowDetails(row: TableRow): TemplateResult {
  const { count, effect } = row;
  const rule =
    effect && [inWords(effect.key), effect.value, effect.dice].filter((part) => part !== undefined).join(" ");
  return html`<span class="hint extras">${[count, rule, row.drawn && "Drawn"].map((text) => text && html`<span class="roll">${text}</span>`)}${linksOf(row).map(tableLink)}</span>`;
}

export function effectsHelp(): TemplateResult {
  return html`<details class="effects-help">
    <summary>How to write effects</summary>
    <p class="hint">They befall the party in order, with semicolons between them. Whoever makes a save escapes what follows it, or with “half” takes half the damage.</p>
    <p class="buttons">${Object.values(EFFECT_EXAMPLES).map((example) => html`<code>${example}</code>`)}</p>
  </details>`;
}

export function tableLink(id: string): TemplateResult {
  const change = { view: "reference", item: `table:${id}` } as const;
  const known = tableList.value?.tables.find((each) => each.id === id);
  return known
    ? html`<a href=${linkTo(change)} @click=${follow(change)}>${known.name}</a>`
    : html`<span>${inWords(id)}</span>`;
}
