// The texts give no fighting figures, so these are our own. Deities get none: a fight with one is the DM's to stage.

import * as Record from "effect/Record";
import type { FightingFigures } from "../../../tabletop/bestiary/creatures.ts";

type Entry = readonly [hitDice: number, armourClass: number, ...attacks: string[]];

const ENTRIES: Readonly<Record<string, Entry>> = {
  "aerial-servant": [16, 3, "grip 8d4"],
  "air-elemental": [12, 2, "buffet 2d10"],
  angel: [12, -3, "mace 3d6 x2"],
  "astral-searcher": [2, 10, "touch 1d6"],
  basilisk: [6, 4, "bite 1d10"],
  berbalang: [1, 6, "claws and bite 1d4 x3"],
  catoblepas: [6, 7, "tail 1d6"],
  cockatrice: [5, 6, "beak 1d3"],
  couatl: [9, 5, "coils 2d4", "bite 1d3"],
  daemon: [10, -1, "claws 1d6+6 x2"],
  djinni: [7, 4, "fist 2d8"],
  "earth-elemental": [12, 2, "fist 4d8"],
  efreeti: [10, 2, "fist 3d8"],
  "elder-titan": [22, -3, "sword 8d6"],
  "fire-elemental": [12, 2, "flame 3d8"],
  ghost: [10, 0, "touch 1d8"],
  gorgon: [8, 2, "horns 2d6"],
  "greater-devil": [11, -4, "claws and tail 2d4 x3"],
  "groaning-spirit": [7, 0, "touch 1d8"],
  "intellect-devourer": [6, 4, "claws 1d4 x4"],
  "invisible-stalker": [8, 3, "buffet 4d4"],
  "ki-rin": [12, -5, "hooves and horn 2d6 x3"],
  lammasu: [7, 6, "claws 1d6 x2"],
  "lesser-devil": [8, 0, "claws and tail 2d4 x2"],
  "lesser-titan": [17, 2, "sword 7d6"],
  lich: [11, 0, "touch 1d10"],
  "living-crystal": [15, -5],
  "living-rock": [15, -5],
  "major-demon": [10, -2, "claws and bite 2d4 x3"],
  "major-titan": [20, -1, "sword 7d6"],
  medusa: [6, 5, "snakes 1d4"],
  "mind-flayer": [8, 5, "tentacles 2 x4"],
  "minor-demon": [8, 0, "claws and bite 1d6 x3"],
  "night-hag": [8, 9, "bite 2d6"],
  nightmare: [6, -4, "hooves and bite 2d4+1 x3"],
  "noble-djinni": [10, 4, "fist 3d8"],
  "noble-efreeti": [13, 0, "fist 4d8"],
  "noble-lammasu": [12, 3, "claws 2d6 x2"],
  "phase-spider": [5, 7, "bite 1d6"],
  rakshasa: [7, -4, "claws and bite 1d4 x3"],
  salamander: [7, 4, "spear and tail 2d6 x2"],
  shadow: [3, 7, "touch 1d4+1"],
  shedu: [9, 4, "hooves 1d6 x2"],
  spectre: [7, 2, "touch 1d8"],
  "thought-eater": [3, 9],
  traveller: [10, 2, "weapon 1d8+2"],
  vampire: [8, 1, "blow 1d6+4"],
  "water-elemental": [12, 2, "wave 5d6"],
  "water-weird": [3, 4, "coils 1d6"],
  "wind-walker": [6, 7, "gust 3d6"],
  wraith: [5, 4, "touch 1d6"],
  xorn: [7, -2, "bite 6d4"],
};

/** Skill, saves and worth follow from hit dice, as docs/rules/fights.md says. */
export const PLANAR_ESTIMATES: Readonly<Record<string, FightingFigures>> = Record.map(
  ENTRIES,
  ([dice, ac, ...attack]) => ({
    hitDice: `${dice}d8`,
    ac,
    thac0: Math.max(7, 20 - dice),
    ...(attack.length > 0 && { attack }),
    save: [String(Math.max(6, 18 - Math.floor((2 * dice) / 3)))],
    xp: 25 * dice * dice,
  }),
);
