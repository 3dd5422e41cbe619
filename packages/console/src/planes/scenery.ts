import { svg, type TemplateResult } from "lit";
import type { Oval } from "./layout.ts";

const STARS = 70;

export function oval({ x, y, rx, ry }: Oval, family: string): TemplateResult {
  return svg`<radialGradient id="mist-${family}" class="family-${family}"><stop offset="0.2" /><stop offset="1" /></radialGradient>
    <ellipse class="ground family-${family}" cx=${x} cy=${y} rx=${rx} ry=${ry} fill="url(#mist-${family})" />`;
}

/** Scattered by the golden angle, which looks like chance and is the same every time. */
export function stars({ x, y, rx, ry }: Oval): TemplateResult[] {
  return Array.from({ length: STARS }, (_, index) => {
    const [reach, angle] = [
      0.92 * Math.sqrt((index + 1) / STARS),
      index * 2.39996 + Math.sin(index * 7) * 0.3,
    ];
    return svg`<circle class="star" cx=${x + reach * rx * Math.cos(angle)} cy=${y + reach * ry * Math.sin(angle)} r=${0.5 + (index % 3) * 0.3} />`;
  });
}
