import { groupedBy, onceFor } from "../../../engine/world/lists.ts";
import { memoised } from "../../../text/memoised.ts";
import { capitalised } from "../../../text/words.ts";
import { called, namesOfAll, wordsOf } from "../names.ts";
import type { Spell } from "../spells/spell.ts";
import { versionFor, versionsOf } from "../spells/spells.ts";
import { ARMOUR, ARMS, CURSED_SWORD, SWORD, WEAPON } from "./arms.ts";
import { BOOK, DEVICES, PROTECTION_SCROLL } from "./devices.ts";
import type { Kind } from "./kind.ts";
import { POTION, POTIONS } from "./potions.ts";
import { WELL_KNOWN } from "./well-known.ts";

/** Only these forgive a slip of the pen: a Bag of Bricks is no Bag of Tricks. */
const SINGLED_OUT: readonly Kind[] = [...ARMS, ...POTIONS, ...DEVICES];

export const KINDS: readonly Kind[] = [...SINGLED_OUT, ...WELL_KNOWN];

/** The last resort: a word, or the end of one, that gives away what sort of thing it is. */
const TELLTALES: readonly (readonly [RegExp, Kind])[] = [
  [/\b(?:potion|philter|philtre|elixir|oil of)s?\b/, POTION],
  [/\b(?:book|manual|tome|libram)s?\b/, BOOK],
  [/(?:sword|blade|scimitar|sabre|rapier)s?\b/, SWORD],
  [/(?:armou?r|mail|shield|buckler|\bplate|\bleather)\b/, ARMOUR],
  [
    /(?:weapon|axe|mace|dagger|spear|hammer|bow|arrow|flail|club|lance|halberd|javelin|sling|trident|quarterstaff|morning ?star)s?\b/,
    WEAPON,
  ],
];

/** "Shooting Stars" will do for the ring. */
const FORMS = ["", "Ring of ", "Potion of "];

const PLUS = /(?<![\p{L}\p{N}])[+\-−–]\d{1,2}\b|\+\d{1,2}\b/u;

/** Reads what a name says of an item: "Long sword +1", "Flame Tongue", "Scroll of Fireball". */
export function identify(name: string, plus = plusIn(name)): Kind | undefined {
  const kind = kindCalled(name);
  return kind === SWORD && (plus ?? 0) < 0 ? CURSED_SWORD : kind;
}

const kindCalled = memoised((name): Kind | undefined => {
  const bare = name.replace(PLUS, " ").trim();
  const words = wordsOf(bare).join(" ");
  const kind =
    FORMS.flatMap((form) => called(SINGLED_OUT, `${form}${bare}`))[0] ??
    byWords(WELL_KNOWN).get(words)?.[0] ??
    copyOf(words) ??
    namedWithin(words) ??
    TELLTALES.find(([word]) => word.test(words))?.[1];
  return kind === SWORD && words.includes("cursed") ? CURSED_SWORD : kind;
});

export function plusIn(name: string): number | undefined {
  const [written] = PLUS.exec(name) ?? [];
  return written === undefined ? undefined : Number(written.replace(/[−–]/, "-"));
}

/** "Wand of Magic Missiles" holds a spell. */
export function copyOf(
  words: string,
  spellsCalled: (name: string) => Spell[] = versionsOf,
): Kind | undefined {
  const [, form, title] = /^(scroll|potion|ring|rod|staff|wand) of (.+)$/.exec(words) ?? [];
  if (form === undefined || title === undefined) return undefined;
  if (form === "scroll" && title.startsWith("protection from")) return PROTECTION_SCROLL;
  const versions = spellsCalled(title);
  const spell = versionFor(versions, "magic-user") ?? versions[0];
  if (!spell) return undefined;
  return {
    name: `${capitalised(form)} of ${spell.name}`,
    spell,
    ...(form === "potion" && { rows: ["potions"] }),
  };
}

/** "Odo's old bag of holding". The longest name wins. */
function namedWithin(words: string): Kind | undefined {
  const spaced = ` ${words} `;
  return phrasesOf(KINDS).find(({ phrase }) => spaced.includes(phrase))?.kind;
}

/** Longest first, and with a space at each end. */
const phrasesOf = onceFor((kinds: readonly Kind[]) =>
  kinds
    .filter(({ generic }) => !generic)
    .flatMap((kind) => namesOfAll([kind]).map((name) => ({ kind, phrase: ` ${wordsOf(name).join(" ")} ` })))
    .sort((one, other) => other.phrase.length - one.phrase.length),
);

const byWords = onceFor((kinds: readonly Kind[]) => groupedBy(kinds, ({ name }) => wordsOf(name).join(" ")));
