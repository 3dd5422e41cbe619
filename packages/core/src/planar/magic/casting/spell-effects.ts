import { PartyPlaced, PartyRescued } from "../../../tabletop/roster/events.ts";
import { leaderOf, type Party, partyOf } from "../../../tabletop/roster/roster.ts";
import { refTo } from "../../../text/names.ts";
import { refuse } from "../../../text/refusal.ts";
import { projectionOf, touchesAstral } from "../../astral/astral.ts";
import { travelAstral } from "../../astral/travel.ts";
import { findPath, losePath } from "../../astral/voyage.ts";
import { findPlane } from "../../foundation/planes/planes.ts";
import { followReadyParty } from "../../foundation/trips/run-trip.ts";
import type { SpellEffect } from "../ruling.ts";
import { absorb, banish, dispelAligned, dispelMagic, wardMagic } from "./banishing.ts";
import { capture, free } from "./captives.ts";
import { type Casting, type Doing, type Magic, recipientsOf } from "./casting.ts";
import { drawDemons } from "./demons.ts";
import { defiesDeathSpell } from "./foes.ts";
import { raise, strikeDead, wish } from "./life.ts";
import { exorcise, feeblemind, magicJar } from "./minds.ts";
import { seeTruly } from "./seeing.ts";

export const SPELL_EFFECTS: Readonly<Record<SpellEffect, Doing>> = {
  absorb,
  banish,
  bottle: capture("bottled"),
  cacodemon: drawDemons,
  "death-spell": strikeDead(defiesDeathSpell),
  // Its work is done when it fails.
  "detect-magic": () => {},
  "dispel-evil": dispelAligned("evil"),
  "dispel-good": dispelAligned("good"),
  "dispel-magic": dispelMagic,
  doom: capture("doomed"),
  exorcise,
  feeblemind,
  "find-path": hasten,
  free,
  imprison: capture("imprisoned"),
  "lose-path": mislead,
  "magic-jar": magicJar,
  raise: raise("barely"),
  resurrect: raise("whole"),
  slay: strikeDead(),
  transport,
  "trap-soul": capture("soul-trapped"),
  "true-seeing": seeTruly,
  "ward-magic": wardMagic,
  wish,
};

function hasten(play: Magic, casting: Casting): void {
  const party = partyAimedAt(play, casting);
  const leader = leaderOf(play.world, party);
  if (casting.targets.length > 0 && casting.targets.every(({ id }) => id !== leader.id)) {
    refuse(`Find the Path helps only if it is cast on the leader, ${leader.name}.`);
  }
  findPath(play, party);
}

function mislead(play: Magic, casting: Casting): void {
  losePath(play, partyAimedAt(play, casting));
}

/** A device is a way out for the stranded, and some reach where no trip through the Astral does. */
function transport(play: Magic, casting: Casting): void {
  if (casting.given.to === undefined) return;
  const to = findPlane(play.world, casting.given.to);
  const party = partyAimedAt(play, casting);
  if (projectionOf(play.world, party.id)) refuse("Projectors can travel only along their silver cord.");
  if (party.stranded) play.emit(PartyRescued.make({ party: refTo(party) }));
  if (touchesAstral(play.world, to)) travelAstral.run(play, { party: party.id, to: to.id, by: "device" });
  else play.emit(PartyPlaced.make({ party: refTo(followReadyParty(play, party.id)), plane: refTo(to) }));
}

function partyAimedAt(play: Magic, casting: Casting): Party {
  const [first] = recipientsOf(casting);
  return (first && partyOf(play.world, first.id)) ?? refuse(`${casting.name} needs a party to act on.`);
}
