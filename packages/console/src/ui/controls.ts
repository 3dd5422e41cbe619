import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { withText } from "./events.ts";
import { type IconName, icon } from "./icons.ts";

export interface Choice {
  readonly value: string;
  readonly label: string;
}

interface ButtonStyle {
  readonly look?: "primary" | "quiet" | "small" | "small quiet";
  readonly icon?: IconName;
  readonly disabled?: boolean;
}

export function button(label: string, click: () => unknown, style: ButtonStyle = {}): TemplateResult {
  return html`<button type="button" class=${style.look ?? ""} ?disabled=${style.disabled} @click=${() => click()}>
    ${style.icon && icon(style.icon)}${label}
  </button>`;
}

export function iconButton(name: IconName, label: string, click: () => unknown): TemplateResult {
  return html`<button type="button" class="icon-button" aria-label=${label} title=${label} @click=${() => click()}>
    ${icon(name)}
  </button>`;
}

export function checkbox(label: string, isOn: boolean, toggle: () => unknown, hint?: string): TemplateResult {
  return html`<label class="checkbox" title=${hint ?? nothing}>
    <input type="checkbox" .checked=${live(isOn)} @change=${() => toggle()} />${label}
  </label>`;
}

export function options(choices: readonly Choice[], chosen: string | undefined): TemplateResult[] {
  return choices.map(
    ({ value, label }) => html`<option value=${value} .selected=${live(value === chosen)}>${label}</option>`,
  );
}

export function picker(
  label: string,
  choices: readonly Choice[],
  chosen: string | undefined,
  choose: (value: string) => void,
): TemplateResult {
  return html`<select aria-label=${label} title=${label} @change=${withText(choose)}>${options(choices, chosen)}</select>`;
}

/** A row of buttons, of which one is pressed. */
export function segments<Value extends string>(
  label: string,
  choices: readonly { readonly value: Value; readonly label: string }[],
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  return html`<div class="segments" role="group" aria-label=${label}>
    ${choices.map(
      ({ value, label: text }) =>
        html`<button type="button" aria-pressed=${value === chosen} @click=${() => choose(value)}>${text}</button>`,
    )}
  </div>`;
}

export function named(names: readonly string[]): Choice[] {
  return names.map((name) => ({ value: name, label: name }));
}

/** Some choices, and what is chosen even if it is not among them. */
export function including(chosen: string, choices: readonly Choice[]): readonly Choice[] {
  return choices.some(({ value }) => value === chosen) ? choices : [...choices, ...named([chosen])];
}
