import { Form } from "@silvercord/core/engine";
import type { State } from "@silvercord/core/planar";
import { counted } from "@silvercord/core/text";
import * as Schema from "effect/Schema";
import { html, nothing, type TemplateResult } from "lit";
import { Resource } from "../api/resource.ts";
import { address } from "../app/address.ts";
import { isPast } from "../app/known.ts";
import { choicesFor } from "../commands/choices.ts";
import { offer } from "../commands/open.ts";
import { act } from "../commands/perform.ts";
import { inOwnWords } from "../commands/words.ts";
import { card } from "../ui/card.ts";
import { options } from "../ui/controls.ts";
import { whenLoaded } from "../ui/states.ts";
import { inWords } from "../ui/wording.ts";

const Value = Schema.Union([Schema.String, Schema.Int]);
const Option = Schema.Struct({ name: Schema.String, value: Value, default: Value, form: Form });

const optionList = new Resource(Schema.Struct({ options: Schema.Array(Option) }), () => ({
  name: "option list",
  input: { at: address.at },
}));

export function optionsCard({ calendar: { months } }: State): TemplateResult {
  const calendar = html`<li>
    <div>
      <strong>Calendar</strong>
      <p class="hint">${months.length > 0 ? `Its own, of ${counted(months.length, "month")}` : "Days are counted from Day 1"}</p>
    </div>
    <span class="buttons">${months.length > 0 ? offer("calendar show", "Show") : nothing}${offer("calendar set", "Change")}${offer("calendar import")}</span>
  </li>`;
  return card(
    "Options",
    nothing,
    whenLoaded(
      optionList,
      (answer) => html`<ul class="rows">${calendar}${answer.options.map(optionRow)}</ul>`,
    ),
  );
}

function optionRow({ name, value, default: standard, form }: typeof Option.Type): TemplateResult {
  const id = `option-${name}`;
  const choices = choicesFor(form);
  const set = async ({ target }: Event): Promise<void> => {
    if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
    const typed = target.value.trim();
    const isSaved = await act("option set", typed === "" ? { name, unset: true } : { name, value: typed });
    if (!isSaved) target.value = String(value);
    else if (typed === "") target.value = String(standard);
  };
  return html`<li class="option">
    <div>
      <label for=${id}><strong>${inWords(name)}</strong></label>
      <p class="hint">${inOwnWords(form.help)}${value === standard ? "" : `. Usually ${standard}.`}</p>
    </div>
    ${
      choices
        ? html`<select id=${id} ?disabled=${isPast()} @change=${set}>${options(choices, String(value))}</select>`
        : html`<input id=${id} ?disabled=${isPast()} .value=${String(value)} @change=${set} />`
    }
  </li>`;
}
