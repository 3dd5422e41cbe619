import { LogPage } from "@silvercord/core/engine";
import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { Resource } from "../api/resource.ts";
import { pastSeq } from "../app/known.ts";
import { button } from "../ui/controls.ts";
import { ConsoleElement } from "../ui/element.ts";
import { whenLoaded } from "../ui/states.ts";
import { missedLink, rollRow } from "./roll-row.ts";
import { storyFilters } from "./whose-story.ts";

const PAGE = 10;

/** The rolls that one line has folded away. A year of them runs to thousands, so they are fetched a page at a time. */
@customElement("sc-quiet-checks")
export class QuietChecks extends ConsoleElement {
  @property({ attribute: false }) firstSeq = 1;
  @property({ attribute: false }) lastSeq = 1;
  /** The ref that a link has led to. The first page then begins at that moment. */
  @property({ attribute: false }) linked: string | undefined;
  /** Counted from `firstSeq`, so that the page stays where it is when a retelling renumbers the events. */
  @state() private turnedTo: { readonly side: "after" | "before"; readonly offset: number } | undefined;

  readonly #page = new Resource(LogPage, () => ({
    name: "log",
    input: { type: "DiceRolled", limit: PAGE, ...this.#bounds(), ...storyFilters() },
  }));
  #shown: string | undefined;

  protected override updated(): void {
    const row = this.querySelector("[aria-current=true]");
    if (!row || this.#shown === this.linked) return;
    this.#shown = this.linked;
    row.scrollIntoView({ block: "center" });
  }

  protected override render(): unknown {
    return whenLoaded(this.#page, ({ story }) => {
      const checks = story.filter(({ seq }) => seq >= this.firstSeq && seq <= this.lastSeq);
      const [first, last] = [checks[0]?.seq ?? this.lastSeq + 1, checks.at(-1)?.seq ?? this.lastSeq];
      const turn = (label: string, side: "after" | "before", seq: number): unknown =>
        html`<div>${button(label, () => this.#turn(side, seq), { look: "small" })}</div>`;
      const isMissed =
        this.#page.isCurrent && !this.turnedTo && !checks.some(({ ref }) => ref === this.linked);
      return html`${this.linked && isMissed ? missedLink(this.linked) : nothing}
        ${first > this.firstSeq ? turn("Earlier checks", "before", first) : nothing}
        ${checks.map(({ rolls, date }) => rolls.map((roll) => rollRow(roll, this.linked, date)))}
        ${last < this.lastSeq ? turn("Later checks", "after", last) : nothing}`;
    });
  }

  #bounds(): { readonly after?: number; readonly before: number } {
    const { firstSeq, lastSeq, turnedTo } = this;
    if (turnedTo?.side === "before") return { before: firstSeq + turnedTo.offset };
    // A short run is shown whole.
    const start = this.linked === undefined || lastSeq - firstSeq < PAGE ? firstSeq : (pastSeq() ?? firstSeq);
    return { after: turnedTo ? firstSeq + turnedTo.offset : start - 1, before: lastSeq + 1 };
  }

  #turn(side: "after" | "before", seq: number): void {
    this.turnedTo = { side, offset: seq - this.firstSeq };
  }
}
