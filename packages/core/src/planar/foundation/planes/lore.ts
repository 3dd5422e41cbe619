import { formatDuration } from "../../../engine/time/game-time.ts";
import {
  AIR,
  ASTRAL,
  EARTH,
  ETHEREAL,
  FIRE,
  NEGATIVE,
  type Plane,
  type PlaneDetails,
  POSITIVE,
  WATER,
} from "./planes.ts";

export interface Lore {
  /** What it is like. */
  readonly about: string;
  /** What works differently. A party is told these on arriving. */
  readonly differences: readonly string[];
  /** Finer points, for the DM to look up. */
  readonly details: readonly string[];
}

const TRAVEL_LORE: Readonly<Record<string, Lore>> = {
  [ASTRAL]: {
    about: "A weightless silver haze, with no day, no night and no ground.",
    differences: [
      "Thought moves you, 30 feet a round for each point of Intelligence.",
      "Nobody tires, hungers, ages or heals by rest.",
      "Missiles start at -6 to hit.",
    ],
    details: [
      "Age and natural healing run at one day in 365,000, and no magic ages anyone. Spells, devices and cell adjustment still heal.",
      "A corpse keeps at the same rate, so 1,000 years count as one day against raising it.",
      "Grappling and pummelling work; overbearing does not.",
      "Nobody needs to breathe, yet gas and drowning do their usual harm. A projector killed by them goes home in a coma.",
      "The Psychic Wind is seen and not felt: the silver darkens, almost to black in a storm. Light spells work in it.",
      'A party resting beside a plane is noticed from it only by a mighty mind ("astral detect"), Detect Invisibility or Dust of Appearance.',
      "Whatever is met here is wary, and is usually on its way somewhere else. No reaction is rolled.",
    ],
  },
  [ETHEREAL]: {
    about: "Grey fog without a landmark, through which other planes show out of focus.",
    differences: ["Only sight crosses to another plane.", "Speed and distance are easily misjudged."],
    details: [
      "Stars, and writing of two inches or less, cannot be made out across a plane line.",
      "The fog clears 1,000 miles up. Space begins there, and Air, the Positive and the Negative end.",
    ],
  },
  [AIR]: {
    about: "Open sky, where clouds block the view but seldom the way.",
    differences: ["A cloud that someone lives on is as hard as stone."],
    details: [
      "Djinn, giants, ki-rin and dragons build on such clouds. The owner can let visitors pass through, and hide the cloud from the Prime.",
    ],
  },
  [EARTH]: {
    about: "Translucent soil of many colours, with rock standing dark in it.",
    differences: ["Soil and pebbles let you through; any rock over a cubic foot stops both body and sight."],
    details: ["Passwall and Phase Door open much longer tunnels than on the Prime."],
  },
  [FIRE]: {
    about: "Lava, glowing rock and the caverns between, all easy to see into and to enter.",
    differences: [
      "The heat does no harm.",
      "Fire spells are enhanced, and spells of cold or lightning fail.",
    ],
    details: ["A lava flow may have a mind, and a great one some psionic power."],
  },
  [WATER]: {
    about: "Water on every side.",
    differences: ["The way in lies through a large body of water."],
    details: [
      "As the DM likes, daylight filters down, and fish and other life help, harm or ignore travellers.",
    ],
  },
  [POSITIVE]: {
    about: "Dazzling light over hills of white, clear and pastel crystal.",
    differences: [
      "Undead cannot enter.",
      "Landmarks deceive from the air or beyond a mile.",
      "Only bright places on the Prime can be seen, and nothing of the Negative or the elements.",
    ],
    details: [
      'Three crystals in a hundred hold a Light spell, look like the rest, and explode on the Negative ("ether crystal").',
      'Eddies form where the plane feeds a good spell or a light ("ether eddy").',
      "Some crystals are alive, wise and good. Fewer than one in 200 of those met here is evil.",
    ],
  },
  [NEGATIVE]: {
    about: "A dim sky of shifting red and violet, over polished black stone veined with gold.",
    differences: ["Undead cannot drain the living.", "Silver does not harm them, though magic weapons do."],
    details: [
      "Undead who are wholly here regenerate 3 hit points a round, and keep their spells and other powers.",
      "Ghosts and liches come and go freely. Vampires, spectres, shadows and wraiths regain the Prime only by touching the living. Wights never cross.",
      "Evil cities stand here, and fiends serve their vampire and lich lords.",
    ],
  },
};

/** The texts describe no Outer Plane, so these are sketches of our own. */
const OUTER_PLANES: Readonly<Record<string, string>> = {
  "seven-heavens": "One shining mountain above a holy sea, where law serves good.",
  "twin-paradises": "Two green lands that face each other across one sky, given to honest work.",
  elysium: "Quiet meadows along a great river, good without condition.",
  "happy-hunting-grounds": "Unspoiled wilderness, whose beasts speak and go free.",
  olympus: "Huge peaks and forests, with passions to match, good and unruly.",
  gladsheim: "Rivers of earth adrift in the sky, where heroes fight for the joy of it.",
  limbo: "A churn of every element, in which nothing keeps its shape.",
  pandemonium: "Lightless tunnels, and a wind that howls the wits away.",
  abyss: "The uppermost of countless layers of demons, each cruel in its own way.",
  tarterus: "A chain of dull red worlds, the prison of the overthrown.",
  hades: "A grey waste that leaches out colour and hope.",
  gehenna: "Volcanoes without foot or summit, and no level ground or mercy.",
  "nine-hells": "The blasted threshold of the devils' nine ordered realms.",
  acheron: "Iron cubes that clash in a void, with armies on every face.",
  nirvana: "Wheels as wide as countries, turning in perfect law.",
  arcadia: "Orchards in straight rows, kept for the common good.",
  "concordant-opposition": "A wide land about one spire, where every creed is held in balance.",
};

/** Undefined for a plane of which there is nothing to say, such as the party's own world. */
export function loreOf({ id, about: own }: Plane): Lore | undefined {
  const known = TRAVEL_LORE[id];
  const about = own ?? known?.about ?? OUTER_PLANES[id];
  return about === undefined ? undefined : { differences: [], details: [], ...known, about };
}

export function describeRates({ healingPercent, daySeconds }: PlaneDetails): string[] {
  const healing =
    healingPercent === 0 ? "Rest heals nothing." : `Rest heals at ${healingPercent}% of the usual rate.`;
  return [
    ...(healingPercent === undefined ? [] : [healing]),
    ...(daySeconds === undefined ? [] : [`A day there is ${formatDuration(daySeconds)} outside.`]),
  ];
}
