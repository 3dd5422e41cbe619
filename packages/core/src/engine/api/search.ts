import * as Schema from "effect/Schema";
import { Event } from "../log/event.ts";

export const MAX_SEARCH_LENGTH = 200;

/** An event that a search found, in words. */
export const SearchResult = Schema.Struct({
  seq: Schema.Int,
  ref: Schema.String,
  date: Schema.String,
  /** The names of the parties whose story it is in. */
  parties: Schema.Array(Schema.String),
  gameSession: Schema.NullOr(Schema.Int),
  /** Of a long text, the part around the first word that was found. */
  text: Schema.String,
  hidden: Schema.Boolean,
});
export type SearchResult = typeof SearchResult.Type;

export const Found = Schema.Struct({
  /** The latest that match, oldest first. */
  events: Schema.Array(Event),
  /** One for each event. */
  results: Schema.Array(SearchResult),
  /** Pass it as `before` for the page before this one. Null where there is none. */
  earlier: Schema.NullOr(Schema.Int),
});
export type Found = typeof Found.Type;
