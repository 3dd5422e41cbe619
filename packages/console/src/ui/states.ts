import { html, type TemplateResult } from "lit";
import type { Failure } from "../api/requests.ts";
import type { Resource } from "../api/resource.ts";
import { commandButton } from "../commands/open.ts";
import { wordsOfLine } from "../commands/words.ts";
import { type IconName, icon } from "./icons.ts";
import { remedyIn, withoutFlags } from "./wording.ts";

/** Shows an answer; or else that it is loading, was refused, or waits for the connection. */
export function whenLoaded<A>(resource: Resource<A>, show: (value: A) => unknown): unknown {
  const { value, failure } = resource;
  if (value !== undefined) return show(value);
  if (failure?.kind === "offline")
    return empty("warning", "Offline", "This will load when the connection is back.");
  return failure ? refusal(failure) : loading();
}

export function loading(): TemplateResult {
  return html`<div class="loading" role="status" aria-label="Loading"><i></i><i></i><i></i></div>`;
}

export function empty(picture: IconName, title: string, text: string, action?: unknown): TemplateResult {
  return html`<div class="empty">${icon(picture)}<strong>${title}</strong><p>${text}</p>${action}</div>`;
}

export function refusal({ message }: Pick<Failure, "message">): TemplateResult {
  return html`<div class="refusal" role="alert">${icon("warning")}${explained(message)}</div>`;
}

/** A message that ends by naming the command that would mend things gets a button for that command. */
export function explained(message: string, beforeOpening?: () => void): TemplateResult {
  const { reason, command } = remedyIn(message);
  const action = command && commandButton(wordsOfLine(command), beforeOpening);
  return html`<p>${withoutFlags(action ? reason : message)}</p>${action}`;
}
