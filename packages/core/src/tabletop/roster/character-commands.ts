import * as Struct from "effect/Struct";
import { isAtLeast } from "../../engine/campaign/roles.ts";
import { type Command, defineCommand } from "../../engine/catalogue/commands.ts";
import { integer, newName, optional } from "../../engine/catalogue/fields.ts";
import { unsetField, unsetIn } from "../../engine/catalogue/unset.ts";
import type { Play } from "../../engine/play/play.ts";
import type { Rules } from "../../engine/world/rules.ts";
import { refuseIfInUse } from "../../engine/world/uses.ts";
import { refTo, refuseTakenName } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import * as Events from "./events.ts";
import { followOwnCharacter } from "./players.ts";
import { displacedBy } from "./prowess.ts";
import { characterField, findCharacter, followCharacter, partyOf, type RosterWorld } from "./roster.ts";
import { figureFields, joinedSheet, needFromSheet, SHEET_FIELDS, sheetLabels } from "./sheet.ts";

const MAX_CHARACTERS = 1000;

export const addCharacter = (rules: Rules): Command<RosterWorld> =>
  defineCommand({
    name: "character add",
    summary: "Add a character",
    role: "dm",
    positionals: ["name"],
    fields: { name: newName("The character's name"), ...SHEET_FIELDS, ...figureFields(rules) },
    run(play: Play<RosterWorld>, { name, ...given }) {
      displacedBy(given);
      const sheet = joinedSheet({}, given);
      refuseTakenName("character", play.world.characters, name);
      if (play.world.characters.length >= MAX_CHARACTERS) {
        refuse("A campaign holds at most 1,000 characters.", "too-large");
      }
      play.emit(Events.CharacterAdded.make({ character: { id: play.newId("character"), name }, sheet }));
    },
  });

export const setCharacter = (rules: Rules): Command<RosterWorld> =>
  defineCommand({
    name: "character set",
    summary: "Correct a character's sheet or name",
    role: "player",
    positionals: ["character"],
    fields: {
      character: characterField("Whose sheet"),
      name: optional(newName("A new name")),
      ...SHEET_FIELDS,
      ...figureFields(rules),
      unset: unsetField(Object.keys(sheetLabels({ rules }))),
    },
    stored(world: RosterWorld, id) {
      const { name, sheet } = findCharacter(world, id);
      return { name, ...sheet };
    },
    run(play: Play<RosterWorld>, { character: id, name, ...given }) {
      const { sheet, ...own } = followOwnCharacter(play, id);
      const character = refTo(own);
      const gone = [...unsetIn(given, SHEET_FIELDS), ...displacedBy(given, sheet)];
      const changes = joinedSheet(Struct.omit(sheet, gone), Struct.omit(given, ["unset"]));
      const unset = [...new Set(gone)].filter((key) => !(key in changes));
      const isPlayerChanged = unset.includes("player") || changes.player !== undefined;
      if (isPlayerChanged && !isAtLeast(play.actor.role, "dm")) {
        refuse("Only a DM can say who plays a character.", "forbidden");
      }
      const hasChanges = Object.keys(given).length > 0;
      if (!hasChanges && name === undefined) refuse("Say what to change, such as --level 12.", "usage");
      if (hasChanges)
        play.emit(Events.SheetChanged.make({ character, changes, ...(unset.length > 0 && { unset }) }));
      if (name === undefined) return;
      const others = play.world.characters.filter((other) => other.id !== id);
      refuseTakenName("character", others, name);
      play.emit(Events.CharacterRenamed.make({ character, name }));
    },
  });

const removeCharacter = defineCommand({
  name: "character remove",
  summary: "Remove a character who was added by mistake, with their items. The story so far keeps them",
  role: "dm",
  positionals: ["character"],
  fields: { character: characterField("Who is removed") },
  run(play: Play<RosterWorld>, input) {
    const character = refTo(followCharacter(play, input.character));
    refuseIfInUse(play.world, character);
    const party = partyOf(play.world, character.id);
    if (party) play.emit(Events.PartyLeft.make({ party: refTo(party), character }));
    play.emit(Events.CharacterRemoved.make({ character }));
  },
});

const revive = defineCommand({
  name: "revive",
  summary: "Bring a character back from death or a coma",
  role: "dm",
  positionals: ["character"],
  fields: {
    character: characterField("Who is revived"),
    hp: optional(integer("Hit points to come back with; by default what they had, and at least 1", 1, 9999)),
  },
  applies: (world: RosterWorld, id) => findCharacter(world, id).status !== "alive",
  run(play: Play<RosterWorld>, input) {
    const character = followCharacter(play, input.character);
    if (character.status === "alive") refuse(`${character.name} is alive already.`);
    const wounds =
      input.hp === undefined
        ? Math.min(character.wounds, (character.sheet.hp ?? 1) - 1)
        : Math.max(0, needFromSheet(character, "hp") - input.hp);
    play.emit(Events.CharacterRevived.make({ character: refTo(character), wounds }));
  },
});

export function characterCommands(rules: Rules): Command<RosterWorld>[] {
  return [addCharacter(rules), setCharacter(rules), revive, removeCharacter];
}
