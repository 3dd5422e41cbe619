import * as Schema from "effect/Schema";
import { defineEvent } from "../../engine/log/fact.ts";
import { formatDate } from "../../engine/time/game-time.ts";
import { theyAre } from "../../tabletop/roster/party-words.ts";
import { Ref } from "../../text/names.ts";
import { astralRule } from "../foundation/credits.ts";

/** `danger` is the id of what threatened the cord: a trip, or a deity's attack. */
const aboutCord = { danger: Schema.String, party: Ref };

export const CordAttacked = defineEvent(
  "CordAttacked",
  Schema.Struct({ ...aboutCord, result: Schema.Literals(["missed", "seized", "cut"]) }),
  {
    tell: ({ result }) =>
      ({
        missed: "The deity strikes at the silver cord, and misses",
        seized: "The deity has hold of the silver cord, but cannot part it this round",
        cut: "The deity's power bites into the silver cord",
      })[result],
    outcome: ({ result }) =>
      ({ missed: "The deity misses", seized: "The deity fails to cut", cut: "The leader must save" })[result],
    subject: ({ danger }) => danger,
  },
);

export const CordHeld = defineEvent("CordHeld", Schema.Struct({ ...aboutCord, character: Ref }), {
  tell: ({ character }) => ({ text: `${character.name} holds the silver cord`, tone: "good" }),
  subject: ({ danger }) => danger,
});

export const CordSevered = defineEvent(
  "CordSevered",
  Schema.Struct({ ...aboutCord, slain: Schema.Array(Ref), bodiesOn: Ref, irrevocable: Schema.Boolean }),
  {
    landmark: "peril",
    tell: ({ slain }) => ({ text: `The silver cord snaps. ${theyAre(slain)} dead`, tone: "danger" }),
    outcome: () => "Silver cord severed",
    subject: ({ danger }) => danger,
  },
);

/** A party is no longer on a cord of its own, for a reason that another event tells. */
export const CordLeft = defineEvent("CordLeft", Schema.Struct({ party: Ref }));

export const BodySlain = defineEvent(
  "BodySlain",
  Schema.Struct({ character: Ref, survives: Schema.Boolean }),
  {
    tell: ({ character: { name }, survives }) => ({
      text: `${name}'s body is slain at home. ${name} ${survives ? "lives on in the new one" : "vanishes, dead beyond recall"}`,
      tone: "danger",
    }),
    rule: astralRule(
      "If the sleeping body is slain, a spirit on the Astral dies for good. One that has formed a body on an Outer Plane survives in it, with no way home.",
    ),
  },
);

export const ComaBegan = defineEvent(
  "ComaBegan",
  Schema.Struct({ coma: Schema.String, character: Ref, endsAt: Schema.Int }),
  {
    tell: ({ character, endsAt }, { calendar }) =>
      `${character.name}'s spirit is thrown home, and the body lies in a coma until ${formatDate(endsAt, calendar)}`,
    outcome: ({ character }) => `${character.name} goes home in a coma`,
  },
);

export const ComaEnded = defineEvent(
  "ComaEnded",
  Schema.Struct({ coma: Schema.String, character: Ref, survived: Schema.Boolean }),
  {
    tell: ({ character, survived }) =>
      survived
        ? { text: `${character.name} wakes, weak and with 1 hit point`, tone: "good" }
        : { text: `${character.name} dies without waking; only a wish can undo it`, tone: "danger" },
    outcome: ({ character, survived }) => `${character.name} ${survived ? "wakes" : "dies in the coma"}`,
    subject: ({ coma }) => coma,
  },
);

export const ItemSaved = defineEvent(
  "ItemSaved",
  Schema.Struct({ item: Ref, character: Ref, saved: Schema.Boolean }),
  {
    tell: ({ item, character, saved }) =>
      `${item.name} ${saved ? "goes" : "fails to go"} home with ${character.name}`,
  },
);

export const StrengthRegained = defineEvent("StrengthRegained", Schema.Struct({ character: Ref }), {
  tell: ({ character }) => ({ text: `${character.name} is no longer weak`, tone: "good" }),
  rule: astralRule("Weakness after a coma lasts until more than half of the lost hit points are back."),
});
