import * as Schema from "effect/Schema";
import { Role } from "../campaign/roles.ts";
import { Input } from "../catalogue/form.ts";
import { defineEvent } from "../log/fact.ts";
import { Brought } from "./dice-rolled.ts";

export const GivenCommand = Schema.Struct({
  name: Schema.String,
  /** The version of the command that `input` is for. It is left out for the first. */
  version: Schema.optionalKey(Schema.Int),
  input: Input,
  /** The command as a DM would type it, with the names of the day. */
  said: Schema.String,
  role: Role,
  /** How many events follow from it. */
  caused: Schema.Int,
  /** The ids of the parties at its author's table when it was first given. Format 1 did not say. */
  ownParties: Schema.optionalKey(Schema.Array(Schema.String)),
  /** Real dice that were given with it. */
  dice: Schema.optionalKey(Schema.Array(Schema.String)),
  /** It was run again in a retelling; or the retelling put it in, to take on what a pause had halted; or a DM put it into the past. */
  retelling: Schema.optionalKey(Schema.Literals(["retold", "implied", "inserted"])),
  /** It was first given on a copy of the campaign. */
  merged: Schema.optionalKey(Brought),
});
export type GivenCommand = typeof GivenCommand.Type;

/** The first event of every command. */
export const CommandGiven = defineEvent("CommandGiven", GivenCommand, { hidden: true });
