import * as Schema from "effect/Schema";
import { defineCommand } from "../../../engine/catalogue/commands.ts";
import { defineEvent } from "../../../engine/log/fact.ts";
import type { Play } from "../../../engine/play/play.ts";
import { rollsUnder, saves } from "../../../engine/play/rolls.ts";
import { bonusToSave } from "../../../tabletop/fights/modifiers.ts";
import { characterField } from "../../../tabletop/roster/roster.ts";
import { needFromSheet } from "../../../tabletop/roster/sheet.ts";
import { sendAlone } from "../../../tabletop/roster/splitting.ts";
import { wound } from "../../../tabletop/roster/wounds.ts";
import { Ref, refTo } from "../../../text/names.ts";
import { findPlane } from "../../foundation/planes/planes.ts";
import { type EtherWorld, passageOf } from "../ether.ts";
import { EDDY_CHECK, EDDY_DAMAGE, EDDY_SAVE } from "../purposes.ts";
import { followOnPositive, isOnPositive } from "./on-positive.ts";

const RIFT_CHANCE = 7;

const RESULTS = {
  "drawn-through": "is drawn through the eddy, to the place of the spell that it feeds",
  saved: "steps out of the eddy unharmed",
  hurt: "is battered by the eddy",
} as const;

export const EddyEntered = defineEvent(
  "EddyEntered",
  Schema.Struct({ character: Ref, result: Schema.Literals(["drawn-through", "saved", "hurt"]) }),
  {
    tell: ({ character, result }) => ({
      text: `${character.name} ${RESULTS[result]}`,
      tone: result === "saved" ? "good" : "danger",
    }),
    outcome: ({ character, result }) => `${character.name} ${RESULTS[result]}`,
  },
);

export const enterEddy = defineCommand({
  name: "ether eddy",
  summary: "Have a character step into an eddy, where the Positive feeds a good spell or a light",
  role: "dm",
  positionals: ["character"],
  fields: { character: characterField("Who steps in") },
  applies: isOnPositive,
  run(play: Play<EtherWorld>, input) {
    const { character, party } = followOnPositive(play, input.character, "Eddies form");
    const save = needFromSheet(character, "saveMagic") - bonusToSave(play.world, { saver: character.id });
    // Asked for before any roll, so that giving the command again is not a second chance.
    needFromSheet(character, "hp");
    const subject = { id: play.newId("eddy"), party, character };
    const record = (result: keyof typeof RESULTS): void =>
      play.emit(EddyEntered.make({ character: refTo(character), result }));

    if (rollsUnder(play, { subject, purpose: EDDY_CHECK }, RIFT_CHANCE)) {
      record("drawn-through");
      sendAlone(play, party, character, findPlane(play.world, passageOf(play.world, party.id).home));
    } else if (saves(play, { subject, purpose: EDDY_SAVE }, save)) {
      record("saved");
    } else {
      record("hurt");
      wound(play, character.id, play.roll({ subject, purpose: EDDY_DAMAGE, dice: "2d6" }));
    }
  },
});
