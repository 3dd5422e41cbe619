import type { Play } from "../../engine/play/play.ts";
import { check, type Odds, type Subject, succeeds } from "../../engine/play/rolls.ts";
import { refTo } from "../../text/names.ts";
import { refuse, withRemedy } from "../../text/refusal.ts";
import { type Band, describeMembers, figuresOf } from "../bestiary/band.ts";
import { type Creature, describeCreature } from "../bestiary/creatures.ts";
import { befall } from "../effects/befalling.ts";
import { thePlace } from "../places/places.ts";
import { partyDoes } from "../roster/party-words.ts";
import { findParty, type Party, placeOf } from "../roster/roster.ts";
import { rollBand } from "./bands.ts";
import {
  EffectsMet,
  type Encounter,
  EncounterEnded,
  EncounterMet,
  type EncountersWorld,
  encounterOf,
  type RolledBand,
  type Setting,
} from "./encounters.ts";
import { ENCOUNTER_CHECK, SURPRISE } from "./purposes.ts";
import { evasionOf, type Ground, groundOf, type Realm } from "./realm.ts";

const SURPRISE_ODDS: Odds = { dice: "1d6", needs: "at-most", value: 2 };

export interface EncounterCheck {
  /** The id of the thing that is checked, such as a trip, and which of its checks this is. */
  readonly of: string;
  readonly which: string;
  readonly party: string;
  /** Whatever is different at this check from the ground that the party is on. */
  readonly here?: Partial<Ground>;
}

export interface Meeting {
  /** Becomes the encounter's id, and the address of its rolls. */
  readonly id: string;
  readonly party: Party;
  readonly setting: Setting;
  /** What is met, if the DM has chosen it. */
  readonly band?: RolledBand;
}

export function checkForEncounter<W extends EncountersWorld>(
  play: Play<W>,
  realm: Realm<W>,
  { of, which, party: id, here }: EncounterCheck,
): void {
  const party = findParty(play.world, id);
  const { odds, tables, besidePrime } = { ...groundOf(realm, play.world, party), ...here };
  if (!check(play, { subject: { id: of, party }, purpose: ENCOUNTER_CHECK, which }, odds)) return;
  meet(play, realm, { id: `${of}/${which}`, party, setting: { tables, besidePrime } });
}

/** Makes an encounter ready to run. It takes the place of any that the party had. Its row's effects follow. */
export function meet<W extends EncountersWorld>(play: Play<W>, realm: Realm<W>, meeting: Meeting): void {
  const { id, party, setting } = meeting;
  const subject = { id, party };
  if (!meeting.band) refuseWithoutTable(play.world, party, setting);
  const { befallings = [], isNobody, ...band } = meeting.band ?? rollBand(play, subject, setting);
  befall(play, subject, befallings);
  if (isNobody) {
    const { what, description, notes } = band;
    play.emit(EffectsMet.make({ party: refTo(party), what, description, notes }));
    return;
  }
  const creature = figuresOf(play.world, band);

  const surprised = band.relic ? "nobody" : rollSurprise(play, subject);
  const size = band.relic ?? creature?.size ?? "medium";
  const distanceYards = realm.distanceYards(
    play,
    subject,
    size,
    surprised === "party" || surprised === "both",
  );
  const remarks = (creature && realm.remarks?.(play, subject, party, creature)) ?? [];
  const reaction = creature && realm.reaction?.(play, subject, party, creature);
  play.emit(
    EncounterMet.make({
      id,
      party: refTo(party),
      metAt: play.time,
      setting,
      ...band,
      notes: [...introductionOf(realm, band, creature), ...band.notes, ...remarks],
      distanceYards,
      surprised,
      ...(reaction && { reaction }),
      ...(!band.relic && { evasion: evasionOf(realm, play.world, party, { ...band, surprised }) }),
    }),
  );
}

export function needEncounter(world: EncountersWorld, party: Party): Encounter {
  return encounterOf(world, party.id) ?? refuse(`${partyDoes(party, "have", "has")} no encounter in hand.`);
}

/** The party moves on from whatever it had met. */
export function leaveEncounter(play: Play<EncountersWorld>, party: string): void {
  const encounter = encounterOf(play.world, party);
  if (encounter) play.emit(EncounterEnded.make({ party: encounter.party }));
}

export function refuseWithoutTable(world: EncountersWorld, party: Party, { tables }: Setting): void {
  if (tables.length > 0) return;
  const plane = placeOf(world, party);
  const cause = `There is no encounter table for ${thePlace(world, plane)}. Name one with --table.`;
  refuse(withRemedy(cause, "Or set one with", "plane", "encounters", plane.name, "--table", "TABLE"));
}

function rollSurprise(play: Play, subject: Subject): Encounter["surprised"] {
  const isSurprised = (which: string, about: string): boolean =>
    succeeds(play, { subject, purpose: SURPRISE, which, about }, SURPRISE_ODDS);
  const party = isSurprised("party", "The party's surprise");
  const them = isSurprised("them", "The other side's surprise");
  if (party) return them ? "both" : "party";
  return them ? "them" : "nobody";
}

function introductionOf<W>(realm: Realm<W>, { members }: Band, creature: Creature | undefined): string[] {
  if (members.length > 0) return [describeMembers(members)];
  if (!creature) return [];
  const figures = describeCreature({ ...creature, speed: realm.speedOf?.(creature) ?? creature.speed });
  return [`${creature.name}: ${figures}.`, ...(creature.note ? [creature.note] : [])];
}
