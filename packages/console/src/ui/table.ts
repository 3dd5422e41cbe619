import { html, nothing, type TemplateResult } from "lit";

/** A table that scrolls sideways, from the keyboard too, where the screen is narrower than it is. A flowing one wraps its rows there. */
export function table(
  label: string,
  head: readonly string[],
  rows: readonly (readonly unknown[])[],
  look: "columns" | "flowing" = "columns",
): TemplateResult {
  const heading = (text: string): TemplateResult =>
    text ? html`<th scope="col">${text}</th>` : html`<td></td>`;
  return html`<div class="table ${look === "flowing" ? look : ""}" role="group" aria-label=${label} tabindex="0">
    <table>
      ${head.length > 0 ? html`<thead><tr>${head.map(heading)}</tr></thead>` : nothing}
      <tbody>${rows.map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody>
    </table>
  </div>`;
}
