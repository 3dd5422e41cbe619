import * as Schema from "effect/Schema";
import { defineEvent } from "../../engine/log/fact.ts";
import { upgradeFrom } from "../../engine/log/upgrade.ts";
import { namesOf, theyAre } from "../../tabletop/roster/party-words.ts";
import { Sheet } from "../../tabletop/roster/sheet.ts";
import { Ref } from "../../text/names.ts";
import { astralRule } from "../foundation/credits.ts";
import { thePlane } from "../foundation/planes/planes.ts";
import { RESULTS, Result } from "./casting/result.ts";
import { AFFLICTION_WORDS, AfflictionKind } from "./magic.ts";

/** `casting` is the id of one use of a spell or an item, which its rolls are made for. */
const aboutCasting = { casting: Schema.String };

export const MagicUsed = defineEvent(
  "MagicUsed",
  Schema.Struct({
    ...aboutCasting,
    name: Schema.String,
    means: Schema.Literals(["spell", "item"]),
    /** Left out for a foe who has no sheet. */
    character: Schema.optionalKey(Ref),
    targets: Schema.Array(Ref),
    plane: Ref,
  }),
  {
    tell({ name, means, character, targets, plane }) {
      const act = `${character?.name ?? "a foe"} ${means === "spell" ? "casts" : "uses"} ${name}`;
      return `On ${thePlane(plane)}, ${act}${targets.length > 0 ? ` on ${namesOf(targets)}` : ""}`;
    },
  },
);

const resolution = { ...aboutCasting, result: Result, lines: Schema.Array(Schema.String) };

/** `advice` tells the DM what to type next. */
export const MagicResolved = defineEvent(
  "MagicResolved",
  Schema.Struct({ ...resolution, advice: Schema.Array(Schema.String) }),
  {
    // Version 1 had the advice among its lines.
    upgrades: [
      upgradeFrom(Schema.Struct(resolution), (old) => {
        const advice = old.lines
          .slice(1)
          .filter((line) => /add --works\.$|^Rule on it |^Roll for what follows /.test(line));
        return { ...old, lines: old.lines.filter((line) => !advice.includes(line)), advice };
      }),
    ],
    tell({ result, lines: [first, ...rest], advice }) {
      const [words, tone] = RESULTS[result];
      if (result === "works" && first === undefined) return { text: "It works", aside: "it works", tone };
      const lead = result === "works" && /\bworks\b/.test(first ?? "") ? [] : words;
      return { text: [[lead, first ?? []].flat().join(". "), ...rest, ...advice].join("\n"), tone, advice };
    },
    outcome: ({ result }) => RESULTS[result][0],
    subject: ({ casting }) => casting,
  },
);

/** Something that came of a casting or a hazard, and that changes nothing on the record. */
export const EffectTold = defineEvent("EffectTold", Schema.Struct({ ...aboutCasting, text: Schema.String }), {
  tell: ({ text }) => text,
  subject: ({ casting }) => casting,
});

export const CharactersBanished = defineEvent(
  "CharactersBanished",
  Schema.Struct({ ...aboutCasting, characters: Schema.Array(Ref), plane: Ref }),
  {
    tell: ({ characters, plane }) => ({
      text: `${theyAre(characters)} thrown home to ${thePlane(plane)}, unhurt`,
      tone: "notable",
    }),
    outcome: () => "Thrown home",
    subject: ({ casting }) => casting,
    rule: astralRule(
      "Magic that throws a traveller home brings no coma. If it strikes a projection's leader, all go.",
    ),
  },
);

export const CharacterAfflicted = defineEvent(
  "CharacterAfflicted",
  Schema.Struct({
    ...aboutCasting,
    character: Ref,
    kind: AfflictionKind,
    since: Schema.Int,
    before: Schema.optionalKey(Sheet),
    bodiless: Schema.optionalKey(Schema.Boolean),
  }),
  {
    tell: ({ character, kind }) => ({
      text: `${character.name} is ${AFFLICTION_WORDS[kind]}`,
      tone: "danger",
    }),
    outcome: ({ character, kind }) => `${character.name} is ${AFFLICTION_WORDS[kind]}`,
    subject: ({ casting }) => casting,
  },
);

export const AfflictionEnded = defineEvent(
  "AfflictionEnded",
  Schema.Struct({ character: Ref, kind: AfflictionKind }),
  {
    tell: ({ character, kind }) => ({
      text: `${character.name} is no longer ${AFFLICTION_WORDS[kind]}`,
      tone: "good",
    }),
  },
);

export const DetectionTried = defineEvent(
  "DetectionTried",
  Schema.Struct({ ...aboutCasting, character: Ref, failures: Schema.Int, learned: Schema.Boolean }),
  {
    tell: ({ character, learned }) =>
      learned
        ? { text: `${character.name} learns the way: from now on, Detect Magic works here`, tone: "good" }
        : `${character.name} has yet to learn the way`,
    outcome: ({ learned }) => (learned ? "Learns the way" : "Learns nothing"),
    subject: ({ casting }) => casting,
  },
);

export const SpellsRecovered = defineEvent(
  "SpellsRecovered",
  Schema.Struct({ character: Ref, highestLevel: Schema.NullOr(Schema.Int) }),
  {
    tell: ({ character, highestLevel }) =>
      `${character.name} recovers spells${highestLevel ? ` of levels 1 to ${highestLevel}` : ""}, for the only time on this visit`,
    rule: astralRule(
      "Spells can be recovered once a visit. Clerics and druids get only levels 1 and 2, unless their deity lives on the Astral.",
    ),
  },
);
