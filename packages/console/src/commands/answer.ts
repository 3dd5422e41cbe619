import type { Displayed } from "@silvercord/core/answers/protocol";
import { html, type TemplateResult } from "lit";
import { blocks } from "../ui/blocks.ts";
import { copyButton, downloadButton } from "../ui/copyable.ts";

const EXTENSIONS: Readonly<Record<string, string>> = { "text/markdown": "md", "text/csv": "csv" };

/** The answer to any query: its layout, or the file that it makes. */
export function answerShown(name: string, { blocks: layout, file }: Displayed): TemplateResult {
  if (!file) return html`<div class="answer">${blocks(layout)}</div>`;
  const fileName = `${name.replaceAll(" ", "-")}.${EXTENSIONS[file.mediaType] ?? "txt"}`;
  return html`<div class="answer stack">
    <textarea class="file" readonly rows="12" aria-label=${fileName} .value=${file.text}></textarea>
    <div class="buttons end">${copyButton(file.text)}${downloadButton(fileName, file.mediaType, file.text)}</div>
  </div>`;
}
