import * as Schema from "effect/Schema";
import { Block } from "../../text/display.ts";
import { RefusalKind, Remedy, RollNeeded } from "../../text/refusal.ts";
import { Role } from "../campaign/roles.ts";
import { Form, Input } from "../catalogue/form.ts";
import { Event } from "../log/event.ts";

/** Stands in a path for the campaign that was last used, or the timeline that the caller has switched to. */
export const DEFAULT_NAME = "-";

export const EVENT_STREAM = "text/event-stream";

/** The header in which a client names a request, to ask after it at `/work/ID` while it runs. */
export const WORK_ID = "Work-Id";

/** What is posted to a command. */
export const CommandBody = Schema.Struct({
  input: Schema.optionalKey(Input),
  /** Real dice, as "PURPOSE=FACES". */
  dice: Schema.optionalKey(Schema.Array(Schema.String)),
  /** Refuse, and say which, in place of making a roll that was not given. */
  ask: Schema.optionalKey(Schema.Boolean),
  /** Go ahead with what would otherwise need confirming. */
  yes: Schema.optionalKey(Schema.Boolean),
  /** A person is there to be asked. Without it, what is only worth a question goes ahead, with a notice. */
  attended: Schema.optionalKey(Schema.Boolean),
  /** Refuse if the timeline's head is no longer this one. */
  expectedHead: Schema.optionalKey(Schema.Int),
});
export type CommandBody = typeof CommandBody.Type;

/** An answer as data, and laid out for a person. A file such as a recap stands in for the layout. */
export const Displayed = Schema.Struct({
  answer: Schema.Unknown,
  blocks: Schema.Array(Block),
  file: Schema.optionalKey(Schema.Struct({ mediaType: Schema.String, text: Schema.String })),
});
export type Displayed = typeof Displayed.Type;

/** An RFC 9457 problem document. */
export const Problem = Schema.Struct({
  type: Schema.String,
  title: Schema.String,
  status: Schema.Int,
  detail: Schema.String,
  kind: Schema.Union([RefusalKind, Schema.Literal("internal")]),
  field: Schema.optionalKey(Schema.String),
  remedy: Schema.optionalKey(Remedy),
  roll: Schema.optionalKey(RollNeeded),
});
export type Problem = typeof Problem.Type;

export const Progress = Schema.Struct({ done: Schema.Int, total: Schema.Int });
export type Progress = typeof Progress.Type;

/** A message of the live stream. */
export const LiveEvent = Schema.Struct({
  ...Event.fields,
  /** The first timeline that holds it. Null for an event of the campaign's own log, or if the caller sees none. */
  timeline: Schema.NullOr(Schema.String),
});
export type LiveEvent = typeof LiveEvent.Type;

export const Presence = Schema.Struct({ present: Schema.Array(Schema.String) });
export type Presence = typeof Presence.Type;

export const CatalogueEntry = Schema.Struct({
  name: Schema.String,
  summary: Schema.String,
  role: Role,
  scope: Schema.Literals(["server", "campaign"]),
  writes: Schema.Boolean,
  /** A command of the rules: it has a place on a timeline, and can be undone, corrected and inserted. */
  plays: Schema.Boolean,
  /** It changes something that is there, and the query `stored` says what its fields hold now. */
  edits: Schema.Boolean,
  positionals: Schema.Array(Schema.String),
  fields: Schema.Record(Schema.String, Form),
});
export type CatalogueEntry = typeof CatalogueEntry.Type;

export const Stored = Schema.Struct({ input: Input });

export const Catalogue = Schema.Struct({ entries: Schema.Array(CatalogueEntry) });
export type Catalogue = typeof Catalogue.Type;

/** The end of an entry's address: "travel astral" is at "commands/travel-astral". */
export function pathOf({ name, writes }: Pick<CatalogueEntry, "name" | "writes">): string {
  return `${writes ? "commands" : "queries"}/${name.replaceAll(" ", "-")}`;
}
