import * as Schema from "effect/Schema";
import { choice, type Field, integer } from "../catalogue/fields.ts";

export const OptionValue = Schema.Union([Schema.String, Schema.Int]);

export const OptionsSlice = Schema.Struct({
  /** Only those that a DM has set. */
  options: Schema.Record(Schema.String, OptionValue),
});
export type OptionsSlice = typeof OptionsSlice.Type;

/** A ruling that a DM can change. Setting one is an event, so it differs by timeline. */
export interface CampaignOption<Value extends string | number = string | number> {
  readonly name: string;
  readonly field: Field;
  readonly standard: Value;
  /** The players are told when it is set. */
  readonly isOpen?: boolean;
  readonly valueIn: (world: OptionsSlice) => Value;
}

export function percentOption(name: string, standard: number, help: string): CampaignOption<number> {
  return integerOption(name, standard, integer(help, 0, 100));
}

export function integerOption(name: string, standard: number, field: Field): CampaignOption<number> {
  return { name, standard, field, valueIn: (world) => Number(world.options[name] ?? standard) };
}

/** The first choice is the default. */
export function choiceOption<const Choice extends string>(
  name: string,
  choices: readonly [Choice, ...Choice[]],
  help: string,
): CampaignOption<Choice> {
  const [standard] = choices;
  return {
    name,
    standard,
    field: choice(help, choices),
    valueIn: (world) => choices.find((each) => each === world.options[name]) ?? standard,
  };
}
