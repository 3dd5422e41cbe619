import type { State } from "@silvercord/core/planar";
import { html, nothing, type TemplateResult } from "lit";
import { go, lookAt } from "../app/address.ts";
import {
  canPlay,
  entryNamed,
  gameSessions,
  hasRole,
  isPast,
  landmarks,
  membership,
  pastSeq,
} from "../app/known.ts";
import { realDice } from "../app/preferences.ts";
import { openCommand } from "../commands/open.ts";
import { openPalette } from "../commands/palette.ts";
import { act } from "../commands/perform.ts";
import { undo, undoGameSession } from "../history/moves.ts";
import { button, checkbox, iconButton } from "../ui/controls.ts";
import type { IconName } from "../ui/icons.ts";
import { openAdvance, openNote, openTravel } from "./panels.ts";
import { followedParty } from "./whose-story.ts";

const ACTIONS: readonly (readonly [command: string, label: string, icon: IconName, open?: () => void])[] = [
  ["travel astral", "Travel", "travel", openTravel],
  ["advance", "Advance", "clock", openAdvance],
  ["encounter check", "Encounter", "encounter"],
  ["fight start", "Fight", "sword"],
  ["cast", "Cast", "spark"],
  ["note", "Note", "note", openNote],
  ["table roll", "Table", "reference"],
  ["undo", "Undo", "undo", undo],
];

const LATEST_GAME_SESSIONS = 6;

export function actions(state: State): TemplateResult {
  const offered = ACTIONS.filter(([name]) => entryNamed(name));
  return html`<div class="action-grid">
      ${offered.map(([name, label, icon, open = () => openCommand({ name })]) => button(label, open, { icon, disabled: isPast() }))}
      ${button("More", openPalette, { icon: "search" })}
    </div>
    ${canPlay("roll") ? checkbox("Ask me for real dice", realDice.isOn, realDice.toggle, "Type in each roll as a command needs it") : nothing}
    ${gameSessionList(state)}
    ${hasRole("dm") ? button("See what the players see", () => go({ asPlayer: true }), { look: "quiet", icon: "eye" }) : nothing}`;
}

function gameSessionList({ gameSessions: open }: State): unknown {
  const begun = (landmarks.value?.landmarks ?? []).filter(({ kind }) => kind === "game-session");
  const own = open.find(({ dm }) => dm === membership()?.member);
  const latestOwn = isPast() ? undefined : begun.findLast(({ actor }) => actor === membership()?.member);
  const current = latestOwn ?? begun.findLast(({ seq }) => seq <= (pastSeq() ?? seq));
  const listed = begun.filter(
    (each, index) => each === current || index >= begun.length - LATEST_GAME_SESSIONS,
  );
  if (begun.length === 0 && !canPlay("session start")) return nothing;
  const control = own
    ? button(`End game session ${own.number}`, () => act("session end"), { look: "small" })
    : button(
        "Start game session",
        () => openCommand({ name: "session start", values: { party: followedParty() } }),
        { look: "small" },
      );
  return html`<h2 class="label">Game sessions</h2>
    <ul class="chapters">
      ${listed.map(
        (each) => html`<li>
          <button type="button" class="chapter" aria-current=${each === current} @click=${() => lookAt(each.seq)}>
            <span>${each.text.replace(/^Game session (\d+) begins(?:: |$)/, "$1. ")}</span>
            <span class="hint">${each.actor} · ${each.date}</span>
          </button>
          ${undoButton(each.seq)}
        </li>`,
      )}
    </ul>
    ${canPlay("session start") ? html`<div>${control}</div>` : nothing}`;
}

function undoButton(startsAt: number): unknown {
  const begun = canPlay("undo") && gameSessions.value?.gameSessions.find(({ seq }) => seq === startsAt);
  return begun
    ? iconButton("undo", `Undo game session ${begun.number}`, () => undoGameSession(begun.number))
    : nothing;
}
