import { positionNamedBy } from "@silvercord/core/engine";
import { counted, foldedMarks, type StoryLine } from "@silvercord/core/text";
import { html, nothing, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { follow, linkTo, lookAt } from "../app/address.ts";
import { hasRole, isPast, state } from "../app/known.ts";
import { commandButton } from "../commands/open.ts";
import { act } from "../commands/perform.ts";
import { branchAt, correctCommand, insertBefore, rewindTo, undo } from "../history/moves.ts";
import { showWhy } from "../history/why.ts";
import { narrated, rollChip } from "../ui/blocks.ts";
import { button } from "../ui/controls.ts";
import { copyableRef } from "../ui/copyable.ts";
import { icon } from "../ui/icons.ts";
import { remedyButton } from "../ui/states.ts";
import { storedRemedyIn } from "../ui/wording.ts";
import { rollRow } from "./roll-row.ts";
import "./quiet-checks.ts";

/** How a line stands among the others. */
export interface Setting {
  readonly showsDate: boolean;
  readonly startsGameSession: boolean;
  readonly time: "passed" | "current" | "to-come";
  readonly isOpen: boolean;
  /** The ref that a link has led to, if it is this line or one of its rolls. */
  readonly linked: string | undefined;
  /** The log is one stop for the Tab key, and arrows move within it. */
  readonly isTabStop: boolean;
  readonly toggle: () => void;
}

const MOST_CHIP_CHARACTERS = 32;
const SECRET = html`<span class="secret" role="img" aria-label="Hidden from the players" title="Hidden from the players">${icon("secret")}</span>`;

export function logLine(line: StoryLine, setting: Setting): TemplateResult {
  const { seq, date, text, tone, hidden } = line;
  const { showsDate, startsGameSession, time, isOpen, linked, isTabStop, toggle } = setting;
  return html`<li data-seq=${seq} class=${classMap({ line: true, [time]: true, chapter: startsGameSession, open: isOpen })}>
    <button type="button" class="told" aria-expanded=${isOpen} tabindex=${isTabStop ? 0 : -1} @click=${toggle}>
      <span class="when">${showsDate ? date : nothing}</span>
      <span class="narration tone-${tone}">
        ${narrated(text, hidden ? SECRET : nothing)}
      </span>
      <span class="rolls">${chips(line)}</span>
      ${icon("more")}
    </button>
    ${isOpen ? details(line, linked) : nothing}
  </li>`;
}

/** An encounter can take twenty rolls. They are all there when its line is opened. */
function chips(line: StoryLine): unknown {
  const { rolls, folded } = line;
  if (folded)
    return foldedMarks(line).map(
      (marks) => html`<span class="roll"><span class="source">${marks}</span></span>`,
    );
  if (rolls.length < 2 || rolls.map(({ text }) => text).join("").length <= MOST_CHIP_CHARACTERS)
    return rolls.map(rollChip);
  const [text, marked] = [`+${counted(rolls.length - 1, "roll")}`, rolls.slice(1).find(({ mark }) => mark)];
  return [rolls.slice(0, 1).map(rollChip), rollChip({ ...marked, about: "Open the line to see them", text })];
}

function details(
  { seq, ref, text, actor, date, hidden, rolls, folded, next }: StoryLine,
  linked: string | undefined,
): TemplateResult {
  const look = "small";
  const isDm = hasRole("dm");
  // Such a line's ref is a roll's, whose own row has the buttons that trace and reveal it.
  const isOnlyRolls = folded !== undefined || rolls.some((roll) => roll.ref === ref);
  const moves = [
    seq === state.value?.lastSeq ? nothing : button("Rewind to here", () => rewindTo(ref), { look }),
    button("Branch", () => branchAt(ref), { look }),
    button("Correct", () => correctCommand(ref), { look }),
    button("Insert before", () => insertBefore(ref, text), { look }),
    button("Undo", () => undo(ref), { look }),
    hidden && !isOnlyRolls ? button("Reveal", () => act("reveal", { seq: ref }), { look }) : nothing,
  ];
  const suggested = next ? commandButton(next.words) : remedyButton(storedRemedyIn(text).command);
  return html`<div class="details">
    ${suggested && !isPast() ? html`<div class="buttons">${next?.text} ${suggested}</div>` : nothing}
    ${folded && html`<sc-quiet-checks .firstSeq=${folded.firstSeq} .lastSeq=${seq} .linked=${linked}></sc-quiet-checks>`}
    ${rolls.map((roll) => rollRow(roll, linked))}
    <div class="buttons">${button("Look from here", () => lookAt(seq), { look })}${isOnlyRolls ? nothing : button("Why?", () => showWhy(ref), { look })}${isDm ? moves : nothing}</div>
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
