import * as Schema from "effect/Schema";
import type { Suggestion, Tone } from "../../text/display.ts";
import type { World } from "../world/world.ts";
import { latestVersion, type Upgrade } from "./upgrade.ts";

/** What happened, before the log has given it a place, an author and a hash. */
export interface Fact<Data = unknown> {
  readonly type: string;
  readonly version: number;
  /** Hidden from players, whole. */
  readonly hidden: boolean;
  readonly data: Data;
}

export interface Telling {
  readonly text: string;
  readonly tone?: Tone;
  readonly next?: Suggestion;
  /** The lines of `text` that tell the DM what to type. A recap or a post leaves them out. */
  readonly advice?: readonly string[];
  /** The author's own words, where the event is nothing more. A recap quotes them. */
  readonly quote?: string;
  /** The same in a few words. The story adds them to the line before, in place of a line of their own. */
  readonly aside?: string;
}

/** A game rule in a line, and whose rule it is. */
export const Rule = Schema.Struct({ text: Schema.String, credit: Schema.String });
export type Rule = typeof Rule.Type;

/** For what the rule texts leave unsaid. */
export function ownRule(text: string): Rule {
  return { text, credit: "Silvercord's own ruling" };
}

/** What an event may draw on when it is told. It has no world, so that any page of the log can be told by itself. */
export type TellingContext = Pick<World, "calendar" | "rules">;

export const LandmarkKind = Schema.Literals(["game-session", "departure", "arrival", "encounter", "peril"]);
export type LandmarkKind = typeof LandmarkKind.Type;

export interface EventSpec<Data> {
  readonly hidden?: boolean;
  /** Left out for bookkeeping that the story passes over. */
  readonly tell?: (data: Data, context: TellingContext) => Telling | string | undefined;
  /** The heading that a forecast counts this event under. */
  readonly outcome?: (data: Data) => string | undefined;
  /** The id of the thing whose earlier rolls led here. */
  readonly subject?: (data: Data) => string;
  /** How its subject's figures were arrived at, a step to a line, for `why`. */
  readonly working?: (data: Data) => readonly string[];
  /** What is met, which a forecast counts apart from its outcomes. */
  readonly met?: (data: Data) => string;
  readonly rule?: Rule;
  /** People find their way through history by it. */
  readonly landmark?: LandmarkKind;
  /** It is hidden only where its author chose that, so a player who did may still see it. */
  readonly isAuthorsSecret?: boolean;
  /** It is the DM's upkeep, which a recap leaves out. */
  readonly upkeep?: boolean;
  /** For an event that is stored leaner than programs expect it: its data as its command's answer gives it. */
  readonly inFull?: (data: Data, after: World) => Data;
  /** From each earlier version to the next, oldest first. The type's own schema is the latest version's. */
  readonly upgrades?: readonly Upgrade[];
}

export interface FactType<Data = unknown> {
  readonly type: string;
  make(data: Data, visibility?: { readonly hidden: boolean }): Fact<Data>;
  /** Facts come from `make` or from decoding with a schema, so the type's name settles the shape of the data. */
  is<F extends Fact>(fact: F): fact is F & Fact<Data>;
}

export interface EventType<Data = unknown>
  extends FactType<Data>,
    Pick<EventSpec<Data>, "rule" | "landmark" | "upkeep" | "isAuthorsSecret"> {
  readonly version: number;
  readonly schema: Schema.Decoder<Data>;
  readonly upgrades: readonly Upgrade[];
  tell(fact: Fact, context: TellingContext): Telling | undefined;
  outcome(fact: Fact): string | undefined;
  subject(fact: Fact): string | undefined;
  working(fact: Fact): readonly string[];
  met(fact: Fact): string | undefined;
  inFull<F extends Fact>(fact: F, after: World): F;
}

export function defineEvent<Data>(
  type: string,
  schema: Schema.Decoder<Data>,
  spec: EventSpec<NoInfer<Data>> = {},
): EventType<Data> {
  const { hidden = false, upgrades = [], tell, outcome, subject, working, met, inFull, ...marks } = spec;
  const version = latestVersion(upgrades);
  const { is } = defineImplied<Data>(type);
  return {
    ...marks,
    type,
    version,
    schema,
    upgrades,
    is,
    make: (data, visibility) => ({ type, version, hidden: visibility?.hidden ?? hidden, data }),
    tell: (fact, context) => {
      const telling = is(fact) ? tell?.(fact.data, context) : undefined;
      return typeof telling === "string" ? { text: telling } : telling;
    },
    outcome: (fact) => (is(fact) ? outcome?.(fact.data) : undefined),
    subject: (fact) => (is(fact) ? subject?.(fact.data) : undefined),
    working: (fact) => (is(fact) ? (working?.(fact.data) ?? []) : []),
    met: (fact) => (is(fact) ? met?.(fact.data) : undefined),
    inFull: (fact, after) => (inFull && is(fact) ? { ...fact, data: inFull(fact.data, after) } : fact),
  };
}

/** A fact that events imply, such as that a party has moved. It is never stored, so it has no schema or versions. */
export function defineImplied<Data>(type: string): FactType<Data> {
  return {
    type,
    is: <F extends Fact>(fact: F): fact is F & Fact<Data> => fact.type === type,
    make: (data) => ({ type, version: 1, hidden: true, data }),
  };
}
