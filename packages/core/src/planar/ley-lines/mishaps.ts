import type { Play } from "../../engine/play/play.ts";
import { rollAmong, type Subject, succeeds } from "../../engine/play/rolls.ts";
import { row, type Table } from "../../tables/table.ts";
import { type RulesAsEffects, rollWithEffects } from "../../tabletop/effects/befalling.ts";
import { type Character, concerning } from "../../tabletop/roster/roster.ts";
import { woundIfCounted } from "../../tabletop/roster/wounds.ts";
import { refTo } from "../../text/names.ts";
import { capitalised } from "../../text/words.ts";
import { LEY_LINES } from "../foundation/credits.ts";
import { planeAsKnownTo } from "../foundation/planes/discovery.ts";
import type { Plane } from "../foundation/planes/planes.ts";
import { carryOff } from "../foundation/sites/visiting.ts";
import { markBaggage } from "./baggage.ts";
import type { Company } from "./control.ts";
import { findLine, type KeptLine, type LeyWorld, linesAt, type Point } from "./lines.ts";
import { LEY_DAMAGE, LEY_MISHAP, LEY_PLANE, LEY_TRANSIT_ROLL } from "./purposes.ts";
import { MishapSuffered, PartyWentAstray, TransitRolled } from "./ride-events.ts";

const TRANSIT_PERCENT_FOR_EACH_LINE = 15;

export const CONDITIONS = [
  "crippled",
  "dazed",
  "deaf",
  "distracted",
  "exhausted",
  "fatigued",
  "feared",
  "prone",
  "stunned",
  "unconscious",
] as const;
const DAMAGE_DICE = ["1d6", "1d10", "2d6", "2d10", "3d6", "3d10", "4d6", "4d10"];

export const MISHAPS: Table = {
  id: "ley-mishaps",
  name: "Ley mishaps",
  dice: "1d20",
  credit: LEY_LINES,
  rows: [
    ...CONDITIONS.map((key, index) =>
      row(index + 1, index + 1, key === "crippled" ? "Crippled +1" : capitalised(key), { effect: { key } }),
    ),
    ...DAMAGE_DICE.map((dice, index) =>
      row(index + 11, index + 11, `${dice} damage`, { effect: { key: "damage", dice } }),
    ),
    row(19, 19, "30 damage", { effect: { key: "damage", value: 30 } }),
    row(20, 20, "Planar transit", { effect: { key: "transit" } }),
  ],
};

export const MISHAPS_AS_EFFECTS: RulesAsEffects = {
  table: MISHAPS.id,
  byKey: {
    ...Object.fromEntries(CONDITIONS.map((key) => [key, () => `condition ${key}`])),
    damage: ({ dice, value }) => `damage ${dice ?? value}`,
    transit: () => "move random",
  },
};

interface Traveller {
  readonly who: string;
  readonly subject: Subject;
  readonly character?: Character;
}

export interface Failure {
  /** The id of the ride or the rescue. */
  readonly attempt: string;
  readonly company: Company;
  readonly place: Point;
  /** Everyone rolls for transit, whatever their mishap. */
  readonly allRiskTransit: boolean;
}

/** Rolls a mishap for each person, mount and wagon, and makes a party for each plane that people are flung to. */
export function sufferMishaps(
  play: Play<LeyWorld>,
  { attempt, company, place, allRiskTransit }: Failure,
): void {
  const { party, people, baggage } = company;
  const travellers: Traveller[] = [
    ...people
      .filter(({ status }) => status !== "dead")
      .map((character) => ({
        who: character.name,
        character,
        subject: concerning(play.world, `${attempt}/${character.id}`, character),
      })),
    ...baggage.map((who) => ({
      who,
      subject: { id: `${attempt}/${who.replace(" ", "-")}`, party, name: who },
    })),
  ];
  const lines = linesAt(play.world, place, play.time);
  const planes = destinationsOf(play.world, lines, party.plane);
  const flung = new Map<Plane, Character[]>();
  const marks = new Map<string, Parameters<typeof markBaggage>[3]>();
  for (const traveller of travellers) {
    const { transit, ...harm } = rollMishap(play, traveller);
    const plane = transit || allRiskTransit ? rollTransit(play, traveller, lines.length, planes) : undefined;
    if (!traveller.character) marks.set(traveller.who, { ...harm, plane: plane?.id ?? party.plane });
    else if (plane) flung.set(plane, [...(flung.get(plane) ?? []), traveller.character]);
  }
  // If nobody is left behind, the last to go keep the party's name, and that should be the leader's group.
  for (const [plane, characters] of [...flung].toReversed()) {
    const lost = carryOff(play, party, characters, plane);
    const line = refTo(findLine(play.world, place.line));
    play.emit(PartyWentAstray.make({ party: lost, line, km: place.km, plane: refTo(plane) }));
  }
  for (const [who, mark] of marks) markBaggage(play, party, who, mark);
}

/** It has befallen a character by the time that it is returned. */
function rollMishap(
  play: Play<LeyWorld>,
  { who, subject, character }: Traveller,
): { transit?: boolean; damage?: number; condition?: string } {
  const { text, effect } = rollWithEffects(play, { subject, purpose: LEY_MISHAP }, MISHAPS.id);
  if (effect?.key === "transit") return { transit: true };
  if (effect?.key === "damage") {
    const amount = effect.dice
      ? play.roll({ subject, purpose: LEY_DAMAGE, dice: effect.dice })
      : (effect.value ?? 0);
    if (character?.sheet.hp === undefined) play.emit(MishapSuffered.make({ who, text: `${amount} damage` }));
    else woundIfCounted(play, character, amount);
    return { damage: Math.max(0, amount) };
  }
  const condition = character && effect && { character: character.id, name: effect.key };
  play.emit(MishapSuffered.make({ who, text, ...(condition && { condition }) }));
  return effect ? { condition: effect.key } : {};
}

function rollTransit(
  play: Play<LeyWorld>,
  { who, subject, character }: Traveller,
  lines: number,
  planes: readonly Plane[],
): Plane | undefined {
  const odds = {
    dice: "1d100",
    needs: "at-least",
    value: TRANSIT_PERCENT_FOR_EACH_LINE * lines + 1,
  } as const;
  const isSafe = succeeds(play, { subject, purpose: LEY_TRANSIT_ROLL }, odds);
  const plane = isSafe ? undefined : rollAmong(play, { subject, purpose: LEY_PLANE }, planes);
  // A stray mount brings back no word of a secret plane.
  const to = plane && (character ? refTo(plane) : planeAsKnownTo(play.world, subject.party, plane.id));
  play.emit(TransitRolled.make({ who, to: to ?? null }));
  return plane;
}

/** The planes that the lines join, or else any that can be reached at all. */
function destinationsOf(world: LeyWorld, lines: readonly KeptLine[], here: string): Plane[] {
  const joined = new Set(lines.flatMap(({ joins }) => joins));
  const elsewhere = world.planes.filter(({ id }) => id !== here && id !== lines[0]?.plane);
  const inTune = elsewhere.filter(({ id }) => joined.has(id));
  return inTune.length > 0 ? inTune : elsewhere.filter(({ touches }) => touches?.length !== 0);
}
