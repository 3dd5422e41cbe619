import { html, nothing } from "lit";
import type { Call, Values } from "../api/requests.ts";
import { entryNamed, isPast } from "../app/known.ts";
import { isAmongHazards } from "../reference/plane-tables.ts";
import { empty } from "../ui/states.ts";
import { asFlags } from "./words.ts";

/** Enough to show a chance of one in a thousand, and quick enough to keep up with a form. */
const TRIALS = 4000;
/** A fight, or a wait among hazards, takes many more rolls than a trip, and is forecast unasked. */
const FEW_TRIALS = 500;

/** What the user should see before committing: a preview where the command has one, and the odds of a trip. */
export function foresight(call: Call, isComplete: boolean): unknown {
  const { name, input = {} } = call;
  const fields = entryNamed(name)?.fields;
  if (fields?.preview && isComplete) return html`<sc-preview .call=${call}></sc-preview>`;
  if (fields?.file)
    return awaited("reference", "The preview", "Paste it or choose a file, and see how it is read.");
  if (name === "ley rescue" && isComplete) return html`<sc-rescue-odds .input=${input}></sc-rescue-odds>`;
  if (/^fight (start|auto)$/.test(name)) return isComplete ? fightOdds(input) : nothing;
  if (
    name === "advance" &&
    (input.duration ?? input.to) &&
    !isPast() &&
    isAmongHazards(String(input.party ?? ""))
  )
    return html`<sc-forecast brief .input=${{ words: [name, ...asFlags(input)], trials: FEW_TRIALS }}></sc-forecast>`;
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

/** How a fight is likely to go if it plays itself. */
export function fightOdds(input: Values): unknown {
  if (isPast()) return nothing;
  return html`<sc-forecast brief bare .input=${{ words: ["fight", "auto", ...asFlags(input)], trials: FEW_TRIALS }}></sc-forecast>`;
}

function awaited(...words: Parameters<typeof empty>): unknown {
  return html`<div class="foresight">${empty(...words)}</div>`;
}
