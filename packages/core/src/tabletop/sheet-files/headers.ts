// What people call the columns of a roster or a bestiary.

import { hint } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";

/** By a field's key, the names of its column. An export uses the first, and of two columns the earlier name wins. */
export type Headers = Readonly<Record<string, readonly string[]>>;

const named = (names: string): string[] => names.split(", ");

const SHARED: Headers = {
  int: named("Int, Intelligence, Int score, Intelligenz, Inteligencia"),
  alignment: named("Alignment, Align, Algn, AL, Gesinnung, Alignement, Alineamiento"),
  ac: named("AC, Armour class, Armor class, Armour, Armor, RK, Rüstungsklasse, CA"),
  thac0: named("THAC0, THACO, ETW0, TAC0"),
  toHit: named(
    "To hit, To hit bonus, Bonus to hit, Attack bonus, Hit bonus, Atk bonus, Base attack bonus, BAB, AB",
  ),
  attack: named("Attacks, Attack, Atk, Att, Weapons, Weapon, No. of attacks, Number of attacks, #AT"),
  damage: named("Damage, Dmg, Damage/attack, Weapon damage"),
  save: named("Saves, Save, Saving throws, Saving throw, SV"),
};

const HIT_POINTS = named(
  "Max HP, HP max, Maximum HP, Max hit points, Maximum hit points, Hit point maximum, Hit points max, Max health, " +
    "Total HP, HP, Hit points, HPs, Health, Hits, TP, Trefferpunkte, PV, PG",
);

export const CHARACTER_HEADERS: Headers = {
  name: named(
    "Character, Character name, Char name, Char, PC, PC name, Player character, Hero, Name, Full name, Charakter, Personnage, Personaje, Nom, Nombre",
  ),
  player: named("Player, Player name, Player's name, Played by, Owner, Spieler, Joueur, Jugador"),
  party: named("Party, Party name, Group, Team, Company, Gruppe, Groupe, Grupo"),
  class: named(
    "Class, Classes, Character class, Profession, Klasse, Classe, Clase, Class & level, Class and level, Level & class",
  ),
  level: named("Level, Levels, Lvl, Lv, Lev, Character level, Total level, Stufe, Niveau, Nivel"),
  xp: named("XP, Exp, Experience, Experience points, XP total, Total XP, Current XP, EP, PX"),
  hp: HIT_POINTS,
  ...SHARED,
  saveMagic: named(
    "Save vs magic, Save versus magic, Save magic, Magic save, Save vs spell, Save vs spells, Save spell, Save spells, Spell save, Vs magic, Vs spell, Vs spells",
  ),
  systemShock: named("System shock, System shock survival, Sys shock, SS"),
  move: named("Move, Movement, Movement rate, MV, Speed, Bewegung"),
};

export const CREATURE_HEADERS: Headers = {
  name: named("Creature, Creature name, Monster, Monster name, Name, Beast, NPC, Foe, Enemy, Nom, Nombre"),
  plural: named("Plural"),
  size: named("Size, SZ"),
  speed: named("Speed, Move, Movement, Movement rate, MV"),
  hitDice: named("Hit dice, Hit die, HD, HP dice, HP formula"),
  hp: HIT_POINTS,
  ...SHARED,
  xp: named("XP, XP value, Exp, Experience, Experience value, Experience points"),
  traits: named("Traits"),
  native: named("Native, Native plane, Home plane"),
  notices: named("Notices"),
  note: named("Note, Notes, Description"),
};

/** The fields that are not numbers. "Armour: chain mail" and "Health: poor" are no armour class or hit points. */
export const IN_WORDS = named(
  "name, player, party, class, alignment, attack, size, plural, traits, native, note",
);

/** In an export it marks a free field whose name would be taken for something else. */
export const FREE_MARK = "Field: ";

/** The two things that a column can be besides a field's. */
export const [FREE, SKIPPED] = ["field", "skip"];

const SECRET =
  /\b(secrets?|hidden|private|spoilers?|referee|(dungeon|game) ?master|[dg]ms?(notes?|only)?)\b/i;
const SAVE =
  /^(?:(?:saves?|saving throws?|sv)\.? (?:(?:vs?\.?|versus|against) )?(.+)|vs\.? (.+)|(.+) save)$/i;
const BARE_SAVE = /^(poison|death|paraly[sz]|petrif|polymorph|breath|wands?$|rods?\b)/i;
const NO_TARGET = /^(str|dex|con|int|wis|cha|fort|ref|will|dc|bonus|mod|prof)/i;

/** "Max. HP", "max_hp" and "MaxHP" are one name. */
export function bare(header: string): string {
  return header
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/**
 * Makes a function that gives a header's key, and its rank among that key's names. A unit in brackets is passed over,
 * but not "(secret)".
 */
export function keyFinder(headers: Headers): (header: string) => { key: string; rank: number } | undefined {
  const all = new Map(
    Object.entries(headers).flatMap(([key, names]) =>
      [...names, key].map((name, rank) => [bare(name), { key, rank }] as const).toReversed(),
    ),
  );
  return (header) => {
    const loose = all.get(bare(header.replace(/[([][^()[\]]*[)\]]$/, "")));
    return header.startsWith(FREE_MARK) || looksSecret(header)
      ? undefined
      : (all.get(bare(header)) ?? (loose && { ...loose, rank: loose.rank + 100 }));
  };
}

/** "Save vs poison" holds the save "poison". A column such as "Dex save" holds a bonus, and not a roll to reach. */
export function saveIn(header: string): string | undefined {
  const spaced = header.replaceAll("_", " ");
  const name = SAVE.exec(spaced)?.slice(1).find(Boolean) ?? (BARE_SAVE.test(spaced) ? spaced : undefined);
  return name === undefined || NO_TARGET.test(name) ? undefined : name.toLowerCase();
}

export function looksSecret(header: string): boolean {
  return SECRET.test(header.replace(/[_-]/g, " "));
}

/** Reads each "Header=level" that a DM gave, into the key by the bare header. */
export function chosenKeys(given: readonly string[], headers: Headers): Map<string, string> {
  const find = keyFinder(headers);
  return new Map(
    given.map((choice) => {
      const [, header, wanted] = /^(.+)=\s*([^=]+)$/s.exec(choice) ?? [];
      if (header === undefined || wanted === undefined)
        refuse(
          '--column must be a header and what it holds, such as "Stufe=level", "Team=field" or "Notes=skip".',
          "usage",
        );
      const key = [FREE, SKIPPED].find((each) => each === bare(wanted)) ?? find(wanted)?.key;
      const known = [...Object.keys(headers), FREE, SKIPPED];
      return [bare(header), key ?? refuse(`--column knows no "${wanted}".${hint(wanted, known)}`, "usage")];
    }),
  );
}
