import type { Play } from "../../../engine/play/play.ts";
import { rollsUnder, type Subject } from "../../../engine/play/rolls.ts";
import type { Band, Member } from "../../../tabletop/bestiary/band.ts";
import { rollWithEffects } from "../../../tabletop/effects/befalling.ts";
import type { Particulars } from "../../../tabletop/encounters/bands.ts";
import { refuse } from "../../../text/refusal.ts";
import { followerPlaces, rollClass, rollHenchman, rollLevel, rollMember } from "./members.ts";
import * as Purposes from "./purposes.ts";
import { DEVICES, PSIONIC_RACES, SPELL_USERS, STRANDINGS } from "./tables.ts";

const SPELL_USER_LEVELS: Readonly<Record<string, { readonly caster: string; readonly reader: string }>> = {
  cleric: { caster: "1d10+10", reader: "1d4+8" },
  "magic-user": { caster: "1d6+17", reader: "1d8+10" },
  illusionist: { caster: "1d6+13", reader: "1d6+9" },
};

const PLANE_SHIFT = { name: "Plane Shift", companyChance: 95, companions: "1d6+1" };
const ASTRAL_SPELL = { name: "Astral Spell", companyChance: 90, companions: "1d4+1" };
const HIGHEST_PLANE_SHIFTER = 15;
const HENCHMEN = 2;

const DEVICE_USER_LEVEL = "1d12+6";
const LONE_DEVICE_USER_LEVEL = "1d4+14";

export const spellTravellers: Particulars = (play, subject) => {
  const isCaster = rollsUnder(play, { subject, purpose: Purposes.CASTER_CHECK }, 85);
  const calling = rollClass(play, subject, 1, SPELL_USERS.id);
  const levels = SPELL_USER_LEVELS[calling] ?? refuse(`The rules give no levels for an astral ${calling}.`);
  const level = rollLevel(play, subject, 1, calling, isCaster ? levels.caster : levels.reader);
  const leader: Member = { role: "leader", class: calling, level };

  const shifted =
    calling === "cleric" &&
    (isCaster
      ? level <= HIGHEST_PLANE_SHIFTER
      : rollsUnder(play, { subject, purpose: Purposes.SCROLL_SPELL }, 75));
  const spell = shifted ? PLANE_SHIFT : ASTRAL_SPELL;
  const companions = rollsUnder(play, { subject, purpose: Purposes.COMPANY_CHECK }, spell.companyChance)
    ? rollFollowers(play, subject, spell.companions, "Number of companions").map((which) =>
        which <= 1 + HENCHMEN
          ? rollHenchman(play, subject, which, leader)
          : rollMember(play, subject, which, "ally", `1d4+${level - 3}`),
      )
    : [];
  return group([leader, ...companions], `using ${isCaster ? spell.name : `a scroll of ${spell.name}`}`);
};

export const deviceTravellers: Particulars = (play, subject) => {
  const isArtifact = rollsUnder(play, { subject, purpose: Purposes.ARTIFACT_CHECK }, 1);
  const device = isArtifact
    ? undefined
    : rollWithEffects(play, { subject, purpose: Purposes.TRAVELLER_DEVICE }, DEVICES.id);
  const how = `using ${device?.text ?? "an artifact"}`;
  if (device?.effect?.key === "solo")
    return group([rollMember(play, subject, 1, "leader", LONE_DEVICE_USER_LEVEL)], how);

  const size = play.roll({ subject, purpose: Purposes.GROUP_SIZE, dice: device?.count ?? "1d6" });
  const members = [1, ...followerPlaces(size - 1)].map((which) =>
    rollMember(play, subject, which, which === 1 ? "leader" : "companion", DEVICE_USER_LEVEL),
  );
  return group(
    members,
    how,
    isArtifact ? ["A group with an artifact is best replaced by one prepared for it."] : [],
  );
};

export const psionicTravellers: Particulars = (play, subject) => {
  const race = rollWithEffects(play, { subject, purpose: Purposes.TRAVELLER_RACE }, PSIONIC_RACES.id).text;
  const leader = rollMember(play, subject, 1, "leader", DEVICE_USER_LEVEL);
  const note = `${race}, with at least 40 points of psionic strength and other disciplines.`;
  if (rollsUnder(play, { subject, purpose: Purposes.PROJECTOR_CHECK }, 50)) {
    return group([leader], "using psionic projection", [note]);
  }
  const henchmen = rollFollowers(play, subject, "1d2", "Number of henchmen").map((which) =>
    rollHenchman(play, subject, which, leader),
  );
  const allies = `Add allies of level ${leader.level - 2} to ${leader.level + 1}, as many as the discipline can carry.`;
  return group([leader, ...henchmen], "using probability travel", [note, allies]);
};

export const strandedTraveller: Particulars = (play, subject) => {
  const cause = rollWithEffects(play, { subject, purpose: Purposes.STRANDING }, STRANDINGS.id).text;
  return group([rollMember(play, subject, 1, "leader", DEVICE_USER_LEVEL)], "stranded here", [
    `${cause}, perhaps ages ago. They cannot leave unaided, and may be grateful, treacherous or mad.`,
  ]);
};

function rollFollowers(play: Play, subject: Subject, dice: string, about: string): number[] {
  return followerPlaces(play.roll({ subject, purpose: Purposes.GROUP_SIZE, about, dice }));
}

function group(members: readonly Member[], how: string, notes: readonly string[] = []): Partial<Band> {
  return {
    number: members.length,
    description: `${members.length > 1 ? `${members.length} travellers` : "A lone traveller"} ${how}`,
    members,
    notes,
  };
}
