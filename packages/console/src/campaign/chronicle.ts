import { LogPage } from "@silvercord/core/engine";
import { html, type TemplateResult } from "lit";
import { Resource } from "../api/resource.ts";
import { openCommand } from "../commands/open.ts";
import { card } from "../ui/card.ts";
import { button } from "../ui/controls.ts";
import { whenLoaded } from "../ui/states.ts";
import { realTime } from "../ui/wording.ts";

const campaignLog = new Resource(LogPage, () => ({ name: "campaign log", input: { limit: 8 } }));

/** What was done to the campaign as a whole, and by whom: rewinds, invitations, dice keys. */
export function chronicleCard(): TemplateResult {
  const showAll = (): void => openCommand({ name: "campaign log", values: { all: true }, asks: [] });
  return card(
    "Behind the scenes",
    button("All of it", showAll, { look: "small quiet" }),
    whenLoaded(campaignLog, ({ story, events }) => {
      const recorded = new Map(events.map(({ seq, recordedAt }) => [seq, realTime(recordedAt)]));
      const lines = story
        .toReversed()
        .map(
          ({ seq, actor, text }) =>
            html`<li><div>${shortened(text)}<p class="hint">${actor} · ${recorded.get(seq)}</p></div></li>`,
        );
      return html`<ul class="rows">${lines}</ul>`;
    }),
  );
}

/** A glance does not need the whole of a hash. */
function shortened(text: string): string {
  return text.replace(/\b([0-9a-f]{8})[0-9a-f]{56}\b/g, "$1…");
}
