import { PlaneFamily } from "../../foundation/planes/planes.ts";
import { altered, normal, type Ruling } from "../ruling.ts";
import { FREEDOM, GATED_NERVE } from "./formulas.ts";
import { aka, type Spell, spell } from "./spell.ts";

export const ANY_PLANE = PlaneFamily.literals;
export const NEXT_PLANES = ["prime", "outer"] as const;

const WORD = altered("Everyone in the area but the caster, friend or foe, is thrown home unhurt.", {
  spellEffect: "banish",
});
const DISPEL = altered("It undoes spells as usual, and throws home those who came by the Astral Spell.", {
  notes: ["It does nothing to a silver cord, to other travellers or to the plane."],
});
const GATE = altered("No deity comes unless it lives on the Astral, and nothing that comes will fight one.", {
  notes: ["Travellers can dash through to any plane, and land before a being of divine rank."],
  formulas: [GATED_NERVE],
  reaches: ANY_PLANE,
});
const CACODEMON = altered("It binds nothing, and draws hungry demons from the Abyss.", {
  spellEffect: "cacodemon",
});
const WISH = altered("It cannot touch the plane's ruler, and turning it on any deity courts ruin.");

const FIND_PATH = altered(
  "Cast on a projection's leader at the start, it saves four hours and one or two checks.",
  {
    spellEffect: "find-path",
  },
);
const LOSE_PATH = altered("It costs a projecting party four hours and one more encounter check.", {
  spellEffect: "lose-path",
});
const CONTACT = altered("No power of the Inner Planes answers. The Prime is one plane removed.", {
  reaches: NEXT_PLANES,
});
const VISION = altered("No power of the Inner Planes answers.", { reaches: [...NEXT_PLANES, "astral"] });
const SUMMONS = altered("From an element or energy plane, the item comes by the Ethereal and the Prime.", {
  reaches: ANY_PLANE,
});
const SWORD = altered(
  "It strikes into a Prime or the top layer of an Outer Plane, where few can strike back.",
  {
    reaches: NEXT_PLANES,
  },
);

const JAR = altered("Each turn that the body lies empty, an astral searcher takes it 10% of the time.", {
  notes: ["Only an exorcism drives it out."],
  searcherPercent: 10,
  spellEffect: "magic-jar",
});
const PRISON = altered(
  "The victim is flung far off, to hang helpless and ageless until Freedom is cast here.",
  {
    spellEffect: "imprison",
  },
);
const FREED = altered("It brings the imprisoned to the caster, but less surely as years pass.", {
  formulas: FREEDOM,
  spellEffect: "free",
});
const SOUL_TRAP = altered("A projector's body dies at home, and the soul lives on in the gem.", {
  notes: ["Released on the Astral, that soul perishes. Elsewhere it forms a new body, with no belongings."],
  spellEffect: "trap-soul",
});

/** Spells that cross plane lines, or that move a soul. */
export const PLANAR_SPELLS: readonly Spell[] = [
  spell("Holy Word", "C", "conjuration", WORD, aka("Holy/Unholy Word")),
  spell("Unholy Word", "C", "conjuration", WORD),
  spell("Dispel Evil", "C", "abjuration", dispelling("evil"), aka("Dispel Evil/Good")),
  spell("Dispel Good", "C", "abjuration", dispelling("good")),
  spell("Dispel Magic", "CDM", "abjuration", DISPEL, { spellEffect: "dispel-magic" }),
  spell("Gate", "CM", "conjuration", GATE),
  spell("Plane Shift", "C", "matter", normal('It takes a party bodily to another plane ("travel astral").')),
  spell("Cacodemon", "M", "conjuration", CACODEMON),
  spell(
    "Spiritwrack",
    "M",
    "abjuration",
    altered("It works on the demon that it names, and not on that demon's friends."),
    aka("Spirit Wrack"),
  ),
  spell(
    "Find Familiar",
    "M",
    "conjuration",
    altered("An Outer Plane creature of an imp's rank and the caster's alignment answers."),
  ),
  spell(
    "Death Spell",
    "M",
    "conjuration",
    altered("It spares the undead, and natives of the Astral and the Outer Planes.", {
      spellEffect: "death-spell",
    }),
  ),
  spell("Symbol", "M", "conjuration", altered("It needs a solid surface to be drawn on.")),
  spell("Symbol", "C", "conjuration", normal("A cleric can draw it on empty space.")),
  spell("Wish", "M", "conjuration", WISH, { spellEffect: "wish" }),
  spell("Alter Reality", "I", "conjuration", WISH),

  spell("Find the Path", "C", "divination", FIND_PATH),
  spell("Lose the Path", "C", "divination", LOSE_PATH),
  spell("Contact Other Plane", "M", "divination", CONTACT),
  spell("Vision", "I", "divination", VISION),
  spell("Drawmij's Instant Summons", "M", "conjuration", SUMMONS),
  spell("Mordenkainen's Sword", "M", "evocation", SWORD),

  spell("Raise Dead", "C", "cure", raising(15), { spellEffect: "raise" }),
  spell("Resurrection", "C", "cure", raising(5), { spellEffect: "resurrect" }),
  spell("Exorcise", "C", "abjuration", normal("It works as usual, and drives out an astral searcher."), {
    spellEffect: "exorcise",
    aliases: ["Exorcism"],
  }),
  spell("Magic Jar", "M", "possession", JAR),
  spell("Imprisonment", "M", "abjuration", PRISON),
  spell("Freedom", "M", "abjuration", FREED),
  spell("Trap the Soul", "M", "conjuration", SOUL_TRAP),
];

function dispelling(leaning: "good" | "evil"): Ruling {
  return altered(`It sends home any ${leaning} being, and neutrals whose party is mostly ${leaning}.`, {
    notes: ["A summoned neutral, such as an invisible stalker, escapes it on 1 or 2 on d6."],
    spellEffect: `dispel-${leaning}`,
  });
}

function raising(searcherPercent: number): Ruling {
  return altered(
    `${searcherPercent}% of the time, an astral searcher takes the body in place of its own spirit.`,
    {
      notes: ["Once it is exorcised, the true spirit can be called again."],
      searcherPercent,
    },
  );
}
