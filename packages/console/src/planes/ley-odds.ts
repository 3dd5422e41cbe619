import { percent } from "@silvercord/core/text";
import * as Schema from "effect/Schema";
import { html } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Values } from "../api/requests.ts";
import { Resource } from "../api/resource.ts";
import { bars } from "../ui/charts.ts";
import { ConsoleElement } from "../ui/element.ts";
import { whenLoaded } from "../ui/states.ts";

const Odds = Schema.Struct({
  viewer: Schema.String,
  bonus: Schema.Int,
  to: Schema.String,
  chance: Schema.Finite,
  checks: Schema.Array(
    Schema.Struct({ place: Schema.String, difficulty: Schema.Int, chanceSoFar: Schema.Finite }),
  ),
});

/** A ley-line ride needs no forecast: its chance can be worked out exactly, roll by roll. */
@customElement("sc-ley-odds")
export class LeyOdds extends ConsoleElement {
  @property({ attribute: false }) input: Values = {};

  readonly #odds = new Resource(Odds, () => ({ name: "ley odds", input: this.input }));

  protected override render(): unknown {
    return whenLoaded(this.#odds, ({ viewer, bonus, to, chance, checks }) => {
      const rows = checks.map(({ place, difficulty, chanceSoFar: size }) => ({
        label: `${place}, needs ${difficulty}`,
        size,
        text: percent(size),
      }));
      return html`<section class="foresight" aria-label="The odds" aria-busy=${!this.#odds.isCurrent}>
        <h3>The odds</h3>
        <dl class="figures">
          <div><dt>Reaches ${to}</dt><dd>${percent(chance)}</dd></div>
          <div><dt>${viewer} rolls</dt><dd>d20${bonus < 0 ? "" : "+"}${bonus}</dd></div>
        </dl>
        ${bars(rows, 1)}
        <p class="hint">Each bar is the exact chance of getting that far.</p>
      </section>`;
    });
  }
}

const RescueOdds = Schema.Struct({ outward: Schema.Finite, back: Schema.Finite });

@customElement("sc-rescue-odds")
export class RescueChances extends ConsoleElement {
  @property({ attribute: false }) input: Values = {};

  readonly #odds = new Resource(RescueOdds, () => ({ name: "ley rescue-odds", input: this.input }));

  protected override render(): unknown {
    return whenLoaded(
      this.#odds,
      ({
        outward,
        back,
      }) => html`<section class="foresight" aria-label="The odds" aria-busy=${!this.#odds.isCurrent}>
        <h3>The odds</h3>
        <dl class="figures">
          <div><dt>Reaches them</dt><dd>${percent(outward)}</dd></div>
          <div><dt>Then finds the way back</dt><dd>${percent(back)}</dd></div>
          <div><dt>Both at the first try</dt><dd>${percent(outward * back)}</dd></div>
        </dl>
        <p class="hint">Each failure is a mishap for all who go, and can be tried again.</p>
      </section>`,
    );
  }
}
