import { parseDice } from "../../dice/notation.ts";
import { isAtLeast } from "../../engine/campaign/roles.ts";
import { type Command, defineCommand } from "../../engine/catalogue/commands.ts";
import { flag, integer, newName, optional, text } from "../../engine/catalogue/fields.ts";
import { unsetField, unsetIn } from "../../engine/catalogue/unset.ts";
import type { Play } from "../../engine/play/play.ts";
import type { Purpose } from "../../engine/play/rolls.ts";
import type { Rules } from "../../engine/world/rules.ts";
import { refuseIfInUse } from "../../engine/world/uses.ts";
import { refTo, refuseTakenName } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import * as Events from "./events.ts";
import { followOwnCharacter } from "./players.ts";
import {
  type Character,
  characterField,
  concerning,
  findCharacter,
  followCharacter,
  partyOf,
  type RosterWorld,
} from "./roster.ts";
import { figureFields, needFromSheet, SHEET_FIELDS, sheetLabels } from "./sheet.ts";
import { followLiving, wound } from "./wounds.ts";

export const DAMAGE: Purpose = { name: "damage", about: "Damage", open: true };
export const HEALING: Purpose = { name: "healing", about: "Healing", open: true };

const MAX_CHARACTERS = 1000;
const MAX_HIT_POINT_CHANGE = 1_000_000;

export const addCharacter = (rules: Rules): Command<RosterWorld> =>
  defineCommand({
    name: "character add",
    summary: "Add a character",
    role: "dm",
    positionals: ["name"],
    fields: { name: newName("The character's name"), ...SHEET_FIELDS, ...figureFields(rules) },
    run(play: Play<RosterWorld>, { name, ...sheet }) {
      refuseTakenName("character", play.world.characters, name);
      if (play.world.characters.length >= MAX_CHARACTERS) {
        refuse("A campaign holds at most 1,000 characters.", "too-large");
      }
      play.emit(Events.CharacterAdded.make({ character: { id: play.newId("character"), name }, sheet }));
    },
  });

const setCharacter = (rules: Rules): Command<RosterWorld> =>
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
      const character = refTo(followOwnCharacter(play, id));
      const { unset, ...changes } = given;
      const isPlayerChanged = unsetIn(given).includes("player") || changes.player !== undefined;
      if (isPlayerChanged && !isAtLeast(play.actor.role, "dm")) {
        refuse("Only a DM can say who plays a character.", "forbidden");
      }
      const hasChanges = Object.keys(given).length > 0;
      if (!hasChanges && name === undefined) refuse("Say what to change, such as --level 12.", "usage");
      if (hasChanges) play.emit(Events.SheetChanged.make({ character, changes, ...(unset && { unset }) }));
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

const damage = defineCommand({
  name: "damage",
  summary: "Wound a character. It never kills: slay does",
  role: "player",
  positionals: ["character", "amount"],
  fields: { character: characterField("Who is hurt"), amount: text("Hit points, or dice such as 2d6", 200) },
  applies: isNotDead,
  run(play: Play<RosterWorld>, input) {
    const character = followLiving(play, input.character);
    wound(play, character.id, rollAmount(play, character, DAMAGE, input.amount));
  },
});

const heal = defineCommand({
  name: "heal",
  summary: "Heal a character, up to their full hit points",
  role: "player",
  positionals: ["character", "amount"],
  fields: {
    character: characterField("Who is healed"),
    amount: optional(text("Hit points, or dice such as 1d8; all wounds if left out", 200)),
    rest: flag("It is natural healing, not magic"),
  },
  applies: isNotDead,
  run(play: Play<RosterWorld>, input) {
    const character = followLiving(play, input.character);
    const hp = needFromSheet(character, "hp") - character.wounds;
    const offered = rollAmount(play, character, HEALING, input.amount ?? String(character.wounds));
    const amount = Math.min(offered, character.wounds);
    const healing = { amount, hp: hp + amount, ...(input.rest && { byRest: true }) };
    play.emit(Events.CharacterHealed.make({ character: refTo(character), ...healing }));
  },
});

const slay = defineCommand({
  name: "slay",
  summary: "Declare a character slain",
  role: "dm",
  positionals: ["character"],
  fields: { character: characterField("Who is slain") },
  applies: isNotDead,
  run(play: Play<RosterWorld>, input) {
    play.emit(Events.CharacterSlain.make({ character: refTo(followLiving(play, input.character)) }));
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
  return [addCharacter(rules), setCharacter(rules), damage, heal, slay, revive, removeCharacter];
}

function isNotDead(world: RosterWorld, id: string): boolean {
  return findCharacter(world, id).status !== "dead";
}

export function rollAmount(
  play: Play<RosterWorld>,
  character: Character,
  purpose: Purpose,
  amount: string,
): number {
  const dice = parseDice(amount).text;
  const subject = concerning(play.world, play.newId("roll"), character);
  const total = dice.includes("d") ? Math.max(0, play.roll({ subject, purpose, dice })) : Number(dice);
  if (!Number.isInteger(total) || total < 0 || total > MAX_HIT_POINT_CHANGE) {
    refuse("AMOUNT must be a whole number from 0 to 1,000,000, or dice such as 2d6.", "usage");
  }
  return total;
}
