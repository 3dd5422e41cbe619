import { eventRef, flag, integer, optional, text } from "@silvercord/core/engine";
import { LAST_POSSIBLE_SEQ } from "../store/events.ts";

// Fields that several operations share.

export const eventField = eventRef("The event's ref or number, as the log shows them", 1, LAST_POSSIBLE_SEQ);
export const momentField = eventRef(
  "An event's ref or number; 0 is before anything happened",
  0,
  LAST_POSSIBLE_SEQ,
);
export const atField = optional(eventRef("As it was just after this event", 0, LAST_POSSIBLE_SEQ));
export const sessionField = optional(integer("A game session's number", 1, LAST_POSSIBLE_SEQ));
export const previewField = flag("Say what would happen, and write nothing");
export const timelineField = text("The timeline's name", 120);

export const reasonField = optional(text("Why, for the players to read", 500));
