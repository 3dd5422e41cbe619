import * as Schema from "effect/Schema";
import { defineEvent, defineImplied } from "../../engine/log/fact.ts";
import { Ref } from "../../text/names.ts";

/** For a character whose sheet has no hit points. */
export const DamageNoted = defineEvent("DamageNoted", Schema.Struct({ character: Ref, amount: Schema.Int }), {
  tell: ({ character, amount }) => `${character.name} takes ${amount} damage`,
});

/** An effect comes to nothing, and the DM is told why. */
export const EffectPassedOver = defineEvent(
  "EffectPassedOver",
  Schema.Struct({ party: Ref, reason: Schema.String }),
  { hidden: true, tell: ({ reason }) => ({ text: reason, tone: "quiet" }) },
);

/** Something has struck a party that is worth stopping a wait for. */
export const PartyStruck = defineImplied<{ party: string }>("PartyStruck");
