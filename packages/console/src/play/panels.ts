// The commands that a DM gives all evening have panels of their own, made of the same forms as any other.

import * as Record from "effect/Record";
import { html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { Values } from "../api/requests.ts";
import { entryNamed, state } from "../app/known.ts";
import { commandForm, openCommand } from "../commands/open.ts";
import { segments } from "../ui/controls.ts";
import { openDialog } from "../ui/dialogs.ts";
import { ConsoleElement } from "../ui/element.ts";
import { followedParty } from "./whose-story.ts";

const WAYS: Readonly<Record<string, string>> = {
  "travel astral": "The Astral",
  "travel ether": "The Ethereal",
  "travel ley": "A ley line",
  "travel portal": "A portal",
};

const USUAL_FIELDS = ["to", "from", "auto", "miles", "speed", "line", "km", "start", "back"];

export function openTravel(party = partyReadyToTravel(), to?: string, way = "travel astral"): void {
  const start = { party, to };
  void openDialog({
    title: "Travel",
    look: "wide",
    body: (close) => html`<sc-travel .start=${start} .way=${way} .close=${close}></sc-travel>`,
  });
}

/** One form for each way to travel. Who goes, and where, is carried from one to the next. */
@customElement("sc-travel")
export class TravelPanel extends ConsoleElement {
  @property({ attribute: false }) start: Values = {};
  @property({ attribute: false }) way = "";
  @property({ attribute: false }) close: () => void = () => {};
  #carried: Values = {};

  protected override render(): unknown {
    const { way } = this;
    const isOffered = (name: string): boolean =>
      name !== "travel portal" || (state.value?.portals ?? []).length > 0;
    const ways = Object.entries(WAYS).flatMap(([value, label]) =>
      entryNamed(value) && isOffered(value) ? { value, label } : [],
    );
    const isAsked = (_value: unknown, key: string): boolean => entryNamed(way)?.fields[key] !== undefined;
    const values = Record.filter(
      { ...this.start, ...(way === "travel astral" && { by: "astral-spell" }) },
      isAsked,
    );
    const shown = ({ party, to }: Values): void => {
      this.#carried = { ...this.#carried, ...Record.filter({ party, to }, isAsked) };
    };
    const choose = (chosen: string): void => {
      if (chosen === way) return;
      this.start = { ...this.start, ...this.#carried };
      this.way = chosen;
    };
    const plan = { name: way, intro: nothing, values, shown, shows: USUAL_FIELDS, submit: "Set out" };
    return html`${ways.length > 1 ? segments("Way", ways, way, choose) : nothing}${keyed(way, commandForm(plan, this.close))}`;
  }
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
