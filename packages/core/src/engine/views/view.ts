import * as Schema from "effect/Schema";
import type { Block } from "../../text/display.ts";
import { isAtLeast, type Role } from "../campaign/roles.ts";
import type { Engine } from "../engine.ts";
import type { Scope } from "../game-sessions/scope.ts";
import { groupedBy } from "../world/lists.ts";
import { type FromRules, resolved } from "../world/rules.ts";
import { thingsIn } from "../world/things.ts";
import type { World } from "../world/world.ts";
import { EngineState } from "./state.ts";

/** The order in which the parts of `state` are laid out. Within a section, the rule systems' own order holds. */
const SECTIONS = ["opening", "cast", "news", "places", "closing"] as const;

/** What a rule system adds to `state`. It is given only as much of the world as the role may see. */
export interface View<W> {
  readonly fields: FromRules<Schema.Struct.Fields>;
  readonly show: (world: W, role: Role) => Shown;
}

/** Some fields of an answer, and the same laid out for a person. */
export interface Part<Section extends string> {
  readonly state: object;
  readonly blocks?: Partial<Record<Section, readonly Block[]>>;
}

export interface Shown extends Part<(typeof SECTIONS)[number]> {
  readonly outlines?: readonly Outline[];
}

/** How something stands, as the end of a recap lists it. */
export interface Outline {
  readonly name: string;
  readonly text: string;
  readonly details: readonly string[];
}

export interface Joined {
  readonly state: object;
  readonly blocks: readonly Block[];
}

/** The world as a role may see it. */
export function viewOf(
  engine: Engine,
  trueWorld: World,
  role: Role,
  scope?: Scope,
): Joined & { readonly outlines: Outline[] } {
  const world = engine.worldFor(trueWorld, role, scope);
  const parts: Shown[] = [
    ...engine.systems.flatMap(({ view }) => view?.show(world, role) ?? []),
    { state: { inapplicable: inapplicableIn(engine, world, role) } },
  ];
  return { ...joined(parts, SECTIONS), outlines: parts.flatMap(({ outlines = [] }) => outlines) };
}

/** The fields of the state that `viewOf` gives. */
export function stateFieldsOf({ systems, rules }: Engine): Schema.Struct.Fields {
  return Object.assign(
    { ...EngineState.fields },
    ...systems.map(({ view }) => view && resolved(view.fields, rules)),
  );
}

export function joined<Section extends string>(
  parts: readonly Part<Section>[],
  sections: readonly Section[],
): Joined {
  return {
    state: Object.assign({}, ...parts.map(({ state }) => state)),
    blocks: sections.flatMap((section) => parts.flatMap(({ blocks }) => blocks?.[section] ?? [])),
  };
}

function inapplicableIn({ commands }: Engine, world: World, role: Role): Record<string, string[]> {
  const commandsByKind = groupedBy(
    commands.filter(({ applies, role: least }) => applies && isAtLeast(role, least)),
    ({ fields, positionals = [] }) => positionals.flatMap((key) => fields[key]?.form.of ?? [])[0],
  );
  const byThing: Record<string, string[]> = {};
  for (const [kind, ofKind] of commandsByKind) {
    for (const { id } of kind === undefined ? [] : thingsIn(world, kind)) {
      const names = ofKind.filter(({ applies }) => !applies?.(world, id)).map(({ name }) => name);
      if (names.length > 0) byThing[id] = [...(byThing[id] ?? []), ...names];
    }
  }
  return byThing;
}

/** The schema of a list of things to which several rule systems add fields. */
export function listOfAll(
  basics: { readonly fields: Schema.Struct.Fields },
  views: readonly { readonly fields?: Schema.Struct.Fields }[],
): Schema.Top {
  return Schema.Array(Schema.Struct(Object.assign({}, basics.fields, ...views.map(({ fields }) => fields))));
}
