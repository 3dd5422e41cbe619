import { isForgotten, MEMORY_DAYS } from "../../planar/foundation/sites/happenings.ts";
import { type Block, grid, heading, paragraph } from "../../text/display.ts";
import { capitalised } from "../../text/words.ts";
import { formatDuration } from "../time/game-time.ts";
import type { PartyState, State } from "./state-schema.ts";

/** The world at the campaign's now. What a lagging party finds on its own date stands under that party. */
export function displaySurroundings({
  now,
  sites,
  breaches,
  wards,
  holes,
  leyLines,
  nexuses,
}: State): Block[] {
  const [open, coming] = [
    breaches.filter((breach) => breach.open),
    holes.filter(({ endsAt }) => endsAt > now),
  ];
  const notable = sites.filter(
    ({ name, description }) => description || !wards.some(({ site }) => site === name),
  );
  return [
    ...section(
      "Breaches",
      open.flatMap(({ site, description, effects }) => withEffects(`${site} has ${description}`, effects)),
    ),
    ...section(
      "Holes",
      coming.flatMap(({ ward, open: isOpen, description, effects }) =>
        isOpen
          ? withEffects(`${ward} has ${description}`, effects)
          : [paragraph(`${capitalised(ward)} will have ${description}`)],
      ),
    ),
    ...table(
      "Sites",
      notable.map(({ name, plane, description }) => [
        name,
        plane,
        description || "no candidate for a breach",
      ]),
    ),
    ...table(
      "Wards",
      wards.map(({ name, plane, description }) => [name, plane, description]),
    ),
    ...table("Ley lines", [
      ...leyLines.map(({ name, description }) => [name, description]),
      ...nexuses.map(({ description }) => ["Nexus", description]),
    ]),
  ];
}

export function displayBearings(party: PartyState, state: State): Block[] {
  const { name, site, ley, clock, behindSeconds, openBreaches, openHoles } = party;
  const isFurthest = state.furthestBehind === name && state.parties.length > 1;
  const onItsDate = [
    ...state.breaches
      .filter(({ id, open }) => openBreaches.includes(id) && !open)
      .map((each) => ({ ...each, where: each.site, isHere: each.site === site })),
    ...state.holes
      .filter(({ id, open }) => openHoles.includes(id) && !open)
      .map((each) => ({
        ...each,
        where: each.ward,
        isHere: state.wards.some((ward) => ward.name === each.ward && ward.site === site),
      })),
  ];
  return [
    ...(behindSeconds > 0
      ? [
          paragraph(
            `${formatDuration(behindSeconds)} behind the campaign${isFurthest ? ", and the furthest behind" : ""}`,
            isFurthest ? "notable" : "quiet",
          ),
        ]
      : []),
    ...(isForgotten(clock, state.now)
      ? [
          paragraph(
            `Breaches and holes that ended over ${MEMORY_DAYS} days ago are no longer kept, so it may miss some`,
            "notable",
          ),
        ]
      : []),
    ...(site ? [paragraph(`At ${site}`)] : []),
    ...(ley ? [paragraph(capitalised(ley.description), ley.astray ? "danger" : "plain")] : []),
    ...onItsDate.flatMap(({ where, isHere, description, effects }) =>
      withEffects(`on its own date, ${where} has ${description}`, isHere ? effects : []),
    ),
  ];
}

function withEffects(text: string, effects: readonly string[]): Block[] {
  return [paragraph(capitalised(text), "notable"), ...effects.map((line) => paragraph(line, "quiet"))];
}

function section(title: string, blocks: readonly Block[]): Block[] {
  return blocks.length > 0 ? [heading(title), ...blocks] : [];
}

function table(title: string, rows: readonly (readonly string[])[]): Block[] {
  return section(title, rows.length > 0 ? [grid([], rows)] : []);
}
