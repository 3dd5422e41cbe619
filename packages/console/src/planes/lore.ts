import * as Schema from "effect/Schema";
import { html, nothing, type TemplateResult } from "lit";
import { Resource } from "../api/resource.ts";
import { address, go } from "../app/address.ts";
import { canPlay, state } from "../app/known.ts";
import { openCommandsFor } from "../commands/menu.ts";
import { openTravel } from "../play/panels.ts";
import { tablesOn } from "../reference/plane-tables.ts";
import { button } from "../ui/controls.ts";
import { whenLoaded } from "../ui/states.ts";

const Lines = Schema.Array(Schema.String);
const Lore = Schema.Struct({
  id: Schema.String,
  name: Schema.String,
  family: Schema.String,
  aliases: Lines,
  touches: Lines,
  about: Schema.NullOr(Schema.String),
  rules: Lines,
});

const FAMILIES: Readonly<Record<string, string>> = {
  prime: "A Prime Material plane",
  astral: "The way to the Outer Planes",
  ethereal: "The way to the elements",
  elemental: "An Inner Plane",
  energy: "An Inner Plane",
  outer: "An Outer Plane",
  demiplane: "A demiplane",
};

/** The families that a party reaches through the Astral. */
const BY_THE_ASTRAL = ["outer", "astral", "prime"];

let asked = "";
const lore = new Resource(Lore, () => ({ name: "lookup plane", input: { plane: asked, at: address.at } }));

/** What a plane is like, who is there, and what it touches. */
export function planeLore(plane: string): unknown {
  asked = plane;
  return whenLoaded(lore, ({ id, name, family, aliases, touches, about, rules }) => {
    const here = (state.value?.parties ?? []).filter((party) => party.plane === name);
    const way = BY_THE_ASTRAL.includes(family) ? "travel astral" : "travel ether";
    return html`<div class="stack family-${family}">
      <div>
        <h2>${name}</h2>
        <p class="plane">${FAMILIES[family]}</p>
        ${aliases.length > 0 ? html`<p class="hint">Also called ${aliases.join(", ")}</p>` : nothing}
      </div>
      ${about && html`<p class="narration">${about}</p>`}
      ${
        canPlay(way)
          ? html`<div class="buttons">
              ${button("Travel here", () => openTravel(undefined, name, way), { look: "small" })}
              ${button("Change it", () => openCommandsFor("plane", name), { look: "small quiet" })}
            </div>`
          : nothing
      }
      ${part(
        "Here now",
        here.map(
          (party) => html`<li><strong>${party.name}</strong> <span class="hint">${party.date}</span></li>`,
        ),
      )}
      ${tablesOn(id)}
      ${part(
        "What works differently",
        rules.map((rule) => html`<li>${rule}</li>`),
      )}
      ${touches.length > 0 ? html`<h3 class="label">It touches</h3><div class="buttons">${touches.map(neighbour)}</div>` : nothing}
    </div>`;
  });
}

function part(title: string, lines: readonly TemplateResult[]): unknown {
  return lines.length > 0 ? html`<h3 class="label">${title}</h3><ul class="lore">${lines}</ul>` : nothing;
}

function neighbour(name: string): TemplateResult {
  return button(name, () => go({ item: `plane:${name}` }), { look: "small" });
}
