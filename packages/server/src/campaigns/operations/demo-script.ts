import type { Actor } from "@silvercord/core/base/roles";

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

export const DEMO_SCRIPT: readonly Step[] = [
  { line: 'session start "The road to Elysium"' },
  {
    line: "character add Ilsa --class magic-user --level 18 --hp 41 --int 17 --alignment NG --save-magic 8 --system-shock 85",
  },
  {
    line: "character add Bram --class fighter --level 12 --hp 80 --int 9 --alignment LG --save-magic 11 --system-shock 95",
  },
  { line: "party add Heralds Ilsa Bram" },
  { line: 'note "The abbot of Greywatch will guard the bodies for a fortnight, and not a day more."' },
  { line: 'note "The abbot has already sold the key to the crypt." --secret' },
  {
    line: "travel astral Heralds --to Elysium --by astral-spell --from Greywatch",
    dice: ["encounter-check=14", "encounter-check=1"],
  },
  { line: "damage Bram 3d8" },
  { line: "continue Heralds --auto", dice: CALM },
  { line: "advance 2d --party Heralds" },
  { line: 'note "On the bank of the great river, Ilsa learns where the stolen bell was taken: Hades."' },
  { line: "heal Bram" },
  { line: "return Heralds --auto", dice: CALM },
  { line: "session end" },

  { by: SECOND_DM, line: 'session start "A wrong turning"' },
  {
    by: SECOND_DM,
    line: "character add Odo --class cleric --level 16 --hp 66 --int 12 --alignment LN --save-magic 9 --system-shock 90",
  },
  {
    by: SECOND_DM,
    line: "character add Wren --class thief --level 13 --hp 44 --int 15 --alignment CG --save-magic 9 --system-shock 80",
  },
  { by: SECOND_DM, line: "party add Wardens Odo Wren" },
  {
    by: SECOND_DM,
    line: 'travel astral Wardens --to Nirvana --by astral-spell --from "the Lantern House" --auto',
    dice: ["wind-check=2", "wind-effect=18"],
  },
  { by: SECOND_DM, line: 'roll 2d6+1 --for "the reaction of those who live there"' },
  { by: SECOND_DM, line: "session end" },

  { line: 'session start "After the bell"' },
  {
    line: "travel astral Heralds --to Hades --by astral-spell --from Greywatch --auto",
    dice: ["wind-check=3", "wind-effect=20", "cord-save=2"],
  },
  { line: "session end" },

  { by: SECOND_DM, line: 'session start "The way home"' },
  { by: SECOND_DM, line: "advance 3d --party Wardens" },
  { by: SECOND_DM, line: "return Wardens", dice: ["encounter-check=9", "encounter-check=1"] },
];
