import * as Schema from "effect/Schema";
import { Unset, withUnset } from "../../engine/catalogue/unset.ts";
import { defineEvent } from "../../engine/log/fact.ts";
import { formatDate } from "../../engine/time/game-time.ts";
import { Ref } from "../../text/names.ts";
import { counted, listOf } from "../../text/words.ts";
import { thePlace } from "../places/places.ts";
import { partyDoes, partyIs, theParty, theyAre } from "./party-words.ts";
import { describeSheet, Sheet, sheetLabels } from "./sheet.ts";

export const CharacterAdded = defineEvent("CharacterAdded", Schema.Struct({ character: Ref, sheet: Sheet }), {
  tell: ({ character, sheet }) => {
    const calling = [sheet.level === undefined ? "" : `level ${sheet.level}`, sheet.class ?? ""]
      .join(" ")
      .trim();
    return `${character.name}${calling && `, ${calling},`} joins the campaign`;
  },
});

export const SheetChanged = defineEvent(
  "SheetChanged",
  Schema.Struct({ character: Ref, changes: Sheet, unset: Unset }),
  {
    tell: ({ character, changes, unset }, context) => {
      const given = describeSheet(context, changes);
      const labels = { ...sheetLabels(context), hp: "hit points (with any wounds)" };
      return withUnset(
        `${character.name}'s sheet ${given ? `now has ${given}` : "is changed"}`,
        unset,
        labels,
      );
    },
  },
);

export const CharacterRenamed = defineEvent(
  "CharacterRenamed",
  Schema.Struct({ character: Ref, name: Schema.String }),
  { tell: ({ character, name }) => `${character.name} is now called ${name}` },
);

export const CharacterRemoved = defineEvent("CharacterRemoved", Schema.Struct({ character: Ref }), {
  tell: ({ character }) => `${character.name} is removed from the campaign`,
});

const HitPointChange = Schema.Struct({ character: Ref, amount: Schema.Int, hp: Schema.Int });

export const CharacterDamaged = defineEvent("CharacterDamaged", HitPointChange, {
  tell: ({ character, amount, hp }) => {
    const text = `${character.name} takes ${amount} damage, and is down to ${counted(hp, "hit point")}`;
    if (hp > 0) return text;
    return { text, tone: "danger", next: { text: "If that is a death:", words: ["slay", character.name] } };
  },
});

const Healing = Schema.Struct({
  ...HitPointChange.fields,
  byRest: Schema.optionalKey(Schema.Boolean),
  /** One of the days that heal as time passes, which the story does not tell singly. */
  daily: Schema.optionalKey(Schema.Boolean),
});

export const CharacterHealed = defineEvent("CharacterHealed", Healing, {
  tell: ({ character, amount, hp, daily }) =>
    daily ? undefined : `${character.name} heals ${amount || "nothing"}, and has ${counted(hp, "hit point")}`,
});

export const CharacterSlain = defineEvent("CharacterSlain", Schema.Struct({ character: Ref }), {
  tell: ({ character }) => ({ text: `${character.name} is slain`, tone: "danger" }),
  outcome: ({ character }) => `${character.name} is slain`,
});

export const CharacterRevived = defineEvent(
  "CharacterRevived",
  Schema.Struct({ character: Ref, wounds: Schema.Int }),
  { tell: ({ character }) => ({ text: `${character.name} is revived`, tone: "good" }) },
);

export const PartyFormed = defineEvent(
  "PartyFormed",
  Schema.Struct({ party: Ref, members: Schema.Array(Ref), plane: Ref, clock: Schema.Int, dm: Schema.String }),
  {
    tell: ({ party, members, plane }, context) => {
      const names = listOf(members.map(({ name }) => name));
      return `${partyDoes(party, "form")} on ${thePlace(context, plane)}: ${names}`;
    },
  },
);

export const PartyRenamed = defineEvent("PartyRenamed", Schema.Struct({ party: Ref, name: Schema.String }), {
  tell: ({ party, name }) => `${partyIs(party)} now called ${name}`,
});

export const PartyHandedOver = defineEvent(
  "PartyHandedOver",
  Schema.Struct({ party: Ref, dm: Schema.String }),
  {
    tell: ({ party, dm }) => `${dm} now runs ${theParty(party)}`,
  },
);

export const PartyPlaced = defineEvent("PartyPlaced", Schema.Struct({ party: Ref, plane: Ref }), {
  tell: ({ party, plane }, context) => `${partyIs(party)} now on ${thePlace(context, plane)}`,
});

export const PartyWaited = defineEvent("PartyWaited", Schema.Struct({ party: Ref, until: Schema.Int }), {
  tell: ({ party, until }, { calendar }) =>
    `${partyDoes(party, "reach", "reaches")} ${formatDate(until, calendar)}`,
});

export const LeaderChosen = defineEvent("LeaderChosen", Schema.Struct({ party: Ref, character: Ref }), {
  tell: ({ party, character }) => `${character.name} now leads ${theParty(party)}`,
});

export const PartyJoined = defineEvent("PartyJoined", Schema.Struct({ party: Ref, character: Ref }), {
  tell: ({ party, character }) => `${character.name} joins ${theParty(party)}`,
});

export const PartyLeft = defineEvent("PartyLeft", Schema.Struct({ party: Ref, character: Ref }), {
  tell: ({ party, character }) => `${character.name} leaves ${theParty(party)}`,
});

/** Some characters are somewhere that the others are not, and become a party of their own. */
export const PartySplit = defineEvent(
  "PartySplit",
  Schema.Struct({ characters: Schema.Array(Ref), from: Ref, party: Ref, plane: Ref }),
  {
    tell: ({ characters, from, party, plane }, context) =>
      `${theyAre(characters)} parted from ${theParty(from)} on ${thePlace(context, plane)}, as ${theParty(party)}`,
  },
);

export const PartiesMerged = defineEvent("PartiesMerged", Schema.Struct({ party: Ref, into: Ref }), {
  tell: ({ party, into }) => `${partyDoes(party, "join")} ${theParty(into)}`,
});

export const PartyRetired = defineEvent("PartyRetired", Schema.Struct({ party: Ref }), {
  tell: ({ party }) => partyDoes(party, "retire"),
});

export const PartyStranded = defineEvent("PartyStranded", Schema.Struct({ party: Ref, plane: Ref }), {
  tell: ({ party, plane }, context) => ({
    text: `${partyIs(party)} stranded on ${thePlace(context, plane)}`,
    tone: "danger",
  }),
  outcome: () => "Stranded",
});

export const PartyRescued = defineEvent("PartyRescued", Schema.Struct({ party: Ref }), {
  tell: ({ party }) => ({ text: `${partyDoes(party, "have", "has")} a way out`, tone: "good" }),
});
