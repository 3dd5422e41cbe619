import { signal } from "@lit-labs/signals";
import { counted } from "@silvercord/core/text";
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { address, follow, go, linkTo } from "../app/address.ts";
import { canPlay } from "../app/known.ts";
import { offer, openCommand } from "../commands/open.ts";
import { planeLore } from "../planes/lore.ts";
import { magicPage } from "../planes/magic.ts";
import { button, segments } from "../ui/controls.ts";
import { withText } from "../ui/events.ts";
import { empty } from "../ui/states.ts";
import { chartPage } from "./chart.ts";
import { searched } from "./search.ts";
import { type Article, type Shelf, shelfOf, shelves } from "./shelves.ts";
import "./odds.ts";
import "./table.ts";

const search = signal("");
const browsing = signal<Shelf["value"] | undefined>(undefined);

/** An index beside one open page. The address names the page by kind and name: "spell:Fireball". */
export function referenceView(): TemplateResult {
  const [, kind = "odds", name = ""] = /^(\w+):?(.*)$/s.exec(address.item ?? "") ?? [];
  return html`<div class="reference ${address.item ? "reading" : ""}">
    <section class="index" aria-label="Index">${index(browsing.get() ?? shelfOf(kind))}</section>
    <section class="leaf" aria-label="Page" tabindex="0">
      ${button("Index", () => go({ item: undefined }), { look: "small quiet", icon: "back" })}
      ${keyed(address.item, page(kind, name))}
    </section>
  </div>`;
}

function page(kind: string, name: string): unknown {
  if (kind === "spell" || kind === "item") return magicPage(kind, name);
  if (kind === "table") return html`<sc-table .tableId=${name}></sc-table>`;
  if (kind === "plane") return planeLore(name);
  return kind === "chart" ? chartPage(name) : html`<sc-odds></sc-odds>`;
}

function index(open: Shelf["value"]): TemplateResult {
  const all = shelves();
  const words = search.get().trim();
  const found = words
    ? searched(
        all.flatMap(({ articles }) => articles),
        words,
      )
    : (all.find(({ value }) => value === open)?.articles ?? []);
  const type = (text: string): void => search.set(text);
  const browse = (shelf: Shelf["value"]): void => {
    browsing.set(shelf);
    type("");
  };
  const canImport = !words && open === "tables" && canPlay("table import");
  return html`<input
      type="search" aria-label="Search the reference" placeholder="Spell, item, plane, chart or table"
      .value=${search.get()} @input=${withText(type)}
      @keydown=${({ key }: KeyboardEvent) => key === "Enter" && found[0] && go({ item: found[0].item })}
    />
    ${words ? html`<p class="hint" role="status">${counted(found.length, "match", "matches")}</p>` : segments("Shelf", all, open, browse)}
    ${canImport ? button("Import or paste a table", () => openCommand({ name: "table import" }), { icon: "add" }) : nothing}
    ${!words && open === "magic" && canPlay("spell add") ? button("Add a spell", () => openCommand({ name: "spell add" }), { icon: "add" }) : nothing}
    ${found.length > 0 ? html`<ul>${found.map(entry)}</ul>` : words && notFound(words)}`;
}

function entry({ item, title, note }: Article): TemplateResult {
  return html`<li>
    <a href=${linkTo({ item })} aria-current=${item === (address.item ?? "odds")} @click=${follow({ item })}>
      <span>${title}</span><span class="hint">${note}</span>
    </a>
  </li>`;
}

/** The server forgives misspellings, and can place a spell that is in no list by its row of the chart. */
function notFound(words: string): TemplateResult {
  const ask = (kind: string): TemplateResult =>
    button(`Look it up as ${kind === "item" ? "an" : "a"} ${kind}`, () => go({ item: `${kind}:${words}` }), {
      look: "small",
    });
  return empty("search", "Not in the index", "It may go by another name.", [
    ask("spell"),
    ask("item"),
    offer("spell add", "Add it as a spell", { values: { name: words } }),
  ]);
}
