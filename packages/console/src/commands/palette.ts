import { type CatalogueEntry, Found, MAX_SEARCH_LENGTH } from "@silvercord/core/engine";
import { counted, searchWords, wordsOfLine } from "@silvercord/core/text";
import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { Resource } from "../api/resource.ts";
import { address, go } from "../app/address.ts";
import { catalogue, entries, membership } from "../app/known.ts";
import { openDialog } from "../ui/dialogs.ts";
import { ConsoleElement } from "../ui/element.ts";
import { withText } from "../ui/events.ts";
import { matches } from "../ui/wording.ts";
import { momentOf, resultShown } from "./found.ts";
import { titleOf } from "./labels.ts";
import { openCommand } from "./open.ts";
import { commandIn, inOwnWords, type Typed } from "./words.ts";

/** Queries that a view shows better than a form could. */
const SHOWN_BY_A_VIEW = ["catalogue", "campaign list", "state", "stored", "story", "timelines", "members"];

const MOST_COMMANDS = 40;
/** The rest go under them, so that the first results are in sight without scrolling. */
const MOST_COMMANDS_OVER_RESULTS = 5;
const RESULTS = 8;
const TYPING_PAUSE_MS = 150;

/** By campaign, a command that was typed out and has not been given yet. It is there again when the palette opens. */
const unfinished = new Map<string | undefined, string>();

interface Choice {
  readonly key: string;
  readonly shown: unknown;
  readonly choose: () => void;
}

/** What a command is being chosen for. */
export interface Errand {
  readonly title: string;
  readonly offers: (entry: CatalogueEntry) => boolean;
  readonly open: (typed: Typed) => void;
}

const ANY_COMMAND: Errand = {
  title: "All commands",
  offers: ({ name }) => !SHOWN_BY_A_VIEW.includes(name) && !isStoredImport(name),
  open: ({ entry, values }) =>
    openCommand({ name: entry.name, values, done: () => unfinished.delete(address.campaign) }),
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

/** Finds any command, and words in the story. A command typed out as at the command line opens with its form filled in. */
@customElement("sc-palette")
export class Palette extends ConsoleElement {
  @property({ attribute: false }) close: () => void = () => {};
  @property({ attribute: false }) errand: Errand = ANY_COMMAND;
  @state() private search = "";
  /** The words to find in the story, once the typing has paused. */
  @state() private sought = "";
  /** By its key, since results arrive among the commands. Without one it is the first. */
  @state() private active: string | undefined;

  #pause: number | undefined;
  /** Only the catalogue can tell a command from words to find, so what is done before it comes waits for it. */
  #waiting: "typed" | "entered" | undefined;
  readonly #found = new Resource(Found, () =>
    this.sought ? { name: "search", input: { text: this.sought, limit: RESULTS } } : undefined,
  );

  protected override willUpdate(): void {
    if (!this.hasUpdated && this.errand === ANY_COMMAND) this.search = unfinished.get(address.campaign) ?? "";
  }

  protected override firstUpdated(): void {
    const input = this.querySelector("input");
    input?.focus();
    input?.select();
  }

  protected override updated(): void {
    this.querySelector("[aria-selected=true]")?.scrollIntoView({ block: "nearest" });
    const waiting = this.#waiting;
    if (!waiting || !areCommandsKnown()) return;
    this.#waiting = undefined;
    this.#type(this.search);
    if (waiting === "entered") this.#enter(this.#matches().choices[0]);
  }

  protected override render(): unknown {
    const isForAnything = this.errand === ANY_COMMAND;
    const { words, choices, commandsLeftOut } = this.#matches();
    const active = Math.max(
      0,
      choices.findIndex(({ key }) => key === this.active),
    );
    const placeholder = `Find a command${isForAnything ? " or words in the story" : ""}, or type one: damage Bram 2d6`;
    const { share } = this.#found;
    const status = this.#status(words, choices.length, commandsLeftOut);
    return html`<input
        role="combobox" aria-label="Find a command${isForAnything ? ", or words in the story" : ""}"
        aria-controls="palette-list" aria-expanded=${choices.length > 0}
        aria-activedescendant=${choices.length > 0 ? `palette-${active}` : nothing}
        autocomplete="off" autocapitalize="off" placeholder=${placeholder} .value=${this.search}
        @input=${withText((text) => this.#type(text))} @keydown=${(press: KeyboardEvent) => this.#onKey(press, choices, active)}
      />
      <ul id="palette-list" role="listbox" aria-label="Matches" ?hidden=${choices.length === 0}>
        ${choices.map(
          (each, index) => html`<li
            id="palette-${index}" role="option" aria-selected=${index === active} @click=${() => this.#choose(each)}
          >${each.shown}</li>`,
        )}
      </ul>
      ${status ? html`<p class="hint" role="status">${status}</p>` : nothing}
      ${share === undefined ? nothing : html`<progress aria-label="Progress" value=${share}></progress>`}`;
  }

  #matches(): { words: string; choices: Choice[]; commandsLeftOut: number } {
    if (!areCommandsKnown()) return { words: "", choices: [], commandsLeftOut: 0 };
    const isForAnything = this.errand === ANY_COMMAND;
    const words = isForAnything ? wordsToFind(this.search) : "";
    const results = words && words === this.sought && this.#found.isCurrent ? this.#results() : [];
    const commands = commandsMatching(this.search.trim()).filter(({ entry }) => this.errand.offers(entry));
    const shown = commands.slice(0, MOST_COMMANDS).map((typed) => this.#command(typed));
    // "Return of the king" starts as a command does.
    const whole =
      isForAnything && !words && commands[0]?.entry.name !== "search" ? asSearch(this.search) : "";
    const choices = [
      ...shown.slice(0, MOST_COMMANDS_OVER_RESULTS),
      ...(whole ? [searchForm("Search", "Find these words in the story instead", whole)] : results),
      ...shown.slice(MOST_COMMANDS_OVER_RESULTS),
    ];
    return { words, choices, commandsLeftOut: commands.length - shown.length };
  }

  #command(typed: Typed): Choice {
    const { name, summary } = typed.entry;
    return {
      key: name,
      shown: html`<strong>${titleOf(name)}</strong><span>${inOwnWords(summary, name)}</span>`,
      choose: () => this.errand.open(typed),
    };
  }

  /** Newest first, and then the way to the rest. */
  #results(): Choice[] {
    const found = (this.#found.value?.results ?? []).toReversed().map((result) => ({
      key: result.ref,
      shown: resultShown(result, this.sought),
      choose: () => go(momentOf(result)),
    }));
    const about = "Earlier ones too, or those of one party, character or game session";
    return found.length > 0 ? [...found, searchForm("All results", about, this.sought)] : [];
  }

  #status(words: string, choices: number, commandsLeftOut: number): string | undefined {
    if (!areCommandsKnown()) return catalogue.failure?.message ?? "Loading the commands…";
    const failure = words === this.sought ? this.#found.failure : undefined;
    if (failure) return inOwnWords(failure.message, "search");
    if (commandsLeftOut > 0)
      return `${counted(commandsLeftOut, "more command")}. Type more to narrow them down.`;
    if (choices > 0) return undefined;
    if (!words) return "No command matches that.";
    return words === this.sought && this.#found.isCurrent
      ? "No command matches that, and nothing in the story."
      : "Looking in the story…";
  }

  #type(text: string): void {
    this.search = text;
    this.active = undefined;
    this.#waiting = areCommandsKnown() ? undefined : "typed";
    if (this.#waiting || this.errand !== ANY_COMMAND) return;
    const typed = typedOut(text);
    unfinished.set(address.campaign, typed?.entry.writes && hasValues(typed) ? text : "");
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => {
      this.sought = wordsToFind(text);
    }, TYPING_PAUSE_MS);
  }

  #onKey(press: KeyboardEvent, choices: readonly Choice[], active: number): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[press.key];
    if (press.isComposing || (!step && press.key !== "Enter")) return;
    press.preventDefault();
    if (step) this.active = choices.at((active + step) % choices.length)?.key;
    else if (areCommandsKnown()) this.#enter(choices[active]);
    else this.#waiting = "entered";
  }

  #enter(chosen: Choice | undefined): void {
    const text = this.errand === ANY_COMMAND && wordsToFind(this.search);
    if (chosen) this.#choose(chosen);
    // Enter can come before the results do.
    else if (text) this.#choose({ choose: () => openCommand({ name: "search", values: { text } }) });
  }

  #choose({ choose }: Pick<Choice, "choose">): void {
    this.close();
    choose();
  }
}

/** Which are offered depends on the member's role. */
function areCommandsKnown(): boolean {
  return catalogue.value !== undefined && membership() !== undefined;
}

/** A search travels in an address, which a proxy may log. So a command's values are not sent as one unasked. */
function wordsToFind(line: string): string {
  const typed = typedOut(line);
  if (typed?.entry.name === "search") return asSearch(String(typed.values.text ?? ""));
  const isTypedOut =
    typed && (hasValues(typed) || wordsOfLine(line).length > wordsOfLine(typed.entry.name).length);
  return isTypedOut ? "" : asSearch(line);
}

/** Empty where there is no word in it, or there is a link, which could be a webhook's. */
function asSearch(line: string): string {
  const text = line.trim().slice(0, MAX_SEARCH_LENGTH);
  return searchWords(text).length > 0 && !text.includes("://") ? text : "";
}

function searchForm(title: string, about: string, text: string): Choice {
  return {
    key: title,
    shown: html`<strong>${title}</strong><span>${about}</span>`,
    choose: () => openCommand({ name: "search", values: { text } }),
  };
}

function typedOut(line: string): Typed | undefined {
  return commandIn(
    wordsOfLine(
      line
        .trim()
        .replace(/^silvercord /, "")
        .replace(/^(?=[/!]r|\[\[|[{(]?(?:\d+[ #])?\d*d[\d%])/i, "roll "),
    ),
  );
}

function hasValues({ values }: Typed): boolean {
  return Object.keys(values).length > 0;
}

function commandsMatching(search: string): Typed[] {
  const typed = typedOut(search);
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
