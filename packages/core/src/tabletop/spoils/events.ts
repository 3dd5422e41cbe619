import * as Schema from "effect/Schema";
import { defineEvent, ownRule } from "../../engine/log/fact.ts";
import { Ref } from "../../text/names.ts";
import { grouped } from "../../text/words.ts";
import { namesOf, partyDoes } from "../roster/party-words.ts";
import { Coins, describeCoins } from "./coins.ts";

export const ExperienceAwarded = defineEvent(
  "ExperienceAwarded",
  Schema.Struct({ party: Ref, characters: Schema.Array(Ref), xp: Schema.Int, each: Schema.Int }),
  {
    tell: ({ characters, xp, each }) => {
      const rounding = each * characters.length < xp ? ", rounded down" : "";
      const text =
        characters.length === 1
          ? `${namesOf(characters)} earns ${grouped(xp)} xp`
          : `${namesOf(characters)} share ${grouped(xp)} xp: ${grouped(each)} each${rounding}`;
      return { text, tone: "good" };
    },
    rule: ownRule("Experience is shared equally among the members who are not dead, and rounded down."),
  },
);

export const CoinsGained = defineEvent("CoinsGained", Schema.Struct({ party: Ref, coins: Coins }), {
  tell: ({ party, coins }) => ({ text: `${partyDoes(party, "gain")} ${describeCoins(coins)}`, tone: "good" }),
});

export const CoinsSpent = defineEvent(
  "CoinsSpent",
  Schema.Struct({ party: Ref, coins: Coins, for: Schema.optionalKey(Schema.String) }),
  {
    tell: ({ party, coins, for: what }) =>
      `${partyDoes(party, "spend")} ${describeCoins(coins)}${what ? ` for ${what}` : ""}`,
  },
);
