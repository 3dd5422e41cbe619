import type { Actor } from "@silvercord/core/engine";

export interface Step {
  readonly line: string;
  /** The rolls that the story turns on. The engine makes the rest. */
  readonly dice?: readonly string[];
  /** By default the owner. */
  readonly by?: Actor;
}

export const DEMO_NAME = "Greywatch";
export const DEMO_SEED = "greywatch";
export const SECOND_DM: Actor = { name: "Second DM", role: "dm" };

const CALM = ["wind-check=64"];

/** A line, and then any real dice that go with it. */
type Line = string | readonly [string, ...string[]];

const ROAD_TO_ELYSIUM: readonly Line[] = [
  'session start "The road to Elysium"',
  'character add Ilsa --class magic-user --level 18 --hp 41 --int 17 --alignment NG --save-magic 8 --system-shock 85 --ac 3 --thac0 13 --attack "staff 1d6"',
  'character add Bram --class fighter --level 12 --hp 80 --int 9 --alignment LG --save-magic 11 --system-shock 95 --ac -1 --thac0 10 --attack "sword 1d8+3 x2" --attack "bow 1d6"',
  'item add Bram "Long sword +2" --weight 6',
  "party add Heralds Ilsa Bram",
  "site add Greywatch",
  'ward add "The abbey crypt" --spells 3 --site Greywatch',
  'note "The abbot of Greywatch will guard the bodies for a fortnight, and not a day more."',
  'note "The abbot has already sold the key to the crypt." --secret',
  [
    "travel astral Heralds --to Elysium --by astral-spell --from Greywatch",
    "encounter-check=14",
    "encounter-check=1",
  ],
  "encounter show Heralds",
  ["fight start Heralds", "foe-hp=38", "foe-hp=33", "initiative=2", "initiative=5"],
  ['attack "Minor demon 1" Bram', "attack=17"],
  ['attack "Minor demon 2" Ilsa', "attack=4"],
  ['attack Bram "Minor demon 1" --with bow', "attack=11"],
  ["save foes --spell Fireball --caster Ilsa --damage 10d6 --half", "save=15", "save=6", "damage=44"],
  "fight next Heralds",
  ['attack Bram "Minor demon 1"', "attack=14", "attack-damage=8"],
  ['attack Bram "Minor demon 1"', "attack=19", "attack-damage=5"],
  "fight end Heralds",
  'award Heralds --xp 3200 --coins "300 pp"',
  ["continue Heralds --auto", ...CALM],
  "advance 2d --party Heralds",
  'note "On the bank of the great river, Ilsa learns where the stolen bell was taken: Hades."',
  "heal Bram",
  ["return Heralds --auto", ...CALM],
  "session end",
];

const OLD_STRAIGHT_TRACK: readonly Line[] = [
  'session start "The old straight track"',
  'character add Odo --class cleric --level 16 --hp 66 --int 12 --alignment LN --save-magic 9 --system-shock 90 --ac 0 --thac0 10 --attack "mace 1d6+3"',
  'character add Wren --class thief --level 13 --hp 44 --int 15 --alignment CG --save-magic 9 --system-shock 80 --ac 3 --thac0 14 --attack "short sword 1d6+2" --attack "sling 1d4+1"',
  "party add Wardens Odo Wren",
  "character add Maud --class illusionist --level 14 --hp 38 --int 18 --alignment CG --save-magic 8 --system-shock 80 --focus 22 --planar-viewing 14",
  "character add Tam --class ranger --level 11 --hp 72 --int 13 --alignment NG --save-magic 11 --system-shock 91",
  "party add Lanterns Maud Tam",
  'ley add "Barrow Line" --km 12 --joins Arcadia --known',
  `ley add "Drover's Way" --km 9 --joins Limbo --known`,
  `ley cross "Barrow Line" 4 "Drover's Way" 3`,
  'note "Maud is sure that she can hold the line as far as the barrows. Tam is not." --party Lanterns',
  [
    'travel ley Lanterns --line "Barrow Line" --km 6',
    ...["ley-control=15", "ley-control=11", "ley-control=12", "ley-control=4"],
    ...["ley-mishap=13", "ley-mishap=20", "ley-transit=7", "ley-transit=58"],
  ],
  'roll 2d6+1 --for "the welcome that Tam gets"',
  "session end",
];

const AFTER_THE_BELL: readonly Line[] = [
  'session start "After the bell"',
  "advance 2d --party Heralds",
  'note "With a week of the abbot\'s patience left, the Heralds lie down in the crypt again."',
  [
    "travel astral Heralds --to Hades --by astral-spell --from Greywatch --auto",
    ...["wind-check=3", "wind-effect=20", "cord-save=2"],
  ],
  "session end",
];

const THE_VENT: readonly Line[] = [
  'session start "The Vent"',
  'site add "The Vent" --cause "the eruption"',
  "advance 6d --party Wardens",
  'breach open "The Vent" --severity severe --trait fire-dominant --from Fire --duration 5d --party Wardens',
  'site visit Wardens "The Vent"',
  'note "The hillside is burning, and the fire is not of this world. Odo means to ask on Nirvana who opened it." --party Wardens',
  [
    'travel astral Wardens --to Nirvana --by astral-spell --from "The Vent"',
    "encounter-check=9",
    "encounter-check=1",
  ],
];

export const DEMO_SCRIPT: readonly Step[] = [
  ...stepsOf(ROAD_TO_ELYSIUM),
  ...stepsOf(OLD_STRAIGHT_TRACK, SECOND_DM),
  ...stepsOf(AFTER_THE_BELL),
  ...stepsOf(THE_VENT, SECOND_DM),
];

function stepsOf(lines: readonly Line[], by?: Actor): Step[] {
  return lines.map((each) => {
    const [line, ...dice] = typeof each === "string" ? [each] : each;
    return { line, dice, ...(by && { by }) };
  });
}
