import * as Result from "effect/Result";
import { html, type TemplateResult } from "lit";
import { openDialog } from "../ui/dialogs.ts";
import { refusal } from "../ui/states.ts";

const NOT_UTF_8 =
  'That file is not UTF-8 text. Save a spreadsheet as "CSV UTF-8", or copy its cells and paste them.';

/** Hands over a chosen file's text and name, or says why it cannot. */
export function textFileField(label: string, take: (text: string, name: string) => void): TemplateResult {
  const read = async ({ target }: Event): Promise<void> => {
    const file = target instanceof HTMLInputElement && target.files?.[0];
    if (!file) return;
    const bytes = await file.arrayBuffer();
    const text = Result.getOrUndefined(
      Result.try(() => new TextDecoder("utf-8", { fatal: true }).decode(bytes)),
    );
    if (text !== undefined) return take(text, file.name);
    target.value = "";
    await openDialog({ title: file.name, look: "narrow", body: () => refusal({ message: NOT_UTF_8 }) });
  };
  return html`<label class="field whole">${label}<input type="file" @change=${read} /></label>`;
}
