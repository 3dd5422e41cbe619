import { html, nothing, type TemplateResult } from "lit";

export interface Bar {
  readonly label: string;
  readonly size: number;
  readonly text: string;
  /** The range that the true size is likely to lie in. */
  readonly interval?: readonly [low: number, high: number];
}

export interface Column extends Omit<Bar, "interval"> {
  /** Drawn as a line across the column. */
  readonly expected?: number;
}

const MOST_COLUMN_LABELS = 12;

/** Labelled bars, one to a row. */
export function bars(rows: readonly Bar[], full = Math.max(...rows.map(({ size }) => size))): TemplateResult {
  const whisker = ([low, high]: readonly [number, number]): TemplateResult =>
    html`<b .style=${`left:${share(low, full)};width:${share(high - low, full)}`}></b>`;
  return html`<ul class="bars">
    ${rows.map(
      ({ label, size, text, interval }) => html`<li>
        <span>${label}</span>
        <span class="track"><i .style=${`width:${share(size, full)}`}></i>${interval && whisker(interval)}</span>
        <span class="figure">${text}</span>
      </li>`,
    )}
  </ul>`;
}

export function histogram(title: string, columns: readonly Column[]): TemplateResult {
  const full = Math.max(...columns.map(({ size, expected = 0 }) => Math.max(size, expected)));
  const every = Math.ceil(columns.length / MOST_COLUMN_LABELS);
  const spoken = columns.map(({ label, text }) => `${label}: ${text}`).join("; ");
  return html`<div class="histogram" role="img" aria-label="${title}. ${spoken}">
    ${columns.map(
      ({ label, size, text, expected }, index) => html`<div title="${label}: ${text}">
        <i .style=${`height:${share(size, full)}`}></i>
        ${expected === undefined ? nothing : html`<b .style=${`bottom:${share(expected, full)}`}></b>`}
        ${(index + 1) % every === 0 ? html`<span>${label}</span>` : nothing}
      </div>`,
    )}
  </div>`;
}

/** As a length in CSS. */
export function share(part: number, whole: number): string {
  return `${whole > 0 ? Math.min(100, Math.max(0, (100 * part) / whole)) : 0}%`;
}
