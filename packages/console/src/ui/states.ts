import { wordsOfLine } from "@silvercord/core/text";
import { html, nothing, type TemplateResult } from "lit";
import type { Failure } from "../api/requests.ts";
import type { Resource } from "../api/resource.ts";
import { bareTitleOf } from "../commands/labels.ts";
import { commandButton } from "../commands/open.ts";
import { inOwnWords } from "../commands/words.ts";
import { button } from "./controls.ts";
import { type IconName, icon } from "./icons.ts";
import { remedyIn, storedRemedyIn } from "./wording.ts";

/** Shows an answer; or else that it is loading, was refused, or waits for the connection. Long work on it can be stopped. */
export function whenLoaded<A>(resource: Resource<A>, show: (value: A) => unknown, command?: string): unknown {
  const { value, failure } = resource;
  const work = longWork(resource);
  const standIn = work ? nothing : noAnswer(failure, command);
  return html`${work}${value === undefined ? standIn : show(value)}`;
}

function noAnswer(failure: Failure | undefined, command: string | undefined): TemplateResult {
  if (failure?.kind === "offline")
    return empty("warning", "Offline", "This will load when the connection is back.");
  return failure ? refusal(failure, command) : loading();
}

/** One button both stops it and starts it again, and so keeps the focus. */
function longWork(resource: Resource<unknown>): TemplateResult | undefined {
  const { share, isStopped } = resource;
  if (share === undefined && !isStopped) return undefined;
  const title = bareTitleOf(resource.name);
  const toggle = (): void => (isStopped ? resource.restart() : resource.cancel());
  return html`<div class="inline-form" role="group" aria-label=${title}>
    <p class="hint" role="status">${isStopped ? `“${title}” was stopped.` : title}</p>
    ${isStopped ? nothing : html`<progress aria-label="Progress" value=${share}></progress>`}
    ${button(isStopped ? "Start again" : "Stop", toggle, { look: "small" })}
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
