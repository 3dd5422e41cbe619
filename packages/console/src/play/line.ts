import { counted, type StoryLine, type StoryRoll } from "@silvercord/core/text";
import { html, nothing, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { lookAt } from "../app/address.ts";
import { hasRole } from "../app/known.ts";
import { act } from "../commands/perform.ts";
import { branchAt, correctCommand, correctRoll, rewindTo, undo, whatIf } from "../history/moves.ts";
import { showWhy } from "../history/why.ts";
import { narrated, rollChip } from "../ui/blocks.ts";
import { button } from "../ui/controls.ts";
import { icon } from "../ui/icons.ts";

/** How a line stands among the others. */
export interface Setting {
  readonly showsDate: boolean;
  readonly startsGameSession: boolean;
  readonly time: "passed" | "current" | "to-come";
  readonly isOpen: boolean;
  /** The log is one stop for the Tab key, and arrows move within it. */
  readonly isTabStop: boolean;
  readonly toggle: () => void;
}

const MOST_CHIP_CHARACTERS = 32;
const SECRET = html`<span class="secret" role="img" aria-label="Hidden from the players" title="Hidden from the players">${icon("secret")}</span>`;

export function logLine(line: StoryLine, setting: Setting): TemplateResult {
  const { seq, date, text, tone, hidden, rolls } = line;
  const { showsDate, startsGameSession, time, isOpen, isTabStop, toggle } = setting;
  return html`<li data-seq=${seq} class=${classMap({ line: true, [time]: true, chapter: startsGameSession, open: isOpen })}>
    <button type="button" class="told" aria-expanded=${isOpen} tabindex=${isTabStop ? 0 : -1} @click=${toggle}>
      <span class="when">${showsDate ? date : nothing}</span>
      <span class="narration tone-${tone}">
        ${narrated(text, hidden && hasRole("dm") ? SECRET : nothing)}
      </span>
      <span class="rolls">${chips(rolls)}</span>
      ${icon("more")}
    </button>
    ${isOpen ? details(line) : nothing}
  </li>`;
}

/** An encounter can take twenty rolls. They are all there when its line is opened. */
function chips(rolls: readonly StoryRoll[]): unknown {
  if (rolls.length < 2 || rolls.map(({ text }) => text).join("").length <= MOST_CHIP_CHARACTERS)
    return rolls.map(rollChip);
  return [
    rolls.slice(0, 1).map(rollChip),
    html`<span class="roll">+${counted(rolls.length - 1, "roll")}</span>`,
  ];
}

function details({ seq, actor, date, hidden, rolls }: StoryLine): TemplateResult {
  const look = "small";
  const isDm = hasRole("dm");
  const moves = [
    button("Why?", () => showWhy(seq), { look }),
    button("Rewind to here", () => rewindTo(seq), { look }),
    button("Branch", () => branchAt(seq), { look }),
    button("Correct", () => correctCommand(seq), { look }),
    button("Undo", () => undo(seq), { look }),
    hidden ? button("Reveal", () => act("reveal", { seq }), { look }) : nothing,
  ];
  return html`<div class="details">
    ${rolls.map((roll) => html`<div class="spread"><span>${roll.about} ${rollChip(roll)}</span>${isDm ? rollMoves(roll) : nothing}</div>`)}
    <div class="buttons">${button("Look from here", () => lookAt(seq), { look })}${isDm ? moves : nothing}</div>
    <p class="hint">${actor} · ${date}${isDm ? ` · event ${seq}` : ""}</p>
  </div>`;
}

function rollMoves(roll: StoryRoll): TemplateResult {
  return html`<span class="buttons">
    ${button("What if…", () => whatIf(roll), { look: "small" })}
    ${button("Correct roll", () => correctRoll(roll), { look: "small quiet" })}
    ${button("Reveal roll", () => act("reveal", { seq: roll.seq }), { look: "small quiet" })}
  </span>`;
}
