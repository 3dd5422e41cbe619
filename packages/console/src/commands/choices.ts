import { type Form, MEMBER } from "@silvercord/core/engine";
import { type FoeState, ownersItem } from "@silvercord/core/planar";
import { sameName } from "@silvercord/core/text";
import * as Schema from "effect/Schema";
import { Resource } from "../api/resource.ts";
import { gameSessions, hasRole, members, planes, state } from "../app/known.ts";
import { type Choice, named } from "../ui/controls.ts";
import { inWords } from "../ui/wording.ts";

const Names = Schema.Array(Schema.Struct({ name: Schema.String }));
const Tables = Schema.Array(
  Schema.Struct({ id: Schema.String, name: Schema.String, dice: Schema.String, origin: Schema.String }),
);

export const tableList = new Resource(Schema.Struct({ tables: Tables }), () => ({ name: "table list" }));
const MagicNames = Schema.Struct({
  entries: Schema.Array(Schema.Struct({ name: Schema.String, type: Schema.String, own: Schema.Boolean })),
});
export const magicList = new Resource(MagicNames, () => ({ name: "magic list" }));
const Creatures = Schema.Array(Schema.Struct({ id: Schema.String, name: Schema.String }));
const bestiary = new Resource(Schema.Struct({ creatures: Creatures }), () => ({ name: "creature list" }));
const encounters = new Resource(Schema.Struct({ prepared: Names }), () => ({ name: "encounter list" }));

const CHOICE_WORDS: Readonly<Record<string, string>> = {
  LG: "Lawful good",
  NG: "Neutral good",
  CG: "Chaotic good",
  LN: "Lawful neutral",
  N: "Neutral",
  CN: "Chaotic neutral",
  LE: "Lawful evil",
  NE: "Neutral evil",
  CE: "Chaotic evil",
  dmg: "DMG",
  csv: "CSV",
};

/** By the kind of thing that a field names. */
const THINGS: Readonly<Record<string, () => typeof Names.Type | undefined>> = {
  [MEMBER]: () => members.value?.members,
  party: () => state.value?.parties,
  character: () => state.value?.characters,
  foe: () =>
    fights().flatMap(({ party, foes }) =>
      [...new Set(foes.flatMap(({ name, kind }, _, all) => (all.length > 1 ? [kind, name] : name)))].map(
        (name) => ({ name: foeName(party, name) }),
      ),
    ),
  item: () => heldItems().map(({ owner, name }) => ({ name: itemName(owner, name) })),
  site: () => state.value?.sites,
  breach: () => state.value?.unfinishedBreaches,
  ward: () => state.value?.wards,
  "ley line": () => state.value?.leyLines,
  spell: () =>
    [...new Set(magicList.value?.entries.filter(({ own }) => own).map(({ name }) => name))].map((name) => ({
      name,
    })),
  portal: () => state.value?.portals,
  plane: () => planes.value?.planes,
  creature: () => (hasRole("dm") ? bestiary.value?.creatures : []),
  "prepared encounter": () => encounters.value?.prepared,
};

/** What a field can be set to. Undefined where it is typed freely. */
export function choicesFor({ choices, of = "", or = "" }: Form): readonly Choice[] | undefined {
  if (choices) return choices.map((value) => ({ value, label: CHOICE_WORDS[value] ?? inWords(value) }));
  if (of === "table")
    return tableList.value?.tables.map(({ id, name }) => ({ value: id, label: name })) ?? [];
  const things = THINGS[of];
  if (!things) return undefined;
  const names = [...(things() ?? []), ...(THINGS[or]?.() ?? [])].map(({ name }) => name);
  return new Set(names).size === names.length ? named(names) : undefined;
}

export function creatureName(id: string): string {
  return bestiary.value?.creatures.find((each) => each.id === id)?.name ?? id;
}

/** Two characters can each have a rope, and then each goes by its owner's name. */
export function itemName(owner: string, name: string): string {
  return heldItems().filter((item) => sameName(item.name, name)).length > 1 ? ownersItem(owner, name) : name;
}

/** Two parties can each be fighting a Ghoul 1, and then each goes by its party's name. */
export function foeName(party: string, name: string): string {
  const namesakes = fights().filter(({ foes }) =>
    foes.some((foe) => [foe.name, foe.shownAs, foe.kind, "foes"].some((each) => sameName(each ?? "", name))),
  );
  return namesakes.length > 1 ? `${party}/${name}` : name;
}

function fights(): { party: string; foes: readonly FoeState[] }[] {
  return (state.value?.parties ?? []).flatMap(({ name, fight }) =>
    fight ? { party: name, foes: fight.foes } : [],
  );
}

function heldItems(): { owner: string; name: string }[] {
  const { characters = [], parties = [] } = state.value ?? {};
  return [...characters, ...parties].flatMap((owner) =>
    ("pack" in owner ? owner.pack : owner.items).map(({ name }) => ({ owner: owner.name, name })),
  );
}

export function gameSessionChoices(): Choice[] {
  return (gameSessions.value?.gameSessions ?? []).map(({ number, title, dm }) => ({
    value: String(number),
    label: `Game session ${number}${title ? `: ${title}` : ""} (${dm})`,
  }));
}

/** For a field that takes any text, but usually one of these. */
export function suggestionsFor(key: string): readonly string[] | undefined {
  if (key !== "spell" && key !== "like") return undefined;
  return [
    ...new Set(magicList.value?.entries.filter(({ type }) => type === "spell").map(({ name }) => name)),
  ];
}
