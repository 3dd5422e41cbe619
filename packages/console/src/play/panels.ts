// The commands that a DM gives all evening have panels of their own, made of the same forms as any other.

import { signal } from "@lit-labs/signals";
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { entries, state } from "../app/known.ts";
import { commandForm, openCommand } from "../commands/open.ts";
import { segments } from "../ui/controls.ts";
import { openDialog } from "../ui/dialogs.ts";
import { followedParty } from "./whose-story.ts";

const WAYS: Readonly<Record<string, string>> = {
  "travel astral": "The Astral",
  "travel ether": "The Ethereal",
  "travel ley": "A ley line",
};

const USUAL_FIELDS = ["to", "from", "auto", "miles", "speed", "line", "km", "start", "back"];

export function openTravel(party = partyReadyToTravel(), to?: string, firstWay = "travel astral"): void {
  const ways = entries().flatMap(({ name }) => (WAYS[name] ? [{ value: name, label: WAYS[name] }] : []));
  const chosen = signal(firstWay);
  void openDialog({
    title: "Travel",
    look: "wide",
    body: (close) => {
      const way = chosen.get();
      const start = way === "travel astral" ? { party, to, by: "astral-spell" } : { party };
      const values = way === "travel ether" ? { party, to } : start;
      return html`${ways.length > 1 ? segments("Way", ways, way, (other) => chosen.set(other)) : nothing}
        ${keyed(way, commandForm({ name: way, intro: nothing, values, shows: USUAL_FIELDS, submit: "Set out" }, close))}`;
    },
  });
}

export function openAdvance(party?: string): void {
  const duration = ["1 hour", "8 hours", "1 day", "1 week", "30 days"];
  openCommand({ name: "advance", title: "Advance time", values: { party }, presets: { duration } });
}

export function openNote(): void {
  openCommand({
    name: "note",
    title: "Write a note",
    intro: nothing,
    values: { party: followedParty() },
    submit: "Add to the log",
  });
}

/** The party that the DM must mean, where there is only one that could go. */
function partyReadyToTravel(): string | undefined {
  const { parties = [], characters = [] } = state.value ?? {};
  const ready = parties.filter(
    ({ name, trip }) => !trip && characters.some(({ party, status }) => party === name && status === "alive"),
  );
  return ready.length === 1 ? ready[0]?.name : undefined;
}
