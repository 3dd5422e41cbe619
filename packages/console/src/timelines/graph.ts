import { Landmarks, type TimelineSummary } from "@silvercord/core/engine";
import type { StateAt } from "@silvercord/core/planar";
import { html, nothing, type TemplateResult } from "lit";
import { Resource } from "../api/resource.ts";
import { go } from "../app/address.ts";
import { isPast } from "../app/known.ts";
import { legend, marksFor } from "../history/marks.ts";
import { share } from "../ui/charts.ts";

const KINDS: Readonly<Record<TimelineSummary["kind"], string>> = {
  main: "Main timeline",
  branch: "A branch",
  "what-if": "A what-if",
  abandoned: "A future abandoned",
  superseded: "A history replaced",
};

/** Each lane's marks cost a request after every change. */
const MOST_LANES_MARKED = 8;

const landmarksOf = new Map<string, Resource<Landmarks>>();

/** A lane for each timeline, leaving its parent's at the event where they part. */
export function graph(
  listed: readonly TimelineSummary[],
  all: readonly TimelineSummary[],
  here: StateAt,
  compared: string | undefined,
): TemplateResult {
  const longest = Math.max(1, ...listed.map(({ lastSeq }) => lastSeq));
  const lane = (timeline: TimelineSummary, index: number): TemplateResult => {
    const { name, kind, date, lastSeq } = timeline;
    const { row, forkSeq } = forkOf(timeline, listed, all);
    const isHere = name === here.timeline;
    const place = `--from:${share(forkSeq, longest)};--to:${share(lastSeq, longest)};--rise:${row < 0 ? 0 : index - row}`;
    const marks = index < MOST_LANES_MARKED ? marksOn(name, forkSeq, longest) : nothing;
    return html`<li class="lane ${kind} ${isHere ? "here" : name === compared ? "compared" : ""}">
      <button type="button" aria-pressed=${name === compared} title="Compare with ${name}" @click=${() => go({ item: name })}>
        <strong>${name}</strong><span class="hint">${describe(timeline)}</span>
      </button>
      <div class="course" .style=${place} aria-hidden="true">
        <span class="thread"><span class="end">${date}</span></span>${marks}
        ${isHere && isPast() ? html`<span class="moment" .style=${`left:${share(here.seq, longest)}`}></span>` : nothing}
      </div>
    </li>`;
  };
  return html`<ul class="graph">${listed.map(lane)}</ul>${legend()}`;
}

function describe({ kind, madeBy, keptFrom, shared, archived }: TimelineSummary): string {
  if (kind === "main") return KINDS.main;
  return `${KINDS[kind]} by ${madeBy}${keptFrom ? `, from ${keptFrom}` : ""}${shared ? ", shared" : ""}${archived ? ", archived" : ""}`;
}

/** Where a timeline leaves the nearest of its ancestors that has a lane. */
function forkOf(
  { parent, forkSeq }: TimelineSummary,
  listed: readonly TimelineSummary[],
  all: readonly TimelineSummary[],
): { row: number; forkSeq: number } {
  const above = all.find(({ name }) => name === parent);
  if (!above) return { row: -1, forkSeq: 0 };
  if (listed.includes(above)) return { row: listed.indexOf(above), forkSeq };
  const further = forkOf(above, listed, all);
  return { row: further.row, forkSeq: Math.min(forkSeq, further.forkSeq) };
}

function marksOn(timeline: string, forkSeq: number, longest: number): TemplateResult[] {
  const resource =
    landmarksOf.get(timeline) ?? new Resource(Landmarks, () => ({ name: "landmarks", timeline }));
  landmarksOf.set(timeline, resource);
  const own = (resource.value?.landmarks ?? []).filter(({ seq }) => seq > forkSeq);
  return marksFor(own, longest, (at) => go({ timeline, at }));
}
