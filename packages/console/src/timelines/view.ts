import { signal } from "@lit-labs/signals";
import type { StateAt } from "@silvercord/core/planar";
import { counted } from "@silvercord/core/text";
import { html, nothing, type TemplateResult } from "lit";
import { address } from "../app/address.ts";
import { hasRole, isPast, timelines } from "../app/known.ts";
import { openCommand } from "../commands/open.ts";
import { branchAt, rewindTo, undo, undoGameSession } from "../history/moves.ts";
import { button, checkbox } from "../ui/controls.ts";
import { empty, whenLoaded } from "../ui/states.ts";
import { comparedWith } from "./compared.ts";
import { graph } from "./graph.ts";
import { openMerge } from "./merge.ts";
import "./comparison.ts";

const showsArchived = signal(false);

export function timelinesView(state: StateAt): unknown {
  return whenLoaded(timelines, ({ timelines: all }) => {
    const listed = all.filter(
      ({ name, archived }) => showsArchived.get() || !archived || name === state.timeline,
    );
    const archived = all.filter((each) => each.archived).length;
    const other = comparedWith(listed, { open: state.timeline, named: address.item, isPast: isPast() });
    const toggleArchived = (): void => showsArchived.set(!showsArchived.get());
    return html`<div class="page">
      <section class="card stack" aria-label="Timelines">
        <div class="spread"><h2>Timelines</h2>${hasRole("dm") ? moves(state) : nothing}</div>
        ${graph(listed, all, state, other?.name)}
        ${archived > 0 ? checkbox(`Show ${counted(archived, "archived timeline")}`, showsArchived.get(), toggleArchived) : nothing}
      </section>
      ${other ? html`<sc-comparison .here=${state} .other=${other.name}></sc-comparison>` : oneWorld(listed.length)}
    </div>`;
  });
}

function moves({ lastSeq }: StateAt): TemplateResult {
  const { at } = address;
  const style = { look: "small", disabled: lastSeq === 0 } as const;
  const rewind = (): void =>
    at === undefined
      ? openCommand({
          name: "rewind",
          asks: ["seq", "session", "reason", "as"],
          needsOneOf: ["seq", "session"],
        })
      : rewindTo(at);
  return html`<div class="buttons">
    ${button("Branch", () => branchAt(at), { look: "small" })}
    ${button("Rewind", rewind, style)}
    ${button("Merge", () => openMerge(), { look: "small" })}
    ${button("Undo my last command", undo, style)}
    ${button("Undo a game session", undoGameSession, style)}
  </div>`;
}

function oneWorld(timelineCount: number): TemplateResult {
  if (timelineCount > 1)
    return empty("timelines", "Two worlds", "Choose a timeline above, to compare it with this one.");
  const how = hasRole("dm") ? "Branch, rewind, or ask “what if” of any roll in the story. Or drag" : "Drag";
  return empty(
    "timelines",
    "One world so far",
    `${how} the slider below, to compare the past with the present.`,
  );
}
