import { type Form, MEMBER } from "@silvercord/core/engine";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { button, type Choice, checkbox, including, options } from "../ui/controls.ts";
import { withText } from "../ui/events.ts";
import { choicesFor, suggestionsFor } from "./choices.ts";
import { labelOf } from "./labels.ts";

/** One field of a form. Its value is a list of what was typed or ticked, whatever its kind. */
export interface Field {
  readonly id: string;
  readonly key: string;
  readonly label: string;
  readonly help: string;
  readonly form: Form;
  readonly typed: readonly string[];
  readonly presets: readonly string[] | undefined;
  readonly change: (typed: readonly string[]) => void;
}

/** Fields that take sentences, unless their form gives a length that fits on a line. */
const LONG = ["text", "description", "about"];

const PLACEHOLDERS: Partial<Record<Form["kind"], string>> = { duration: "10d, 3h30m or 2 weeks" };

/** No member can be called this, since names are trimmed. */
const SOMEONE_ELSE = { value: " ", label: "Someone else…" };
/** The ids of the fields in which that was chosen. */
const typedFreely = new Set<string>();

export function fieldFor(field: Field): TemplateResult {
  const { id, key, label, help, form, typed, presets, change } = field;
  const saysMore =
    form.help.replace(/^(which|where|the( \w+'s)?) /i, "").toLowerCase() !== label.toLowerCase();
  const hint = html`<small id="${id}-hint" class="hint">${saysMore ? help : ""}</small>`;
  const choices = choicesFor(form);
  if (form.kind === "flag") {
    const isOn = typed[0] === "true";
    return html`<div class="field whole flag">${checkbox(label, isOn, () => change([String(!isOn)]))}${hint}</div>`;
  }
  if (choices && form.list && key !== "unset") {
    return html`<fieldset class="field whole"><legend>${label}</legend>${ticks(field, choices)}${hint}</fieldset>`;
  }
  return html`<div class="field ${LONG.includes(key) || form.list || presets ? "whole" : ""}">
    <label for=${id}>${label}</label>
    ${choices ? chooser(field, choices) : input(field)}
    ${presets && html`<div class="buttons">${presets.map((text) => button(text, () => change([text]), { look: "small" }))}</div>`}
    ${hint}
  </div>`;
}

/** They are kept in the order ticked, which can matter: a party's first member leads it. */
function ticks({ form, typed, change }: Field, choices: readonly Choice[]): TemplateResult {
  const toggle = (value: string): void =>
    change(typed.includes(value) ? typed.filter((each) => each !== value) : [...typed, value]);
  return html`<div class="ticks">
    ${choices.map(({ value, label }) => checkbox(label, typed.includes(value), () => toggle(value)))}
    ${choices.length === 0 ? html`<span class="hint">There is no ${form.of} yet.</span>` : nothing}
  </div>`;
}

function chooser(field: Field, choices: readonly Choice[]): TemplateResult {
  if (field.key === "unset") return takenAway(field, choices);
  return field.form.of === MEMBER ? member(field, choices) : select(field, choices);
}

/** A list, because ticks would repeat the label of every other field. */
function takenAway(field: Field, choices: readonly Choice[]): TemplateResult {
  const { typed, change } = field;
  const rest = choices.flatMap(({ value }) =>
    typed.includes(value) ? [] : [{ value, label: labelOf(value) }],
  );
  const keep = (key: string): void => change(typed.filter((each) => each !== key));
  return html`${select({ ...field, typed: [], change: (more) => change([...typed, ...more]) }, rest)}
    <div class="buttons">${typed.map((key) => button(labelOf(key), () => keep(key), { look: "small", icon: "close" }))}</div>`;
}

/** A sheet or a party can be made ready for someone who has not been invited yet. */
function member(field: Field, choices: readonly Choice[]): TemplateResult {
  const { id, label, typed, change } = field;
  const isFree = typedFreely.has(id);
  const choose = (chosen: readonly string[]): void => {
    if (chosen[0] === SOMEONE_ELSE.value) typedFreely.add(id);
    else typedFreely.delete(id);
    change(chosen);
  };
  return html`${select({ ...field, typed: isFree ? [SOMEONE_ELSE.value] : typed, change: choose }, [...choices, SOMEONE_ELSE])}
    ${isFree ? html`<input aria-label="${label}'s name" placeholder="Their name" autocomplete="off" required @input=${withText((text) => change([text]))} />` : nothing}`;
}

function select(
  { id, form, typed: [value = ""], change }: Field,
  choices: readonly Choice[],
): TemplateResult {
  const blank = { value: "", label: form.required ? "Choose…" : "" };
  // A suggestion can give a thing's other name, such as "Prime".
  const offered = including(value, [blank, ...choices]);
  return html`<select id=${id} aria-describedby="${id}-hint" ?required=${form.required} @change=${withText((text) => change([text]))}>
    ${options(offered, value)}
  </select>`;
}

function input({ id, key, form, typed, change }: Field): TemplateResult {
  if ((LONG.includes(key) && form.max === undefined) || (form.list && key !== "words")) {
    return html`<textarea
      id=${id} rows="3" aria-describedby="${id}-hint" ?required=${form.required}
      placeholder=${form.list ? "One on each line" : nothing}
      .value=${live(typed.join("\n"))} @input=${withText((text) => change(form.list ? text.split("\n") : [text]))}
    ></textarea>`;
  }
  const suggestions = suggestionsFor(key);
  return html`<input
    id=${id} list=${suggestions ? `${id}-list` : nothing} autocomplete="off" aria-describedby="${id}-hint" ?required=${form.required}
    type=${form.kind === "integer" ? "number" : "text"} min=${form.min ?? nothing} max=${form.max ?? nothing}
    placeholder=${PLACEHOLDERS[form.kind] ?? nothing}
    .value=${typed.join(" ")} @input=${withText((text) => change([text]))}
  />
  ${suggestions && html`<datalist id="${id}-list">${suggestions.map((text) => html`<option value=${text}></option>`)}</datalist>`}`;
}
