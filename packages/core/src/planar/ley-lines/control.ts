import type { InputOf } from "../../engine/catalogue/entry.ts";
import { integer, optional } from "../../engine/catalogue/fields.ts";
import type { Play } from "../../engine/play/play.ts";
import { nth } from "../../engine/play/rolls.ts";
import { helplessness, refuseIfHelpless } from "../../tabletop/conditions/conditions.ts";
import { bonusToCheck } from "../../tabletop/rolls/checks.ts";
import { theParty } from "../../tabletop/roster/party-words.ts";
import {
  type Character,
  characterField,
  concerning,
  findCharacter,
  livingMembersOf,
  membersOf,
  type Party,
} from "../../tabletop/roster/roster.ts";
import { figureOf, needFigure } from "../../tabletop/roster/sheet.ts";
import { refuse, withRemedy } from "../../text/refusal.ts";
import { baggageAtHand } from "./baggage.ts";
import type { LeyWorld } from "./lines.ts";
import { FOCUS, PLANAR_VIEWING } from "./lines.ts";
import { LEY_CONTROL } from "./purposes.ts";

const FOR_EACH_EXTRA = 3;

export const COMPANY_FIELDS = {
  viewer: optional(characterField("The Planar Viewer in control; by default the party's best")),
  mounts: optional(integer("Mounts that come along", 0, 100)),
  wagons: optional(integer("Wagons that come along", 0, 100)),
};
export type CompanyOrders = InputOf<typeof COMPANY_FIELDS>;

/** A Planar Viewer, and all that they bring. */
export interface Company {
  readonly party: Party;
  readonly viewer: Character;
  /** Focus, levels of Planar Viewing, and what the place that they set out from adds to a check. */
  readonly bonus: number;
  /** The viewer among them. */
  readonly people: readonly Character[];
  /** "mount 1", "wagon 1". */
  readonly baggage: readonly string[];
}

/** What makes up a difficulty, by name. */
export type Difficulty = readonly (readonly [amount: number, reason: string])[];

export function companyOf(
  world: LeyWorld,
  party: Party,
  { viewer: id, mounts = 0, wagons = 0 }: CompanyOrders,
): Company {
  const able = livingMembersOf(world, party);
  const awake = able.filter((member) => helplessness(world, member.id) === undefined);
  const viewer = id === undefined ? (bestViewerOf(awake) ?? bestViewerOf(able)) : findCharacter(world, id);
  if (!viewer) {
    const cause = `Only a Planar Viewer can do that, and ${theParty(party)} would go without one.`;
    const figures = ["--focus", "N", "--planar-viewing", "N"];
    refuse(withRemedy(cause, "Name one with", "character", "set", able[0]?.name ?? "NAME", ...figures));
  }
  if (!able.includes(viewer)) refuse(`${viewer.name} is not a living member of ${theParty(party)}.`);
  refuseIfHelpless(world, viewer, "ride a ley line");

  return {
    party,
    viewer,
    bonus: controlBonusOf(world, viewer),
    people: membersOf(world, party),
    baggage: [
      ...baggageAtHand(world, party.id, "mount", mounts),
      ...baggageAtHand(world, party.id, "wagon", wagons),
    ],
  };
}

export function controlBonusOf(world: LeyWorld, viewer: Character): number {
  return needFigure(viewer, PLANAR_VIEWING) + needFigure(viewer, FOCUS) + bonusToCheck(world, viewer.id);
}

export function bestViewerOf(characters: readonly Character[]): Character | undefined {
  const bonusOf = (viewer: Character): number =>
    (figureOf(viewer, FOCUS) ?? 0) + (figureOf(viewer, PLANAR_VIEWING) ?? 0);
  const viewers = characters.filter((character) => figureOf(character, PLANAR_VIEWING) !== undefined);
  return viewers.sort((one, other) => bonusOf(other) - bonusOf(one))[0];
}

/** Size makes no difference: a wagon weighs on the viewer as a person does. */
export function burdenOf({ people, baggage }: Pick<Company, "people" | "baggage">): Difficulty[number] {
  return [FOR_EACH_EXTRA * (people.length + baggage.length - 1), "company"];
}

export function totalOf(difficulty: Difficulty): number {
  return difficulty.reduce((sum, [amount]) => sum + amount, 0);
}

/** "22 moderate + 6 distance + 3 company = 31". */
export function workingOf(difficulty: Difficulty): string {
  const terms = difficulty
    .filter(([amount], index) => amount > 0 || index === 0)
    .map((term) => term.join(" "));
  return terms.length > 1 ? `${terms.join(" + ")} = ${totalOf(difficulty)}` : terms.join("");
}

/** A tie succeeds, and neither a 1 nor a 20 is special. */
export function chanceOfControl(bonus: number, difficulty: Difficulty): number {
  return Math.min(20, Math.max(0, 21 + bonus - totalOf(difficulty))) / 20;
}

/** Makes one control roll of an attempt, and returns by how much it failed: 0 for a success. */
export function rollControl(
  play: Play<LeyWorld>,
  attempt: string,
  company: Company,
  difficulty: Difficulty,
  where: string,
  count = 1,
): number {
  const value = totalOf(difficulty);
  const total = play.roll({
    subject: concerning(play.world, attempt, company.viewer),
    purpose: LEY_CONTROL,
    where,
    ...nth(count),
    dice: company.bonus > 0 ? `1d20+${company.bonus}` : "1d20",
    read: (rolled) => ({ target: { needs: "at-least", value, met: rolled >= value } }),
  });
  return Math.max(0, value - total);
}
