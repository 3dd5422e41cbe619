import * as Schema from "effect/Schema";
import { Unset, withUnset } from "../../engine/catalogue/unset.ts";
import { defineEvent } from "../../engine/log/fact.ts";
import { Ref } from "../../text/names.ts";
import { thePlace } from "../places/places.ts";
import { namesOf } from "../roster/party-words.ts";
import { Absence, describeQualities, Qualities } from "./items.ts";

export const ItemGained = defineEvent(
  "ItemGained",
  Schema.Struct({ item: Ref, character: Ref, qualities: Qualities }),
  {
    tell: ({ item, character, qualities }, { calendar }) =>
      `${character.name} now carries ${item.name} (${describeQualities(qualities, calendar)})`,
  },
);

export const ItemChanged = defineEvent(
  "ItemChanged",
  Schema.Struct({
    item: Ref,
    qualities: Qualities,
    secret: Schema.optionalKey(Schema.Literal(true)),
    unset: Unset,
  }),
  {
    tell: ({ item, qualities, secret, unset }, { calendar }) =>
      withUnset(
        `${item.name} is ${secret ? "in truth" : "now"} ${describeQualities(qualities, calendar)}`,
        unset,
        { specialPlus: "special plus" },
      ),
  },
);

export const ItemRenamed = defineEvent("ItemRenamed", Schema.Struct({ item: Ref, name: Schema.String }), {
  tell: ({ item, name }) => `${item.name} is now called ${name}`,
});

export const ItemGiven = defineEvent("ItemGiven", Schema.Struct({ item: Ref, character: Ref }), {
  tell: ({ item, character }) => `${character.name} takes ${item.name}`,
});

export const ItemRemoved = defineEvent("ItemRemoved", Schema.Struct({ item: Ref }), {
  tell: ({ item }) => `${item.name} is gone`,
});

export const ItemsLeft = defineEvent(
  "ItemsLeft",
  Schema.Struct({ character: Ref, items: Schema.Array(Ref), why: Absence, plane: Ref }),
  {
    tell: ({ character, items, why, plane }, context) =>
      ({
        "with-body": `${character.name} leaves ${namesOf(items)} with the body`,
        waiting: `${character.name} cannot bring ${namesOf(items)} out of ${thePlace(context, plane)}`,
        lost: `${character.name} loses ${namesOf(items)} on ${thePlace(context, plane)}`,
      })[why],
  },
);

export const ItemsRegained = defineEvent(
  "ItemsRegained",
  Schema.Struct({ character: Ref, items: Schema.Array(Ref) }),
  {
    tell: ({ character, items }) => ({
      text: `${character.name} has ${namesOf(items)} again`,
      tone: "quiet",
    }),
  },
);
