// A retelling renumbers events, and changes whose command is last. Whatever stays open meanwhile holds a ref.
import { LogPage, Retold, valuesOf } from "@silvercord/core/engine";
import type { Call } from "../api/requests.ts";
import { Resource } from "../api/resource.ts";
import { entryNamed } from "../app/known.ts";

/** Finds the ref that an event's number had when it was first asked for. */
export class EventPin {
  #seq: number | undefined;
  readonly #page = new Resource(
    LogPage,
    () => (this.#seq ? { name: "log", input: { after: this.#seq - 1, limit: 1 } } : undefined),
    "nothing",
  );

  refOf(seq: number | undefined): string | undefined {
    this.#seq = seq;
    return this.#page.isCurrent
      ? this.#page.value?.events.find((event) => event.seq === seq)?.ref
      : undefined;
  }
}

/** Keeps a form's command on the event that it first meant. */
export class CallPin {
  #isUndoOfLast = false;
  readonly #event = new EventPin();
  readonly #undone = new Resource(
    Retold,
    () => (this.#isUndoOfLast ? { name: "undo", input: { preview: true }, writes: true } : undefined),
    "nothing",
  );

  pinned(call: Call): Call {
    const { name, input = {} } = call;
    const entry = entryNamed(name);
    const [key] = Object.entries(entry?.fields ?? {}).find(([, { kind }]) => kind === "event") ?? [];
    if (!entry?.writes || key === undefined) return call;
    this.#isUndoOfLast =
      name === "undo" && [input.seq, input.session, input.merge].every((each) => each === undefined);
    if (this.#undone.value?.mergeTakenBack) return { ...call, input: { ...input, merge: true } };
    const typed = String(valuesOf(input[key])[0]);
    const numbered = this.#event.refOf(/^\d+$/.test(typed) ? Number(typed) : undefined);
    const ref = this.#undone.value?.report.removed[0]?.ref ?? numbered;
    return ref === undefined ? call : { ...call, input: { ...input, [key]: ref } };
  }
}
