import { html, type TemplateResult } from "lit";

/** A titled part of a view, with its buttons beside the title. */
export function card(title: string, buttons: unknown, content: unknown): TemplateResult {
  return html`<section class="card stack" aria-label=${title}>
    <div class="spread"><h2>${title}</h2><div class="buttons">${buttons}</div></div>
    ${content}
  </section>`;
}
