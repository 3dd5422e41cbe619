import type { Landmark } from "@silvercord/core/engine";
import { html, type TemplateResult } from "lit";
import { share } from "../ui/charts.ts";
import { inWords } from "../ui/wording.ts";

/** Marks closer together than one part in this many would only blot each other out. */
const PLACES = 80;
/** Where several fall in one place, the kind that is listed last is the one drawn. */
const MARKED: readonly Landmark["kind"][] = ["encounter", "game-session", "peril"];

/** Landmarks along a line that is `length` events long. */
export function marksFor(
  all: readonly Landmark[],
  length: number,
  pick: (seq: number) => void,
): TemplateResult[] {
  const ranked = MARKED.flatMap((kind) => all.filter((landmark) => landmark.kind === kind));
  const places = new Map(ranked.map((each) => [Math.round((PLACES * each.seq) / length), each]));
  return [...places.values()].map((each) => mark(each, share(each.seq, length), pick));
}

export function mark(
  { seq, kind, date, text }: Landmark,
  left: string,
  pick: (seq: number) => void,
): TemplateResult {
  return html`<i class="mark mark-${kind}" title="${date}: ${text}" .style=${`left:${left}`} @click=${() => pick(seq)}></i>`;
}

export function legend(): TemplateResult {
  return html`<ul class="legend hint" aria-hidden="true">
    ${MARKED.map((kind) => html`<li><i class="mark mark-${kind}"></i>${inWords(kind)}</li>`)}
  </ul>`;
}
