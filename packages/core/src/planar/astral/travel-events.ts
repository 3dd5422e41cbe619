import * as Schema from "effect/Schema";
import { defineEvent } from "../../engine/log/fact.ts";
import { spokenDuration } from "../../engine/time/game-time.ts";
import { partyDoes } from "../../tabletop/roster/party-words.ts";
import { Ref } from "../../text/names.ts";
import { capitalised, counted } from "../../text/words.ts";
import { astralRule } from "../foundation/credits.ts";
import { thePlane } from "../foundation/planes/planes.ts";
import { BodilyMethod, ProjectionMethod, RoutineCheck } from "./astral.ts";

const aboutTrip = { trip: Schema.String, party: Ref };

export const BodiesLeft = defineEvent(
  "BodiesLeft",
  Schema.Struct({
    party: Ref,
    cord: Schema.String,
    method: ProjectionMethod,
    plane: Ref,
    site: Schema.optionalKey(Schema.String),
  }),
  {
    tell: ({ party, plane, site }) =>
      `${partyDoes(party, "leave their bodies", "goes out of body")} ${site ? `at ${site}` : `on ${thePlane(plane)}`}`,
    rule: astralRule(
      "A projecting party's bodies sleep at home, joined to it by one silver cord. Only magical items go along.",
    ),
  },
);

export const BodiesFormed = defineEvent("BodiesFormed", Schema.Struct({ party: Ref, plane: Ref }), {
  tell: ({ party, plane }) => ({
    text: `${partyDoes(party, "take")} bodily form on ${thePlane(plane)}`,
    tone: "good",
  }),
  rule: astralRule("Projectors form bodies on an Outer Plane, always in their own shape."),
});

export const BodiesRejoined = defineEvent("BodiesRejoined", Schema.Struct({ party: Ref }), {
  tell: ({ party }) => partyDoes(party, "are back in their own bodies", "is back in the flesh"),
});

export const PartyShifted = defineEvent(
  "PartyShifted",
  Schema.Struct({ party: Ref, method: BodilyMethod, home: Ref }),
  {
    tell: ({ party, method }) => {
      const means = {
        "plane-shift": "Plane Shift",
        "probability-travel": "probability travel",
        device: "a device",
      }[method];
      return `${partyDoes(party, "go", "goes")} bodily by ${means}, gear and all`;
    },
    rule: astralRule(
      "Bodily travel takes no time and spins no cord. Between two other planes it passes the Astral by.",
    ),
  },
);

export const LookPlanned = defineEvent("LookPlanned", Schema.Struct(aboutTrip));

export const PlaneReached = defineEvent(
  "PlaneReached",
  Schema.Struct({ party: Ref, plane: Ref, way: Schema.Literals(["open", "view-only", "closed"]) }),
  {
    tell: ({ party, plane, way }) => {
      const place = capitalised(thePlane(plane));
      if (way === "closed")
        return { text: `${place} is opaque: there is no seeing in, and no way in`, tone: "notable" };
      if (way === "view-only") return `${place} is in clear view, but projectors cannot enter another Prime`;
      return {
        text: `${place} is in clear view`,
        next: { text: "To go in:", words: ["astral", "enter", party.name] },
      };
    },
    rule: astralRule(
      "From beside a plane, a party sees into it while staying on the Astral, unless a deity forbids.",
    ),
  },
);

export const VoyageDrawnOut = defineEvent(
  "VoyageDrawnOut",
  Schema.Struct({ ...aboutTrip, seconds: Schema.Int, checks: Schema.Int }),
  {
    hidden: true,
    tell: ({ party, seconds, checks }) =>
      `${partyDoes(party, "linger")} for ${spokenDuration(seconds)}${checks > 0 ? `, at the cost of ${counted(checks, "encounter check")}` : ""}`,
    subject: ({ trip }) => trip,
  },
);

export const PathFound = defineEvent(
  "PathFound",
  Schema.Struct({ ...aboutTrip, secondsSaved: Schema.Int, spared: Schema.Array(RoutineCheck) }),
  {
    hidden: true,
    tell: ({ secondsSaved, spared }) => ({
      text: `Find the Path saves ${spokenDuration(secondsSaved)} and ${counted(spared.length, "encounter check")}`,
      tone: "good",
    }),
    subject: ({ trip }) => trip,
  },
);

export const PathLost = defineEvent("PathLost", Schema.Struct({ ...aboutTrip, seconds: Schema.Int }), {
  hidden: true,
  tell: ({ seconds }) => `Lose the Path adds ${spokenDuration(seconds)} and an encounter check`,
  rule: astralRule("Lose the Path costs a projecting party four hours, and one more encounter check."),
});

export const WindRose = defineEvent("WindRose", Schema.Struct(aboutTrip), {
  tell: () => ({ text: "The Psychic Wind rises, and the silver light dims", tone: "notable" }),
  outcome: () => "Meets the Psychic Wind",
});

export const WindStruck = defineEvent(
  "WindStruck",
  Schema.Struct({ ...aboutTrip, effect: Schema.String, text: Schema.String }),
  { hidden: true, tell: ({ text }) => text, subject: ({ trip }) => trip },
);

export const MissileLoosed = defineEvent(
  "MissileLoosed",
  /** With `inAttack`, the attack has told of it. */
  Schema.Struct({ character: Ref, toHit: Schema.Int, inAttack: Schema.optionalKey(Schema.Boolean) }),
  {
    tell: ({ character, toHit, inAttack }) =>
      inAttack
        ? undefined
        : `${character.name} shoots ${toHit === 0 ? "with no penalty" : `at ${toHit} to hit`}`,
    rule: astralRule(
      "Missiles start at -6 to hit and gain 1 with each shot. The knack is lost on leaving the Astral.",
    ),
  },
);
