import { linksOf, rangeOf, type Table, type TableRow } from "@silvercord/core/tables";
import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Values } from "../api/requests.ts";
import { follow, linkTo } from "../app/address.ts";
import { tableList } from "../commands/choices.ts";
import { openCommand } from "../commands/open.ts";
import { iconButton } from "../ui/controls.ts";
import { onSubmit, withText } from "../ui/events.ts";
import { inWords } from "../ui/wording.ts";

/** Resolves to whether the edit was taken. */
type Edit = (values: Values) => Promise<boolean>;

/** With `edit`, a range or a result is changed by typing over it. */
export function tableRows(table: Table, edit?: Edit): TemplateResult {
  const keyOf = (row: TableRow): string => JSON.stringify(row);
  return html`<ul class="table-rows">${repeat(table.rows, keyOf, (row) => tableRow(table, row, edit))}</ul>
    ${edit && newRow(edit)}`;
}

function tableRow({ id }: Table, row: TableRow, edit: Edit | undefined): TemplateResult {
  const { min, text } = row;
  const range = rangeOf(row);
  if (!edit)
    return html`<li><span class="range">${range}</span><span class="narration">${text}</span>${details(row)}</li>`;
  const more = (): void =>
    openCommand({
      name: "table edit",
      title: text,
      intro: nothing,
      values: { table: id, row: min },
      omits: ["table", "row", "range", "text", "die", "ranges", "title"],
      submit: "Change the row",
    });
  // Enter ends an edit. A result is one line, though it may wrap.
  const finish = (press: KeyboardEvent): void => {
    if (press.key !== "Enter" || !(press.target instanceof HTMLElement)) return;
    press.preventDefault();
    press.target.blur();
  };
  return html`<li>
    <input class="range" aria-label="Rolls for ${text}" .value=${range} @change=${withText((typed) => edit({ row: min, range: typed }))} />
    <textarea
      class="narration" rows="1" aria-label="Result for ${range}" .value=${text}
      @keydown=${finish} @change=${withText((typed) => edit({ row: min, text: typed }))}
    ></textarea>
    ${details(row)}${iconButton("more", `More for ${range}`, more)}
  </li>`;
}

function details(row: TableRow): TemplateResult {
  const { count, effect } = row;
  const rule =
    effect && [inWords(effect.key), effect.value, effect.dice].filter((part) => part !== undefined).join(" ");
  const links = linksOf(row).map((id) => {
    const change = { item: `table:${id}` };
    const known = tableList.value?.tables.find((each) => each.id === id);
    return known
      ? html`<a href=${linkTo(change)} @click=${follow(change)}>${known.name}</a>`
      : html`<span>${inWords(id)}</span>`;
  });
  return html`<span class="hint extras">${[count, rule].map((text) => text && html`<span class="roll">${text}</span>`)}${links}</span>`;
}

function newRow(edit: Edit): TemplateResult {
  const add = async (fields: FormData, form: HTMLFormElement): Promise<void> => {
    if (await edit({ range: String(fields.get("range")), text: String(fields.get("text")) })) form.reset();
  };
  return html`<form class="inline-form new-row" @submit=${onSubmit(add)}>
    <input name="range" aria-label="Rolls for a new row" placeholder="13-16" required autocomplete="off" />
    <input name="text" aria-label="Result for a new row" placeholder="A new result" required autocomplete="off" />
    <button>Add</button>
  </form>`;
}
