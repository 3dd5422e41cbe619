import { CARRIED } from "../../tabletop/items/items.ts";
import { type Block, grid, heading, paragraph, suggestion } from "../../text/display.ts";
import { counted } from "../../text/words.ts";
import { formatDate } from "../time/game-time.ts";
import { displayBearings, displaySurroundings } from "./display-world.ts";
import type { CharacterState, PartyState, State } from "./state-schema.ts";

export function displayState(state: State): Block[] {
  const { characters, parties, gameSessions } = state;
  if (characters.length === 0) {
    return [
      ...displaySurroundings(state),
      suggestion(
        "Nobody is here yet. Start with:",
        "character",
        "add",
        "NAME",
        "--hp",
        "20",
        "--save-magic",
        "12",
      ),
    ];
  }
  const unattached = characters.filter(({ party }) => party === null);
  return [
    ...gameSessions.map(({ number, title, dm }) =>
      paragraph(`Game session ${number} is open (${dm})${title ? `: ${title}` : ""}`, "quiet"),
    ),
    ...parties.flatMap((party) => displayParty(party, state)),
    ...(unattached.length > 0 ? [heading("In no party"), grid([], unattached.map(characterRow))] : []),
    ...displaySurroundings(state),
  ];
}

function displayParty(party: PartyState, state: State): Block[] {
  const { characters, calendar } = state;
  const { name, plane, beside, stranded, date, trip, cord, reckoning, encounter, next } = party;
  const members = party.members.flatMap((member) =>
    characters.filter((character) => character.name === member),
  );
  const { metAt = party.clock } = encounter ?? {};
  const when = metAt < party.clock ? ` on ${formatDate(metAt, calendar)}` : "";
  return [
    heading(`${name} · ${plane}${beside ? `, beside ${beside}` : ""} · ${date}`),
    ...displayBearings(party, state),
    ...(stranded ? [paragraph("Stranded: it cannot leave without help", "danger")] : []),
    ...(trip ? [paragraph(`Trip: ${trip.description}`, trip.lost ? "danger" : "plain")] : []),
    ...(reckoning?.description ? [paragraph(`Way: ${reckoning.description}`)] : []),
    ...(reckoning?.truth ? [paragraph(`In truth: ${reckoning.truth}`, "notable")] : []),
    ...(cord ? [paragraph(`Silver cord: ${cord.description}`)] : []),
    ...(encounter
      ? [paragraph(`Encounter${when}: ${encounter.summary ?? encounter.description}`, "notable")]
      : []),
    ...(encounter?.details ?? []).map((line) => paragraph(line, "quiet")),
    grid([], members.map(characterRow)),
    ...members.flatMap(changedItems),
    ...(next ? [suggestion(next.text, ...next.words)] : []),
  ];
}

function changedItems({ name: owner, items }: CharacterState): Block[] {
  return items.flatMap(({ name, where, here }) => {
    const news = where === CARRIED ? here : where;
    return news ? [paragraph(`${owner}'s ${name}: ${news}`, "quiet")] : [];
  });
}

function characterRow({ name, hp, maxHp, status, conditions, sheet }: CharacterState): string[] {
  return [
    name,
    [sheet.class, sheet.level].filter((part) => part !== undefined).join(" "),
    hp === null ? "" : `${hp}/${maxHp} hp`,
    sheet.int === undefined ? "" : `Int ${sheet.int}`,
    sheet.saveMagic === undefined ? "" : `save ${sheet.saveMagic}`,
    [
      status,
      ...conditions,
      ...(sheet.etherTrips ? [counted(Number(sheet.etherTrips), "ether trip")] : []),
    ].join(", "),
  ];
}
