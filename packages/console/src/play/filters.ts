import type { State } from "@silvercord/core/planar";
import { html, nothing, type TemplateResult } from "lit";
import { address, go } from "../app/address.ts";
import { gameSessionChoices } from "../commands/choices.ts";
import { button, type Choice, including, named, picker, segments } from "../ui/controls.ts";
import { hasOwnTable, isNarrowed, showsOwnTable } from "./whose-story.ts";

const TABLES = [
  { value: "own", label: "My table" },
  { value: "all", label: "Everything" },
] as const;

export function storyFilterBar({ parties, characters }: State): TemplateResult {
  const show = (tables: string): void => go({ filter: tables === "all" ? { tables } : {} });
  const shown = isNarrowed() ? "" : showsOwnTable() ? "own" : "all";
  const everything = isNarrowed() ? button("Everything", () => show("all"), { look: "small" }) : nothing;
  return html`<div class="story-filters" role="group" aria-label="Story filters">
    ${hasOwnTable() ? segments("Tables", TABLES, shown, show) : everything}
    <div class="pickers">
      ${filter("party", "Party", named(parties.map(({ name }) => name)))}
      ${filter("character", "Character", named(characters.map(({ name }) => name)))}
      ${filter("session", "Game session", gameSessionChoices())}
    </div>
  </div>`;
}

function filter(key: "party" | "character" | "session", label: string, choices: readonly Choice[]): unknown {
  const chosen = address.filter[key] ?? "";
  // The only party's story is the whole story.
  if (choices.length < (key === "party" ? 2 : 1) && chosen === "") return nothing;
  return picker(
    `Filter by ${label.toLowerCase()}`,
    including(chosen, [{ value: "", label: `Any ${key}` }, ...choices]),
    chosen,
    (value) => go({ filter: { ...address.filter, [key]: value || undefined } }),
  );
}
