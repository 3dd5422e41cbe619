import { type Input, valuesOf } from "@silvercord/core/engine";
import type { CharacterState, State } from "@silvercord/core/planar";
import { capitalised } from "@silvercord/core/text";
import { html, nothing, type TemplateResult } from "lit";
import { labelOf } from "../commands/labels.ts";
import { openCommandsFor } from "../commands/menu.ts";
import { offer, openCommand } from "../commands/open.ts";
import { itemRows } from "../play/belongings.ts";
import { callingOf, mayKeep } from "../play/character.ts";
import { card } from "../ui/card.ts";
import { button, iconButton } from "../ui/controls.ts";
import { empty } from "../ui/states.ts";

/** What a sheet's heading already says. */
const IN_THE_HEADING = ["class", "level", "alignment", "player", "hp"];

export function charactersCard({ characters }: State): TemplateResult {
  return card(
    "Characters",
    [
      offer("character add"),
      characters.length > 0 ? offer("party add") : nothing,
      offer("character import"),
      characters.length > 0 ? offer("character export") : nothing,
    ],
    characters.length > 0
      ? html`<ul class="sheets">${characters.map(sheetOf)}</ul>`
      : empty(
          "campaign",
          "Nobody is here yet",
          "A character needs only a name. The rules ask for the rest when they need it.",
        ),
  );
}

function sheetOf(character: CharacterState): TemplateResult {
  const { name, party, status, conditions, hp, maxHp, items, sheet } = character;
  const about = [callingOf(character), sheet.alignment, party, sheet.player && `played by ${sheet.player}`];
  const figures = [
    ...(hp === null ? [] : [["hp", `${hp}/${maxHp}`] as const]),
    ...Object.entries(sheet).filter(([key]) => !IN_THE_HEADING.includes(key)),
  ];
  const plight = [...(status === "alive" ? [] : [status]), ...conditions].join("; ");
  return html`<li>
    <div class="spread">
      <h3>${name}</h3>
      ${
        mayKeep(character)
          ? html`<div class="row-buttons">
              ${button("Edit", () => openCommand({ name: "character set", values: { character: name } }), { look: "small quiet" })}
              ${iconButton("more", `More for ${name}`, () => openCommandsFor("character", name))}
            </div>`
          : nothing
      }
    </div>
    <p class="hint">${capitalised(about.filter(Boolean).join(" · "))}</p>
    ${plight ? html`<p class="tone-danger">${capitalised(plight)}</p>` : nothing}
    <dl>${figures.flatMap(linesOf).map(([label, text]) => html`<div class="spread"><dt>${label}</dt><dd>${text}</dd></div>`)}</dl>
    ${itemRows(name, items, mayKeep(character) ? [character] : [])}
  </li>`;
}

/** Each free field has a line under its own name. */
function linesOf([key, value]: readonly [string, Input[string]]): (readonly string[])[] {
  const texts = valuesOf(value).map(String);
  return key === "field" ? texts.map((text) => text.split(/[:=](.*)/s)) : [[labelOf(key), texts.join("; ")]];
}
