import * as Schema from "effect/Schema";
import { defineCommand, defineQuery } from "../../engine/catalogue/commands.ts";
import type { InputOf } from "../../engine/catalogue/entry.ts";
import { choice, flag, integer, optional } from "../../engine/catalogue/fields.ts";
import type { Play } from "../../engine/play/play.ts";
import { SIZES } from "../../tabletop/bestiary/creatures.ts";
import { displayWorking, rollChart, Worked } from "../../tabletop/charts/charts.ts";
import { slowest } from "../../tabletop/encounters/outrunning.ts";
import {
  characterField,
  findCharacter,
  findParty,
  livingMembersOf,
  partyField,
} from "../../tabletop/roster/roster.ts";
import { refuse } from "../../text/refusal.ts";
import { counted, grouped } from "../../text/words.ts";
import type { AstralWorld } from "./astral.ts";
import { astralSpeed, type Mover, moverOf, unladenSpeed } from "./movement.ts";
import { rollSighting, sightingOf } from "./realm.ts";

const FEET_PER_SQUARE = 30;

const SPEED_FIELDS = {
  party: optional(partyField("A party that keeps together")),
  character: optional(characterField("Or one character")),
  int: optional(integer("Or any being of this Intelligence", 0, 50)),
  load: optional(integer("Further pounds on each, such as a companion who is being carried", 0, 1_000_000)),
};

export const lookUpSpeed = defineQuery({
  name: "lookup astral-speed",
  summary: "Work out speed on the Astral from Intelligence and load",
  role: "observer",
  fields: SPEED_FIELDS,
  answer: Schema.Struct({ feetPerRound: Schema.Int, ...Worked.fields }),
  run(world: AstralWorld, input) {
    const movers = moversIn(world, input).map((mover) => ({
      ...mover,
      loadPounds: mover.loadPounds + Math.max(0, (input.load ?? 0) - (mover.sparePounds ?? 0)),
    }));
    const feetPerRound = slowest(movers.map(astralSpeed));
    const working = movers.map((mover) => {
      const { name, int, loadPounds, isWeak, remarks = [] } = mover;
      const load = loadPounds >= 10 ? `, less 10 for each full 10 of ${grouped(loadPounds)} lb` : "";
      return `${name}: 30 feet × Intelligence ${int}${load}${isWeak ? ", halved for weakness" : ""}${remarks.map((remark) => `, ${remark}`).join("")} = ${grouped(astralSpeed(mover))}`;
    });
    const pace = `${grouped(feetPerRound)} feet a round (${counted(Math.floor(feetPerRound / FEET_PER_SQUARE), "square")} of 30 feet)`;
    return { feetPerRound, working, result: movers.length > 1 ? `Linked, they make ${pace}.` : `${pace}.` };
  },
  display: displayWorking,
});

const squares = (help: string): ReturnType<typeof integer> =>
  integer(`Squares of 30 feet ${help}`, 0, 1_000_000);

export const lookUpDistance = defineQuery({
  name: "lookup astral-distance",
  summary: "Work out the straight distance between two places on a 30-foot grid",
  role: "observer",
  positionals: ["across", "along", "up"],
  fields: {
    across: squares("one way"),
    along: squares("the other way"),
    up: optional(squares("up or down; leave it out on a flat map")),
    int: optional(integer("Also count the one-minute moves for this Intelligence", 1, 50)),
  },
  answer: Schema.Struct({ feet: Schema.Int, rounds: Schema.NullOr(Schema.Int), ...Worked.fields }),
  run(_world: unknown, { across, along, up = 0, int }) {
    const apart = Math.hypot(across, along, up);
    const feet = Math.round(FEET_PER_SQUARE * apart);
    const rounds = int === undefined ? null : Math.ceil(feet / unladenSpeed(int));
    return {
      feet,
      rounds,
      working: [`√(${across}² + ${along}² + ${up}²) = ${Number(apart.toFixed(2))} squares of 30 feet`],
      result: `${grouped(feet)} feet${rounds === null ? "" : `, or ${counted(rounds, "round")} at Intelligence ${int}`}.`,
    };
  },
  display: displayWorking,
});

const SIGHTING_FIELDS = {
  size: choice("The size of the largest being to be seen", SIZES),
  surprised: flag("Those who look are surprised"),
  misty: flag("What is to be seen is misty, as by Wind Walk, Obscurement or Gaseous Form"),
};

export const lookUpSighting = defineQuery({
  name: "lookup sighting",
  summary: "Work out how far off something is first seen on the Astral",
  role: "observer",
  positionals: ["size"],
  fields: SIGHTING_FIELDS,
  answer: Schema.Struct({ dice: Schema.String, yardsEach: Schema.Finite, ...Worked.fields }),
  run: (_world: unknown, input) => workSighting(input),
  display: displayWorking,
});

export const checkSighting = defineCommand({
  name: "check sighting",
  summary: "Roll how far off something is first seen on the Astral",
  role: "dm",
  positionals: ["size"],
  fields: SIGHTING_FIELDS,
  run: (play: Play<unknown>, input) =>
    rollChart(
      play,
      workSighting(input),
      (subject) =>
        `It is seen ${counted(rollSighting(play, subject, input.size, input.surprised ?? false) / (input.misty ? 10 : 1), "yard")} off`,
    ),
});

function workSighting({
  size,
  surprised = false,
  misty,
}: InputOf<typeof SIGHTING_FIELDS>): Worked & ReturnType<typeof sightingOf> {
  const { dice, yardsEach: plainly } = sightingOf(size, surprised);
  const yardsEach = misty ? plainly / 10 : plainly;
  return {
    dice,
    yardsEach,
    working: [
      size === "large"
        ? "Anything larger than a man is seen at 50-500 yards."
        : "A man or anything smaller is seen at 30-300 yards.",
      ...(surprised ? ["The surprised see only a tenth as far."] : []),
      ...(misty ? ["The misty are seen only a tenth as far off."] : []),
    ],
    result: `${dice}${yardsEach !== 1 ? ` × ${yardsEach}` : ""} yards.`,
  };
}

function moversIn(
  world: AstralWorld,
  { party, character, int }: InputOf<typeof SPEED_FIELDS>,
): (Mover & { name: string })[] {
  if ([party, character, int].filter((given) => given !== undefined).length !== 1) {
    refuse("Give one of --party, --character and --int.", "usage");
  }
  if (int !== undefined) return [{ name: "Speed", int, loadPounds: 0, isWeak: false }];
  const characters = party
    ? livingMembersOf(world, findParty(world, party))
    : [findCharacter(world, character ?? "")];
  return characters.map((each) => ({ name: each.name, ...moverOf(world, each) }));
}
