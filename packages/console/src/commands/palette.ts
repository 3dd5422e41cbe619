import type { CatalogueEntry } from "@silvercord/core/engine";
import { wordsOfLine } from "@silvercord/core/text";
import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { entries } from "../app/known.ts";
import { openDialog } from "../ui/dialogs.ts";
import { ConsoleElement } from "../ui/element.ts";
import { withText } from "../ui/events.ts";
import { matches } from "../ui/wording.ts";
import { titleOf } from "./labels.ts";
import { openCommand } from "./open.ts";
import { commandIn, inOwnWords, type Typed } from "./words.ts";

/** Queries that a view shows better than a form could. */
const SHOWN_BY_A_VIEW = ["catalogue", "campaign list", "state", "stored", "story", "timelines", "members"];

/** What a command is being chosen for. */
export interface Errand {
  readonly title: string;
  readonly offers: (entry: CatalogueEntry) => boolean;
  readonly open: (typed: Typed) => void;
}

const ANY_COMMAND: Errand = {
  title: "All commands",
  offers: ({ name }) => !SHOWN_BY_A_VIEW.includes(name) && !isStoredImport(name),
  open: ({ entry, values }) => openCommand({ name: entry.name, values }),
};

/** What an import is stored as. It takes JSON, so the import's own form stands in for it. */
export function isStoredImport(name: string): boolean {
  return name.endsWith(" put");
}

export function openPalette(): void {
  chooseCommand(ANY_COMMAND);
}

export function chooseCommand(errand: Errand): void {
  void openDialog({
    title: errand.title,
    look: "palette",
    body: (close) => html`<sc-palette .errand=${errand} .close=${close}></sc-palette>`,
  });
}

/** Finds any command. One typed out as at the command line opens with its form filled in. */
@customElement("sc-palette")
export class Palette extends ConsoleElement {
  @property({ attribute: false }) close: () => void = () => {};
  @property({ attribute: false }) errand: Errand = ANY_COMMAND;
  @state() private search = "";
  @state() private active = 0;

  protected override firstUpdated(): void {
    this.querySelector("input")?.focus();
  }

  protected override updated(): void {
    this.querySelector("[aria-selected=true]")?.scrollIntoView({ block: "nearest" });
  }

  protected override render(): unknown {
    const found = commandsMatching(this.search.trim()).filter(({ entry }) => this.errand.offers(entry));
    const type = (text: string): void => {
      this.search = text;
      this.active = 0;
    };
    return html`<input
        role="combobox" aria-label="Find a command" aria-controls="palette-list" aria-expanded=${found.length > 0}
        aria-activedescendant=${found.length > 0 ? `palette-${this.active}` : nothing}
        autocomplete="off" autocapitalize="off" placeholder="Find a command, or type one: damage Bram 2d6"
        @input=${withText(type)} @keydown=${(press: KeyboardEvent) => this.#onKey(press, found)}
      />
      <ul id="palette-list" role="listbox" aria-label="Commands" ?hidden=${found.length === 0}>
        ${found.map(
          (each, index) => html`<li
            id="palette-${index}" role="option" aria-selected=${index === this.active} @click=${() => this.#choose(each)}
          >
            <strong>${titleOf(each.entry.name)}</strong><span>${inOwnWords(each.entry.summary, each.entry.name)}</span>
          </li>`,
        )}
      </ul>
      ${found.length === 0 ? html`<p class="hint" role="status">No command matches that.</p>` : nothing}`;
  }

  #onKey(press: KeyboardEvent, found: readonly Typed[]): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[press.key];
    const chosen = found[this.active];
    if (!chosen || (!step && press.key !== "Enter")) return;
    press.preventDefault();
    if (step) this.active = (this.active + step + found.length) % found.length;
    else this.#choose(chosen);
  }

  #choose(typed: Typed): void {
    this.close();
    this.errand.open(typed);
  }
}

function commandsMatching(search: string): Typed[] {
  const typed = commandIn(
    wordsOfLine(
      search.replace(/^silvercord /, "").replace(/^(?=[/!]r|\[\[|[{(]?(?:\d+[ #])?\d*d[\d%])/i, "roll "),
    ),
  );
  const isNamed = ({ name }: CatalogueEntry): boolean => matches(search, name, titleOf(name));
  const rank = (entry: CatalogueEntry): number =>
    2 * Number(!isNamed(entry)) + Number(entry.scope === "server");
  const others = entries()
    .filter(
      (entry) => entry !== typed?.entry && (isNamed(entry) || matches(search, entry.name, entry.summary)),
    )
    .sort((one, other) => rank(one) - rank(other))
    .map((entry) => ({ entry, values: {} }));
  return [...(typed ? [typed] : []), ...others];
}
