export const HERALDS = [
  "character add Ilsa --class magic-user --level 18 --hp 41 --int 17 --save-magic 8 --system-shock 85",
  "character add Bram --class fighter --level 12 --hp 80 --int 9 --system-shock 95",
  "party add Heralds Ilsa Bram",
];

/** What the Heralds fight with, and something for them to fight. */
export const ARMS = [
  'character set Ilsa --ac 4 --thac0 13 --attack "dagger 1d4"',
  'character set Bram --ac 0 --thac0 10 --attack "sword 1d8+2" --attack "bow 1d6"',
  'creature add Githyanki --plural githyanki --hit-dice 4d8 --ac 4 --thac0 15 --attack "silver sword 1d10" --save 15 --xp 300',
];
