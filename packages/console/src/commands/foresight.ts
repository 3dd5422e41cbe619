import { html, nothing } from "lit";
import type { Call } from "../api/requests.ts";
import { entryNamed, isPast } from "../app/known.ts";
import { empty } from "../ui/states.ts";
import { asFlags } from "./words.ts";

/** Enough to show a chance of one in a thousand, and quick enough to keep up with a form. */
const TRIALS = 4000;

/** What the user should see before committing: a preview where the command has one, and the odds of a trip. */
export function foresight(call: Call, isComplete: boolean): unknown {
  const { name, input = {} } = call;
  const fields = entryNamed(name)?.fields;
  if (fields?.preview && isComplete) return html`<sc-preview .call=${call}></sc-preview>`;
  if (fields?.file)
    return awaited("reference", "The table", "Paste a table or choose a file, and see how it is read.");
  if (name === "ley rescue" && isComplete) return html`<sc-rescue-odds .input=${input}></sc-rescue-odds>`;
  if (!/^(travel |return$)/.test(name) || isPast()) return nothing;
  if (!isComplete)
    return awaited(
      "audit",
      "The odds",
      "Fill in the trip, and see how it is likely to go before you commit to it.",
    );
  if (name === "travel ley") return html`<sc-ley-odds .input=${input}></sc-ley-odds>`;
  const words = [...name.split(" "), ...asFlags({ ...input, auto: undefined })];
  return html`<sc-forecast brief .input=${{ words, trials: TRIALS }}></sc-forecast>`;
}

function awaited(...words: Parameters<typeof empty>): unknown {
  return html`<div class="foresight">${empty(...words)}</div>`;
}
