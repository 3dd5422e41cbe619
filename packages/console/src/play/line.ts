import { positionNamedBy } from "@silvercord/core/engine";
import { counted, type StoryLine, type StoryRoll } from "@silvercord/core/text";
import { html, nothing, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { follow, linkTo, lookAt } from "../app/address.ts";
import { hasRole } from "../app/known.ts";
import { act } from "../commands/perform.ts";
import {
  branchAt,
  correctCommand,
  correctRoll,
  insertBefore,
  rewindTo,
  undo,
  whatIf,
} from "../history/moves.ts";
import { showWhy } from "../history/why.ts";
import { narrated, rollChip } from "../ui/blocks.ts";
import { button } from "../ui/controls.ts";
import { copyableRef } from "../ui/copyable.ts";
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
        ${narrated(text, hidden ? SECRET : nothing)}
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

function details({ seq, ref, text, actor, date, hidden, rolls }: StoryLine): TemplateResult {
  const look = "small";
  const isDm = hasRole("dm");
  const moves = [
    button("Rewind to here", () => rewindTo(ref), { look }),
    button("Branch", () => branchAt(ref), { look }),
    button("Correct", () => correctCommand(ref), { look }),
    button("Insert before", () => insertBefore(ref, text), { look }),
    button("Undo", () => undo(ref), { look }),
    hidden ? button("Reveal", () => act("reveal", { seq: ref }), { look }) : nothing,
  ];
  return html`<div class="details">
    ${rolls.map((roll) => html`<div class="spread"><span>${roll.about} ${rollChip(roll)} ${roll.ref === ref ? nothing : html`<code class="ref">${roll.ref}</code>`}</span>${isDm ? rollMoves(roll) : nothing}</div>`)}
    <div class="buttons">${button("Look from here", () => lookAt(seq), { look })}${button("Why?", () => showWhy(ref), { look })}${isDm ? moves : nothing}</div>
    ${linksIn(text)}
    <p class="hint">${actor} · ${date} · ${copyableRef(ref)}</p>
  </div>`;
}

/** A link for each ref that some text quotes. They stand apart from it, because the line itself is a button. */
function linksIn(text: string): unknown {
  const words = new Set(text.toLowerCase().split(/[^\w-]+/));
  const links = [...words]
    .filter((word) => positionNamedBy(word) !== undefined && word !== "e-mail")
    .map((at) => {
      const there = { at, filter: { tables: "all" } } as const;
      return html`<a href=${linkTo(there)} @click=${follow(there)}>Go to ${at}</a>`;
    });
  return links.length > 0 ? html`<div class="buttons">${links}</div>` : nothing;
}

function rollMoves(roll: StoryRoll): TemplateResult {
  return html`<span class="buttons">
    ${button("What if…", () => whatIf(roll), { look: "small" })}
    ${button("Correct roll", () => correctRoll(roll), { look: "small quiet" })}
    ${button("Reveal roll", () => act("reveal", { seq: roll.ref }), { look: "small quiet" })}
  </span>`;
}
