import { OddsAnswer, remarksOn } from "@silvercord/core/dice";
import { grouped, percent } from "@silvercord/core/text";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { Resource } from "../api/resource.ts";
import { type Column, histogram } from "../ui/charts.ts";
import { button } from "../ui/controls.ts";
import { ConsoleElement } from "../ui/element.ts";
import { withText } from "../ui/events.ts";
import { whenLoaded } from "../ui/states.ts";
import { table } from "../ui/table.ts";

const EXAMPLES = ["3d6", "4d6kh3", "2d20kl1", "4d10", "d6!"];
const MOST_COLUMNS = 50;
const TOO_RARE_TO_DRAW = 1e-4;

/** The exact odds of any dice, as they are typed. */
@customElement("sc-odds")
export class OddsCalculator extends ConsoleElement {
  @state() private dice = "3d6";

  readonly #odds = new Resource(OddsAnswer, () => ({ name: "odds", input: { dice: this.dice } }), "nothing");

  protected override render(): unknown {
    const type = (dice: string): void => {
      this.dice = dice;
    };
    return html`<h2>Odds of any dice</h2>
      <div class="buttons">
        <input aria-label="Dice" autocomplete="off" autocapitalize="off" .value=${this.dice} @input=${withText(type)} />
        ${EXAMPLES.map((dice) => button(dice, () => type(dice), { look: "small quiet" }))}
      </div>
      ${this.dice.trim() ? whenLoaded(this.#odds, distribution) : nothing}`;
  }
}

function distribution(answer: OddsAnswer): TemplateResult {
  const { dice, min, max, mean, outcomes } = answer;
  const columns = banded(outcomes);
  return html`<dl class="figures">
      <div><dt>Least</dt><dd>${grouped(min)}</dd></div>
      <div><dt>Average</dt><dd>${Number(mean.toFixed(2))}</dd></div>
      <div><dt>Most</dt><dd>${max === null ? "No limit" : grouped(max)}</dd></div>
    </dl>
    ${remarksOn(answer).map((remark) => html`<p>${remark}</p>`)}
    ${histogram(`The odds of ${dice}`, columns)}
    ${table(
      "The chance of each total",
      ["Total", "Chance", "This or more", "This or less"],
      columns.map(({ range, text, atLeast, atMost }) => [range, text, percent(atLeast), percent(atMost)]),
    )}`;
}

/** A wide spread loses its rarest totals, and the rest are put together in bands. */
function banded(
  outcomes: OddsAnswer["outcomes"],
): (Column & { range: string; atLeast: number; atMost: number })[] {
  const likely = outcomes.filter(({ atLeast, atMost }) => Math.min(atLeast, atMost) >= TOO_RARE_TO_DRAW);
  const drawn = outcomes.length > MOST_COLUMNS ? likely : outcomes;
  const width = Math.ceil(drawn.length / MOST_COLUMNS);
  return drawn.flatMap((first, index) => {
    if (index % width !== 0) return [];
    const band = drawn.slice(index, index + width);
    const { total, atMost } = band.at(-1) ?? first;
    const size = band.reduce((sum, { chance }) => sum + chance, 0);
    const range = total === first.total ? String(total) : `${first.total} to ${total}`;
    return [{ label: String(first.total), range, size, text: percent(size), atLeast: first.atLeast, atMost }];
  });
}
