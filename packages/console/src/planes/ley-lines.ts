import type { LeyLineState, State } from "@silvercord/core/planar";
import { capitalised } from "@silvercord/core/text";
import { groupBy } from "effect/Array";
import { html, nothing, svg, type TemplateResult } from "lit";
import { hasRole } from "../app/known.ts";
import { menuButton } from "../commands/menu.ts";
import { offer } from "../commands/open.ts";
import { card } from "../ui/card.ts";
import { share } from "../ui/charts.ts";
import { startsOf } from "./ley-layout.ts";

/** Drawn like a railway diagram: a lane for each line, to scale, with links between lanes at each nexus. */
export function leyCard({ leyLines: lines, nexuses, parties }: State): unknown {
  const buttons = [
    offer("ley add", "Add a line"),
    lines.length > 1 ? offer("ley cross", "Add a nexus") : nothing,
  ];
  if (lines.length === 0)
    return hasRole("dm")
      ? card("Ley lines", buttons, html`<p class="lead">None is mapped yet.</p>`)
      : nothing;

  const starts = startsOf(lines, nexuses);
  const widthKm = Math.max(...lines.map(({ name, km }) => (starts.get(name) ?? 0) + km));
  const along = (line: string, km: number): number => ((starts.get(line) ?? 0) + km) / widthKm;
  const x = (line: string, km: number): string => share(along(line, km), 1);
  const y = (line: string): string => share(lines.findIndex(({ name }) => name === line) + 0.5, lines.length);
  const stroke = ({
    name,
    km,
    active,
  }: LeyLineState): TemplateResult => svg`<g class=${active ? "active" : "dormant"}>
    <line x1=${x(name, 0)} x2=${x(name, km)} y1=${y(name)} y2=${y(name)} />
    <text x=${x(name, 0)} y=${y(name)} dy="20">0</text>
    <text x=${x(name, km)} y=${y(name)} dy="20" text-anchor="end">${km} km</text>
  </g>`;
  const nexus = ({ points, description }: State["nexuses"][number]): TemplateResult => svg`<g class="nexus">
    <title>${capitalised(description)}</title>
    ${points.map(({ line, km }, index) => {
      const { line: before, km: beforeKm } = points[index - 1] ?? { line, km };
      return svg`<line x1=${x(before, beforeKm)} y1=${y(before)} x2=${x(line, km)} y2=${y(line)} />`;
    })}
    ${points.map(({ line, km }) => svg`<circle cx=${x(line, km)} cy=${y(line)} r="5" /><text x=${x(line, km)} y=${y(line)} dx="8" dy="-8">${km}</text>`)}
  </g>`;
  const placed = parties.flatMap(({ name, ley }) => (ley ? [{ name, ...ley }] : []));
  const riders = Object.values(groupBy(placed, ({ line, km }) => `${km} ${line}`)).map((together) => {
    const [{ line, km }] = together;
    return html`<ul class="camp" .style=${`--x:${along(line, km)};left:${x(line, km)};top:${y(line)}`}>
      ${together.map(({ name, astray, description }) => html`<li class=${astray ? "lost" : ""} title=${description}>${name}${astray ? " · astray" : ""}</li>`)}
    </ul>`;
  });
  const names = lines.map(
    ({ name }) => html`<span class="line-name" aria-hidden="true" .style=${`top:${y(name)}`}>${name}</span>`,
  );
  const spoken = ["Ley lines", ...nexuses.map(({ description }) => `A nexus at ${description}`)].join(". ");
  return card(
    "Ley lines",
    buttons,
    html`<div class="ley">
      <ul>${lines.map((line) => legend(line, parties))}</ul>
      <div class="ley-map" .style=${`--lines:${lines.length}`}><svg role="img" aria-label=${spoken}>${lines.map(stroke)}${nexuses.map(nexus)}</svg>${names}${riders}</div>
    </div>`,
  );
}

function legend({ name, plane, description }: LeyLineState, parties: State["parties"]): TemplateResult {
  const riders = parties.filter((party) => party.plane === plane && !party.trip);
  const [party] = riders.length === 1 ? riders : riders.filter(({ ley }) => ley?.line === name);
  const ride = { values: { line: name, party: party?.name }, isWide: true, submit: "Set out" };
  return html`<li>
    <div><strong title=${name}>${name}</strong><p class="hint" title=${description}>${description}</p></div>
    <span class="row-buttons">${riders.length > 0 ? offer("travel ley", "Ride", ride) : nothing}${menuButton("ley line", name)}</span>
  </li>`;
}
