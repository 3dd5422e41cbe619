import type { Displayed } from "@silvercord/core/engine";
import { html, type TemplateResult } from "lit";
import { asFailure, type Call, Failure, requestFile, urlOf } from "../api/requests.ts";
import { entryNamed, hasRole } from "../app/known.ts";
import { blocks } from "../ui/blocks.ts";
import { button } from "../ui/controls.ts";
import { copyButton } from "../ui/copyable.ts";
import { toast } from "../ui/toasts.ts";
import { titleOf } from "./labels.ts";
import { whileWorking } from "./long-work.ts";

const EXTENSIONS: Readonly<Record<string, string>> = { "text/markdown": "md", "text/csv": "csv" };

/** The answer to any query: its layout, or the file that it makes. */
export function answerShown(call: Call, { blocks: layout, file }: Displayed): TemplateResult {
  if (!file) return html`<div class="answer">${blocks(layout)}</div>`;
  const { name, input } = call;
  const isForPlayers =
    entryNamed(name)?.fields.players && (!hasRole("dm") || String(input?.players) === "true");
  const fileName = isForPlayers ? `${name} for players` : name;

  return html`<div class="answer stack">
    <textarea class="file" readonly rows="12" aria-label=${titleOf(name)} .value=${file.text}></textarea>
    <div class="buttons end">${copyButton(file.text)}${button("Download", () => save(fileName, new Blob([file.text], { type: file.mediaType })))}</div>
  </div>`;
}

/** Saves the file that a query makes. */
export async function downloadAnswer(call: Call, name = call.name): Promise<void> {
  const headers = { Accept: Object.keys(EXTENSIONS).join(", ") };
  const file = await whileWorking("Download", { headers }, (init) => requestFile(urlOf(call), init)).catch(
    asFailure,
  );
  if (file instanceof Failure) toast(`There is no download. ${file.message}`);
  else save(name, file);
}

function save(name: string, file: Blob): void {
  const href = URL.createObjectURL(file);
  const extension = Object.entries(EXTENSIONS).find(([mediaType]) => file.type.startsWith(mediaType))?.[1];
  const download = `${name.replaceAll(" ", "-")}.${extension ?? "txt"}`;
  Object.assign(document.createElement("a"), { href, download }).click();
  URL.revokeObjectURL(href);
}
