import { CAMPAIGN_EVENT_TYPES } from "./campaign/evolve.ts";
import { EVENT_TYPES } from "./engine.ts";
import type { Event, StoredEvent } from "./log/event.ts";
import { eventReader } from "./log/event-reader.ts";

/** Decodes any stored event, of play or of the campaign's own log. It refuses a damaged one. */
export const readEvent: (stored: StoredEvent) => Event = eventReader([
  ...EVENT_TYPES,
  ...CAMPAIGN_EVENT_TYPES,
]);
