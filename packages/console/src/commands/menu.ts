import type { Form } from "@silvercord/core/engine";
import { html, nothing } from "lit";
import type { Values } from "../api/requests.ts";
import { entries, hasRole, isPast, state } from "../app/known.ts";
import { iconButton } from "../ui/controls.ts";
import { openDialog } from "../ui/dialogs.ts";
import { choicesFor } from "./choices.ts";
import { titleOf } from "./labels.ts";
import { openCommand } from "./open.ts";
import { inOwnWords } from "./words.ts";

/** The button for a thing's menu. Only a DM in the present gets one. */
export function menuButton(kind: string, thing: string, isOffered?: (name: string) => boolean): unknown {
  if (!hasRole("dm") || isPast()) return nothing;
  return iconButton("more", `More for ${thing}`, () => openCommandsFor(kind, thing, isOffered));
}

/** Offers every command that applies to one thing of some kind, such as a party, with that thing filled in. */
export function openCommandsFor(
  kind: string,
  thing: string,
  isOffered = (_name: string): boolean => true,
): void {
  const inapplicable = inapplicableTo(kind, thing);
  const offered = entries().flatMap(({ name, summary, writes, fields, positionals }) => {
    const key = positionals.find(
      (each) => [fields[each]?.of, fields[each]?.or].includes(kind) && !fields[each]?.list,
    );
    const applies = !inapplicable.includes(name) && !Object.values(fields).some(isUnanswerable);
    return writes && key && isOffered(name) && applies ? [{ name, summary, values: { [key]: thing } }] : [];
  });
  void openDialog({
    title: thing,
    body: (close) => {
      const choose = (name: string, values: Values): void => {
        close();
        openCommand({ name, values });
      };
      return html`<div class="menu">
        ${offered.map(
          (
            { name, summary, values },
            index,
          ) => html`<button type="button" ?autofocus=${index === 0} @click=${() => choose(name, values)}>
            <strong>${titleOf(name)}</strong><span>${inOwnWords(summary, name)}</span>
          </button>`,
        )}
      </div>`;
    },
  });
}

/** It needs a thing of a kind that the campaign has none of. */
function isUnanswerable(form: Form): boolean {
  return (
    form.required &&
    ["party", "item", "site", "ward", "ley line", "portal"].includes(form.of ?? "") &&
    choicesFor(form)?.length === 0
  );
}

function inapplicableTo(kind: string, thing: string): readonly string[] {
  if (!state.value) return [];
  const { parties, characters, inapplicable } = state.value;
  const { id = "" } =
    { party: parties, character: characters }[kind]?.find(({ name }) => name === thing) ?? {};
  return inapplicable[id] ?? [];
}
