import { type Almanac, PHASES } from "@silvercord/core/engine";
import { html, type TemplateResult } from "lit";

/** A disc that is lit as far as the phase goes, from the right as it waxes. */
export function moonIcon({ name, phase }: NonNullable<Almanac["moons"]>[number]): TemplateResult {
  const index = PHASES.indexOf(phase);
  const bulge = 6 * Math.cos((index * Math.PI) / 4);
  const isWaxing = index < 4;
  const lit = `M8 2A6 6 0 0 ${Number(isWaxing)} 8 14A${Math.abs(bulge).toFixed(1)} 6 0 0 ${Number(isWaxing === bulge < 0)} 8 2`;
  return html`<svg class="moon" viewBox="0 0 16 16" role="img" aria-label="${name}: ${phase}">
    <circle cx="8" cy="8" r="6" fill="none" stroke="currentColor" /><path d=${lit} fill="currentColor" />
  </svg>`;
}
