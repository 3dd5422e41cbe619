import type { Calendar } from "../../engine/time/calendar.ts";
import { formatDate, YEAR } from "../../engine/time/game-time.ts";
import type { Party } from "../../tabletop/roster/roster.ts";
import { listOf } from "../../text/words.ts";
import { thePlane } from "../foundation/planes/planes.ts";
import {
  type Breach,
  type BreachesWorld,
  breachAround,
  type Candidate,
  chanceAt,
  endOf,
  hasTrait,
  type Trait,
} from "./breaches.ts";
import { knownTrait } from "./traits.ts";

/** How a minor breach of each element or energy makes itself felt. */
const SIGNS: Readonly<Record<string, string>> = {
  air: "windier",
  earth: "dirtier",
  fire: "hotter",
  water: "damper",
  positive: "brighter",
  negative: "darker",
};

const HEALING: Readonly<Record<string, { readonly rate: number; readonly text: string }>> = {
  positive: { rate: 2, text: "Wounds heal twice as fast." },
  negative: { rate: 0.5, text: "Wounds heal half as fast." },
};

const AT_FULL_STRENGTH: Readonly<Record<string, string>> = {
  sentient:
    "The place is haunted: things move unaided, there are strange noises, and everyone feels watched.",
};

/** "a severe breach (fire-dominant), 55 feet in radius". It holds nothing that those who see it could not tell. */
export function appearanceOf({ severity, traits, radiusFeet }: Breach): string {
  return `a ${severity} breach (${traits[0]?.name.toLowerCase()}), ${radiusFeet} feet in radius`;
}

export function describeBreach(breach: Breach, calendar: Calendar): string {
  const { from } = breach;
  return `${appearanceOf(breach)}${from ? `, from ${thePlane({ name: from })}` : ""}, until ${formatDate(endOf(breach), calendar)}`;
}

export function describeCandidate(world: BreachesWorld, candidate: Candidate): string {
  const { cause, recurring } = candidate;
  const chance = `${chanceAt(world, candidate)}% a day of a breach${recurring ? ", again and again" : ""}`;
  return cause ? `${chance} (${cause})` : chance;
}

/** What an open breach does to those inside. */
export function effectsOf(breach: Breach): string[] {
  const { severity, traits, fleeting } = breach;
  const energy = weakEnergyOf(breach);
  if (energy) {
    return [
      `It is ${SIGNS[energy]} here than it should be.`,
      `Creatures of the ${energy} subtype have +1 on attacks, saves and skill checks, and ${energy} spells +1 to their save DC.`,
      ...(HEALING[energy] ? [HEALING[energy].text] : []),
    ];
  }
  const names = listOf(traits.map(({ name }) => name.toLowerCase()));
  const where = severity === "complete" ? "throughout it, on both planes" : "throughout it";
  const held = `The planar ${traits.length > 1 ? `traits ${names} hold` : `trait ${names} holds`} ${where}.`;
  if (severity === "minor") return [held];
  const known = traits.flatMap((trait) => atFullStrength(trait, breach));
  return [
    ...(severity === "severe" && known.length > 0 ? [] : [held]),
    ...known,
    ...(severity === "severe"
      ? [
          "Whatever enters, from either side, slips across 20% of the time, or at will with Knowledge (the planes) at DC 15.",
        ]
      : [
          "A hole 10 feet in radius at its centre leads both ways. Air or water rushes through it to the thinner side.",
        ]),
    ...(fleeting ? ["The plane beyond is no larger than the breach, and ends with it."] : []),
  ];
}

/** How fast wounds heal by rest for a party, against the usual rate. */
export function healingRateFor(world: BreachesWorld, party: Party, time: number): number {
  const breach = breachAround(world, party, time);
  if (!breach) return 1;
  if (hasTrait(breach, "flowing-time")) return 0;
  return HEALING[weakEnergyOf(breach) ?? ""]?.rate ?? 1;
}

function atFullStrength({ key, dice }: Trait, { durationSeconds }: Breach): string[] {
  if (dice) return [`Every creature and object in it takes ${dice} damage a round.`];
  if (key === "flowing-time") {
    const end =
      durationSeconds > YEAR ? "until the breach ends" : "so for those inside the breach is over at once";
    return [`A round inside is a year outside, ${end}.`];
  }
  return AT_FULL_STRENGTH[key] ? [AT_FULL_STRENGTH[key]] : [];
}

/** The element or energy of a minor breach. Severe and complete ones have none of its weak effects. */
export function weakEnergyOf({ severity, traits }: Breach): string | undefined {
  const trait = knownTrait(traits[0]?.key);
  return severity === "minor" && trait?.kind === "energy" ? trait.key.split("-").at(-2) : undefined;
}
