export const HERALDS = [
  "character add Ilsa --class magic-user --level 18 --hp 41 --int 17 --save-magic 8 --system-shock 85",
  "character add Bram --class fighter --level 12 --hp 80 --int 9 --system-shock 95",
  "party add Heralds Ilsa Bram",
];
