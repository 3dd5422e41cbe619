import type { Form } from "@silvercord/core/engine";
import { counted } from "@silvercord/core/text";
import { html, nothing, type TemplateResult } from "lit";
import type { Draft } from "./draft.ts";
import { fieldFor } from "./field.ts";
import { labelOf } from "./labels.ts";
import type { Plan } from "./open.ts";
import { textFileField } from "./text-file.ts";
import { inOwnWords } from "./words.ts";

type Named = [key: string, form: Form];

/** A long form shows this many of its optional fields, and folds the rest away. */
const OPTIONAL_FIELDS_SHOWN = 7;

/** The fields of a form: what must be given, then what usually is, and the rest folded away. */
export function fieldsOf(
  formId: string,
  { asks, omits = [], shows, presets, values = {} }: Plan,
  draft: Draft,
  changed: () => void,
): TemplateResult {
  const { entry } = draft;
  // The preview is always shown, and a query is asked of the moment that the scrubber is at.
  const implied = [...omits, "preview", ...(entry.writes ? [] : ["at"])];
  const all = Object.entries(entry.fields);
  const planned =
    asks?.flatMap((asked) => all.filter(([key]) => key === asked)) ??
    all.filter(
      ([key, { typedOnly }]) => !implied.includes(key) && !(draft.isEdit && typedOnly && !(key in values)),
    );
  const fields = [...new Set([...planned, ...all.filter(([key]) => draft.wanted.has(key))])];
  // A field that comes filled in, or that a remedy asks for, is never folded away.
  const optional = fields.filter(
    ([key, { required }]) => !required && (values[key] ?? draft.stored?.[key]) === undefined,
  );
  const overflow = optional.length > OPTIONAL_FIELDS_SHOWN + 2 ? optional.slice(OPTIONAL_FIELDS_SHOWN) : [];
  const folded = shows ? optional.filter(([key]) => !shows.includes(key)) : overflow;
  const rank = ([, { kind, required }]: Named): number => (kind === "flag" ? 2 : Number(!required));
  const change = (key: string, typed: readonly string[]): void => {
    draft.change(key, typed);
    changed();
  };
  const take = (text: string, name: string): void => {
    change("text", [text]);
    change("file", [name]);
  };
  const show = ([key, form]: Named): TemplateResult => {
    const label = labelOf(key, entry.name);
    if (key === "file") return textFileField(label, take);
    const typed = draft.typed(key, form);
    const field = fieldFor({
      id: `${formId}-${key}`,
      key,
      label,
      help: inOwnWords(form.help, entry.name),
      form,
      typed,
      presets: presets?.[key],
      change: (now) => change(key, now),
    });
    if (!draft.isEdit) return field;
    return html`<fieldset class="gate" role="none" ?disabled=${draft.isWaiting && key !== draft.targetKey}>${field}</fieldset>`;
  };
  const grid = (some: readonly Named[]): unknown =>
    some.length > 0
      ? html`<div class="fields">${some.toSorted((a, b) => rank(a) - rank(b)).map(show)}</div>`
      : nothing;
  return html`<div class="stack">
    ${grid(fields.filter((field) => !folded.includes(field)))}
    ${folded.length > 0 ? html`<details><summary>${counted(folded.length, "more field")}</summary>${grid(folded)}</details>` : nothing}
  </div>`;
}

/** Unfolds, marks and focuses the field that a refusal names, and unmarks any other. */
export function pointAt(form: Element, fieldId: string | undefined): void {
  for (const marked of form.querySelectorAll("[aria-invalid]")) marked.ariaInvalid = null;
  const field = form.querySelector(`[id="${fieldId}-hint"]`)?.parentElement;
  const control = field?.querySelector<HTMLElement>("input, select, textarea");
  if (!field || !control) return;
  control.closest("details")?.setAttribute("open", "");
  control.ariaInvalid = "true";
  control.focus();
  form.querySelector(".refusal")?.scrollIntoView({ block: "nearest" });
  field.scrollIntoView({ block: "nearest" });
}
