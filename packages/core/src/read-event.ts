import { CAMPAIGN_EVENT_TYPES } from "./campaign/evolve.ts";
import { COMMANDS, EVENT_TYPES } from "./engine.ts";
import type { Event, StoredEvent } from "./log/event.ts";
import { type EventReader, eventReader } from "./log/event-reader.ts";
import { upgradeRecorded } from "./play/recorded-input.ts";

export const EVENT_READER: EventReader = eventReader([...EVENT_TYPES, ...CAMPAIGN_EVENT_TYPES], (given) =>
  upgradeRecorded(
    COMMANDS.find(({ name }) => name === given.name),
    given,
  ),
);

/** Decodes any stored event, of play or of the campaign's own log. It refuses a damaged one. */
export const readEvent: (stored: StoredEvent) => Event = EVENT_READER.read;
