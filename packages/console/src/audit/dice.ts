import type { Fairness } from "@silvercord/core/engine";
import { capitalised, counted } from "@silvercord/core/text";
import { html, nothing, type TemplateResult } from "lit";
import { histogram } from "../ui/charts.ts";

const DICE_IN_SIGHT = 4;

/** A histogram for each die and source, the most rolled first. */
export function diceCards(dice: readonly Fairness[]): TemplateResult {
  const cards = dice.toSorted((one, other) => other.count - one.count).map(dieCard);
  const rest = cards.slice(DICE_IN_SIGHT);
  return html`<section class="stack" aria-label="How the dice have fallen">
    <p class="hint">The bars count each face. The line across them is what a fair die would average.</p>
    <div class="dice">${cards.slice(0, DICE_IN_SIGHT)}</div>
    ${
      rest.length > 0
        ? html`<details><summary>${counted(rest.length, "die", "dice")} rolled less often</summary><div class="dice">${rest}</div></details>`
        : nothing
    }
  </section>`;
}

function dieCard({ die, source, count, histogram: faces, verdict }: Fairness): TemplateResult {
  const columns = faces.map(({ min, max, count: size, expected }) => ({
    label: String(max),
    size,
    expected,
    text: `${min === max ? "" : `from ${min}, `}${counted(size, "time")}, against ${Number(expected.toFixed(1))} expected`,
  }));
  return html`<div class="card die ${source}">
    <div class="spread"><h2>${die}</h2><span class="hint">${capitalised(source)} · ${counted(count, "face")}</span></div>
    ${histogram(`How ${die} has fallen`, columns)}
    <p class="hint">${capitalised(verdict)} </p>
  </div>`;
}
