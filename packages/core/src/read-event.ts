import { CAMPAIGN_EVENT_TYPES } from "./engine/campaign/evolve.ts";
import type { Event, StoredEvent } from "./engine/log/event.ts";
import { type EventReader, eventReader } from "./engine/log/event-reader.ts";
import { upgradeRecorded } from "./engine/play/recorded-input.ts";
import { COMMANDS, EVENT_TYPES } from "./planar/systems.ts";

export const EVENT_READER: EventReader = eventReader([...EVENT_TYPES, ...CAMPAIGN_EVENT_TYPES], (given) =>
  upgradeRecorded(
    COMMANDS.find(({ name }) => name === given.name),
    given,
  ),
);

/** Decodes any stored event, of play or of the campaign's own log. It refuses a damaged one. */
export const readEvent: (stored: StoredEvent) => Event = EVENT_READER.read;
