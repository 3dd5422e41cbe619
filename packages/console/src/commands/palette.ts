import type { CatalogueEntry } from "@silvercord/core/engine";
import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { entries } from "../app/known.ts";
import { openDialog } from "../ui/dialogs.ts";
import { ConsoleElement } from "../ui/element.ts";
import { withText } from "../ui/events.ts";
import { matches, withoutFlags } from "../ui/wording.ts";
import { titleOf } from "./labels.ts";
import { openCommand } from "./open.ts";
import { commandIn, type Typed, wordsOfLine } from "./words.ts";

/** Queries that a view shows better than a form could. */
const SHOWN_BY_A_VIEW = ["catalogue", "campaign list", "state", "story", "timelines", "members", "table put"];

export function openPalette(): void {
  void openDialog({
    title: "All commands",
    look: "palette",
    body: (close) => html`<sc-palette .close=${close}></sc-palette>`,
  });
}

/** Finds any command. One typed out as at the command line opens with its form filled in. */
@customElement("sc-palette")
export class Palette extends ConsoleElement {
  @property({ attribute: false }) close: () => void = () => {};
  @state() private search = "";
  @state() private active = 0;

  protected override firstUpdated(): void {
    this.querySelector("input")?.focus();
  }

  protected override updated(): void {
    this.querySelector("[aria-selected=true]")?.scrollIntoView({ block: "nearest" });
  }

  protected override render(): unknown {
    const found = commandsMatching(this.search.trim());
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
            <strong>${titleOf(each.entry.name)}</strong><span>${withoutFlags(each.entry.summary)}</span>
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

  #choose({ entry, values }: Typed): void {
    this.close();
    openCommand({ name: entry.name, values });
  }
}

function commandsMatching(search: string): Typed[] {
  const typed = commandIn(wordsOfLine(search));
  const isNamed = ({ name }: CatalogueEntry): boolean => matches(search, name, titleOf(name));
  const rank = (entry: CatalogueEntry): number =>
    2 * Number(!isNamed(entry)) + Number(entry.scope === "server");
  const others = entries()
    .filter(
      (entry) => entry !== typed?.entry && (isNamed(entry) || matches(search, entry.name, entry.summary)),
    )
    .sort((one, other) => rank(one) - rank(other))
    .map((entry) => ({ entry, values: {} }));
  return [...(typed ? [typed] : []), ...others].filter(({ entry }) => !SHOWN_BY_A_VIEW.includes(entry.name));
}
