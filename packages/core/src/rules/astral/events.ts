import * as Schema from "effect/Schema";
import { formatDate } from "../../base/game-time.ts";
import { Ref } from "../../base/names.ts";
import { listOf } from "../../base/words.ts";
import { defineEvent, type EventType } from "../../log/fact.ts";
import { thePlane } from "../planes/planes.ts";
import { partyDoes, partyIs } from "../roster/party-words.ts";
import { astralRule } from "./credit.ts";

export const PROJECTION_METHODS = ["astral-spell", "projection"] as const;

const aboutTrip = { trip: Schema.String, party: Ref };

export const BodiesLeft = defineEvent(
  "BodiesLeft",
  Schema.Struct({
    party: Ref,
    method: Schema.Literals(PROJECTION_METHODS),
    plane: Ref,
    site: Schema.optionalKey(Schema.String),
  }),
  {
    tell: ({ party, plane, site }) =>
      `${partyDoes(party, "leave")} their bodies ${site ? `at ${site}` : `on ${thePlane(plane)}`}`,
    rule: astralRule("A projecting party's bodies sleep at home, joined to it by one silver cord."),
  },
);

export const BodiesRejoined = defineEvent("BodiesRejoined", Schema.Struct({ party: Ref }), {
  tell: ({ party }) => `${partyIs(party)} back in their own bodies`,
});

export const WindRose = defineEvent("WindRose", Schema.Struct(aboutTrip), {
  tell: () => ({ text: "The Psychic Wind rises", tone: "notable" }),
  outcome: () => "Meets the Psychic Wind",
});

export const WindStruck = defineEvent(
  "WindStruck",
  Schema.Struct({ ...aboutTrip, effect: Schema.String, text: Schema.String }),
  { hidden: true, tell: ({ text }) => text, subject: ({ trip }) => trip },
);

export const CordHeld = defineEvent("CordHeld", Schema.Struct({ ...aboutTrip, character: Ref }), {
  tell: ({ character }) => ({ text: `${character.name} holds the silver cord`, tone: "good" }),
  subject: ({ trip }) => trip,
});

export const CordSevered = defineEvent(
  "CordSevered",
  Schema.Struct({ ...aboutTrip, slain: Schema.Array(Ref), bodiesOn: Ref }),
  {
    tell: ({ slain }) => ({
      text: `The silver cord snaps. ${listOf(slain.map(({ name }) => name))} ${slain.length > 1 ? "are" : "is"} dead`,
      tone: "danger",
    }),
    outcome: () => "Silver cord severed",
    subject: ({ trip }) => trip,
  },
);

export const PartyStranded = defineEvent("PartyStranded", Schema.Struct({ party: Ref, plane: Ref }), {
  tell: ({ party, plane }) => ({
    text: `${partyIs(party)} stranded on ${thePlane(plane)}, with nobody to lead the way`,
    tone: "danger",
  }),
  rule: astralRule(
    "Nobody crosses into or out of the Astral unless linked to the one who began the projection.",
  ),
});

export const ComaBegan = defineEvent(
  "ComaBegan",
  Schema.Struct({ coma: Schema.String, character: Ref, endsAt: Schema.Int }),
  {
    tell: ({ character, endsAt }) =>
      `${character.name}'s spirit is thrown home, and the body lies in a coma until ${formatDate(endsAt)}`,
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

export const StrengthRegained = defineEvent("StrengthRegained", Schema.Struct({ character: Ref }), {
  tell: ({ character }) => ({ text: `${character.name} is no longer weak`, tone: "good" }),
  rule: astralRule("Weakness after a coma lasts until more than half of the lost hit points are back."),
});

export const ASTRAL_EVENTS: readonly EventType[] = [
  BodiesLeft,
  BodiesRejoined,
  WindRose,
  WindStruck,
  CordHeld,
  CordSevered,
  PartyStranded,
  ComaBegan,
  ComaEnded,
  StrengthRegained,
];
