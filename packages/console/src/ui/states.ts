import { wordsOfLine } from "@silvercord/core/text";
import { html, nothing, type TemplateResult } from "lit";
import type { Failure } from "../api/requests.ts";
import type { Resource } from "../api/resource.ts";
import { commandButton } from "../commands/open.ts";
import { inOwnWords } from "../commands/words.ts";
import { button } from "./controls.ts";
import { type IconName, icon } from "./icons.ts";
import { remedyIn, storedRemedyIn } from "./wording.ts";

/** Shows an answer; or else that it is loading, was refused, or waits for the connection. */
export function whenLoaded<A>(resource: Resource<A>, show: (value: A) => unknown, command?: string): unknown {
  const { value, failure } = resource;
  if (value !== undefined) return html`${resource.isCurrent ? nothing : progressOf(resource)}${show(value)}`;
  if (failure?.kind === "offline")
    return empty("warning", "Offline", "This will load when the connection is back.");
  return failure && resource.share === undefined ? refusal(failure, command) : awaited(resource);
}

/** Stands in for an answer that has not come: it is on its way, or was stopped. */
export function awaited(resource: Resource<unknown>): TemplateResult {
  if (!resource.isStopped) return progressOf(resource) ?? loading();
  return html`<div class="inline-form">
    <p class="hint" role="status">It was stopped.</p>${button("Start again", () => resource.restart(), { look: "small" })}
  </div>`;
}

/** How far a long request has come, with a way to stop it. */
export function progressOf(resource: Resource<unknown>): TemplateResult | undefined {
  if (resource.share === undefined) return undefined;
  return html`<div class="inline-form">
    <progress aria-label="Work done" value=${resource.share}></progress>
    ${button("Stop", () => resource.cancel(), { look: "small" })}
  </div>`;
}

export function loading(): TemplateResult {
  return html`<div class="loading" role="status" aria-label="Loading"><i></i><i></i><i></i></div>`;
}

export function empty(picture: IconName, title: string, text: string, action?: unknown): TemplateResult {
  return html`<div class="empty">${icon(picture)}<strong>${title}</strong><p>${text}</p>${action}</div>`;
}

type Refused = Pick<Failure, "message"> & Partial<Pick<Failure, "kind" | "remedy">>;

/** `command` is the one that was refused, so that its fields can be named as its form labels them. */
export function refusal(refused: Refused, command?: string): TemplateResult {
  return html`<div class="refusal" role="alert">${icon("warning")}${explained(refused, command)}</div>`;
}

/** The cause, and a button for the remedy if the user may give that command. */
export function explained(
  { kind, message, remedy }: Refused,
  command?: string,
  beforeOpening?: () => void,
): TemplateResult {
  // A refusal can quote the story.
  const quoted = storedRemedyIn(message);
  const action = remedy ? commandButton(remedy.words, beforeOpening) : remedyButton(quoted.command);
  return html`<p>${inOwnWords(remedy?.cause ?? quoted.reason, command)}</p>${kind === "forbidden" ? nothing : action}`;
}

/** A notice is plain text, so its remedy has to be read out of it. */
export function noticed(notice: string, command?: string): TemplateResult {
  const { reason, command: remedy } = remedyIn(notice);
  return html`<p>${inOwnWords(reason, command)}</p>${remedyButton(remedy)}`;
}

export function remedyButton(line: string | undefined): TemplateResult | undefined {
  return line === undefined ? undefined : commandButton(wordsOfLine(line));
}
