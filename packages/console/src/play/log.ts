import { Story } from "@silvercord/core/engine";
import { html, nothing } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { Resource } from "../api/resource.ts";
import { address, type EventName } from "../app/address.ts";
import { isPast, landmarks, pastSeq, state as world } from "../app/known.ts";
import { button } from "../ui/controls.ts";
import { ConsoleElement } from "../ui/element.ts";
import { empty, whenLoaded } from "../ui/states.ts";
import { storedRemedyIn } from "../ui/wording.ts";
import { logLine } from "./line.ts";
import { lineAt, tells } from "./place-in-story.ts";
import { missedLink } from "./roll-row.ts";
import { ScrollKeeper } from "./scroll-keeper.ts";
import { isNarrowed, showsOwnTable, storyFilters } from "./whose-story.ts";

/** The narrated log. However long it is, the page holds only the stretch around the reader's place. */
@customElement("sc-log")
export class Log extends ConsoleElement {
  /** Called when a link has led to a line. */
  @property({ attribute: false }) onLanding: (() => void) | undefined;
  /** The event at the middle of that stretch. Undefined keeps up with the latest. */
  @state() private around: number | undefined;
  @state() private openRef: string | undefined;
  @query(".log") private list?: HTMLElement;

  readonly #story = new Resource(Story, () => ({
    name: "story",
    input: { around: this.around, ...storyFilters() },
  }));
  readonly #keeper = new ScrollKeeper();
  readonly #resizes = new ResizeObserver(() => this.requestUpdate());
  #moment = "";
  #isSeekingMoment = true;
  #at: EventName | undefined;
  /** The ref that a link has led to. The scrubber leads to a number, which only then becomes a ref. */
  #linked: string | undefined;
  #hasLanded = false;
  #isMissed = false;

  /** Whether a line that is added now will be seen. */
  get showsLatest(): boolean {
    return this.checkVisibility() && (isPast() || (this.#keeper.isAtEnd && this.around === undefined));
  }

  protected override firstUpdated(): void {
    this.#resizes.observe(this);
  }

  protected override willUpdate(): void {
    if (address.at !== this.#at) {
      this.#linked = typeof address.at === "string" && typeof this.#at !== "number" ? address.at : undefined;
      this.#hasLanded = false;
      if (this.#linked) queueMicrotask(() => this.onLanding?.());
    }
    this.#at = address.at;
    const moment = JSON.stringify([address.timeline, pastSeq(), storyFilters()]);
    if (moment !== this.#moment) this.#seekMoment();
    this.#moment = moment;
    if (!this.#hasLanded) this.#land();
    if (this.list) this.#keeper.remember(this.list);
  }

  protected override updated(changed: Map<string, unknown>): void {
    const { list } = this;
    if (!list) return;
    const isFollowing = this.#keeper.isAtEnd && this.around === undefined;
    const current = list.querySelector<HTMLElement>(".current");
    if (this.#isSeekingMoment && isPast())
      this.#keeper.moveTo(list, (current?.offsetTop ?? 0) - list.clientHeight / 2);
    else if (this.#isSeekingMoment || isFollowing) this.#keeper.moveTo(list, list.scrollHeight);
    else this.#keeper.restore(list);
    if (this.#story.isCurrent) this.#isSeekingMoment = false;
    if (changed.has("openRef"))
      (list.querySelector("[aria-current=true]") ?? list.querySelector(".open"))?.scrollIntoView({
        block: "nearest",
      });
  }

  protected override render(): unknown {
    const missed = this.#isMissed && this.#hasLanded ? this.#linked : undefined;
    return [missed && missedLink(missed), this.#told()];
  }

  #told(): unknown {
    return whenLoaded(this.#story, (story) => {
      const { lines, earlier, later } = story;
      if (lines.length === 0 && (isNarrowed() || showsOwnTable()))
        return empty("note", "Nothing fits these filters", "“Everything” shows the whole story.");
      if (lines.length === 0)
        return empty("note", "Nothing has happened yet", "The story will be told here.");
      const isAway = !isPast() && (!this.#keeper.isAtEnd || later !== null);
      return html`<section class="log" aria-label="Story" @scroll=${() => this.#onScroll(story)} @keydown=${moveFocus}>
          ${earlier === null ? nothing : button("Earlier", () => this.#centreOn(earlier), { look: "small quiet" })}
          <ol>${this.#lines(story)}</ol>
          ${later === null ? nothing : button("Later", () => this.#centreOn(later), { look: "small quiet" })}
        </section>
        ${isAway ? html`<div class="to-latest">${button("To the latest", () => this.#seekMoment(), { look: "small" })}</div>` : nothing}
        <p class="unseen" role="status">${this.around === undefined ? storedRemedyIn(lines.at(-1)?.text ?? "").reason : nothing}</p>`;
    });
  }

  #lines({ lines }: Story): unknown {
    const chapters = (landmarks.value?.landmarks ?? []).filter(({ kind }) => kind === "game-session");
    const chapterSeqs = new Set(chapters.map(({ seq }) => seq));
    const current = lineAt(lines, pastSeq());
    return repeat(
      lines,
      ({ ref }) => ref,
      (line, index) =>
        logLine(line, {
          showsDate: line.date !== lines[index - 1]?.date,
          startsGameSession: chapterSeqs.has(line.seq),
          time: index > current ? "to-come" : index === current ? "current" : "passed",
          isOpen: line.ref === this.openRef,
          linked: index === current ? this.#linked : undefined,
          isTabStop: index === Math.max(current, 0),
          toggle: () => {
            this.openRef = line.ref === this.openRef ? undefined : line.ref;
          },
        }),
    );
  }

  /** Opens the line that a link has led to, once the story around it has come. */
  #land(): void {
    const [seq, lines] = [pastSeq(), this.#story.value?.lines];
    if (this.#linked === undefined || seq === undefined || !world.isCurrent || !this.#story.isCurrent) return;
    const line = lines?.find((each) => tells(each, seq));
    this.openRef = line?.ref;
    this.#isMissed = line === undefined;
    this.#hasLanded = true;
  }

  #seekMoment(): void {
    this.#hasLanded = false;
    this.#isSeekingMoment = true;
    this.openRef = undefined;
    this.#centreOn(pastSeq());
    this.requestUpdate();
  }

  #centreOn(seq: number | undefined): void {
    this.around = seq;
  }

  #onScroll({ earlier, later }: Story): void {
    const wasAtEnd = this.#keeper.isAtEnd;
    const nearing = this.list && this.#keeper.scrolled(this.list);
    if (wasAtEnd !== this.#keeper.isAtEnd) this.requestUpdate();
    if (!this.#story.isCurrent) return;
    if (nearing === "start" && earlier !== null) this.#centreOn(earlier);
    if (nearing === "end") this.#centreOn(later ?? (isPast() ? this.around : undefined));
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "sc-log": Log;
  }
}

function moveFocus(press: KeyboardEvent): void {
  if (!(press.target instanceof Element) || !["ArrowUp", "ArrowDown"].includes(press.key)) return;
  const line = press.target.closest(".line");
  const next = press.key === "ArrowUp" ? line?.previousElementSibling : line?.nextElementSibling;
  press.preventDefault();
  next?.querySelector<HTMLElement>(".told")?.focus();
}
