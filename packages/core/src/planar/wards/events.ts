import * as Schema from "effect/Schema";
import { Unset, withUnset } from "../../engine/catalogue/unset.ts";
import { defineEvent, ownRule } from "../../engine/log/fact.ts";
import { formatTimeOfDay } from "../../engine/time/game-time.ts";
import { Ref } from "../../text/names.ts";
import { capitalised } from "../../text/words.ts";
import { innerRule } from "../foundation/credits.ts";
import { thePlane } from "../foundation/planes/planes.ts";
import { describeWard } from "./chart.ts";
import { describeHole } from "./kinds.ts";
import { Hole, HoleKind, Ward } from "./wards.ts";

/** A new ward, or the whole of what a known one now is. */
export const WardLaid = defineEvent("WardLaid", Schema.Struct({ ...Ward.fields, unset: Unset }), {
  hidden: true,
  tell: ({ unset, ...ward }) => withUnset(`${capitalised(ward.name)} holds ${describeWard(ward)}`, unset),
});

export const WardLifted = defineEvent("WardLifted", Schema.Struct({ ward: Ref }), {
  hidden: true,
  tell: ({ ward }) => `The spells of ${ward.name} are lifted`,
});

export const WardsChecked = defineEvent("WardsChecked", Schema.Struct({ at: Schema.Int }), { hidden: true });

/** It comes of the check at midnight, and gives the hole's own hours in the day that follows. */
export const HoleOpened = defineEvent("HoleOpened", Schema.Struct({ ...Hole.fields, ward: Ref, to: Ref }), {
  hidden: true,
  tell: ({ ward, ...hole }) => ({
    text: `${capitalised(ward.name)} has ${describeHole(hole, `today at ${formatTimeOfDay(hole.opensAt)}`)}`,
    tone: hole.kind === "rift" ? "notable" : "danger",
  }),
  outcome: ({ kind }) => `A ${capitalised(kind)}`,
});

export const HolePassed = defineEvent(
  "HolePassed",
  Schema.Struct({ character: Ref, to: Ref, pulled: Schema.Boolean }),
  {
    tell: ({ character, to, pulled }) => ({
      text: `${character.name} ${pulled ? "is pulled" : "steps"} through to ${thePlane(to)}`,
      tone: pulled ? "danger" : "notable",
    }),
    outcome: ({ character }) => `${character.name} passes through`,
  },
);

export const HoleResisted = defineEvent("HoleResisted", Schema.Struct({ character: Ref }), {
  tell: ({ character }) => `${character.name} resists the pull`,
});

export const HoleAdmitted = defineEvent(
  "HoleAdmitted",
  Schema.Struct({ what: Schema.String, kind: HoleKind, thing: Schema.optionalKey(Schema.Boolean) }),
  {
    hidden: true,
    tell: ({ what, kind, thing }) =>
      thing
        ? `${capitalised(what)}: through the ${capitalised(kind)}`
        : kind === "rift"
          ? `${capitalised(what)}: through the Rift, by choice`
          : `${capitalised(what)}: pulled through the ${capitalised(kind)}, and angry, which adds 35 to the chance of hostility`,
    rule: innerRule("A monster that is dragged onto the Prime Material is more likely to be hostile."),
  },
);

export const CloserCame = defineEvent(
  "CloserCame",
  Schema.Struct({ hole: Schema.String, ward: Ref, party: Ref, closer: Schema.String }),
  {
    hidden: true,
    tell: ({ ward, closer }) => ({
      text: `${capitalised(closer)} comes to close the Warp at ${ward.name}`,
      tone: "danger",
    }),
    outcome: () => "Meets the being that comes to close a Warp",
    rule: ownRule(
      "The being that comes to close a Warp arrives halfway through the Warp's time, unless the DM has it come sooner.",
    ),
  },
);

/** Only for one that closes before its time. */
export const HoleClosed = defineEvent(
  "HoleClosed",
  Schema.Struct({ hole: Schema.String, kind: HoleKind, at: Schema.Int }),
  {
    hidden: true,
    tell: ({ kind }) => ({ text: `The ${capitalised(kind)} snaps shut`, tone: "notable" }),
    outcome: () => "The hole closes",
  },
);

export const HoleHeld = defineEvent("HoleHeld", Schema.Struct({ kind: HoleKind }), {
  hidden: true,
  tell: ({ kind }) => `The ${capitalised(kind)} stays open`,
});
