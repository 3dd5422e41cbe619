import * as Record from "effect/Record";
import * as Schema from "effect/Schema";
import * as Struct from "effect/Struct";
import { defineCommand } from "../../../engine/catalogue/commands.ts";
import { flag, optional } from "../../../engine/catalogue/fields.ts";
import { Unset, unsetField, unsetIn, withUnset } from "../../../engine/catalogue/unset.ts";
import { type Evolver, on } from "../../../engine/log/evolve.ts";
import { defineEvent } from "../../../engine/log/fact.ts";
import type { Play } from "../../../engine/play/play.ts";
import { figuresOf } from "../../../tabletop/bestiary/band.ts";
import { hasEncounter, ReactionChanged } from "../../../tabletop/encounters/encounters.ts";
import { needEncounter } from "../../../tabletop/encounters/meeting.ts";
import { alignmentField } from "../../../tabletop/roster/alignment.ts";
import { CharacterRemoved } from "../../../tabletop/roster/events.ts";
import { PartyEnded } from "../../../tabletop/roster/implied.ts";
import { theParty } from "../../../tabletop/roster/party-words.ts";
import {
  characterField,
  findCharacter,
  followParty,
  needMember,
  type Party,
  partyField,
} from "../../../tabletop/roster/roster.ts";
import { Ref, refTo } from "../../../text/names.ts";
import { refuse } from "../../../text/refusal.ts";
import { signed } from "../../../text/words.ts";
import { isInner, planeOf } from "../../foundation/planes/planes.ts";
import { Demeanour, type EtherWorld, isOnInnerPlane } from "../ether.ts";
import { charisma, powerful, wealthy } from "./reaction-charts.ts";
import { rollReaction } from "./reactions.ts";

const party = partyField("Which party");

const DEMEANOUR_FIELDS = {
  spokesman: optional(characterField("Whose alignment counts; by default the leader's")),
  charisma,
  veiled: flag("The party's alignment cannot be read, and counts as neutral"),
  wealthy,
  powerful,
};

export const DemeanourSet = defineEvent(
  "DemeanourSet",
  Schema.Struct({ party: Ref, demeanour: Demeanour, description: Schema.String, unset: Unset }),
  {
    hidden: true,
    tell: ({ party, description, unset }) =>
      withUnset(`How ${theParty(party)} will strike those met: ${description}`, unset, {
        charisma: "Charisma",
        veiled: "veil",
        wealthy: "wealth",
        powerful: "power",
      }),
  },
);

export const evolveDemeanours: readonly Evolver<EtherWorld>[] = [
  on(CharacterRemoved, (world, { character }) => ({
    demeanours: Record.map(world.demeanours, (each) =>
      each.spokesman === character.id ? Struct.omit(each, ["spokesman", "charisma"]) : each,
    ),
  })),
  on(DemeanourSet, (world, { party, demeanour }) => ({
    demeanours: { ...world.demeanours, [party.id]: demeanour },
  })),
  on(PartyEnded, (world, { party }) => ({ demeanours: Record.remove(world.demeanours, party) })),
];

export const setDemeanour = defineCommand({
  name: "ether demeanour",
  summary: "Say how a party strikes those whom it meets on the Inner Planes",
  role: "dm",
  positionals: ["party"],
  fields: { party, ...DEMEANOUR_FIELDS, unset: unsetField(Struct.keys(DEMEANOUR_FIELDS)) },
  applies: isOnInnerPlane,
  stored: (world: EtherWorld, id) => world.demeanours[id] ?? {},
  run(play: Play<EtherWorld>, { party: id, ...given }) {
    const party = followParty(play, id);
    const { unset, ...changes } = given;
    if (Object.keys(given).length === 0)
      refuse("Say what to change, such as --wealthy or --no-wealthy.", "usage");
    refuseOutsider(play.world, party, changes);
    const demeanour = { ...Struct.omit(play.world.demeanours[id] ?? {}, unsetIn(given)), ...changes };
    play.emit(
      DemeanourSet.make({
        party: refTo(party),
        demeanour,
        description: describeDemeanour(play.world, demeanour),
        ...(unset && { unset }),
      }),
    );
  },
});

export const reactAgain = defineCommand({
  name: "encounter react",
  summary: "Roll the reaction to a party on the Inner Planes again, now that more is known",
  role: "dm",
  positionals: ["party"],
  fields: {
    party,
    ...DEMEANOUR_FIELDS,
    alignment: optional(alignmentField("The other side's alignment, if not the bestiary's")),
    unread: flag("The other side's alignment cannot be read, and counts as neutral"),
    hungry: flag("The beast is hungry; if neither this nor --no-hungry is given, that is rolled"),
  },
  applies: hasEncounter,
  run(play: Play<EtherWorld>, { party: id, ...circumstances }) {
    const party = followParty(play, id);
    const encounter = needEncounter(play.world, party);
    if (!isInner(planeOf(play.world, party))) refuse("The rules roll reactions only on the Inner Planes.");
    refuseOutsider(play.world, party, circumstances);
    const creature =
      figuresOf(play.world, encounter) ??
      refuse('It is not in the bestiary. Roll for it with "check reaction" or "check hostility".');
    const reaction = rollReaction(
      play,
      { id: play.newId("reaction"), party },
      party,
      creature,
      circumstances,
    );
    play.emit(ReactionChanged.make({ party: refTo(party), reaction }));
  },
});

export function describeDemeanour(world: EtherWorld, demeanour: Demeanour): string {
  const { spokesman, charisma = 0, veiled, wealthy, powerful } = demeanour;
  return [
    `${wealthy ? "wealthy" : "poor"} and ${powerful ? "powerful" : "weak"}`,
    spokesman !== undefined && `${findCharacter(world, spokesman).name} speaking`,
    charisma !== 0 && `Charisma ${signed(charisma)}`,
    veiled && "alignment veiled",
  ]
    .filter(Boolean)
    .join(", ");
}

function refuseOutsider(world: EtherWorld, party: Party, { spokesman }: Demeanour): void {
  if (spokesman !== undefined) needMember(world, party, spokesman);
}
