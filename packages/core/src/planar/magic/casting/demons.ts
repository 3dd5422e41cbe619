// What a Cacodemon draws to the Astral.

import * as Schema from "effect/Schema";
import { type Evolver, on } from "../../../engine/log/evolve.ts";
import { defineEvent } from "../../../engine/log/fact.ts";
import type { Due } from "../../../engine/play/play.ts";
import { rollAmong } from "../../../engine/play/rolls.ts";
import { without } from "../../../engine/world/lists.ts";
import type { Band } from "../../../tabletop/bestiary/band.ts";
import { inRounds } from "../../../tabletop/conditions/giving.ts";
import { plainBand } from "../../../tabletop/encounters/bands.ts";
import { meetAnew } from "../../../tabletop/encounters/calling.ts";
import { isFighting } from "../../../tabletop/fights/fights.ts";
import { muster } from "../../../tabletop/fights/mustering.ts";
import { partyWith } from "../../../tabletop/items/owners.ts";
import { counted } from "../../../text/words.ts";
import { ASTRAL } from "../../foundation/planes/planes.ts";
import { Demons, isHeldCaptive, type MagicWorld } from "../magic.ts";
import { DEMON_NUMBER, DEMON_ROUNDS, DEMON_TYPE } from "../purposes.ts";
import type { Casting, Magic } from "./casting.ts";

const CREATURE = "major-demon";

/** At 8 to the die. The text gives no hit dice, so these follow the game's lore. */
const HIT_POINTS = { IV: 88, V: 63, VI: 72 };

export const DemonsDrawn = defineEvent(
  "DemonsDrawn",
  Schema.Struct({ ...Demons.fields, rounds: Schema.Int }),
  {
    hidden: true,
    tell: ({ number, type, rounds }) => ({
      text: `${counted(number, "demon")} of Type ${type}, at 8 hit points a die, will come in ${counted(rounds, "round")}`,
      tone: "danger",
    }),
    subject: ({ casting }) => casting,
  },
);

export const DemonsCame = defineEvent(
  "DemonsCame",
  Schema.Struct({ casting: Schema.String, found: Schema.Boolean }),
  {
    hidden: true,
    tell: ({ found }) => `The demons of the Cacodemon come${found ? "" : ", and find nobody"}`,
    subject: ({ casting }) => casting,
  },
);

export const evolveDemons: readonly Evolver<MagicWorld>[] = [
  on(DemonsDrawn, ({ demons }, { rounds: _, ...drawn }) => ({ demons: [...demons, drawn] })),
  on(DemonsCame, ({ demons }, came) => ({
    demons: without(demons, ({ casting }) => casting === came.casting),
  })),
];

export function drawDemons(play: Magic, subject: Casting): void {
  const number = play.roll({ subject, purpose: DEMON_NUMBER, dice: "1d4" });
  const type = rollAmong(play, { subject, purpose: DEMON_TYPE }, Demons.fields.type.literals);
  const rounds = play.roll({ subject, purpose: DEMON_ROUNDS, dice: "1d4" });
  const quarry = subject.character?.id ?? subject.party?.id ?? "";
  const at = play.time + inRounds(play.world, rounds);
  play.emit(DemonsDrawn.make({ casting: subject.id, quarry, number, type, rounds, at }));
}

export function demonsDue(world: MagicWorld): Due<MagicWorld>[] {
  return world.demons.map((demons) => ({
    at: demons.at,
    party: partyWith(world, demons.quarry)?.id,
    happen: (play) => arrive(play, demons),
  }));
}

/** For a band that `arrive` made. */
export function demonsHitPoints({ what, creature }: Band): string | undefined {
  const type = Demons.fields.type.literals.find((each) => what === nameOf(each));
  return type && creature === CREATURE ? String(HIT_POINTS[type]) : undefined;
}

/** They join any fight, and are otherwise an encounter. */
function arrive(play: Magic, { casting, quarry, number, type }: Demons): void {
  const party = partyWith(play.world, quarry);
  if (party) play.follow(party.id);
  const found = party?.plane === ASTRAL && !isHeldCaptive(play.world, party);
  play.emit(DemonsCame.make({ casting, found }));
  if (!found) return;
  if (isFighting(play.world, party.id)) {
    muster(play, party, { creature: CREATURE, number: String(number), hp: String(HIT_POINTS[type]) });
    return;
  }
  const row = { text: nameOf(type), plural: `${nameOf(type)}s`, creature: CREATURE };
  const notes = [`Each has ${HIT_POINTS[type]} hit points, and means to eat the summoner.`];
  meetAnew(play, party, () => ({ ...plainBand(play.world, row, number), notes }), `${casting}/demons`);
}

function nameOf(type: Demons["type"]): string {
  return `Type ${type} demon`;
}
