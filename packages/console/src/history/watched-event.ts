import { Why } from "@silvercord/core/engine";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { Resource } from "../api/resource.ts";
import type { EventName } from "../app/address.ts";
import { button } from "../ui/controls.ts";
import { ConsoleElement } from "../ui/element.ts";

/** Something to know before a form is sent, and another form that may serve better. */
export interface Caution {
  readonly text: string;
  readonly label: string;
  readonly open: () => unknown;
}

type Check = (why: Why) => Caution | undefined;

/** For a form that acts on an event. It looks again whenever the campaign changes. */
export function cautionAbout(event: EventName | undefined, check: Check): TemplateResult {
  return html`<sc-watched-event .event=${event} .check=${check}></sc-watched-event>`;
}

@customElement("sc-watched-event")
export class WatchedEvent extends ConsoleElement {
  @property({ attribute: false }) event: EventName | undefined;
  @property({ attribute: false }) check: Check | undefined;

  readonly #why = new Resource(Why, () =>
    this.event ? { name: "why", input: { seq: this.event } } : undefined,
  );

  protected override render(): unknown {
    const caution = this.#why.value && this.check?.(this.#why.value);
    if (!caution) return nothing;
    const swap = (): void => {
      this.closest("dialog")?.close();
      caution.open();
    };
    return html`<div class="caution" role="alert">
      <p class="tone-notable">${caution.text}</p>${button(caution.label, swap, { look: "small" })}
    </div>`;
  }
}
