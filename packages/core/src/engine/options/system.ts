import * as Record from "effect/Record";
import * as Schema from "effect/Schema";
import { grid, paragraph } from "../../text/display.ts";
import { refuse } from "../../text/refusal.ts";
import { type Command, defineCommand, defineQuery, type Query } from "../catalogue/commands.ts";
import { choice, flag, optional, text, typedOnly } from "../catalogue/fields.ts";
import { Form } from "../catalogue/form.ts";
import { on } from "../log/evolve.ts";
import { defineEvent } from "../log/fact.ts";
import type { Play } from "../play/play.ts";
import type { Purpose } from "../play/rolls.ts";
import type { RuleSystem } from "../rule-system.ts";
import { attributesOf } from "../timelines/attributes.ts";
import { defineSlice } from "../world/slice.ts";
import type { World } from "../world/world.ts";
import type { CampaignOption } from "./options.ts";
import { OptionsSlice, OptionValue } from "./options.ts";

export const OptionSet = defineEvent(
  "OptionSet",
  Schema.Struct({ name: Schema.String, value: OptionValue, unset: Schema.optionalKey(Schema.Literal(true)) }),
  {
    hidden: true,
    upkeep: true,
    tell: ({ name, value, unset }) =>
      `The option ${name} is ${unset ? "back to its default," : "now"} ${value}`,
  },
);

/** Lets a DM see and set what the other rule systems offer: their options, and the purposes of their rolls. */
export const campaignOptions: RuleSystem<World> = {
  name: "options",
  slice: defineSlice(OptionsSlice, { version: 1, initial: { options: {} } }),
  commands: ({ options }) => (options.length > 0 ? [setOption(options)] : []),
  queries: ({ options, purposes }) => [listOptions(options), listPurposes(purposes)],
  events: [OptionSet],
  evolve: [
    on(OptionSet, ({ options }, { name, value, unset }) => ({
      options: unset ? Record.remove(options, name) : { ...options, [name]: value },
    })),
  ],
  attributes: (world) =>
    world.rules.options.flatMap(({ name, valueIn }) =>
      attributesOf({ id: name, name }, { option: String(valueIn(world)) }),
    ),
};

function setOption(options: readonly CampaignOption[]): Command<World> {
  const names = options.map(({ name }) => name);
  return defineCommand({
    name: "option set",
    summary: "Change a campaign option from here on, on this timeline",
    role: "dm",
    positionals: ["name", "value"],
    fields: {
      name: choice("Which option", names),
      value: optional(text("Its new value", 60)),
      unset: typedOnly(flag("Go back to its default")),
    },
    stored: (world: World, name) => ({ value: options.find((each) => each.name === name)?.valueIn(world) }),
    run(play: Play, { name, value: given, unset = false }) {
      if (unset === (given !== undefined)) refuse("Give either a VALUE or --unset.", "usage");
      const option = options.find((each) => each.name === name);
      const value = given === undefined ? option?.standard : option?.field.read(given, play.world);
      if (!Schema.is(OptionValue)(value))
        refuse(`${name} must be ${option?.field.form.expects}, not "${given}".`, "usage");
      play.emit(OptionSet.make({ name, value, ...(unset && { unset }) }, { hidden: !option?.isOpen }));
    },
  });
}

function listOptions(options: readonly CampaignOption[]): Query<World> {
  return defineQuery({
    name: "option list",
    summary: "List the campaign's options",
    role: "dm",
    fields: {},
    answer: Schema.Struct({
      options: Schema.Array(
        Schema.Struct({
          name: Schema.String,
          value: OptionValue,
          default: OptionValue,
          meaning: Schema.String,
          /** How to ask for a new value. */
          form: Form,
        }),
      ),
    }),
    run: (world: World) => ({
      options: options.map(({ name, standard, field, valueIn }) => ({
        name,
        value: valueIn(world),
        default: standard,
        meaning: field.form.help,
        form: field.form,
      })),
    }),
    display: (answer) => [
      grid(
        ["Option", "Value", "Default", "Meaning"],
        answer.options.map((option) => [
          option.name,
          String(option.value),
          String(option.default),
          option.meaning,
        ]),
      ),
    ],
  });
}

function listPurposes(purposes: readonly Purpose[]): Query<World> {
  return defineQuery({
    name: "dice purposes",
    summary: "List the rolls that --dice can supply",
    role: "observer",
    fields: {},
    answer: Schema.Struct({
      purposes: Schema.Array(Schema.Struct({ name: Schema.String, about: Schema.String })),
    }),
    run: () => ({ purposes: purposes.map(({ name, about }) => ({ name, about })) }),
    display: (answer) => [
      grid(
        ["Purpose", "Roll"],
        answer.purposes.map(({ name, about }) => [name, about]),
      ),
      paragraph("Give real dice as --dice PURPOSE=FACES, such as --dice lost-days=7,4.", "quiet"),
    ],
  });
}
