import type { Displayed } from "@silvercord/core/engine";
import { html, nothing, type TemplateResult } from "lit";
import type { Call, Values } from "../api/requests.ts";
import { canPlay, entryNamed } from "../app/known.ts";
import { button } from "../ui/controls.ts";
import { openDialog } from "../ui/dialogs.ts";
import { titleOf } from "./labels.ts";
import { commandIn, withoutPlaceholders } from "./words.ts";

/** How to ask for one command or query. All but its name is optional, because the catalogue has the rest. */
export interface Plan {
  readonly name: string;
  readonly title?: string;
  readonly intro?: unknown;
  /** Its dialog has room for the preview beside the fields. */
  readonly isWide?: boolean;
  /** What the form starts with. */
  readonly values?: Values;
  /** The fields to ask for, in order; by default all of them. */
  readonly asks?: readonly string[];
  /** Optional fields, without one of which the command would mean something else, or nothing. */
  readonly needsOneOf?: readonly string[];
  /** The fields not to ask for. */
  readonly omits?: readonly string[];
  /** The optional fields to keep in sight. The others are folded away. */
  readonly shows?: readonly string[];
  /** Values that one click puts into a field. */
  readonly presets?: Readonly<Record<string, readonly string[]>>;
  readonly submit?: string;
  /** For a query: no button, and an answer that keeps up with the fields. */
  readonly answersAtOnce?: boolean;
  /** Hears what the fields show, whenever that may have changed. */
  readonly shown?: (values: Values) => void;
  /** What stands over the form, and keeps up with its fields. */
  readonly above?: (values: Values) => unknown;
  /** More buttons, which may carry the values on to another command. */
  readonly beside?: (values: Values) => unknown;
  /** What to send, where that is not the command itself. */
  readonly call?: (values: Values) => Call;
  /** The command that `call` wraps this one in, such as `amend`. Its own fields are asked for underneath. */
  readonly within?: Pick<Plan, "name" | "values" | "asks">;
  readonly done?: (answer: Displayed) => void;
}

/** How some commands are always asked for, wherever they are opened from. */
const STANDING_PLANS: Readonly<Record<string, Partial<Plan>>> = {
  "table import": { isWide: true, shows: ["file", "as"] },
  "character import": { isWide: true, shows: ["file", "regroup"] },
  "creature import": { isWide: true, shows: ["file"] },
  "calendar import": { isWide: true, shows: ["file", "today"] },
  "table replace": { isWide: true, shows: ["file"] },
  "table roll": { shows: ["party", "plus"] },
  "plane hazard": { shows: ["table", "chance", "every"], presets: { every: ["1 hour", "4 hours", "1 day"] } },
  rewind: { needsOneOf: ["seq", "session"] },
  merge: { needsOneOf: ["name"] },
  amend: { needsOneOf: ["words", "faces", "unset"] },
  "breach close": { shows: ["breach"], needsOneOf: ["breach"] },
  "ley rescue": { isWide: true, shows: ["by", "alone"] },
  "fight start": { isWide: true, shows: ["creature", "number", "as", "initiative"] },
  "fight auto": { isWide: true, shows: [] },
  "creature add": { shows: ["hitDice", "ac", "thac0", "toHit", "attack", "save", "xp", "plural"] },
  search: { shows: ["party", "character", "session"], answersAtOnce: true },
  damage: { shows: [] },
  cast: { shows: ["target", "amount", "for", "result"] },
  "spell add": { shows: ["like", "row", "astral", "about"] },
  use: { shows: ["target", "amount", "for", "spell"] },
  return: { isWide: true, shows: ["auto"] },
};

export function openCommand(plan: Plan): void {
  const whole = { ...STANDING_PLANS[plan.name], ...plan };
  void openDialog({
    title: plan.title ?? titleOf(plan.name),
    ...(whole.isWide && { look: "wide" }),
    body: (close) => commandForm(whole, close),
  });
}

export function commandForm(plan: Plan, close?: () => void): TemplateResult {
  return html`<sc-form .plan=${plan} .close=${close}></sc-form>`;
}

/** A button for a command that the server suggests in words. Undefined if the user may not give it. */
export function commandButton(
  words: readonly string[],
  beforeOpening?: () => void,
): TemplateResult | undefined {
  const typed = commandIn(words);
  if (!typed) return undefined;
  const { name } = typed.entry;
  const open = (): void => {
    beforeOpening?.();
    openCommand({ name, values: withoutPlaceholders(typed) });
  };
  const label = name === "undo" && typed.values.session ? "Undo only a game session" : titleOf(name);
  return button(label, open, { look: "small" });
}

/** A small button that opens a command's form, if the user may give that command now. */
export function offer(name: string, label = titleOf(name), plan: Partial<Plan> = {}): unknown {
  const isOffered = entryNamed(name)?.writes ? canPlay(name) : entryNamed(name) !== undefined;
  return isOffered ? button(label, () => openCommand({ name, ...plan }), { look: "small" }) : nothing;
}
